"""What Markdown and Word files share: tables and lines, of which some are the cards."""

from dataclasses import dataclass, field

from generator.diagnostics import Source
from generator.source.lists.excerpts import Excerpt, add_row, new_sheet
from generator.source.lists.lines import TypedLine
from generator.source.lists.separators import CLEAR
from generator.source.lists.typed import Convert, read_typed, report_others
from generator.source.reading import Reading
from generator.source.spreadsheets.cells import Worksheet

_SHORTEST_LIST = 3  # beside a table, fewer lines are taken as instructions


@dataclass
class TypedTable:
    rows: list[list[Excerpt]] = field(default_factory=list)
    has_headings: bool | None = None

    @property
    def headings(self) -> list[str]:
        return [cell.without_bold().text.casefold() for cell in self.rows[0]]

    def cut_to_width(self) -> list[Excerpt]:
        """Takes off the cells that are past the end of the first row, and gives back those with text."""
        width = len(self.rows[0]) if self.rows else 0
        extra = [cell for row in self.rows for cell in row[width:] if cell.text]
        self.rows = [row[:width] for row in self.rows]
        return extra

    def is_like(self, other: "TypedTable") -> bool:
        if self.has_headings and other.has_headings:
            return self.headings == other.headings
        return len(self.rows[0]) == len(other.rows[0])


def read_document(
    source: Source, lines: list[TypedLine], tables: list[TypedTable], reading: Reading, convert: Convert
) -> list[Worksheet]:
    """Tables with the same columns are one sheet. A list beside them is another."""
    groups: list[list[TypedTable]] = []
    for table in tables:
        if table.rows and groups and groups[-1][0].is_like(table):
            groups[-1].append(table)
        elif table.rows:
            groups.append([table])
    sheets = [_sheet_of(source, group, convert) for group in groups]
    for sheet in sheets[1:]:
        sheets[0].allowance.use(len(sheet.rows), len(sheet.places))
    listed = [line for line in lines if line.kind != "heading" and any(each.split(line.words) for each in CLEAR)]
    if not sheets or len(listed) >= max(_SHORTEST_LIST, len(lines) / 2):
        sheets.append(read_typed(source, lines, reading, convert))
    else:
        report_others(sheets[0], lines, convert, is_prose=True)
    if len(sheets) > 1:
        for number, sheet in enumerate(sheets, 1):
            sheet.name = f"List {number}"
    return sheets


def _sheet_of(source: Source, tables: list[TypedTable], convert: Convert) -> Worksheet:
    first = tables[0]
    sheet = new_sheet(source, first.has_headings)
    for table in tables:
        is_repeated = table is not first and table.headings == first.headings
        rows = table.rows[1:] if is_repeated else table.rows
        for row in rows:
            plain = len(row) if row is first.rows[0] else 1  # the headings and each front lose their bold
            add_row(sheet, map(convert, [*(cell.without_bold() for cell in row[:plain]), *row[plain:]]))
    return sheet
