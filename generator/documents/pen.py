"""Sets a document's words in the cards' own fonts, and reports what cannot be set."""

from collections.abc import Iterator
from typing import NamedTuple

from generator.color import INK, WHITE, Color
from generator.diagnostics import Problems, quoted
from generator.documents.blocks import RichText
from generator.documents.style import DocumentStyle
from generator.expressions.script import line_position
from generator.frame import Frame, Item, Link, Text, line
from generator.geometry import Rect, Size
from generator.text.catalog import TEXT_FAMILY
from generator.text.lines import WrappedText, wrap_largest
from generator.text.shaping import Typeface
from generator.text.words import TOO_WIDE_FORMULA_HINT, MeasuredText, Typesetter

GREY = Color(85, 85, 85)
SMALLEST = 7.0


class TextStyle(NamedTuple):
    size: float = 11
    color: Color = INK
    bold: bool = False
    italic: bool = False
    family: str = TEXT_FAMILY
    align: str = "start"
    line_height: float = 1.28
    upper: bool = False


class Pen:
    def __init__(self, typesetter: Typesetter, style: DocumentStyle, problems: Problems, low_ink: bool = False) -> None:
        self._typesetter = typesetter
        self.problems = problems
        self.style = style
        self.low_ink = low_ink
        self.color = style.color
        self.tint = style.color.mixed(WHITE, 0.91)

    def titling(self, size: float, color: Color | None = None) -> TextStyle:
        style = self.style
        return TextStyle(size, color or self.color, style.bold, family=style.font, line_height=1.2, upper=style.upper)

    def measure(self, words: RichText, style: TextStyle) -> MeasuredText:
        typeface = Typeface(style.family, style.bold, style.italic)
        measured = self._typesetter.measure(words.paragraphs, typeface, style.upper)
        for fault in measured.faults:
            at = words.at
            self.problems.add(fault, line_position(at.source, at.line, fault.word) if at.line else at)
        return measured

    def lines(self, words: RichText, width: float, style: TextStyle) -> list[Frame]:
        """A frame for each line, with the gap above it, so that a page may end between any two."""
        block = self._wrapped(words, width, style)
        frames = []
        done = 0.0
        for each in block.lines:
            top = each.top * block.size - done
            items = block.line_items(each, 0, top, style.color, style.align)
            height = top + block.height_of(each)
            frames.append(Frame(Size(width, height), (*items, *_links(items)), top + block.baseline_of(each)))
            done += height
        return frames

    def frame(self, words: RichText, width: float, style: TextStyle) -> Frame:
        block = self._wrapped(words, width, style)
        items = block.items(0, 0, style.color, style.align)
        return Frame(Size(width, block.height), (*items, *_links(items)), block.baseline)

    def _wrapped(self, words: RichText, width: float, style: TextStyle) -> WrappedText:
        measured = self.measure(words, style)
        sizes = [style.size]
        while sizes[-1] > SMALLEST:
            sizes.append(max(sizes[-1] * 0.9, SMALLEST))
        block = wrap_largest(measured, width, sizes, style.line_height)
        if block.too_wide:
            message = f"{quoted(block.too_wide.text)} is too wide for its place on the page"
            hint = "put a space or hyphen where it may break, or give its table fewer columns"
            if block.too_wide.has_formula:
                hint = TOO_WIDE_FORMULA_HINT
            self.problems.error("text-overflow", message, hint, words.at)
        return block


def _links(items: list[Item]) -> Iterator[Item]:
    for text in items:
        if isinstance(text, Text):
            x = text.x
            under = text.baseline + text.size * 0.12
            for run in text.runs:
                width = run.width * text.size
                if run.link:
                    yield line((x, under), (x + width, under), text.color, 0.4)
                    yield Link(Rect(x, under - text.size, width, text.size * 1.15), run.link)
                x += width
