"""A scatter chart. Outliers are squares and the rest are dots, so nothing depends on colour."""

from collections.abc import Iterator

from generator.balance.charts import Dot, Scatter
from generator.color import INK, WHITE, Color
from generator.diagnostics import Position, listed, plural
from generator.documents.blocks import Figure, plain
from generator.documents.pen import GREY, Pen, TextStyle
from generator.frame import Frame, Group, Item, Rectangle, line, roles
from generator.geometry import Rect, Size

_GRID = Color(215, 215, 215)
_WORDS = TextStyle(8.5, GREY)
_SHAPE = 0.8  # its height for a width of 1
_TALLEST = 230.0
_LINE = 14.0  # the height of a line of words, with a gap
_DIGIT_WIDTH = 5.0
_GAP = 6.0
_RADIUS = 2.8
_SHARED_RADIUS = 4.0  # of a dot for several cards


def scatter_chart(chart: Scatter, pen: Pen, at: Position) -> Figure:
    def words(text: str, x: float, middle: float, width: float, style: TextStyle) -> Group:
        frame = pen.frame(plain(text, at), width, style)
        return Group(x, middle - frame.size.height / 2, frame)

    def axes(plot: Rect) -> Iterator[Item]:
        centred = _WORDS._replace(align="center")
        for tick in chart.y_ticks:
            y = plot.bottom - tick.along * plot.height
            yield line((plot.x, y), (plot.right, y), _GRID if tick.along else GREY, 0.5)
            yield words(tick.label, 0, y, plot.x - _GAP, _WORDS._replace(align="right"))
        for tick in chart.x_ticks:
            x = plot.x + tick.along * plot.width
            room = _DIGIT_WIDTH * len(tick.label) + _GAP
            yield line((x, plot.y), (x, plot.bottom), _GRID if tick.along else GREY, 0.5)
            yield words(tick.label, x - room / 2, plot.bottom + (_LINE + _GAP) / 2, room, centred)
        yield words(chart.y_label, 0, _LINE / 2, plot.width, _WORDS._replace(bold=True))
        yield words(chart.x_label, plot.x, plot.bottom + 1.5 * _LINE, plot.width, centred._replace(bold=True))

    def mark(dot: Dot, plot: Rect) -> Iterator[Item]:
        x = plot.x + dot.x * plot.width
        y = plot.bottom - dot.y * plot.height
        radius = _SHARED_RADIUS if dot.cards > 1 or dot.is_outlier else _RADIUS
        square = Rect(x - radius, y - radius, 2 * radius, 2 * radius)
        yield Rectangle(square, INK) if dot.is_outlier else Rectangle(square, pen.color, WHITE, 0.4, radius)
        style = _WORDS._replace(color=INK, bold=True)
        if dot.name and x - plot.x < plot.right - x:
            yield words(dot.name, x + _GAP, y, plot.right - x - _GAP, style)
        elif dot.name:
            yield words(dot.name, plot.x, y, x - plot.x - _GAP, style._replace(align="right"))

    def draw(width: float, room: float) -> list[Frame]:
        height = min(width * _SHAPE, _TALLEST, room)
        left = _DIGIT_WIDTH * max(len(tick.label) for tick in chart.y_ticks) + 2 * _GAP
        right = _DIGIT_WIDTH * len(chart.x_ticks[-1].label) / 2 + _GAP
        top = _LINE + _GAP
        plot = Rect(left, top, width - left - right, height - top - 2 * _LINE)
        items = (*axes(plot), *(item for dot in chart.dots for item in mark(dot, plot)))
        return [Frame(Size(width, height), items, role=roles.Figure(_description(chart), is_english=True))]

    return Figure(draw, at)


def _description(chart: Scatter) -> str:
    sentences = [
        f"Scatter chart of {plural(sum(dot.cards for dot in chart.dots), 'card')}.",
        f"Across: {chart.x_label}, from {chart.x_ticks[0].label} to {chart.x_ticks[-1].label}.",
        f"Up: {chart.y_label}, from {chart.y_ticks[0].label} to {chart.y_ticks[-1].label}.",
    ]
    outliers = sum(dot.cards for dot in chart.dots if dot.is_outlier)
    sentences.append(f"Far from the rest: {plural(outliers, 'card') if outliers else 'none'}.")
    if names := [dot.name for dot in chart.dots if dot.name]:
        sentences.append(f"Named on the chart: {listed(names, 'and', most=len(names))}.")
    return " ".join(sentences)
