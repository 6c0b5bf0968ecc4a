"""ods. It stores each cell's text as shown, which the libraries for it do not hand on."""

import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from generator import limits
from generator.source.spreadsheets.cells import Allowance, Worksheet
from generator.source.spreadsheets.sheet_pictures import SheetPictures, is_web_picture, leave_out_web_picture, row_under
from generator.source.spreadsheets.superscripts import DOWN, END, UP

_TABLE, _TEXT, _OFFICE, _STYLE = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}" for name in ("table", "text", "office", "style")
)
_DRAW = "{urn:oasis:names:tc:opendocument:xmlns:drawing:1.0}"
_SVG = "{urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0}"
_LINK = "{http://www.w3.org/1999/xlink}href"
_POINTS = {"cm": 72 / 2.54, "mm": 72 / 25.4, "in": 72, "pt": 1, "pc": 12, "px": 0.75}
_USUAL_ROW_HEIGHT = 12.8  # points


@dataclass
class _Frame:
    """A picture, which starts `top` points below the upper edge of its row."""

    row: int
    column: int
    top: float
    height: float
    part: str


@dataclass
class _Drawing:
    """One sheet's pictures. They are placed at its end, when the heights of its rows are known."""

    frames: list[_Frame] = field(default_factory=list)
    heights: dict[int, float] = field(default_factory=dict)

    def put_on(self, sheet: Worksheet, pictures: SheetPictures) -> None:
        for frame in sorted(self.frames, key=lambda each: each.column):
            row = row_under(sheet, frame.row, frame.top, frame.height, self._height_of)
            pictures.put(sheet, row, frame.column, frame.part)

    def _height_of(self, row: int) -> float:
        return self.heights.get(row) or _USUAL_ROW_HEIGHT


@dataclass
class _Styles:
    """What the styles say that matters here, by their names."""

    row_heights: dict[str | None, float] = field(default_factory=dict)
    hidden: set[str | None] = field(default_factory=set)
    shifts: dict[str | None, str] = field(default_factory=dict)  # UP or DOWN

    def add(self, style: Element) -> None:
        name = style.get(f"{_STYLE}name")
        for child in style:
            if child.tag == f"{_STYLE}table-row-properties":
                self.row_heights[name] = _points(child.get(f"{_STYLE}row-height", ""))
            if child.get(f"{_TABLE}display") == "false":
                self.hidden.add(name)
            position = child.get(f"{_STYLE}text-position", "0")
            if not position.startswith("0"):
                self.shifts[name] = DOWN if position.startswith(("sub", "-")) else UP

    def mark_if_shifted(self, span: Element) -> None:
        if shift := self.shifts.get(span.get(f"{_TEXT}style-name")):
            span.text = f"{shift}{_text(span)}{END}"
            del span[:]


class _Merge(NamedTuple):
    sheet: Worksheet
    row: int
    column: int
    last_row: int


def read_opendocument(archive: zipfile.ZipFile, path: str, embedded: dict[str, bytes]) -> list[Worksheet]:
    pictures = SheetPictures(archive, embedded)
    drawing = _Drawing()
    styles = _Styles()
    sheets: list[Worksheet] = []
    allowance = Allowance()
    row = 1
    merges: list[_Merge] = []
    with archive.open("content.xml") as file:
        for event, element in ElementTree.iterparse(file, ("start", "end")):
            if event == "start" and element.tag == f"{_TABLE}table":
                hidden = element.get(f"{_TABLE}style-name", "") in styles.hidden
                sheets.append(Worksheet(path, element.get(f"{_TABLE}name", ""), hidden, allowance))
                row = 1
                drawing = _Drawing()
            elif event == "end" and element.tag == f"{_TABLE}table":
                drawing.put_on(sheets[-1], pictures)
            elif event == "end" and element.tag == f"{_TABLE}shapes":  # anchored to the page
                drawing.frames += _frames(element, 1, 1)
            elif event == "end" and element.tag == f"{_STYLE}style":
                styles.add(element)
            elif event == "end" and element.tag == f"{_TEXT}span":
                styles.mark_if_shifted(element)
            elif event == "end" and element.tag == f"{_TABLE}table-row":
                repeats = int(element.get(f"{_TABLE}number-rows-repeated", 1))
                for number in range(row, row + repeats):
                    merges += _read_row(element, sheets[-1], number, drawing)
                    drawing.heights[number] = styles.row_heights.get(element.get(f"{_TABLE}style-name"), 0)
                    if number not in sheets[-1].rows:
                        break
                    if element.get(f"{_TABLE}visibility") in ("collapse", "filter"):
                        sheets[-1].hidden_rows.add(number)
                row += repeats
                element.clear()
    for merge in merges:
        merge.sheet.fill_down(merge.row, merge.column, merge.last_row)
    return sheets


def _read_row(cells: Element, sheet: Worksheet, row: int, drawing: _Drawing) -> list[_Merge]:
    """Returns the cells that are merged downwards."""
    merges = []
    first = 1
    for cell in cells:
        repeats = int(cell.get(f"{_TABLE}number-columns-repeated", 1))
        paragraphs = cell.findall(f"{_TEXT}p")
        text = "\n".join(map(_text, paragraphs)) or cell.get(f"{_OFFICE}value", "")
        kind = cell.get(f"{_OFFICE}value-type")
        formula = cell.get(f"{_TABLE}formula")
        is_date = kind in ("date", "time")
        is_uncalculated = formula and not (text or paragraphs or kind)
        is_filled = text.strip() or is_date or is_uncalculated
        for frame in _frames(cell, row, first):
            sheet.allowance.use(0, 1)  # a row can be repeated, with its pictures
            drawing.frames.append(frame)
        if formula and is_web_picture(formula):
            leave_out_web_picture(sheet, row, first)
            is_filled = False
        filled_columns = repeats if is_filled else 0
        for column in range(first, first + filled_columns):
            if is_date:
                sheet.put_date(row, column, text.strip() or cell.get(f"{_OFFICE}date-value", "?"))
            elif is_uncalculated:
                sheet.put_uncalculated(row, column, str(formula).removeprefix("of:"))
            else:
                sheet.put(row, column, text)
            if column > limits.COLUMNS:
                break
        if (rows := int(cell.get(f"{_TABLE}number-rows-spanned", 1))) > 1:
            merges.append(_Merge(sheet, row, first, last_row=row + rows - 1))
        first += repeats
    return merges


def _frames(parent: Element, row: int, column: int) -> Iterator[_Frame]:
    for frame in parent.iter(f"{_DRAW}frame"):
        image = frame.find(f"{_DRAW}image")
        if image is not None and frame.find(f"{_DRAW}object") is None:  # a chart has a picture of itself
            top = _points(frame.get(f"{_SVG}y", ""))
            height = _points(frame.get(f"{_SVG}height", ""))
            yield _Frame(row, column, top, height, image.get(_LINK, "").removeprefix("./"))


def _points(length: str) -> float:
    match = re.fullmatch(r"([0-9]{0,9}\.?[0-9]+)([a-z]{2})", length)
    return float(match[1]) * _POINTS.get(match[2], 0) if match else 0


def _text(element: Element) -> str:
    if element.tag == f"{_TEXT}s":
        return " " * min(int(element.get(f"{_TEXT}c", 1)), 100)
    sign = {f"{_TEXT}line-break": "\n", f"{_TEXT}tab": "\t"}.get(element.tag)
    return sign or (element.text or "") + "".join(_text(child) + (child.tail or "") for child in element)
