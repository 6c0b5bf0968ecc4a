"""The Print tab's long work, which other processes do. Each task returns plain data."""

from dataclasses import replace

from generator.diagnostics import plural
from generator.export import TargetName
from generator.options import Choices
from generator.project.downloads import Download, download_name, make_export, zipped
from generator.project.print_order import PrintFile, PrintOrder, has_sets_to_share, what_can_print
from generator.render.raster import page_jpegs
from generator.rules.seating import described
from generator.source.discovery import Location
from generator.web.print_panel import Sharing, control_values, controls_view
from generator.web.problem_views import problems_view
from generator.web.views import Json, data_address

_SMALL_WIDTH = 300
_LARGE_WIDTH = 1100
_FIRST_PAGES = 4
EXPORT_TITLES: dict[TargetName, str] = {
    "png": "Pictures",
    "gamecrafter": "The Game Crafter",
    "mpc": "MakePlayingCards",
    "tts": "Tabletop Simulator",
    "csv": "Spreadsheet",
}


def panel(location: Location) -> Json:
    """The options that make sense for this deck, and the cards that can be chosen."""
    offer = what_can_print(location)
    piles = [
        {
            "id": pile.id,
            "title": pile.title or "Cards",
            "cards": [{"id": card.id, "name": card.name or card.id} for card in pile.cards if card.count],
        }
        for pile in offer.piles
    ]
    return {"controls": controls_view(offer), "piles": piles, "exports": EXPORT_TITLES}


def order(location: Location, choices: Choices, sharing: Sharing) -> Json:
    made = PrintOrder.of(location, choices)
    setup = made.job.setup
    options = replace(setup.options, students=setup.students)
    return {
        "options": control_values(options),
        "problems": problems_view(made.result.deck, made.result.problems),
        "warnings": made.result.count("warning"),
        "blocked": made.is_blocked,
        "sheets": made.sheets,
        "paper": made.paper,
        "facts": [*_class_facts(made, sharing), *_facts(made)],
        "files": [_file_view(made, file) for file in made.files],
        "swaps": made.swap_list,
    }


def page_picture(location: Location, choices: Choices, file: str, index: int) -> Json:
    pdf = PrintOrder.of(location, choices).pdf(file, slice(index, index + 1))
    return {"picture": data_address(page_jpegs(pdf, _LARGE_WIDTH)[0])}


def export(location: Location, target: TargetName, backs: bool, url: str | None) -> tuple[Download | None, Json]:
    """The zip, unless there are errors, and the problems."""
    result, files = make_export(location, target, backs=backs, url=url)
    found = {"problems": problems_view(result.deck, result.problems)}
    if not files:
        return None, found
    return Download(download_name(result.deck, f"{EXPORT_TITLES[target]}.zip"), zipped(files)), found


def _file_view(made: PrintOrder, file: PrintFile) -> Json:
    pictures = page_jpegs(made.pdf(file.name, slice(_FIRST_PAGES)), _SMALL_WIDTH)
    return file._asdict() | {"title": file.title, "amount": file.amount, "pictures": list(map(data_address, pictures))}


def _class_facts(made: PrintOrder, sharing: Sharing) -> list[str]:
    setup = made.job.setup
    sets = plural(setup.options.sets, "set")
    if setup.tables:
        return [f"{plural(setup.options.students, 'student')}: {described(setup.tables)}, so {sets}."]
    if not sharing.students or not has_sets_to_share(made.job):
        return []
    students = plural(sharing.students, "student")
    facts = [f"{students}, {sharing.per_set} to a set, so {sets}." if sharing.per_set else f"{sets} for {students}."]
    if made.job.deck.stat_sheets and not setup.students:
        facts.append("For a stat sheet for every student, say under Design how many can play.")
    return facts


def _facts(made: PrintOrder) -> list[str]:
    facts = []
    sets = plural(made.job.options.sets, "set")
    if made.result.reprint and made.result.reprint.kept:
        facts.append("Nothing has changed since you printed. This is the last reprint again, in case you lost it.")
    if made.reprint and made.reprint.reason:
        facts.append(f"Every card looks different: {made.reprint.reason}.")
    printing = made.reprint.printing if made.reprint else made.result.printing
    if printing and printing.cards:
        in_sets = f" for {sets}" if printing.sets > 1 else ""
        facts.append(f"{plural(printing.cards, 'card')}{in_sets}, on {plural(printing.sheets, 'sheet')}.")
    return facts
