"""Measured words to lines, and lines to placed text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from generator.color import Color
from generator.frame import Item, Run, Symbol, Text
from generator.text.direction import visual_order
from generator.text.markup import Paragraph, Span
from generator.text.shaping import Typeface
from generator.text.words import Inline, InlineIcon, MeasuredParagraph, MeasuredText, Typesetter, Word

_SLACK = 1e-6
_SHARE_BEFORE = {"left": 0, "center": 0.5, "right": 1}
_PARAGRAPH_GAP, _LIST_GAP, _BLANK_LINE_GAP = 0.35, 0.12, 0.8  # in ems


class Line(NamedTuple):
    """Measures are in ems."""

    paragraph: MeasuredParagraph
    words: list[Word]
    width: float
    top: float
    first: bool


@dataclass(slots=True, eq=False)
class WrappedText:
    """Wrapped text. Measures are in points."""

    lines: list[Line]
    size: float
    line_height: float
    cap_height: float
    width: float
    too_wide: Word | None

    @property
    def height(self) -> float:
        return (self.lines[-1].top + self.line_height) * self.size if self.lines else 0

    def items(self, x: float, y: float, color: Color, align: str = "start") -> list[Item]:
        if align != "start" and any(line.paragraph.marker for line in self.lines):
            align = "start"  # a list keeps to its margin, and so do the lines around it
        items: list[Item] = []
        for line in self.lines:
            items += self.line_items(line, x, y + line.top * self.size, color, align)
        return items

    def line_items(self, line: Line, x: float, top: float, color: Color, align: str) -> list[Item]:
        size, paragraph = self.size, line.paragraph
        baseline = top + (self.line_height + self.cap_height) / 2 * size  # capitals sit in the middle of the line
        indent = paragraph.indent * size
        spare = self.width - indent - line.width * size
        if align == "start" or paragraph.marker:
            align = "right" if paragraph.level else "left"
        left = x + spare * _SHARE_BEFORE[align] + (0 if paragraph.level else indent)
        items: list[Item] = []
        if paragraph.marker and line.first:
            marker_x = x + self.width - paragraph.marker.width * size if paragraph.level else x
            items += self._placed(paragraph.marker.pieces, marker_x, baseline, color)
        pieces: list[Any] = []
        for word in line.words:
            pieces += word.pieces + word.spaces
        del pieces[len(pieces) - len(line.words[-1].spaces) :]
        pieces = visual_order(pieces) if paragraph.mixed else pieces
        if paragraph.has_icons:
            items += self._placed(pieces, left, baseline, color)
        elif pieces:
            items.append(Text(left, baseline, size, color, tuple(pieces)))
        return items

    def _placed(self, pieces: Sequence[Inline], x: float, baseline: float, color: Color) -> Iterator[Item]:
        size = self.size
        runs: list[Run] = []
        start = x
        for piece in pieces:
            if isinstance(piece, InlineIcon):
                if runs:
                    yield Text(start, baseline, size, color, tuple(runs))
                top = baseline - (1 + self.cap_height) / 2 * size
                yield Symbol(x + (piece.width - 1) / 2 * size, top, size, color, piece.icon)
                runs, start = [], x + piece.width * size
            else:
                runs.append(piece)
            x += piece.width * size
        if runs:
            yield Text(start, baseline, size, color, tuple(runs))


def wrap(prose: MeasuredText, width: float, size: float, line_height: float) -> WrappedText:
    """Fill each line with as many words as fit. A word wider than a line gets one to itself, and is named."""
    lines: list[Line] = []
    too_wide = None
    top = 0.0
    for paragraph in prose.paragraphs:
        if lines:
            in_list = paragraph.marker and lines[-1].paragraph.marker
            top += _BLANK_LINE_GAP if paragraph.after_blank_line else _LIST_GAP if in_list else _PARAGRAPH_GAP
        room = width / size - paragraph.indent + _SLACK
        words = paragraph.words
        start, pen, end = 0, 0.0, 0.0
        for index, (_, word_width, _, space_width) in enumerate(words):
            if pen + word_width > room:
                if index > start:
                    lines.append(Line(paragraph, words[start:index], end, top, start == 0))
                    start, pen, top = index, 0.0, top + line_height
                if word_width > room:
                    too_wide = too_wide or words[index]
            end = pen + word_width
            pen = end + space_width
        lines.append(Line(paragraph, words[start:], end, top, start == 0))
        top += line_height
    return WrappedText(lines, size, line_height, prose.cap_height, width, too_wide)


def balanced(prose: MeasuredText, block: WrappedText) -> WrappedText:
    """The same number of lines, as near to one length as they go, so that no word is left alone on the last."""
    best = block
    if len(block.lines) > len(prose.paragraphs):
        for share in (0.92, 0.84, 0.76, 0.68, 0.6, 0.52):
            narrower = wrap(prose, block.width * share, block.size, block.line_height)
            if narrower.too_wide or len(narrower.lines) > len(block.lines):
                break
            best = replace(narrower, width=block.width)
    return best


def one_line(text: str, typesetter: Typesetter, size: float, bold: bool = False) -> WrappedText:
    """Plain text, not wrapped."""
    return wrap(typesetter.measure([Paragraph((Span(text),))], Typeface(bold=bold)), 1e6, size, 1.3)
