"""Tables and lists in a Word file, as they look with all tracked changes accepted.

A document has no lines of its own. Problems quote it as text, with a line for each paragraph or table row.
"""

from collections.abc import Iterator
from pathlib import Path
from xml.etree.ElementTree import Element

from generator import limits
from generator.diagnostics import Fault, Source
from generator.source.decoding import OFFICE_STARTS
from generator.source.lists.documents import TypedTable, read_document
from generator.source.lists.excerpts import Excerpt, remark_on
from generator.source.lists.html_text import MEDIA
from generator.source.lists.lines import TypedLine, lines_of
from generator.source.lists.styled import StyledText, runs_as_markup
from generator.source.lists.word_numbering import Numbering
from generator.source.lists.word_parts import is_on, number, read_parts, value
from generator.source.reading import Reading
from generator.source.spreadsheets.cells import Offsets, Worksheet
from generator.source.spreadsheets.superscripts import DOWN, UP, with_small_signs

_UNSEEN = ("del", "moveFrom", "Fallback", "rt")  # a fallback repeats its neighbour for older programs
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_SHIFTS = {"superscript": UP, "subscript": DOWN}
_RETYPE = "type it as ordinary text, like x², or as maths between dollar signs, like $1/2$"
_EQUATION = Fault("bad-cell", "has an equation or a symbol that may not print as it looks in Word", _RETYPE)
_FLATTENED = Fault("bad-cell", "has raised or lowered letters, which will print on the line", "write it another way")
_CROSSED_OUT = Fault("bad-cell", "has crossed-out words, which will print as ordinary ones", "delete them in Word")
_FOOTNOTE = Fault("not-printed", "has a footnote, which is left out", "to print it, move its words into the list")
_LOSSES = {
    **dict.fromkeys(("blip", "imagedata"), MEDIA),
    **dict.fromkeys(("oMath", "sym"), _EQUATION),
    **dict.fromkeys(("footnoteReference", "endnoteReference"), _FOOTNOTE),
}


def is_word(data: bytes, path: Path) -> bool:
    """A zip archive lists the names of its parts as plain text."""
    has_word_parts = b"word/document" in data or path.suffix.lower() == ".docx"
    return data.startswith(OFFICE_STARTS) and has_word_parts and b"xl/workbook" not in data


def read_word(data: bytes, path: str, reading: Reading) -> list[Worksheet]:
    body, styles, numbering = read_parts(data, "word/document", "word/styles", "word/numbering")
    document = _Document(styles, numbering)
    for block in _inside(body, "p", "tbl"):
        document.add(block)
    source = Source(path, "".join(document.text))
    lines = lines_of(Excerpt("".join(document.outside_tables), Offsets(0, len(source.text))))
    lines = sorted([*lines, *document.table_titles], key=lambda line: line.typed.place)
    sheets = read_document(source, lines, document.tables, reading, lambda cell: cell)
    for fault, excerpts in document.losses.items():
        remark_on(sheets[0], excerpts, fault)
    return sheets


def _inside(element: Element, *tags: str) -> Iterator[Element]:
    """The nearest elements with these tags, through wrappers like links, insertions and form fields."""
    for child in element:
        if child.tag in tags:
            yield child
        elif child.tag not in _UNSEEN and child.tag != "txbxContent":
            yield from _inside(child, *tags)


class _Document:
    def __init__(self, styles: Element, numbering: Element) -> None:
        self.text: list[str] = []
        self.outside_tables: list[str] = []  # the same text, with spaces in place of the tables
        self.tables: list[TypedTable] = []
        self.table_titles: list[TypedLine] = []
        self.losses: dict[Fault, list[Excerpt]] = {}
        self._length = 0
        self._lost: list[Fault] = []  # in the text that is written next
        self._styles = {style.get("styleId"): style for style in styles.iter("style")}
        self._numbering = Numbering(numbering)

    def add(self, block: Element) -> None:
        if block.tag == "tbl":
            self._add_table(block)
            return
        text = self._paragraph(block)
        style = (value(self._style(block), "name") or value(block, "pPr/pStyle") or "").lower()
        if text.strip() and style.startswith(("heading", "title", "subtitle")):
            level = int(style[-1]) if style[-1] in "123456" else 1
            text = f"{'#' * level} {text}"
        self._write(text)
        if block.find("pPr/rPr/del") is None:  # a deleted paragraph mark joins two paragraphs
            self._write("\n")
        for box in _inside(block, "txbxContent"):
            for inner in _inside(box, "p", "tbl"):
                self.add(inner)

    def _write(self, text: str, in_table: bool = False) -> Excerpt:
        text, flattened = with_small_signs(text)
        excerpt = Excerpt(text, Offsets(self._length, self._length + len(text)))
        self._length += len(text)
        if self._length > limits.TEXT_FILE_BYTES:
            message = f"this document has more than the limit of {limits.TEXT_FILE_BYTES:,} characters"
            raise Fault("limit", message, "split it into smaller ones")
        self.text.append(text.replace("\n", " ") if in_table else text)
        self.outside_tables.append(" " * len(text) if in_table else text)
        if flattened and flattened not in ("st", "nd", "rd", "th"):  # Word raises these by itself
            self._lost.append(_FLATTENED)
        for fault in dict.fromkeys(self._lost):
            self.losses.setdefault(fault, []).append(excerpt)
        self._lost = []
        return excerpt

    def _add_table(self, element: Element) -> None:
        table = TypedTable()
        above: list[Excerpt] = []
        for row in _inside(element, "tr"):
            if row.find("trPr/del") is not None:
                continue
            above = self._row(row, above)
            filled = [cell for cell in above if cell.text]
            if len(above) > 1 and len(filled) == 1 == len(list(_inside(row, "tc"))):  # merged across the table
                self.table_titles.append(TypedLine(filled[0], filled[0], "#", "heading"))
            elif filled:
                if not table.rows and is_on(row, "trPr/tblHeader"):
                    table.has_headings = True
                table.rows.append(above)
        self.tables.append(table)

    def _row(self, row: Element, above: list[Excerpt]) -> list[Excerpt]:
        empty = self._write("")
        cells = [empty] * min(number(row, "trPr/gridBefore"), limits.COLUMNS)
        for cell in _inside(row, "tc"):
            if cells:
                self._write(" | ", in_table=True)
            excerpt = self._write("\n".join(self._paragraphs(cell)).strip(), in_table=True)
            is_merged_down = value(cell, "tcPr/vMerge") in ("", "continue") and len(cells) < len(above)
            cells.append(above[len(cells)] if is_merged_down else excerpt)
            cells += [empty] * min(number(cell, "tcPr/gridSpan", 1) - 1, limits.COLUMNS - len(cells))
        self._write("\n")
        return cells

    def _paragraphs(self, element: Element) -> Iterator[str]:
        paragraphs = list(_inside(element, "p"))
        for paragraph in paragraphs:
            yield self._paragraph(paragraph, with_marker=len(paragraphs) > 1)
            for box in _inside(paragraph, "txbxContent"):
                yield from self._paragraphs(box)

    def _style(self, paragraph: Element) -> Element | None:
        return self._styles.get(value(paragraph, "pPr/pStyle") or "")

    def _paragraph(self, paragraph: Element, with_marker: bool = True) -> str:
        self._lost += [_LOSSES[each.tag] for each in _inside(paragraph, *_LOSSES)]
        text = runs_as_markup(self._run(run) for run in _inside(paragraph, "r") if not is_on(run, "rPr/vanish"))
        return self._marker(paragraph) + text if with_marker and text.strip() else text

    def _run(self, run: Element) -> StyledText:
        parts = _inside(run, "t", *_CHARACTERS)
        text = "".join(_CHARACTERS.get(part.tag) or part.text or "" for part in parts)
        named = value(run, "rPr/rStyle")
        styles = set()
        if is_on(run, "rPr/b") or named == "Strong":
            styles.add("bold")
        if is_on(run, "rPr/i") or named == "Emphasis":
            styles.add("italic")
        if is_on(run, "rPr/strike") and text.strip():
            self._lost.append(_CROSSED_OUT)
        return StyledText(text, frozenset(styles), _SHIFTS.get(value(run, "rPr/vertAlign") or "", ""))

    def _marker(self, paragraph: Element) -> str:
        has_its_own = paragraph.find("pPr/numPr") is not None
        return self._numbering.next_marker(paragraph if has_its_own else self._style(paragraph))
