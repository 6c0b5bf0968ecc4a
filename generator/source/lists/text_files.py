"""Chooses the reader for a list in a text file."""

import csv
import re
from pathlib import PurePath

from generator.diagnostics import Source
from generator.source.lists.anki import is_anki, is_old_anki, read_anki
from generator.source.lists.excerpts import SAMPLE_CHARACTERS, whole
from generator.source.lists.json_lists import read_json
from generator.source.lists.lines import lines_of
from generator.source.lists.separators import find_card_separator, find_separator
from generator.source.lists.typed import read_run_on, read_typed
from generator.source.reading import Reading, separator_named
from generator.source.spreadsheets.cells import Worksheet
from generator.source.spreadsheets.delimited import read_delimited
from generator.source.spreadsheets.headings import known_in

_JSON = re.compile(r'\s*(?:```\w*\s*)?(?:\[\s*[\[{"]|\{\s*")')
_MARKDOWN_TABLE = re.compile(r"^[ |:]*-[- :]*\|[-| :]*\r?$", re.MULTILINE)
_LINES_TRIED = 30
_DELIMITERS = ("\t", ",", ";")


def read_text(source: Source, reading: Reading) -> list[Worksheet]:
    """The contents decide before the file's ending does, since files often have the wrong one."""
    ending = PurePath(source.path).suffix.lower()
    text = source.text
    if is_anki(text):
        return [read_anki(source, reading)]
    if ending in (".csv", ".tsv") and not reading.card_separator:
        return [_read_csv(source, reading)]
    if ending in (".json", ".jsonl") or _JSON.match(text):
        return [read_json(source, reading)]
    if ending in (".md", ".markdown") or _MARKDOWN_TABLE.search(text):
        from generator.source.lists.markdown import read_markdown

        return read_markdown(source, reading)
    if is_old_anki(text) and not reading.card_separator:
        sheet = read_anki(source, reading)
        sheet.has_headings = None
        return [sheet]
    return [_read_plain(source, reading)]


def _read_csv(source: Source, reading: Reading) -> Worksheet:
    separator = separator_named(reading.separator or "")
    if len(separator) > 1 or separator in ('"', "\n"):
        return _read_plain(source, reading)
    sheet = read_delimited(source, separator)[0]
    is_one_column = all(list(row) == [1] for row in sheet.rows.values())
    if is_one_column and not separator and not known_in([row[1] for row in sheet.rows.values()][:_LINES_TRIED]):
        typed = read_typed(source, lines_of(whole(source)), reading)
        if len(typed.rows) == len(sheet.rows) > 1 and all(len(row) == 2 for row in typed.rows.values()):
            return typed  # a list like "cat - gato" that was saved as CSV
    return sheet


def _read_plain(source: Source, reading: Reading) -> Worksheet:
    text = whole(source)
    between_cards = separator_named(reading.card_separator or "")
    is_long_table = source.text.strip().count("\n") > 1 and _is_table(source.text, ",")
    if not between_cards and not is_long_table:
        between_cards = find_card_separator(text) or ""
    if between_cards and between_cards not in ("\n", separator_named(reading.separator or "")):
        return read_run_on(source, text, between_cards, reading, [])
    lines = lines_of(text)
    if len(lines) == 2 and not find_separator([lines[0].typed]) and (sign := find_card_separator(lines[1].typed)):
        return read_run_on(source, lines[1].typed, sign, reading, lines[:1])
    delimiters = [separator_named(reading.separator)] if reading.separator else _DELIMITERS
    for delimiter in delimiters:
        if delimiter in _DELIMITERS and _is_table(source.text, delimiter) and not (lines and lines[0].kind):
            return read_delimited(source, delimiter)[0]
    return read_typed(source, lines, reading)


def _is_table(text: str, delimiter: str) -> bool:
    """Whether a spreadsheet program wrote it: it has quoted cells, or many columns in every row."""
    lines = [line for line in text[:SAMPLE_CHARACTERS].splitlines()[:_LINES_TRIED] if line.strip()]
    in_quotes = rf'{delimiter}"[^"]*[\n{delimiter}][^"]*"(?:{delimiter}|$)|^"[^"]*"{delimiter}'
    if re.search(in_quotes, "\n".join(lines), re.MULTILINE):
        return delimiter == "\t" or not any("\t" in line for line in lines)
    rows = list(csv.reader(lines, delimiter=delimiter, quoting=csv.QUOTE_NONE))
    if any(len(row) > 2 and known_in(row) > 1 for row in rows[:3]):
        return True
    widths = {len(row) for row in rows}
    if delimiter == "\t" and widths == {2}:  # then an empty cell is a missing side
        return not all(map(all, rows))
    return len(rows) > 1 and len(widths) == 1 and min(widths) > 2 and not any(f"{delimiter} " in line for line in lines)
