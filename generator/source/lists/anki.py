"""Anki's text export: lines like #separator:tab, then a note or a card in each row."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from generator import limits
from generator.diagnostics import Fault, Source
from generator.source.lists.excerpts import (
    SAMPLE_CHARACTERS,
    Excerpt,
    add_records,
    add_row,
    joined,
    new_sheet,
    remark_on,
    whole,
)
from generator.source.lists.html_text import TAG, HtmlCells
from generator.source.lists.styled import as_markup
from generator.source.reading import Reading, separator_named
from generator.source.spreadsheets.cells import Worksheet

_HEADER = re.compile(r'"?#(separator|html|tags|columns|notetype|deck|if matches|[a-z ]+ column) ?:(.*)', re.IGNORECASE)
_TOP_LINE = re.compile(r'("?#[^\r\n]*|)(?:\r\n|\r|\n|\Z)')
_FENCED = re.compile(r"\s*```\w*\r?\n(.*\n)```\s*", re.DOTALL)  # as copied from a chat
_BOOKKEEPING = ("guid", "notetype", "deck", "tags")
_SOUND = re.compile(r"\[(?:sound|anki:play):[^\[\]]*\]")
_TYPING_BOX = re.compile(r"\[\[type:[^\[\]]*\]\]")
_ANSWER_RULE = re.compile(r"""<hr id=["']?answer["']? ?/?>""", re.IGNORECASE)
_CLOZE = re.compile(r"\{\{c([0-9]{1,3})::((?:(?!\{\{c[0-9]|\}\}).)*)\}\}", re.DOTALL)
_BLANK = "_____"
_OPEN_QUOTE = Fault(
    "bad-sheet",
    "starts with a quote that is not closed, so it is read as typed",
    'put the whole field in quotes and double each quote inside it, like "She said ""run"""',
)


@dataclass
class _Header:
    settings: dict[str, Excerpt] = field(default_factory=dict)
    comments: list[Excerpt] = field(default_factory=list)
    end: int = 0

    def get(self, name: str) -> str:
        return self.settings[name].text if name in self.settings else ""

    def own_columns(self, separator: str) -> dict[int, str]:
        """What Anki keeps for itself, by column number."""
        stated = {kind: self.get(f"{kind} column").strip(f" {separator}") for kind in _BOOKKEEPING}
        return {int(number): kind for kind, number in stated.items() if re.fullmatch("[0-9]{1,5}", number)}


def is_anki(text: str) -> bool:
    return any(_HEADER.match(line) for line in text[:2000].lstrip().splitlines()[:2])


def is_old_anki(text: str) -> bool:
    """Older versions write no header, so only the tabs with HTML or a cloze tell."""
    start = text[:SAMPLE_CHARACTERS]
    has_marks = any(pattern.search(start) for pattern in (TAG, _SOUND, _CLOZE)) or "&nbsp;" in start
    return has_marks and "\t" in start.partition("\n")[0]


def read_anki(source: Source, reading: Reading) -> Worksheet:
    sheet = new_sheet(source)
    text = whole(source)
    if fenced := _FENCED.fullmatch(source.text):
        text = text.saying(source.text[: fenced.end(1)])
    header = _read_header(text, fenced.start(1) if fenced else 0)
    separator = _separator(header, source.text, reading)
    rows = list(_rows(sheet, text, header.end, separator))
    own = header.own_columns(separator)
    notes = [[cell for number, cell in enumerate(row, 1) if number not in own] for row in rows]
    names = [name for number, name in enumerate(header.get("columns").split(separator), 1) if number not in own]
    is_html = header.get("html").lower().startswith("true") or "html" not in header.settings
    html = HtmlCells()
    cards = []
    for note in filter(None, notes):
        html.with_media += [cell for cell in note if _SOUND.search(cell.text)]
        note = [cell.saying(_TYPING_BOX.sub("", _SOUND.sub("", cell.text))) for cell in note]
        for sides in _cards_of(note):
            cards.append(_without_repeated_question([_markup(side, is_html, html) for side in sides]))
            sheet.allowance.check(len(cards))
    if any(names):
        _add_named(sheet, cards, names)
    else:
        for card in cards:
            add_row(sheet, card)
    html.report(sheet)
    _report_header(sheet, header, list(own.values()))
    decks = {cell.text for row in rows for number, cell in enumerate(row, 1) if own.get(number) == "deck"}
    deck = decks.pop() if len(decks) == 1 else header.get("deck")
    sheet.title = "" if deck == "Default" else deck.rpartition("::")[2].strip()
    return sheet


def _read_header(text: Excerpt, start: int) -> _Header:
    header = _Header(end=start)
    while (line := _TOP_LINE.match(text.text, header.end)) and line[0]:
        if setting := _HEADER.match(line[1]):
            value = setting[2].rstrip('"') if line[1].startswith('"') else setting[2]
            header.settings[setting[1].lower()] = text.part(*line.span(1)).saying(value)
        elif line[1].startswith('"'):
            break
        elif line[1]:
            header.comments.append(text.part(*line.span(1)))
        header.end = line.end()
    return header


def _separator(header: _Header, text: str, reading: Reading) -> str:
    if reading.separator:
        return separator_named(reading.separator)
    stated = header.get("separator")
    word = re.match(r" *([A-Za-z]+)", stated)
    stated = separator_named(word[1]) if word else (stated.strip(" ") or stated)[:1]
    lines = text[header.end :][:SAMPLE_CHARACTERS].strip().splitlines()
    if stated and any(stated in line for line in lines):
        return stated
    # A spreadsheet program may have saved the file again, with its own separator.
    found = (each for each in "\t|;," if sum(each in line for line in lines) * 2 > len(lines))
    return next(found, "\t")


def _rows(sheet: Worksheet, text: Excerpt, start: int, separator: str) -> Iterator[list[Excerpt]]:
    """The csv module cannot say where a field is."""
    end = rf"{re.escape(separator)}|\r\n|\r|\n|\Z"
    fields = re.compile(rf'(?:"((?:[^"]|"")*+)"|([^\r\n]*?))({end})')
    row: list[Excerpt] = []
    unclosed = []
    for count, found in enumerate(fields.finditer(text.text, start)):
        if count > limits.CELLS:
            sheet.allowance.use(0, count)
        cell = text.part(found.start(), found.start(3))
        if found[1] is not None:
            cell = cell.saying(found[1].replace('""', '"'))
        elif cell.text.startswith('"') and cell.text.count('"') == 1:
            unclosed.append(cell)
        row.append(cell)
        if found[3] != separator:
            if any(cell.text for cell in row):
                yield row
            row = []
    remark_on(sheet, unclosed, _OPEN_QUOTE)


def _cards_of(note: list[Excerpt]) -> Iterator[list[Excerpt]]:
    """A note with gaps like {{c1::Paris}} gives a card for each number, as it does in Anki."""
    text, *rest = note
    if len(text.text) > limits.FIELD_CHARACTERS or not _CLOZE.search(text.text):
        yield note
        return
    for number in sorted(set(re.findall(r"\{\{c([0-9]{1,3})::", text.text)), key=int):
        question, answers = _with_gaps(text.text, number)
        yield [text.saying(question), joined([text.saying(", ".join(answers)), *rest[:1]]), *rest[1:]]


def _with_gaps(text: str, number: str) -> tuple[str, list[str]]:
    answers = []

    def fill(gap: re.Match[str]) -> str:
        answer, _, hint = gap[2].partition("::")
        if gap[1] != number:
            return answer
        answers.append(answer)
        return f"{_BLANK} ({hint})" if hint else _BLANK

    for _ in range(limits.NESTING):  # gaps inside gaps come first
        text, found = _CLOZE.subn(fill, text)
        if not found:
            break
    return text, answers


def _markup(cell: Excerpt, is_html: bool, html: HtmlCells) -> Excerpt:
    if is_html:
        return html.markup(cell, _ANSWER_RULE.split(cell.text)[-1])
    return cell.saying(as_markup(cell.text.strip()))


def _without_repeated_question(card: list[Excerpt]) -> list[Excerpt]:
    """In an export of cards the answer comes after the question again. "cat" is not repeated in "cat food"."""
    if len(card) > 1 and card[0].text:
        answer = card[1].text.removeprefix(card[0].text)
        is_sentence = card[0].text.endswith(("?", "？"))
        if answer != card[1].text and answer.strip() and (is_sentence or answer.startswith(("\n", "  "))):
            return [card[0], card[1].saying(answer.strip()), *card[2:]]
    return card


def _add_named(sheet: Worksheet, cards: list[list[Excerpt]], names: list[str]) -> None:
    records = []
    for card in cards:
        record: dict[str, Excerpt] = {}
        for index, cell in enumerate(card):
            name = names[index].strip(' "') if index < len(names) else ""
            record[name if name and name not in record else f"column {index + 1}"] = cell
        records.append(record)
    add_records(sheet, records)


def _report_header(sheet: Worksheet, header: _Header, own: list[str]) -> None:
    lines = [header.settings[f"{kind} column"].saying(kind) for kind in own]
    hint = "to print such a column, remove the line at the top that names it"
    remark_on(sheet, lines, Fault("columns", "is one of Anki's own columns, so it is not printed", hint), "note")
    fault = Fault("not-printed", "starts with #, so it is taken as a comment", "if it is a card, put it in quotes")
    remark_on(sheet, header.comments, fault)
