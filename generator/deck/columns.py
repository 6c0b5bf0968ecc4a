"""How a row of headings alone would be read, for the editor to try a new one."""

from generator.deck.lists.keys import name_keys
from generator.deck.lists.table import CardTable
from generator.diagnostics import Problems
from generator.source.schema import Entries
from generator.source.spreadsheets.cells import Worksheet


def name_columns(sheet: Worksheet, row: int, chosen: Entries, problems: Problems) -> dict[int, str]:
    """The key or field of each column that has a heading."""
    table = CardTable(sheet, row, body=())
    settled = {column: key for key, heading in chosen.items() if (column := table.find(heading))}
    return name_keys(table, [column for column in table.headings if column not in settled], settled, problems)
