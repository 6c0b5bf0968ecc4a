"""The work that is given to other processes. Each task reads the deck for itself, and returns plain data."""

from typing import Any

from generator.build import check_deck
from generator.build.plan import make_plan
from generator.build.run import rendered, start_job
from generator.deck.load import read_deck
from generator.diagnostics import Fault, plural, quoted
from generator.games import BotStyle
from generator.playtest import run
from generator.render.raster import page_jpegs
from generator.source.discovery import Location
from generator.web.views import Json, data_address, problems_view

# The editor prints the whole deck, and keeps no print record.
_WHOLE: dict[str, Any] = {"changed": False, "mark_printed": False, "strict": False}
_MOST_PAGES, _PAGE_WIDTH = 30, 900
_GAMES = 2000


def check(location: Location, options: dict[str, Any]) -> Json:
    result = check_deck(read_deck(location), **options | _WHOLE)
    data, chosen = result.as_json(), result.setup.options if result.setup else None
    return {
        "problems": problems_view(result.deck, result.problems),
        "errors": result.count("error"),
        "warnings": result.count("warning"),
        "options": {
            name: getattr(chosen, name, None) for name in ("paper", "ink", "backs", "sets", "small", "large_print")
        },
        **{key: data[key] for key in ("printing", "paper")},
    }


def pdf(location: Location, options: dict[str, Any], name: str) -> bytes:
    job = start_job(read_deck(location), "out", options | _WHOLE)
    wanted = [each for each in make_plan(job).printables if each.name == name]
    if job.problems.errors and not job.options.draft:
        raise Fault("cannot-edit", f"the deck has {plural(job.problems.errors, 'error')}", "fix them, or tick Draft")
    if not wanted:
        raise Fault("cannot-edit", f"this deck has no {quoted(name)}", "choose another file")
    return rendered(job, wanted)[name]


def rulebook_pages(location: Location) -> Json:
    job = start_job(read_deck(location), "out", {"only": "rulebook", "booklet": False} | _WHOLE)
    books = [each for each in make_plan(job).printables if each.name == "rulebook.pdf"]
    shown = [book._replace(pages=book.pages[:_MOST_PAGES], navigable=False) for book in books]
    pictures = (picture for data in rendered(job, shown).values() for picture in page_jpegs(data, _PAGE_WIDTH))
    return {
        "pages": [data_address(each) for each in pictures],
        "count": sum(len(b.pages) for b in books),
    }


def playtest(location: Location, players: int | None, bots: BotStyle) -> Json:
    outcome = run.playtest(read_deck(location), run.PlaytestOptions(players, _GAMES, bots=bots, cores=1))
    charts = [
        [title, [{**each._asdict(), "shown": each.shown} for each in figures]] for title, figures in outcome.charts
    ]
    words = {name: getattr(outcome, name) for name in ("heading", "findings", "lists", "caveat")}
    return {**words, "charts": charts, "problems": problems_view(outcome.deck, outcome.problems)}
