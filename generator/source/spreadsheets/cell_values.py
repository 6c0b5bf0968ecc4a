"""The dates, numbers and text that Excel stores, as the text that their cells show."""

import datetime
import re
from itertools import islice

from generator.diagnostics import Fault, quoted
from generator.source.spreadsheets.cells import Worksheet
from generator.source.spreadsheets.headings import ROLES, field_name
from generator.source.spreadsheets.numbers import as_shown

_HEADING_ROWS = 25


def put_value(sheet: Worksheet, row: int, column: int, value: object, number_format: str | None) -> None:
    if isinstance(value, datetime.date | datetime.time | datetime.timedelta):
        sheet.put_date(row, column, str(value).removesuffix(" 00:00:00"))
    elif isinstance(value, bool):
        sheet.put(row, column, str(value).upper())
    elif isinstance(value, int | float):
        shown = as_shown(value, number_format or "")
        # A format may show 0 as nothing or as a dash, but a card with no count would print once.
        is_lost = shown is None or (not any(map(str.isdigit, shown)) and _holds_counts(sheet, column))
        sheet.put(row, column, f"{value:.15g}" if is_lost else str(shown))
        if shown is None:
            message = f"this cell has the format {quoted(number_format)}, but will print as {value:.15g}"
            hint = "type it as you want it printed, with an apostrophe in front"
            sheet.troubles[row, column] = Fault("bad-cell", message, hint), "warning"
    else:  # Excel writes a control character, such as a carriage return, as _x000D_
        sheet.put(row, column, re.sub("_x(00[01][0-9A-F])_", lambda code: chr(int(code[1], 16)), str(value)))


def _holds_counts(sheet: Worksheet, column: int) -> bool:
    rows = islice(sheet.rows.values(), _HEADING_ROWS)
    return any(field_name(cells.get(column, "")) in ROLES["count"] for cells in rows)
