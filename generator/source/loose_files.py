"""What a file that lies among decks is, when its ending alone does not tell."""

import json
import re
from collections import Counter
from enum import Enum, auto
from pathlib import Path

from generator import limits
from generator.diagnostics import Fault, Problems
from generator.source.discovery import locate
from generator.source.endings import HANDED_IN_WRONGLY, PICTURE_ENDINGS
from generator.source.lists import LIST_ENDINGS
from generator.source.spreadsheets import read_sheets
from generator.source.spreadsheets.cells import Worksheet

_SUPPORTING = (*PICTURE_ENDINGS, ".ttf", ".otf", ".bak", ".tmp", ".part", ".lock", ".log", ".ini", ".db", ".toml")
_NOBODYS_WORK = re.compile(r"read ?me|licen[cs]e|changelog|credits|changed|printed|rulebook|settings|package( lock)?")
_ABOUT_THE_WORK = re.compile(
    r"\b(read ?me|notes?|instructions?|directions|rules|rulebook|todo|to do|assignment|rubric|syllabus|feedback"
    r"|comments|grades|roster|students|class list|config|requirements|manifest|metadata)\b"
)
_STUDY_NOTES = re.compile(r"\b(vocab|vocabulary|study|revision|flash ?cards?) notes\b|\bnote cards\b")
_NAME_OF_A_SETTING = re.compile(r"[a-z]{2,}([A-Z][a-z]|_)\w*|author|version|\$schema|theme")
_DATA = re.compile(r"(?i)true|false|-?[.0-9]+|\S+@\S+|https?:\S+")
_PLAIN_SENTENCE = re.compile(r"[A-Z](?:[\w'’.]|, | (?=\w))*[.!]")
_WORD = re.compile(r"\w+")
_MOST_ROWS = 0.7  # the share of them that must look like cards
_WORDS_IN_A_SENTENCE = 8
_LONGEST_INTRODUCTION = 60  # words
_FEWEST_SINGLE_ITEMS = 3
_MOST_WORDS_IN_AN_ITEM = 4


class LooseKind(Enum):
    LIST = auto()  # or one that is damaged, which reading it will explain
    EMPTY = auto()
    WRONG_FORMAT = auto()
    UNSURE = auto()  # not cards, but it could be someone's work
    SUPPORTING = auto()


def kind_of(file: Path) -> LooseKind:
    ending = file.suffix.lower()
    words = re.sub(r"[\W_]+", " ", file.stem.lower()).strip()
    is_print_record = file.name.endswith(".printed.json")  # of a deck that has no folder of its own
    if ending in _SUPPORTING or is_print_record or _NOBODYS_WORK.fullmatch(words):
        return LooseKind.SUPPORTING
    if _ABOUT_THE_WORK.search(_STUDY_NOTES.sub("", words)):
        return LooseKind.UNSURE
    if ending in HANDED_IN_WRONGLY:
        return LooseKind.WRONG_FORMAT
    return _by_contents(file) if ending in LIST_ENDINGS else LooseKind.UNSURE


def _by_contents(file: Path) -> LooseKind:
    ending = file.suffix.lower()
    files = locate(file).files()
    try:
        data = files.read_bytes(files.find(file.name), limits.WORKBOOK_BYTES)
        text = "" if ending == ".docx" else files.read_source(file, Problems()).text
    except Fault:
        return LooseKind.LIST
    if not data.strip():
        return LooseKind.EMPTY
    if ending == ".json":
        try:
            if _is_settings(json.loads(text)):
                return LooseKind.UNSURE
        except (ValueError, RecursionError):
            return LooseKind.LIST
    try:
        sheets = read_sheets(file, files, Problems())
    except Fault:
        return LooseKind.LIST if ending == ".docx" else LooseKind.UNSURE
    if any(_looks_like_cards(sheet, is_json=ending.startswith(".json")) for sheet in sheets):
        is_prose = _is_document(text, sheets) if ending in (".md", ".markdown") else _is_message(text)
        return LooseKind.UNSURE if is_prose else LooseKind.LIST
    return LooseKind.WRONG_FORMAT if ending == ".docx" else LooseKind.UNSURE


def _is_settings(value: object) -> bool:
    """They have the same shape as questions with their answers, but a program's names and values."""
    if not isinstance(value, dict):
        return False
    if any(isinstance(each, list) and each and isinstance(each[0], dict | list) for each in value.values()):
        return False
    kinds = {type(each) for each in value.values()}
    return len(kinds) > 1 or bool(kinds & {bool, dict}) or any(map(_NAME_OF_A_SETTING.fullmatch, value))


def _looks_like_cards(sheet: Worksheet, *, is_json: bool) -> bool:
    """Pairs, or short items."""
    rows = [list(row.values()) for row in sheet.rows.values()]
    enough = len(rows) * _MOST_ROWS
    if is_json:
        rows = [row for row in rows if not all(map(_DATA.fullmatch, row))]
    if sum(len(row) > 1 for row in rows) >= enough:
        return len(rows) > 1
    firsts = [row[0] for row in rows]
    items = [text for text in firsts if len(text.split()) <= _MOST_WORDS_IN_AN_ITEM or text.endswith("?")]
    return len(items) >= max(enough, _FEWEST_SINGLE_ITEMS)


def _is_message(text: str) -> bool:
    """Sentences, which only their commas make look like pairs."""
    lines = [line.strip() for line in text.splitlines() if line.strip()]
    return 2 * sum(bool(_PLAIN_SENTENCE.fullmatch(line)) for line in lines) > len(lines)


def _is_document(text: str, sheets: list[Worksheet]) -> bool:
    """Whether there is more around its list than a few words to introduce it."""
    in_cells = Counter(
        word for sheet in sheets for row in sheet.rows.values() for cell in row.values() for word in _WORD.findall(cell)
    )
    sentences = [words for line in text.splitlines() if len(words := _WORD.findall(line)) >= _WORDS_IN_A_SENTENCE]
    around = Counter(word for words in sentences for word in words) - in_cells
    return around.total() > min(_LONGEST_INTRODUCTION, max(in_cells.total(), 2 * _WORDS_IN_A_SENTENCE))
