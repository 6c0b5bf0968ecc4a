"""The top of a rulebook that has a cover: the title on its theme's art, a fan of cards, and who can play."""

from collections.abc import Iterator

from generator.color import Color
from generator.documents.blocks import Cover, Fact, Heading
from generator.documents.pen import Pen, TextStyle
from generator.documents.pieces import fan, one_above_another, side_by_side, symbol
from generator.documents.style import band_items
from generator.frame import Bookmark, Frame, Group, Item, Rectangle, roles
from generator.geometry import Rect, Size

# Shares of the page's width, so that a booklet's cover is the same picture.
_HEIGHT = 0.34
_PADDING = 0.04
_TITLE_WIDTH = 0.47
_TITLE_SIZE = 0.088
_SUBTITLE_SIZE = 0.023
_FAN_WIDTH = 0.46

_SMALLEST_SUBTITLE = 9.0
_FAN_TURN = 9
_FAN_STEP = 0.42
_FACT_WIDTH = 110.0  # the least
_FACT_ICON = 17.0
_FACT_PADDING = 5.0


def cover_frame(title: Heading, cover: Cover, width: float, mark: Bookmark, pen: Pen) -> Frame:
    band = pen.style.cover or pen.style.band
    padding = width * _PADDING
    words = _title(title, width, band.title_color, pen)
    size = Size(width, max(width * _HEIGHT, words.size.height + 3 * padding))
    items: list[Item] = [*band_items(band, size), Group(padding, padding, words)]
    if cover.cards:
        cards = fan(cover.cards, _FAN_TURN, _FAN_STEP).with_role(roles.Figure(cover.description))
        scale = min(width * _FAN_WIDTH / cards.size.width, (size.height - 2 * padding) / cards.size.height)
        x = width - padding / 2 - (width * _FAN_WIDTH + cards.size.width * scale) / 2
        items.append(Group(x, (size.height - cards.size.height * scale) / 2, cards, scale=scale))
    whole = one_above_another([Frame(size, tuple(items)), *_fact_rows(cover.facts, width, pen)])
    return whole.with_items((mark, *whole.items))


def _title(title: Heading, width: float, ink: Color, pen: Pen) -> Frame:
    room = width * _TITLE_WIDTH
    style = pen.titling(width * _TITLE_SIZE, ink)._replace(line_height=1.05)
    lines = [pen.frame(title.words, room, style).with_role(roles.Heading(1))]
    if title.subtitle and title.subtitle.paragraphs:
        subtitle = TextStyle(max(width * _SUBTITLE_SIZE, _SMALLEST_SUBTITLE), ink, bold=True)
        lines.append(pen.frame(title.subtitle, room, subtitle).with_role(roles.Paragraph()))
    return one_above_another(lines)


def _fact_rows(facts: list[Fact], width: float, pen: Pen) -> Iterator[Frame]:
    across = max(len(facts), 1) if len(facts) * _FACT_WIDTH <= width else 2
    for start in range(0, len(facts), across):
        row = facts[start : start + across]
        step = width / len(row)
        cells = [_fact(fact, step - 2 * _FACT_PADDING, pen) for fact in row]
        height = max(cell.size.height for cell in cells) + 2 * _FACT_PADDING
        items: list[Item] = [Rectangle(Rect(0, 0, width, height), pen.tint, radius=5)]
        for index, cell in enumerate(cells):
            items.append(Group(index * step + 2 * _FACT_PADDING, (height - cell.size.height) / 2, cell))
        yield Frame(Size(width, height), tuple(items))


def _fact(fact: Fact, width: float, pen: Pen) -> Frame:
    icon = symbol(fact.icon, _FACT_ICON, pen.color).with_role(roles.Decoration())
    words = pen.frame(fact.words, width - _FACT_ICON - 2 * _FACT_PADDING, TextStyle(9.5, line_height=1.05))
    return side_by_side([icon, words.with_role(roles.Paragraph())], _FACT_PADDING)
