"""Measured words to lines, and lines to placed text."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import cast

from generator.color import Color
from generator.frame import Group, Item, Run, Symbol, Text
from generator.text.direction import visual_order
from generator.text.markup import INLINE_EM, Paragraph, Span
from generator.text.shaping import Typeface
from generator.text.words import (
    Inline,
    InlineFormula,
    InlineFrame,
    InlineIcon,
    MeasuredParagraph,
    MeasuredText,
    Typesetter,
    Word,
)

_SLACK = 1e-6
_SHARE_BEFORE = {"left": 0, "center": 0.5, "right": 1}
_PARAGRAPH_GAP = 0.35  # these three are in ems
_LIST_GAP = 0.12
_BLANK_LINE_GAP = 0.8
_NARROWER_WIDTHS = (0.92, 0.84, 0.76, 0.68, 0.6, 0.52)
_ENDLESS_WIDTH = 1e6
_LABEL_LINE_HEIGHT = 1.3


@dataclass(slots=True, eq=False)
class Line:
    """Measures are in ems."""

    paragraph: MeasuredParagraph
    words: list[Word]
    width: float
    top: float
    first: bool  # of its paragraph
    # The room that something tall in it needs, beyond the usual line height.
    extra_above: float = 0
    extra_below: float = 0
    # How much of the text's width a shape takes away at each end.
    left_inset: float = 0
    right_inset: float = 0


@dataclass(slots=True, eq=False)
class WrappedText:
    """`line_height` and `cap_height` are in ems, and other measures in points."""

    lines: list[Line]
    size: float
    line_height: float
    cap_height: float
    width: float
    too_wide: Word | None

    @property
    def height(self) -> float:
        if not self.lines:
            return 0
        last = self.lines[-1]
        return (last.top + self.line_height + last.extra_above + last.extra_below) * self.size

    @property
    def baseline(self) -> float | None:
        """That of its first line."""
        return self.baseline_of(self.lines[0]) if self.lines else None

    def height_of(self, line: Line) -> float:
        return (self.line_height + line.extra_above + line.extra_below) * self.size

    def baseline_of(self, line: Line) -> float:
        """From the top of that line. In a line of the usual height, capitals sit in the middle."""
        return ((self.line_height + self.cap_height) / 2 + line.extra_above) * self.size

    def items(self, x: float, y: float, color: Color, align: str = "start") -> list[Item]:
        if align != "start" and any(line.paragraph.marker for line in self.lines):
            align = "start"  # a list keeps to its margin, and so do the lines around it
        items: list[Item] = []
        for line in self.lines:
            items += self.line_items(line, x, y + line.top * self.size, color, align)
        return items

    def line_items(self, line: Line, x: float, top: float, color: Color, align: str) -> list[Item]:
        size = self.size
        paragraph = line.paragraph
        baseline = top + self.baseline_of(line)
        indent = paragraph.indent * size
        x += line.left_inset * size
        width = self.width - (line.left_inset + line.right_inset) * size
        spare = width - indent - line.width * size
        if align == "start" or paragraph.marker:
            align = "right" if paragraph.level else "left"
        left = x + spare * _SHARE_BEFORE[align] + (0 if paragraph.level else indent)
        items: list[Item] = []
        if paragraph.marker and line.first:
            marker_x = x + width - paragraph.marker.width * size if paragraph.level else x
            items += self._placed(paragraph.marker.inlines, marker_x, baseline, color)
        inlines: list[Inline] = []
        for word in line.words:
            inlines += word.inlines
            inlines += word.spaces
        del inlines[len(inlines) - len(line.words[-1].spaces) :]  # a line does not end in spaces
        if paragraph.mixed:
            inlines = visual_order(inlines)
        if paragraph.has_objects:
            items += self._placed(inlines, left, baseline, color)
        elif inlines:
            items.append(Text(left, baseline, size, color, cast("tuple[Run, ...]", tuple(inlines))))
        return items

    def _placed(self, inlines: Sequence[Inline], x: float, baseline: float, color: Color) -> Iterator[Item]:
        size = self.size
        runs: list[Run] = []
        start = x
        for inline in inlines:
            if isinstance(inline, Run):
                runs.append(inline)
            else:
                if runs:
                    yield Text(start, baseline, size, color, tuple(runs))
                if not isinstance(inline, InlineFormula) or inline.block.marks:  # or it is only a gap
                    yield self._object(inline, x, baseline, color)
                runs = []
                start = x + inline.width * size
            x += inline.width * size
        if runs:
            yield Text(start, baseline, size, color, tuple(runs))

    def _object(
        self, inline: InlineIcon | InlineFrame | InlineFormula, x: float, baseline: float, color: Color
    ) -> Item:
        size = self.size
        if isinstance(inline, InlineFormula):
            return Group(x, baseline - inline.ascent * size, inline.block.frame(size, color, inline.role))
        if isinstance(inline, InlineFrame):
            return Group(x, baseline - inline.ascent * size, inline.frame, scale=size / INLINE_EM)
        top = baseline - (1 + self.cap_height) / 2 * size  # one em high, and centred on the capitals
        return Symbol(x + (inline.width - 1) / 2 * size, top, size, color, inline.icon)


def wrap(text: MeasuredText, width: float, size: float, line_height: float, split_words: bool = True) -> WrappedText:
    """Fill each line with as many words as fit.

    With `split_words`, a word wider than a line breaks into its parts. Any other gets a line to itself, and is named.
    Text with maths is never set so small that the maths could not be read, even if it then does not fit.
    """
    size = max(size, text.least_size)
    lines: list[Line] = []
    too_wide = None
    has_objects = False
    top = 0.0
    for paragraph in text.paragraphs:
        if lines:
            top += gap_between(lines[-1].paragraph, paragraph)
        has_objects |= paragraph.has_objects
        room = width / size - paragraph.indent + _SLACK
        words = split_to_fit(paragraph.words, room) if split_words else paragraph.words
        start = 0  # the line's first word
        line_width = 0.0
        next_x = 0.0
        for index, word in enumerate(words):
            needed = word.width + word.hyphen.width if word.hyphen else word.width
            if next_x + needed > room:
                if index > start:
                    lines.append(hyphenated(Line(paragraph, words[start:index], line_width, top, start == 0)))
                    start = index
                    next_x = 0.0
                    top += line_height
                if needed > room:
                    too_wide = too_wide or word
            line_width = next_x + word.width
            next_x = line_width + word.space_width
        lines.append(Line(paragraph, words[start:], line_width, top, start == 0))
        top += line_height
    if has_objects:
        lines = list(_with_room_for_frames(lines, line_height, text.cap_height))
    return WrappedText(lines, size, line_height, text.cap_height, width, too_wide)


def split_to_fit(words: list[Word], room: float) -> list[Word]:
    split: list[Word] = []
    for word in words:
        if word.width <= room or not word.parts:
            split.append(word)
            continue
        split.append(word.parts[0])
        for part in word.parts[1:]:
            if part.inlines:
                split.append(part)
            else:  # only spaces are left, which start no line and need no hyphen
                split[-1] = split[-1].joined(part)
    return split


def hyphenated(line: Line) -> Line:
    """The line with a hyphen at its end, if it ends at a soft hyphen."""
    if hyphen := line.words[-1].hyphen:
        line.words[-1] = line.words[-1].joined(hyphen)
        line.width += hyphen.width
    return line


def gap_between(earlier: MeasuredParagraph, later: MeasuredParagraph) -> float:
    if later.after_blank_line:
        return _BLANK_LINE_GAP
    return _LIST_GAP if earlier.marker and later.marker else _PARAGRAPH_GAP


def _with_room_for_frames(lines: list[Line], line_height: float, cap_height: float) -> Iterator[Line]:
    """Makes each line as tall as the frames in it need, and moves the later lines down."""
    shift = 0.0
    for line in lines:
        above, below = room_for_frames(line, line_height, cap_height)
        if above or below or shift:
            line = replace(line, top=line.top + shift, extra_above=above, extra_below=below)
            shift += above + below
        yield line


def room_for_frames(line: Line, line_height: float, cap_height: float) -> tuple[float, float]:
    """What the line needs beyond the usual height, above and below."""
    usual_ascent = (line_height + cap_height) / 2
    usual_descent = line_height - usual_ascent
    frames = [each for word in line.words for each in word.inlines if isinstance(each, InlineFrame | InlineFormula)]
    above = max([0, *(frame.ascent - usual_ascent for frame in frames)])
    below = max([0, *(frame.descent - usual_descent for frame in frames)])
    return above, below


def wrap_largest(text: MeasuredText, width: float, sizes: Sequence[float], line_height: float) -> WrappedText:
    """At the first of these sizes at which every word fits a line. Words are split only if there is no such size."""
    for split_words in (False, True):
        for size in sizes:
            wrapped = wrap(text, width, size, line_height, split_words)
            if not wrapped.too_wide:
                return wrapped
    return wrapped


def balanced(text: MeasuredText, block: WrappedText) -> WrappedText:
    """The same number of lines, as near to one length as they go, so that no word is left alone on the last."""
    best = block
    if len(block.lines) > len(text.paragraphs):
        # A word that fits the real width must not be split for a narrower one.
        ems = block.width / block.size + _SLACK
        split = [each._replace(words=split_to_fit(each.words, ems - each.indent)) for each in text.paragraphs]
        text = replace(text, paragraphs=split)
        for share in _NARROWER_WIDTHS:
            narrower = wrap(text, block.width * share, block.size, block.line_height, split_words=False)
            if narrower.too_wide or len(narrower.lines) > len(block.lines) or narrower.height > block.height + _SLACK:
                break
            best = replace(narrower, width=block.width)
    return best


def one_line(text: str, typesetter: Typesetter, size: float, bold: bool = False) -> WrappedText:
    """Plain text, not wrapped."""
    measured = typesetter.measure([Paragraph((Span(text),))], Typeface(bold=bold))
    return wrap(measured, _ENDLESS_WIDTH, size, _LABEL_LINE_HEIGHT, split_words=False)
