"""The gallery's pages: a card's front and back in many looks, each with the words that choose it."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from generator.documents.blocks import NOWHERE, Block, Body, Break, Figure, Heading, marked, plain
from generator.documents.figures import outlined_card
from generator.documents.pen import GREY, Pen, TextStyle
from generator.frame import Frame, Group
from generator.geometry import Size

_COLUMNS = 2
_BETWEEN_SIDES = 4.0
_BETWEEN_COLUMNS = 16.0
_FACE_SHARE = 0.335  # of the height that a figure's row may take, so that four rows share a page
_LABEL = TextStyle(9.5, bold=True)
_NOTE = TextStyle(8, GREY, line_height=1.15)
_HOW_TO_CHOOSE = (
    "A theme is the look, and a template is what goes where. Add the words above a card to your command, like "
    "**cardpress build my-game --theme fable**, or put **theme: fable** in deck.yaml.",
    "Each example is just one card, so run **cardpress check** with the same words to try them all.",
)


class Example(NamedTuple):
    """One card in one theme and template."""

    theme: str
    template: str  # empty for the deck's own
    faces: list[Frame]  # the front and the back; none if the card cannot be drawn like this
    trouble: str  # why this does not suit the card, if it doesn't

    @property
    def flags(self) -> str:
        theme = f"--theme {self.theme}"
        return f"{theme} --template {self.template}" if self.template else theme


def gallery_blocks(subject: str, pages: Mapping[str, Sequence[Example]], pen: Pen) -> Iterator[Block]:
    """`pages` are by their headings."""
    yield Heading(plain("Themes and templates", NOWHERE), 1, plain(subject, NOWHERE))
    yield Heading(plain("How to choose", NOWHERE), 2)
    yield from (Body(marked(paragraph, NOWHERE)) for paragraph in _HOW_TO_CHOOSE)
    for heading, examples in pages.items():
        yield Break(new_page=True)
        yield Heading(plain(heading, NOWHERE), 2)
        yield _grid(examples, pen)


def _grid(examples: Sequence[Example], pen: Pen) -> Figure:
    def draw(width: float, room: float) -> list[Frame]:
        step = (width + _BETWEEN_COLUMNS) / _COLUMNS
        cells = [_cell(example, step - _BETWEEN_COLUMNS, room * _FACE_SHARE, pen) for example in examples]
        rows = []
        for start in range(0, len(cells), _COLUMNS):
            row = cells[start : start + _COLUMNS]
            size = Size(width, max(cell.size.height for cell in row))
            rows.append(Frame(size, tuple(Group(index * step, 0, cell) for index, cell in enumerate(row))))
        return rows

    return Figure(draw, NOWHERE, wide=True)


def _cell(example: Example, width: float, tallest_face: float, pen: Pen) -> Frame:
    parts = [pen.frame(plain(example.flags, NOWHERE), width, _LABEL)]
    if example.faces:
        parts.append(_side_by_side(example.faces, width, tallest_face))
    if example.trouble:
        parts.append(pen.frame(plain(f"Does not suit: {example.trouble}", NOWHERE), width, _NOTE))
    groups = []
    y = 0.0
    for part in parts:
        groups.append(Group(0, y, part))
        y += part.size.height + 1
    return Frame(Size(width, y), tuple(groups))


def _side_by_side(faces: Sequence[Frame], width: float, tallest: float) -> Frame:
    size = faces[0].size
    scale = min((width - _BETWEEN_SIDES) / 2 / size.width, tallest / size.height, 1)
    step = size.width * scale + _BETWEEN_SIDES
    items = [item for index, face in enumerate(faces) for item in outlined_card(face, index * step, scale)]
    return Frame(Size(width, size.height * scale), tuple(items))
