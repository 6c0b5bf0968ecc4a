"""Which names a new field may have: only those that will be read back as that field, and change no other."""

from generator.deck.columns import name_columns
from generator.deck.model import Card
from generator.diagnostics import Fault, Problems, quoted
from generator.source.nodes import Row
from generator.source.schema import Entries
from generator.source.spreadsheets.cells import Worksheet
from generator.source.spreadsheets.headings import field_name

_MEANINGS = {
    "name": "the card's name, which goes in the Name box",
    "count": "the number of copies, which goes in the Copies box",
    "type": "the card's type, which goes in the Type box",
    "text": "the card's text, which goes in the Text box",
    "flavor": "the story line, which goes in the Story line box",
    "back": "the card's back, which goes in the box called Text on its back",
    "image": "the card's picture, which goes in the Picture box",
    "pile": "the pile that the card is in",
    "id": "the code that tells two cards of one name apart, which is not printed",
    "template": "the card's layout",
    "effects": "what the card does in a playtest, which is not printed",
}
_NOT_PRINTED = ("id", "template", "effects")


def check_new_field(card: Card, name: str) -> None:
    """Raises a Fault unless what is typed into a field of this name would print as the person expects."""
    field = field_name(name)
    if field in _NOT_PRINTED:
        raise _refusal(f"Cardpress keeps the name {quoted(name)} for {_MEANINGS[field]}")
    row = card.entries.node
    if isinstance(row, Row) and field == "pile":
        raise taken_heading(name, "pile")
    if isinstance(row, Row) and row.heading_row and field not in row.columns.values():
        check_new_heading(row, name)


def check_new_heading(card: Row, name: str) -> None:
    """Reads the headings of the card's sheet with one more, and raises a Fault if any is misread."""
    headings = dict((card.source.cells or {})[card.heading_row])
    field = field_name(name)
    for column, heading in headings.items():
        if field_name(heading) == field:
            raise taken_heading(name, card.columns.get(column, ""))

    # A column that is not read by its heading alone was chosen in the deck's file.
    by_heading = _read(headings, Entries(card), Problems())
    chosen = Entries(card)
    chosen.update({key: headings[column] for column, key in card.columns.items() if by_heading.get(column) != key})

    new_column = max(headings) + 1
    problems = Problems()
    columns = _read(headings | {new_column: name}, chosen, problems)
    if columns[new_column] != field:
        raise taken_heading(name, columns[new_column])
    for column, key in card.columns.items():
        if columns.get(column) != key:
            raise _refusal(f"a column called {quoted(name)} would change what {quoted(headings[column])} means")
    if any(problem.code == "ambiguous-column" and quoted(name) in problem.message for problem in problems.in_order()):
        raise taken_heading(name, "count")


def taken_heading(name: str, key: str) -> Fault:
    meaning = _MEANINGS.get(key, "another field")
    return _refusal(f"in this deck's spreadsheet, a column called {quoted(name)} means {meaning}")


def _read(headings: dict[int, str], chosen: Entries, problems: Problems) -> dict[int, str]:
    return name_columns(Worksheet("", rows={1: headings}), 1, chosen, problems)


def _refusal(message: str) -> Fault:
    return Fault("cannot-edit", message, "for a field of your own, choose another name")
