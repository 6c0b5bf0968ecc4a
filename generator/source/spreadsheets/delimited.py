"""CSV and TSV."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from generator import limits
from generator.diagnostics import Fault, Source, plural
from generator.source.spreadsheets.cells import Remark, Worksheet
from generator.source.spreadsheets.headings import known_in

_LIKE_A_FORMULA = re.compile(r"'*[=+\-@]")
_BULLET = re.compile(r"[-*•] +\S")
_MONTH = "(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)"
_EXCELS_DATE = re.compile(rf"[0-9]{{1,2}}-{_MONTH}(-[0-9]{{2}})?|{_MONTH}-[0-9]{{2}}")


class Layout(NamedTuple):
    """Where the rows stand in the file's text, and how they are written."""

    start: int
    end: int
    delimiter: str
    quoted: bool = True


def read_delimited(source: Source, chosen: str = "") -> tuple[Worksheet, Layout]:
    text = source.text
    start = 0
    end = len(text.rstrip("\x1a\x00"))
    if fenced := re.fullmatch(r"\s*```\w*(\r?\n.*\n)```\s*", text, re.DOTALL):  # as copied from a web page
        start, end = fenced.span(1)
    if text.lstrip()[:1] == "<" and re.search(r"<(html|table|\?xml)", text[:2000], re.IGNORECASE):
        hint = "open it in a spreadsheet program, and save it as xlsx or CSV"
        raise Fault("bad-sheet", "this file is a web page, not a spreadsheet", hint)
    if declared := re.match(r'"?sep=([^\r\n"])"?[,;\t]*(\r\n|\r|\n)', text, re.IGNORECASE):
        start = declared.end()
    text = text[start:end]
    delimiter = chosen or (declared[1] if declared else _delimiter(text))
    layout = Layout(start, end, delimiter)
    sheet = _read(source.path, text, delimiter, csv.QUOTE_MINIMAL)
    if delimiter == "\t" and any(fault.code == "bad-sheet" for fault, _ in sheet.troubles.values()):
        # Google Sheets leaves quotes as they are.
        sheet = _read(source.path, text, delimiter, csv.QUOTE_NONE)
        layout = Layout(start, end, delimiter, quoted=False)
    if delimiter == "\t":
        _join_bulleted_lines(sheet)
    return sheet, layout


def _delimiter(text: str) -> str:
    likeliest = max(",;\t|", key=lambda each: _likelihood(text, each))
    # A tab splits nothing in such a file, and quotes still work.
    return "\t" if "\t" not in text and _is_one_column(text, likeliest) else likeliest


def _first_rows(text: str, delimiter: str) -> list[list[str]]:
    rows: list[list[str]] = []
    with suppress(csv.Error):
        rows += islice(filter(any, csv.reader(io.StringIO(text[:100_000], newline=""), delimiter=delimiter)), 30)
    return rows


def _is_one_column(text: str, delimiter: str) -> bool:
    """Whether its commas are those of sentences: the first row has none, and a space follows each."""
    rows = _first_rows(text, delimiter)
    split = [row for row in rows if len(row) > 1]
    if not split or len(rows[0]) > 1 or any(known_in([cell.strip() for cell in row]) for row in split):
        return False
    are_sentences = all(re.match(r" |[0-9]{3}\b", cell) for row in split for cell in row[1:])
    whole_rows = len(rows) - len(split)
    return are_sentences and (whole_rows > len(split) or (whole_rows > 1 and known_in(rows[0]) > 0))


def _join_bulleted_lines(sheet: Worksheet) -> None:
    """Quizlet puts no quotes around a cell of several lines, so a list in it looks like more rows."""
    above = 0
    joined = []
    for number, row in list(sheet.rows.items()):
        if above and list(row) == [1] and _BULLET.match(row[1]):
            last = max(sheet.rows[above])
            sheet.put(above, last, f"{sheet.rows[above][last]}\n{row[1]}")
            joined.append(sheet.at(above, last))
            del sheet.rows[number]
        else:
            above = number if len(row) > 1 else 0
    if joined:
        message = f"{plural(len(joined), 'line')} with a bullet and no tab went into the cell above, starting here"
        hint = "to make such a line a card of its own, take its bullet off"
        sheet.remarks.append(Remark(Fault("columns", message, hint), joined[0], "note"))


def _likelihood(text: str, delimiter: str) -> tuple[int, int]:
    """The known headings that this delimiter brings out, then how many rows it splits alike."""
    rows = _first_rows(text, delimiter)
    widths = Counter(len(row) for row in rows if len(row) > 1)
    known = max((known_in([cell.strip() for cell in row]) for row in rows), default=0)
    return known, max(widths.values(), default=0) * 2 + (delimiter == "\t" and bool(widths))


def _read(path: str, text: str, delimiter: str, quoting: int) -> Worksheet:
    sheet = Worksheet(path, delimiter=delimiter)
    number = 0
    # Strict reading keeps an unclosed quote from swallowing the cards below it, but minds a space after a closing one.
    text = re.sub(rf'(?<=[^"]")[ \u00a0]+(?={re.escape(delimiter)}|[\r\n]|\Z)', "", text) if '" ' in text else text
    dialect = {"delimiter": delimiter, "quoting": quoting, "strict": True, "skipinitialspace": True}
    try:
        for number, row in enumerate(csv.reader(io.StringIO(text, newline=""), **dialect), 1):  # type: ignore[arg-type]
            for column, cell in enumerate(row, 1):
                if cell:
                    _put(sheet, number, column, cell)
    except csv.Error as error:
        hint = 'put the whole cell in quotes and double each quote inside it, like "She said ""run"""'
        fault = Fault("bad-sheet", "a quote in this row is not closed, or has more text after it", hint)
        if "limit" in str(error):
            message = f"a cell in this row passes the limit of {limits.FIELD_CHARACTERS:,} characters"
            fault = Fault("limit", message, "shorten it, or close the quote that it starts with")
        sheet.put(number + 1, 1, "…")
        sheet.troubles[number + 1, 1] = fault, "error"
    return sheet


def kept_as_text(cell: str) -> str:
    """What a spreadsheet would run as a formula is saved behind an apostrophe, which reading takes off again."""
    return f"'{cell}" if _LIKE_A_FORMULA.match(cell) else cell


def _put(sheet: Worksheet, row: int, column: int, text: str) -> None:
    if text[0] == "'" and _LIKE_A_FORMULA.match(text):
        text = text[1:]
    elif text[0] == "=" and (kept := re.fullmatch(r'="([^"]*)"', text)):  # how leading zeros are kept from Excel
        text = kept[1]
    if len(text) < 10 and _EXCELS_DATE.fullmatch(text):
        sheet.put_date(row, column, text, "warning")
    else:
        sheet.put(row, column, text)
