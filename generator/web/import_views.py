"""A list on its way to being a deck, as the page is told of it. These run in other processes."""

from collections.abc import Sequence

from generator.deck.lists.uses import ColumnUses
from generator.deck.model import Deck
from generator.diagnostics import Problem
from generator.project.chooser import Kind
from generator.project.importing import Import, first_cards, opened, problems_of, reading_error
from generator.project.starters import starter_cover
from generator.render.raster import page_jpegs
from generator.source.encoding_names import EVERYDAY_NAMES
from generator.source.overrides import flag_name
from generator.web.chooser_views import PICTURE_WIDTH, choices_view, pictures_of
from generator.web.problem_views import problem_view
from generator.web.sent_lists import is_said_twice
from generator.web.views import Json

_MOST_CARDS = 4
_MOST_PROBLEMS = 30
_LONGEST_CELL = 60
_SEPARATORS = {
    "tab": "A tab",
    " - ": "A dash",
    "comma": "A comma",
    "semicolon": "A semicolon",
    "colon": "A colon",
    "equals": "An equals sign",
    "brackets": "The back is in brackets",
}
_ENCODINGS = {name: name.replace("-", " ").title() for name in EVERYDAY_NAMES.values()}
# Each is offered when a problem's hint names its flag, and for as long as it is set.
_MENUS = {
    "separator": ("Between the two sides", _SEPARATORS),
    "encoding": ("If letters look wrong, try", _ENCODINGS),
    "hidden_rows": ("Hidden rows", {"print": "Make cards of them", "skip": "Leave them out"}),
    "answers_from": ("A quiz's first choice is number", {"0": "0", "1": "1"}),
}
_CONTROLLED = ("front", "back", "columns", "ignore", "headings", *_MENUS)
# The usual ones are about a deck's own file, and there is none yet.
_HINTS = {
    "wrong-file": "choose a spreadsheet, a Word document or a text file with a list in it",
    "no-cards": "give each card a line or row of its own",
}


def import_view(source: Import) -> Json:
    with opened(source) as deck:
        problems = [problem for problem in problems_of(deck) if not is_said_twice(problem)]
        problems.sort(key=lambda problem: ("error", "warning", "note").index(problem.severity))
        return {
            "title": deck.title,
            "understood": list(deck.understood),
            "cards": [pictures_of(pdf) for pdf in first_cards(deck, _MOST_CARDS)],
            "count": sum(1 for _, card in deck.cards() if card.count),
            "problems": [_problem_view(deck, problem) for problem in problems[:_MOST_PROBLEMS]],
            "errors": sum(problem.severity == "error" for problem in problems),
            "warnings": sum(problem.severity == "warning" for problem in problems),
            "more_problems": len(problems[_MOST_PROBLEMS:]),
            "readable": reading_error(deck) is None,
            "table": _table_view(deck.column_uses),
            "menus": _menus(source, deck, problems),
        }


def import_choices(source: Import, kind: Kind) -> Json:
    with opened(source) as deck:
        return choices_view(deck, kind)


def starter_picture(name: str) -> bytes:
    return page_jpegs(starter_cover(name), PICTURE_WIDTH)[0]


def _problem_view(deck: Deck, problem: Problem) -> Json:
    view = problem_view(deck, problem)
    if problem.code in _HINTS:
        view["hint"] = _HINTS[problem.code]
    elif problem.code == "encoding" and problem.severity == "note":
        view["hint"] = "if that looks wrong, try the choices above"
    elif any(f"--{flag_name(name)}" in problem.hint for name in _CONTROLLED):
        view["hint"] = "to read the list another way, use the choices above"
    return view


def _table_view(lists: Sequence[ColumnUses]) -> Json | None:
    """A choice of columns counts for every sheet, so there is one only if the sheets are alike."""
    shapes = {tuple((column.number, column.heading) for column in each.columns) for each in lists}
    if len(shapes) != 1:
        return None
    first = lists[0]
    columns = [column._replace(first_cell=column.first_cell[:_LONGEST_CELL])._asdict() for column in first.columns]
    return first._asdict() | {"columns": columns}


def _menus(source: Import, deck: Deck, problems: Sequence[Problem]) -> list[Json]:
    hints = " ".join(problem.hint for problem in problems)
    wanted = {name for name in _MENUS if f"--{flag_name(name)}" in hints or getattr(source.overrides.reading, name)}
    if deck.location.file.suffix.lower() == ".txt":
        wanted.add("separator")
    if _is_in_an_old_encoding(source.data):
        wanted.add("encoding")
    return [{"name": name, "label": label, "menu": menu} for name, (label, menu) in _MENUS.items() if name in wanted]


def _is_in_an_old_encoding(data: bytes) -> bool:
    """Workbooks, documents and UTF-16 have zero bytes."""
    return b"\0" not in data and data.decode(errors="ignore").encode() != data
