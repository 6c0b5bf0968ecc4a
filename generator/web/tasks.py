"""The work that is given to other processes. Each task reads the deck for itself, and returns plain data."""

from dataclasses import asdict, replace
from pathlib import Path

from generator.balance.summary import summarize
from generator.edit.assignment import read_form
from generator.games import BotStyle
from generator.options import Choices
from generator.playtest.plain_words import in_plain_words
from generator.playtest.record import Record
from generator.project.decks import Project
from generator.project.downloads import preview_rulebook
from generator.project.playtests import PlaytestOptions, playtest_deck
from generator.render.raster import page_jpegs
from generator.source.discovery import Location
from generator.web.print_panel import panel_values
from generator.web.problem_views import assignment_view, problems_view
from generator.web.views import Json, data_address

_MOST_PAGES = 30
_PAGE_WIDTH = 900
_GAMES = 2000


def check(location: Location, choices: Choices, assignment: Path | None = None) -> Json:
    """`assignment` is where the deck's class would keep one. A rule of it that is `unmet` only warns."""
    if assignment and not read_form(assignment).is_in_use:
        assignment = None
    (run,) = Project([location], assignment).check(choices)
    asked = [each for each in run.result.problems if assignment and each.file == str(assignment)]
    unmet = [assignment_view(run.result.deck, problem, run.result.verdicts) for problem in asked]
    result = replace(run.result, problems=tuple(each for each in run.result.problems if each not in asked))
    data = result.as_json()
    checked: Json = {
        "problems": problems_view(result.deck, result.problems) + unmet,
        "errors": result.count("error"),
        "warnings": result.count("warning") + len(unmet),
        "options": panel_values(result.setup.options if result.setup else None),
        "printing": data["printing"],
        "paper": data["paper"],
        "activity_backs": {file: each.backs for file, each in result.printings.items() if result.activities},
    }
    if assignment and (unmet or result.ok):  # an error can keep a rule from being tried
        checked["unmet"] = [view["message"] for view in unmet]
    return checked


def rulebook_pages(location: Location) -> Json:
    book = preview_rulebook(location, _MOST_PAGES)
    if not book:
        return {"pages": [], "count": 0}
    return {"pages": [data_address(picture) for picture in page_jpegs(book.pdf, _PAGE_WIDTH)], "count": book.pages}


def plain_playtest(location: Location, players: int | None, bots: BotStyle) -> tuple[Json, Record | None]:
    """What the Playtest tab shows, and what is kept to compare with. Errors leave only the problems."""
    outcome = playtest_deck(location, PlaytestOptions(players=players, games=_GAMES, bots=bots, cores=1))
    problems = {"problems": problems_view(outcome.deck, outcome.problems)}
    if not outcome.ok:
        return problems, None
    summary = summarize(outcome.balance or ())
    balance = {"balance": asdict(summary) if summary else None}
    return asdict(in_plain_words(outcome)) | balance | problems, Record.of(outcome)


def playtest(location: Location, players: int | None, bots: BotStyle) -> Json:
    outcome = playtest_deck(location, PlaytestOptions(players=players, games=_GAMES, bots=bots, cores=1))
    charts = [
        [title, [{**each._asdict(), "shown": each.shown} for each in figures]] for title, figures in outcome.charts
    ]
    words = {name: getattr(outcome, name) for name in ("heading", "findings", "lists", "caveat")}
    summary = summarize(outcome.balance or ())
    return {
        **words,
        "charts": charts,
        "balance": asdict(summary) if summary else None,
        "problems": problems_view(outcome.deck, outcome.problems),
    }
