"""Where to cut, fold and glue. The three differ in shape and not in colour, so a grey copy loses nothing."""

import math

from generator.box.net import Net, Segment
from generator.color import BLACK, WHITE, Color
from generator.deck.settings import Labels
from generator.diagnostics import Position
from generator.documents.blocks import marked
from generator.documents.pen import Pen, TextStyle
from generator.frame import Frame, Group, Item, Outline, Path, Rectangle, Text, line
from generator.geometry import MM, Rect, Size

CUT_LINE = 1.2
FOLD_LINE = 0.6
_FOLD_DASH = 3.0
_UNDER_FOLD = 1.7  # a white line shows the dashes on a dark panel, and hides the edge that low ink gives one
_STRIPE_COLOR = Color(110, 110, 110)
_STRIPE_LINE = 0.4
_STRIPE_GAP = 1.8 * MM
_WORDS = TextStyle(8, BLACK, line_height=1.2)
_SAMPLE = Size(10 * MM, 3 * MM)
_KEY_ROW = 5 * MM
_KEY_GAP = 2 * MM


class Marks:
    def __init__(self, pen: Pen, words: Labels, words_at: Position) -> None:
        self._pen = pen
        self._words = words
        self._words_at = words_at

    def on(self, net: Net) -> Frame:
        tab = next(panel for panel in net.panels if panel.name == "tab")
        items: list[Item] = [_stripes(Outline.through(tab.points, closed=True), tab.rect), self._glue_label(tab.rect)]
        for fold in net.folds:
            items += _fold(fold)
        items.append(Path(Outline.through(net.cut, closed=True), BLACK, CUT_LINE))
        return Frame(net.size, tuple(items))

    def key(self, width: float) -> Frame:
        """A sample of each mark, with its name."""
        across = ((0, _SAMPLE.height / 2), (_SAMPLE.width, _SAMPLE.height / 2))
        patch = Rect(0, 0, *_SAMPLE)
        samples: list[tuple[str, list[Item]]] = [
            (self._words.cut, [line(*across, BLACK, CUT_LINE)]),
            (self._words.fold, _fold(across)),
            (self._words.glue, [_stripes(Outline.rectangle(patch), patch)]),
        ]
        indent = _SAMPLE.width + _KEY_GAP
        items: list[Item] = []
        top = 0.0
        for word, sample in samples:
            name = self._text(word, width - indent, _WORDS)
            items += [Group(0, top, Frame(_SAMPLE, tuple(sample))), Group(indent, top, name)]
            top += max(name.size.height, _KEY_ROW)
        return Frame(Size(width, top), tuple(items))

    def steps(self, width: float, size: float) -> Frame:
        return self._text(self._words.box_steps, width, _WORDS._replace(size=size))

    def _glue_label(self, tab: Rect) -> Group:
        word = self._text(self._words.glue, tab.height, _WORDS._replace(bold=True, align="center"))
        texts = [item for item in word.items if isinstance(item, Text)]
        blanks = [Rectangle(text.rect.inset(-_STRIPE_GAP / 2), WHITE) for text in texts]
        label = word.with_items((*blanks, *word.items))
        return Group(tab.x + (tab.width + word.size.height) / 2, tab.y, label, turn=90)

    def _text(self, markup: str, width: float, style: TextStyle) -> Frame:
        return self._pen.frame(marked(markup, self._words_at), width, style)


def _fold(edge: Segment) -> list[Item]:
    return [line(*edge, WHITE, _UNDER_FOLD), line(*edge, BLACK, FOLD_LINE, dash=_FOLD_DASH)]


def _stripes(edge: Outline, around: Rect) -> Group:
    count = math.ceil((around.width + around.height) / _STRIPE_GAP)
    starts = (around.y + number * _STRIPE_GAP for number in range(count))
    stripes = (line((around.x, y), (around.right, y - around.width), _STRIPE_COLOR, _STRIPE_LINE) for y in starts)
    return Group(0, 0, Frame(Size(around.right, around.bottom), tuple(stripes)), clip=edge)
