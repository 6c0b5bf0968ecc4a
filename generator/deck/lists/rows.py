"""Reads one sheet, step by step: its headings, its columns, its cards and its total."""

import re
from dataclasses import dataclass

from generator.deck.lists.body import find_body
from generator.deck.lists.card_reader import CardReader
from generator.deck.lists.columns import Columns, read_columns
from generator.deck.lists.doubts import look_for_doubts
from generator.deck.lists.guide import Guide
from generator.deck.lists.heading_row import find_heading_row
from generator.deck.lists.html_cells import with_html_read
from generator.deck.lists.row_numbers import named_rows
from generator.deck.lists.table import CardTable
from generator.deck.lists.totals import check_total, without_totals
from generator.deck.lists.understood import column_uses, understood
from generator.deck.lists.uses import ColumnUses
from generator.diagnostics import Problems, quoted
from generator.source.schema import Entries
from generator.source.spreadsheets.cells import Worksheet

_LONGEST_TITLE = 40
# What programs call a table that nobody has named.
_NO_TITLE = re.compile(
    r"((table|sheet|tab|page|untitled( spreadsheet)?|tabelle|tabla|tableau|tabella|tabela|tabel|hoja|feuille|feuil"
    r"|foglio|planilha|folha|blatt|blad|arkusz|лист|таблица)[\s_:-]*[0-9-]*[\s:-]*)+",
    re.IGNORECASE,
)


@dataclass
class Rows:
    """Each card comes with the name in its pile column, if there is one."""

    sheet: Worksheet
    title: str
    understood: str
    is_study: bool
    complete: bool
    column_uses: ColumnUses
    cards: list[tuple[str, Entries]]


def read_rows(sheet: Worksheet, guide: Guide, problems: Problems) -> Rows:
    """Raises a Fault if the headings are not where the user says."""
    errors = problems.errors
    table = find_body(sheet, find_heading_row(sheet, guide), guide, problems)
    columns = read_columns(table, guide, problems)
    table = with_html_read(table, columns, guide, problems)
    _report_troubles(table, columns, problems)
    title = _title(table)
    total = None
    if columns.of("count") or not columns.sides:
        table, total = without_totals(table, columns.keys, problems)
    piles = _fill_in_piles(table, column, problems) if (column := columns.of("pile")) else {}
    made = CardReader(table, columns, guide, problems).cards()
    cards = list(made.values())
    look_for_doubts(table, columns, guide, cards, problems)
    is_complete = problems.errors == errors
    if total and is_complete:
        check_total(total, cards, problems)
    in_piles = [(piles.get(row, ""), card) for row, card in made.items()]
    return Rows(
        sheet=sheet,
        title=title,
        understood=understood(table, columns, cards),
        is_study=columns.sides is not None,
        complete=is_complete,
        column_uses=column_uses(table, columns),
        cards=in_piles,
    )


def _title(table: CardTable) -> str:
    sheet = table.sheet
    first = min(sheet.rows)
    title = sheet.title
    if not title and first < (table.heading_row or min(table.body, default=0)) and len(sheet.rows[first]) == 1:
        (title,) = sheet.rows[first].values()
    return title if len(title) <= _LONGEST_TITLE and not _NO_TITLE.fullmatch(title) else ""


def _report_troubles(table: CardTable, columns: Columns, problems: Problems) -> None:
    """Not those in cells that will not print."""
    rows = {table.heading_row, *table.body}
    printed = columns.printed | columns.unnamed
    for (row, column), (fault, severity) in table.sheet.troubles.items():
        if (row in rows and column in printed) or fault.code in ("bad-sheet", "limit"):
            problems.add(fault, table.sheet.at(row, column), severity)


def _fill_in_piles(table: CardTable, column: int, problems: Problems) -> dict[int, str]:
    """Each row's pile. People often name a pile just once, in its first row."""
    named = table.cells[column]
    if not named:
        return {}
    piles = {}
    current = named[min(named)]
    for row in table.body:
        current = named.get(row, current)
        piles[row] = " ".join(current.split())
    if blank := [row for row in table.body if row not in named]:
        where = named_rows(table.sheet.at(row, column).line for row in blank)
        message = (
            f"no pile is named in {where}, so each goes in the last pile that was, such as {quoted(piles[blank[0]])}"
        )
        problems.warning("columns", message, "type the pile's name in every row", table.sheet.at(blank[0], column))
    return piles
