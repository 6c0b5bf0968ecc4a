"""HTML in the cells of a study list, as spreadsheets that were made for Anki have it."""

import re
from dataclasses import replace

from generator.deck.lists.columns import Columns
from generator.deck.lists.guide import Guide
from generator.deck.lists.table import CardTable
from generator.diagnostics import Problems, plural
from generator.source.lists.html_text import MEDIA, TAG, from_html
from generator.source.spreadsheets.cells import Allowance

_ENTITY = re.compile(r"&(nbsp|amp|lt|gt|quot|apos|#[0-9]{2,5}|#x[0-9a-fA-F]{2,4});")
_ABOUT_HTML = re.compile(r"\b(html|xml|tags?)\b|\\[<&]", re.IGNORECASE)
_NEVER_CLOSED = ("br", "hr", "img")


def with_html_read(table: CardTable, columns: Columns, guide: Guide, problems: Problems) -> CardTable:
    """Unchanged for a game, for a sheet that a deck names, and for cards that teach HTML."""
    sheet = table.sheet
    if guide.prefers_plain or guide.keeps_fields or not columns.of("back"):
        return table
    cells = {(row, column): text for column in columns.printed for row, text in table.cells[column].items()}
    found = {place: text for place, text in cells.items() if TAG.search(text) or _ENTITY.search(text)}
    if not found or any(_teaches_html(table, place, text) for place, text in found.items()):
        return table
    copy = replace(sheet, rows={row: dict(each) for row, each in sheet.rows.items()}, allowance=Allowance())
    copy.printed = {place: text for place, text in sheet.printed.items() if place not in found}
    copy.source = sheet.source  # problems quote what was typed
    with_media = []
    for (row, column), text in sorted(found.items()):
        markup, has_media = from_html(text)
        if markup:
            copy.put(row, column, markup)
        else:
            del copy.rows[row][column]
        if has_media:
            with_media.append(sheet.at(row, column))
    if with_media:
        message = "the pictures and sounds in this sheet's HTML are left out"
        problems.warning("not-printed", message, MEDIA.hint, with_media[0])
    message = f"read the HTML in {plural(len(found), 'cell')} as bold, italic and line breaks"
    problems.warning("columns", message, "to print it as typed, put \\ before each <", sheet.at(*min(found)))
    return replace(table, sheet=copy)


def _teaches_html(table: CardTable, place: tuple[int, int], text: str) -> bool:
    """Its row talks about HTML, or it has a tag that styles nothing."""
    row, _ = place
    if any(_ABOUT_HTML.search(TAG.sub("<", cell)) for cell in table.sheet.rows[row].values()):
        return True
    names = [name.lower() for tag in TAG.findall(text) for name in re.findall(r"^<(\w+)", tag)]
    if any(name not in _NEVER_CLOSED and f"</{name}" not in text.lower() for name in names):
        return True
    return not _ENTITY.sub("", TAG.sub("", text)).strip() and "img" not in names
