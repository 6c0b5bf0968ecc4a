"""Where an xlsx file keeps its pictures: floating over the cells, or in them as Excel and WPS Office do it."""

import posixpath
import re
import zipfile
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple
from urllib.parse import unquote
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from openpyxl.utils.cell import coordinate_to_tuple

from generator.source.spreadsheets.cells import Worksheet
from generator.source.spreadsheets.sheet_pictures import (
    ROWS_SPANNED,
    SAVE_AS_FILE,
    SheetPictures,
    is_web_picture,
    leave_out,
    leave_out_web_picture,
    row_under,
)

_EMUS_PER_POINT = 12_700  # drawings are measured in English Metric Units, and rows in points
_USUAL_ROW_HEIGHT = 15
_PICTURE_SIGNS = re.compile(rb'drawing\b| vm="|DISPIMG|IMAGE\(', re.IGNORECASE)
_WPS_FORMULA = re.compile(r'DISPIMG\("([^"]*)"')
_WPS_PICTURES = "xl/cellimages.xml"
_RICH_VALUE_LINKS = "xl/richData/richValueRel.xml"


class AnchoredPicture(NamedTuple):
    row: int
    column: int
    part: str


class XlsxPictures:
    def __init__(self, archive: zipfile.ZipFile, embedded: dict[str, bytes]) -> None:
        self._archive = archive
        self._parts = {name.lower(): name for name in archive.namelist()}
        self._pictures = SheetPictures(archive, embedded)

    def read(self, sheet: Worksheet, part: str, xml: bytes) -> set[tuple[int, int]]:
        """Puts the pictures on the sheet. Returns the cells that hold one, whose values are only stand-ins."""
        filled: set[tuple[int, int]] = set()
        if not _PICTURE_SIGNS.search(xml):
            return filled
        found: list[AnchoredPicture] = []
        try:
            page = ElementTree.fromstring(xml)
            found += self._in_cells(sheet, page, filled)
            found += self._floating(sheet, page, part)
        except (ElementTree.ParseError, LookupError, ValueError):  # the cards' words can still be read
            leave_out(sheet, 1, 1, "this sheet's pictures are damaged", SAVE_AS_FILE)
        for picture in sorted(found, key=lambda each: (each.row, each.column)):
            self._pictures.put(sheet, *picture)
        return filled

    def _in_cells(self, sheet: Worksheet, page: Element, filled: set[tuple[int, int]]) -> Iterator[AnchoredPicture]:
        for cell in page.iterfind("{*}sheetData/{*}row/{*}c[@r]"):
            formula = cell.findtext("{*}f", "")
            if not formula and "vm" not in cell.attrib:
                continue
            row, column = coordinate_to_tuple(cell.attrib["r"])
            if wps := _WPS_FORMULA.search(formula):
                yield AnchoredPicture(row, column, self._wps_pictures.get(wps[1], ""))
            elif is_web_picture(formula):
                leave_out_web_picture(sheet, row, column)
            elif (part := self._rich_pictures.get(cell.get("vm", ""))) is not None:
                yield AnchoredPicture(row, column, part)
            else:
                continue
            filled.add((row, column))

    def _floating(self, sheet: Worksheet, page: Element, part: str) -> Iterator[AnchoredPicture]:
        drawing = page.find("{*}drawing")
        if drawing is None:
            return
        drawing_part = self._links(part)[_attribute(drawing, "id")]
        links = self._links(drawing_part)
        height_of = _row_heights(page)
        for anchor in _anchors(self._root(drawing_part)):
            for blip in anchor.iterfind(".//{*}blip"):
                column = _whole(anchor, "{*}from/{*}col") + 1
                yield AnchoredPicture(
                    _row_of(sheet, anchor, height_of), column, links.get(_attribute(blip, "embed"), "")
                )

    @cached_property
    def _wps_pictures(self) -> dict[str, str]:
        """The part for each name that DISPIMG() may give."""
        links = self._links(_WPS_PICTURES)
        return {
            _attribute(picture.find(".//{*}cNvPr"), "name"): links.get(
                _attribute(picture.find(".//{*}blip"), "embed"), ""
            )
            for picture in self._root(_WPS_PICTURES).iterfind(".//{*}pic")
        }

    @cached_property
    def _rich_pictures(self) -> dict[str, str]:
        """The part for each `vm` that a cell may have. It leads to a "rich value", and that to a link."""
        metadata = self._root("xl/metadata.xml")
        blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']/{*}bk")
        values = self._root("xl/richData/rdrichvalue.xml").findall("{*}rv")
        structures = self._root("xl/richData/rdrichvaluestructure.xml").findall("{*}s")
        links = self._links(_RICH_VALUE_LINKS)
        parts = [links.get(_attribute(link, "id"), "") for link in self._root(_RICH_VALUE_LINKS)]
        pictures = {}
        for number, record in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk"), 1):
            block = blocks[int(_attribute(record.find("{*}rc"), "v"))]
            value = values[int(_attribute(block.find(".//{*}rvb"), "i"))]
            structure = structures[int(value.attrib["s"])]
            for key, entry in zip(structure.iterfind("{*}k"), value.iterfind("{*}v"), strict=False):
                if key.get("n") == "_rvRel:LocalImageIdentifier":
                    pictures[str(number)] = parts[int(entry.text or "")]
                elif key.get("n") == "WebImageIdentifier":
                    pictures[str(number)] = ""
        return pictures

    def _root(self, part: str) -> Element:
        name = self._parts.get(part.lower())
        return ElementTree.fromstring(self._archive.read(name)) if name else Element("missing")

    def _links(self, part: str) -> dict[str, str]:
        """The parts that this one points to, by their ids. Links to other files and to the web are never followed."""
        folder, name = posixpath.split(part)
        links = {}
        for link in self._root(f"{folder}/_rels/{name}.rels"):
            if link.get("TargetMode") != "External":
                target = posixpath.normpath(posixpath.join(folder, unquote(link.get("Target", "")))).lstrip("/")
                links[link.get("Id", "")] = self._parts.get(target.lower(), "")
        return links


def _anchors(drawing: Element) -> Iterator[Element]:
    """Newer kinds of drawing come twice: as a choice, and as a fallback for older programs."""
    for child in drawing:
        yield from child.findall("{*}Choice[1]/*") or [child]


def _row_heights(page: Element) -> Callable[[int], float]:
    usual = float(_attribute(page.find("{*}sheetFormatPr"), "defaultRowHeight") or _USUAL_ROW_HEIGHT)
    rows = page.iterfind("{*}sheetData/{*}row[@r][@ht]")
    heights = {int(row.attrib["r"]): float(row.attrib["ht"]) for row in rows}
    return lambda row: (heights.get(row, usual) or _USUAL_ROW_HEIGHT) * _EMUS_PER_POINT


def _row_of(sheet: Worksheet, anchor: Element, height_of: Callable[[int], float]) -> int:
    """An anchor has a start (a cell, or a point on the sheet), and either an end cell or a size."""
    row = _whole(anchor, "{*}from/{*}row") + 1
    # A row that grows with its text may not state its height, so the start is kept inside it.
    top = min(_whole(anchor, "{*}from/{*}rowOff"), int(height_of(row)) - 1)
    if (point := anchor.find("{*}pos")) is not None:
        top = int(point.attrib["y"])
    if (size := anchor.find("{*}ext")) is not None:
        return row_under(sheet, row, top, int(size.attrib["cy"]), height_of)
    last_row = min(_whole(anchor, "{*}to/{*}row") + 1, row + ROWS_SPANNED)
    bottom = sum(map(height_of, range(row, last_row))) + _whole(anchor, "{*}to/{*}rowOff")
    return row_under(sheet, row, top, bottom - top, height_of)


def _whole(anchor: Element, path: str) -> int:
    return max(int(anchor.findtext(path) or 0), 0)


def _attribute(element: Element | None, name: str) -> str:
    """In any namespace, since strict workbooks have their own."""
    attributes = {} if element is None else element.attrib
    return next((value for key, value in attributes.items() if key.rpartition("}")[2] == name), "")
