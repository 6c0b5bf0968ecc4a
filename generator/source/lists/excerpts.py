"""Excerpts of text that know where they were typed, and the sheet that is made of them."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from generator import limits
from generator.diagnostics import Fault, Severity, Source, lettered, plural, quoted
from generator.source.lists.other_maths import all_maths_masked
from generator.source.spreadsheets.cells import Offsets, Worksheet

SAMPLE_CHARACTERS = 20_000  # from the start of a file: enough to tell how its list is written

_ALL_BOLD = re.compile(r"\*\*((?:[^*\\]|\\.)+)\*\*|__([^_]+)__")


class Excerpt(NamedTuple):
    text: str
    place: Offsets

    def part(self, start: int, end: int | None = None) -> "Excerpt":
        """A slice, without the spaces around it."""
        text = self.text[start:end]
        first = min(self.place.start + start + len(text) - len(text.lstrip()), self.place.end)
        return Excerpt(text.strip(), Offsets(first, min(first + len(text.strip()), self.place.end)))

    def split(self, between: re.Pattern[str]) -> list["Excerpt"]:
        signs = list(between.finditer(all_maths_masked(self.text)))
        starts = [0, *(sign.end() for sign in signs)]
        ends = [*(sign.start() for sign in signs), len(self.text)]
        return list(map(self.part, starts, ends))

    def saying(self, text: str) -> "Excerpt":
        return Excerpt(text, self.place)

    def without_bold(self) -> "Excerpt":
        """Bold on the whole of a term or heading only sets it apart, which the card does by itself."""
        bold = _ALL_BOLD.fullmatch(self.text)
        return self.part(*bold.span(bold.lastindex or 0)) if bold else self


def whole(source: Source) -> Excerpt:
    return Excerpt(source.text, Offsets(0, len(source.text)))


def joined(excerpts: Sequence[Excerpt], between: str = "\n") -> Excerpt:
    text = between.join(excerpt.text for excerpt in excerpts if excerpt.text)
    return Excerpt(text, Offsets(excerpts[0].place.start, excerpts[-1].place.end))


def new_sheet(source: Source, has_headings: bool | None = False) -> Worksheet:
    return Worksheet(source.path, typed=source, has_headings=has_headings)


def add_row(sheet: Worksheet, cells: Iterable[Excerpt]) -> None:
    row = len(sheet.rows) + 1
    for column, cell in enumerate(cells, 1):
        if cell.text:
            sheet.places[row, column] = cell.place
            sheet.put(row, column, cell.text)


def add_records(sheet: Worksheet, records: Sequence[dict[str, Excerpt]]) -> None:
    """A row of headings, then a row for each record. A heading's place is that of its first value."""
    headings: dict[str, Excerpt] = {}
    for record in records:
        for heading, cell in record.items():
            if cell.text:
                headings.setdefault(heading, cell.saying(heading))
    if len(headings) > limits.COLUMNS:
        message = f"these cards have more than the limit of {limits.COLUMNS} different fields"
        raise Fault("limit", message, "give every card the same fields")
    sheet.has_headings = True
    add_row(sheet, headings.values())
    for record in records:
        add_row(sheet, (record.get(heading, cell.saying("")) for heading, cell in headings.items()))


def choice_heading(index: int) -> str:
    return f"choice {lettered(index + 1)}"


def remark_on(
    sheet: Worksheet, excerpts: Sequence[Excerpt], fault: Fault, severity: Severity = "warning", most: int = 10
) -> None:
    """One problem for all the excerpts, if there are any. Its message follows their names, and it lists their lines."""
    if not excerpts:
        return
    excerpts = sorted(excerpts, key=lambda excerpt: excerpt.place)
    lines = list(dict.fromkeys(sheet.position_of(excerpt.place).line for excerpt in excerpts))
    detail = ""
    if len(lines) > 1:
        detail = f"{plural(len(lines), 'line')}: {', '.join(map(str, lines[:most]))}{'…' if lines[most:] else '.'}"
    more = f" (and {len(excerpts) - 1:,} more)" if len(excerpts) > 1 else ""
    told = Fault(fault.code, f"{quoted(excerpts[0].text)}{more} {fault.message}", fault.hint, detail=detail)
    sheet.remark(told, excerpts[0].place, severity)
