"""Students' answer sheets: as many to a page as fit, with lines to cut them apart."""

from typing import NamedTuple

from generator.deck.model import Deck
from generator.documents.blocks import Table, marked
from generator.documents.flow import Passage, flow
from generator.documents.pen import GREY, Pen, TextStyle
from generator.documents.strips import Strip
from generator.documents.tables import table_strips
from generator.frame import Frame, Group, line, roles
from generator.geometry import MM, Rect, Size, add_up

_MARGIN = 9 * MM
_BETWEEN_SHEETS = 16.0
_TITLE_SHARE = 0.5  # of the heading's width. The name has the rest
_GAP = 6.0
_LABEL = TextStyle(9.5, bold=True)


class SheetPages(NamedTuple):
    frames: list[Frame]  # one, unless a single sheet is longer than a page
    sheets: int  # on these pages


def answer_sheet_pages(deck: Deck, spaces: Table, page: Size, pen: Pen) -> SheetPages:
    area = Rect(_MARGIN, _MARGIN, page.width - 2 * _MARGIN, page.height - 2 * _MARGIN)

    def sheet() -> list[Strip]:
        return [_heading(deck, area.width, pen), *table_strips(spaces, area.width, pen)]

    strips = sheet()
    height = add_up(strip.before + strip.height for strip in strips)
    sheets = max(int((area.height + _BETWEEN_SHEETS) // (height + _BETWEEN_SHEETS)), 1)
    for _ in range(sheets - 1):
        strips += [Strip(_cutting_line(area.width), strips[0].at), *sheet()]
    pages = flow([Passage(strips, 1)], area, pen.problems)
    return SheetPages([Frame(page, tuple(groups)) for groups in pages], sheets)


def _heading(deck: Deck, width: float, pen: Pen) -> Strip:
    at = deck.places.value("title")
    words = deck.words
    left = width * _TITLE_SHARE
    title = pen.frame(marked(f"{deck.title} · {words.answer_sheet}", at, deck.maths), left - _GAP, pen.titling(12))
    name = marked(f"{words.name}:", deck.places.value("words"))
    label = pen.frame(name, width - left, _LABEL)
    height = max(title.size.height, label.size.height) + _GAP
    start = min(left + pen.measure(name, _LABEL).unwrapped_width * _LABEL.size + _GAP, width)
    items = (
        Group(0, height - title.size.height, title.with_role(roles.Heading(1))),
        Group(left, height - label.size.height, label.with_role(roles.Paragraph())),
        line((start, height - 1), (width, height - 1), GREY, 0.5),
    )
    return Strip(Frame(Size(width, height), items), at, with_next=True)


def _cutting_line(width: float) -> Frame:
    middle = _BETWEEN_SHEETS / 2
    dashes = line((0, middle), (width, middle), GREY, 0.5, dash=4)
    return Frame(Size(width, _BETWEEN_SHEETS), (dashes,), role=roles.Decoration())
