"""A card's picture, small enough for a table's cell."""

from generator.art.icons import find_icon
from generator.art.pictures import Pictures
from generator.color import Color
from generator.frame import Frame, Image, Symbol
from generator.geometry import MM, Rect, Size

_SIZE = Size(10 * MM, 10 * MM)


class Thumbnails:
    def __init__(self, pictures: Pictures, color: Color) -> None:
        self._pictures = pictures
        self._color = color

    def of(self, image: str, icon: str) -> Frame | None:
        if image:
            picture = self._pictures.open(image)
            scale = min(_SIZE.width / picture.width, _SIZE.height / picture.height)
            width = picture.width * scale
            height = picture.height * scale
            rect = Rect((_SIZE.width - width) / 2, (_SIZE.height - height) / 2, width, height)
            return Frame(_SIZE, (Image(rect, rect, picture),))
        if icon:
            return Frame(_SIZE, (Symbol(0, 0, _SIZE.width, self._color, find_icon(icon)),))
        return None
