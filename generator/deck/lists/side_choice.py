"""Whether a spreadsheet that looks like a study list is read as one, or plainly: each column by its own heading.

Stored decks rely on the plain reading. Whichever is taken, the user is told how to get the other.
"""

from collections.abc import Mapping

from generator.deck.lists.guide import STUDY, Guide
from generator.deck.lists.sides import Sides, is_named_in_a_sheet
from generator.deck.lists.table import CardTable
from generator.diagnostics import Problems
from generator.source.spreadsheets.headings import ROLES, field_name, known_in

_PLAIN_TEMPLATE = "default"


def stays_plain(table: CardTable, sides: Sides, chosen: Mapping[str, int], guide: Guide, problems: Problems) -> bool:
    """`sides` are those that the sheet would have as a study list."""
    names_fields = bool(chosen.keys() - {"name", "back"})
    if names_fields and "back" not in chosen and guide.template != STUDY and _is_only_a_guess(table, sides):
        if sides.back and table.meanings[sides.back].kind == "maybe_back" and guide.template != _PLAIN_TEMPLATE:
            _warn_of_answer(table, sides.back, problems)
        return True
    wants_sides = guide.template == STUDY or guide.reading.answers_from or chosen.keys() & {"name", "back"}
    if table.sheet.typed or wants_sides:
        return False
    if guide.template == _PLAIN_TEMPLATE:
        return True
    if not guide.prefers_plain or not known_in(list(table.headings.values())) or _shows_its_answer(table, sides):
        return False
    if not sides.back:
        return True
    if sides.back != _plain_back(table):
        _warn_of_answer(table, sides.back, problems)
    elif telling := table.of_kind(sides.behind, "language", "maybe_back", "extra", "subject", "unknown"):
        _warn_of_answer(table, telling[0], problems)
    else:
        message = "this looks like a list of questions and answers, and every extra column prints on the front"
        hint = "for big words, small extras and listed choices, use --template study"
        problems.note("columns", message, hint, table.top_of(sides.front))
    return True


def report_sides(table: CardTable, sides: Sides, is_back_chosen: bool, problems: Problems) -> None:
    at = table.top_of(sides.front)
    hint = "if that is wrong, name the columns with --front and --back, or leave one out with --ignore"
    if sides.back:
        message = f"took {table.label(sides.front)} as the front and {table.label(sides.back)} as the back"
        # Without headings, more than two columns could be a game's figures or a quiz's choices.
        is_unsure = not table.headings and bool(sides.behind)
        if is_unsure:
            message += f", with {table.labels(sides.behind)} under it"
        if not is_back_chosen and _is_doubtful(table, sides):
            is_unsure = True
            hint = f"if it belongs on the front, use --template default; if not, --back {sides.back} stops this warning"
        elif table.headings and not table.sheet.typed:
            hint = "if that is wrong, use --front, --back or --ignore; for plain cards, use --template default"
        (problems.warning if is_unsure else problems.note)("columns", message, hint, at)
    elif sides.choices and not table.headings:
        message = f"took {table.labels(sides.choices)} as choices, but found no column that says which is right"
        problems.warning("columns", message, hint, at)
    if left_out := [column for column in sides.bookkeeping if table.cells[column]]:
        message = f"left out {table.labels(left_out)}, which another program seems to keep for itself"
        hint = "to print such a column, give it a name of your own, like --column unit=C"
        problems.note("columns", message, hint, table.top_of(left_out[0]))


def _is_only_a_guess(table: CardTable, sides: Sides) -> bool:
    """Whether no heading says that the back is an answer."""
    return bool(sides.back) and sides.back != _plain_back(table) and not _shows_its_answer(table, sides)


def _is_doubtful(table: CardTable, sides: Sides) -> bool:
    """Whether the guessed back could as well be a field on the front of a named card."""
    is_new_back = sides.back != _plain_back(table)
    return is_named_in_a_sheet(table, sides.front) and is_new_back and not _shows_its_answer(table, sides)


def _plain_back(table: CardTable) -> int | None:
    columns = {field_name(heading): column for column, heading in table.headings.items()}
    return next((columns[name] for name in ROLES["back"] if name in columns), None)


def _shows_its_answer(table: CardTable, sides: Sides) -> bool:
    """Whether the plain reading would put on the front what is surely the answer."""
    if not sides.back or sides.back == _plain_back(table):
        return False
    kind = table.meanings[sides.back].kind
    is_translation = kind == "language" and table.meanings[sides.front].kind in ("front", "language")
    return kind == "back" or is_translation or bool(sides.choices)


def _warn_of_answer(table: CardTable, column: int, problems: Problems) -> None:
    message = f"{table.label(column)} prints on the front, but it could give the answer away"
    hint = "to put it on the back, use --template study; if it belongs on the front, use --template default"
    problems.warning("columns", message, hint, table.top_of(column))
