"""Text boxes: measured once, then wrapped at the largest size that fits."""

from functools import lru_cache

from generator.template.boxes import Box
from generator.text.lines import WrappedText, balanced, wrap
from generator.text.markup import parse_markup
from generator.text.shaping import Typeface
from generator.text.words import MeasuredText, Typesetter

# Text goes from its size to its `shrink_to` in this many equal steps.
TIGHTEST = 8


class Texts:
    def __init__(self, typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        self.prose = lru_cache(maxsize=256)(self._prose)
        self.block = lru_cache(maxsize=256)(self._block)

    def _prose(self, box: Box) -> MeasuredText:
        style = box.style
        typeface = Typeface(style.font, style.bold, style.italic, style.tracking)
        return self._typesetter.measure(parse_markup(box.content), typeface, style.upper)

    def _block(self, box: Box, width: float, squeeze: int) -> WrappedText:
        """The text shrunk by at least `squeeze` steps, and by more if a word or a one-line title needs it."""
        style, prose = box.style, self.prose(box)
        smallest = min(style.shrink_to or style.size, style.size)
        step = (style.size - smallest) / TIGHTEST
        if style.one_line:
            fitting = width / (prose.unwrapped_width or 1)
            if fitting >= smallest:
                return wrap(prose, width, min(fitting, style.size), style.line_height)
            squeeze = max(squeeze, TIGHTEST * 3 // 4)
        for steps in range(squeeze, TIGHTEST + 1):
            block = wrap(prose, width, style.size - steps * step, style.line_height)
            if not block.too_wide:
                break
        return balanced(prose, block) if style.one_line or style.align == "center" else block
