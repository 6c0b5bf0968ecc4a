"""Pictures in the flow: real card faces, a labelled card, a deck's own picture, bar charts."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from generator.art.pictures import BLURRY_DPI
from generator.color import WHITE, Color
from generator.diagnostics import Position
from generator.documents.blocks import Figure, RichText, plain, text_of
from generator.documents.descriptions import described_card, described_label, description_of
from generator.documents.pen import GREY, Pen, TextStyle
from generator.frame import Frame, Group, Image, Item, Outline, Path, Picture, Rectangle, Region, line, roles
from generator.geometry import INCH, MM, Rect, Size

_GAP = 5.0
_EDGE = Color(150, 150, 150)


def galleries(faces: Sequence[Frame], scale: float, at: Position, wide: bool) -> list[Figure]:
    """One for each size, with the faces near `scale` times their real size."""
    by_size: dict[Size, list[Frame]] = {}
    for face in faces:
        by_size.setdefault(face.size, []).append(face)
    return [_gallery(group, size.width * scale, at, wide) for size, group in by_size.items()]


def _gallery(faces: Sequence[Frame], face_width: float, at: Position, wide: bool) -> Figure:
    """Faces of one size in rows, each near `face_width` across."""

    def draw(width: float, room: float) -> list[Frame]:
        size = faces[0].size
        across = max(round((width + _GAP) / (face_width + _GAP)), 1)
        scale = min(((width + _GAP) / across - _GAP) / size.width, room / size.height, 1)
        step = size.width * scale + _GAP
        rows = []
        for start in range(0, len(faces), across):
            row = faces[start : start + across]
            left = (width + _GAP - min(len(faces), across) * step) / 2
            items = [item for index, face in enumerate(row) for item in outlined_card(face, left + index * step, scale)]
            rows.append(Frame(Size(width, size.height * scale), tuple(items)))
        return rows

    return Figure(draw, at, wide, gap=_GAP + 1)


def outlined_card(face: Frame, x: float, scale: float) -> list[Item]:
    outline = Rect(x, 0, face.size.width * scale, face.size.height * scale)
    return [Group(x, 0, described_card(face), scale=scale), Rectangle(outline, None, _EDGE, 0.4)]


def labelled_card(face: Frame, labels: Mapping[str, RichText], pen: Pen, at: Position) -> Figure:
    """A line runs from each labelled part of the face to its label."""
    regions: dict[str, Rect] = {}
    for item, place in face.walk():
        if isinstance(item, Region) and item.field in labels:
            regions.setdefault(item.field, place.rect)

    def draw(width: float, room: float) -> list[Frame]:
        scale = min(width * 0.5 / face.size.width, room / face.size.height, 0.8)
        edge = face.size.width * scale
        height = face.size.height * scale
        items = outlined_card(face, 0, scale)
        y = 0.0
        taken: list[float] = []
        for field, rect in sorted(
            regions.items(), key=lambda pair: (round(pair[1].y + pair[1].height / 2), -pair[1].x)
        ):
            words = pen.frame(labels[field], width - edge - 20, TextStyle(8.8, line_height=1.15))
            spot = (min(rect.right * scale + 2.5, edge - 4), (rect.y + rect.height / 2) * scale)
            if any(abs(spot[1] - other) < 2 for other in taken):  # beside another part: pass under that one
                spot = ((rect.x + rect.width / 2) * scale, rect.bottom * scale + 1)
            taken.append(spot[1])
            y = max(y, spot[1] - 5)
            items += [
                Path(Outline.through((spot, (edge + 4, spot[1]), (edge + 13, y + 5), (edge + 17, y + 5))), GREY, 0.5),
                Rectangle(Rect(spot[0] - 1.7, spot[1] - 1.7, 3.4, 3.4), GREY, WHITE, 0.5, 1.7),
                Group(edge + 20, y, described_label(words, face, field)),
            ]
            y += words.size.height + 3
        return [Frame(Size(width, max(height, y)), tuple(items))]

    return Figure(draw, at)


def illustration(picture: Picture, caption: RichText, pen: Pen) -> Figure:
    role = roles.Figure(text_of(caption)) if text_of(caption) else roles.Figure.of_picture(picture.name)

    def draw(width: float, room: float) -> list[Frame]:
        scale = min(width / picture.width, room * 0.8 / picture.height, INCH / BLURRY_DPI)
        rect = Rect((width - picture.width * scale) / 2, 0, picture.width * scale, picture.height * scale)
        words = pen.frame(caption, width, TextStyle(8.8, GREY, italic=True, align="center"))
        items = (Image(rect, rect, picture), Group(0, rect.height + 3, words))
        return [Frame(Size(width, rect.height + 3 + words.size.height), items, role=role)]

    return Figure(draw, caption.at)


class Bar(NamedTuple):
    name: RichText
    length: float
    figure: str


def bar_chart(bars: Sequence[Bar], pen: Pen, at: Position) -> Figure:
    """Each bar has its name and number written beside it, so nothing depends on colour."""

    def draw(width: float, _: float) -> list[Frame]:
        left = min(width * 0.42, 45 * MM)  # room for the names
        right = 56.0  # and for the numbers
        longest = max(bar.length for bar in bars) or 1
        rows = []
        said = []
        for name, number, caption in bars:
            words = pen.frame(name, left - 6, TextStyle(9, align="right"))
            length = (width - left - right) * number / longest
            figure = pen.frame(plain(caption, at), right + 20, TextStyle(9))
            height = max(words.size.height, figure.size.height) + 1.5
            items = (
                Group(0, 0, words),
                Rectangle(Rect(left, 1.5, length, 8.5), pen.color),
                line((left, 0), (left, height), GREY, 0.5),
                Group(left + length + 4, 0, figure),
            )
            rows.append(Frame(Size(width, height), items))
            said.append(f"{description_of(words)}: {caption}.")
        chart = roles.Figure(" ".join(["Bar chart.", *said]))
        return [row.with_role(chart) for row in rows]

    return Figure(draw, at, gap=0, together=10)
