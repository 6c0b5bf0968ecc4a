"""A YAML list of questions and answers, which is read like a table with those headings."""

from generator.deck.lists.words import read_heading
from generator.source.nodes import Mapping, Node, Sequence, scalars
from generator.source.spreadsheets.cells import Offsets, Worksheet

_HEADING_ROW = 1


def as_worksheet(root: Node) -> Worksheet | None:
    """None for any other YAML, which keeps its fields as they are. Raises a Fault past the limits."""
    if not isinstance(root, Sequence):
        return None
    records = [item for item in root.items if isinstance(item, Mapping)]
    keys = {name: key for record in reversed(records) for name, (key, _) in record.entries.items()}
    kinds = [read_heading(name).kind for name in keys]
    has_sides = ("front" in kinds and "back" in kinds) or kinds.count("language") > 1
    if len(records) < len(root.items) or "name" in map(str.casefold, keys) or not has_sides:
        return None
    sheet = Worksheet(root.source.path, has_headings=True, typed=root.source)
    columns = {name: None for record in records for name in record.entries}
    for column, name in enumerate(columns, 1):
        _put(sheet, _HEADING_ROW, column, keys[name])
    for row, record in enumerate(records, _HEADING_ROW + 1):
        for column, name in enumerate(columns, 1):
            if value := record.get(name):
                _put(sheet, row, column, value)
    return sheet


def _put(sheet: Worksheet, row: int, column: int, node: Node) -> None:
    parts = scalars(node)
    sheet.put(row, column, "\n".join(part.text for part in parts))
    sheet.places[row, column] = Offsets(node.start, node.end)
