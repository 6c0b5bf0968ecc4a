"""Text boxes: measured once, then wrapped at the largest size that fits."""

from functools import lru_cache

from generator.template.boxes import Box, Style
from generator.text.lines import WrappedText, balanced, wrap, wrap_largest
from generator.text.markup import parse_markup
from generator.text.shaping import Typeface
from generator.text.words import MeasuredText, Typesetter

# Text goes from its size to its `shrink_to` in this many equal steps. A `shrink` is a number of them.
MOST_SHRINK = 8
# A `one_line` text that has to wrap after all is set small, so that it stays close to the height of one line.
_SHRINK_OF_WRAPPED_TITLE = 6
_MOST_KEPT = 256


class Texts:
    def __init__(self, typesetter: Typesetter, maths: bool) -> None:
        self._maths = maths
        self._typesetter = typesetter
        self.measured = lru_cache(_MOST_KEPT)(self._measure)
        self.wrapped = lru_cache(_MOST_KEPT)(self._wrap)
        self._typeface = lru_cache(_MOST_KEPT)(_typeface)
        self._sizes = lru_cache(_MOST_KEPT)(sizes_of)

    def _measure(self, box: Box) -> MeasuredText:
        paragraphs = parse_markup(box.content, self._maths)
        return self._typesetter.measure(paragraphs, self._typeface(box.style), box.style.upper)

    def _wrap(self, box: Box, width: float, shrink: int) -> WrappedText:
        """The text shrunk by at least `shrink` steps, and by more if a word or a one-line title needs it."""
        style = box.style
        text = self.measured(box)
        if style.one_line:
            fitting_size = width / (text.unwrapped_width or 1)
            if fitting_size >= smallest_size(style):
                return wrap(text, width, min(fitting_size, style.size), style.line_height)
            shrink = max(shrink, _SHRINK_OF_WRAPPED_TITLE)
        wrapped = wrap_largest(text, width, self._sizes(style, shrink), style.line_height)
        return balanced(text, wrapped) if style.one_line or style.align == "center" else wrapped


def _typeface(style: Style) -> Typeface:
    return Typeface(style.font, style.bold, style.italic, style.tracking)


def smallest_size(style: Style) -> float:
    return min(style.shrink_to or style.size, style.size)


def sizes_of(style: Style, shrink: int) -> list[float]:
    """From this shrink down to the smallest."""
    step = (style.size - smallest_size(style)) / MOST_SHRINK
    return [style.size - steps * step for steps in range(shrink, MOST_SHRINK + 1)]
