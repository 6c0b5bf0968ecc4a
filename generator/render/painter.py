"""Frames as PDF operators. The page is flipped once, so y runs downwards here as it does in frames."""

import math
from functools import lru_cache

from generator.frame import ICON_GRID, Frame, Group, Icon, Image, Item, Path, Picture, Shape, Symbol, Text
from generator.geometry import Rect
from generator.render.lettering import Letterer, rgb

_HOLLOW_LINE = 0.4
_ARC = 0.4477  # where a quarter circle's control points lie, in radii from the corner


class Painter:
    """Paints frames, and notes the icons, pictures and forms that they need."""

    def __init__(self, forms: dict[Frame, str]) -> None:
        self.forms = forms
        self.letterer = Letterer()
        self.icons: dict[tuple[Icon, bool], str] = {}
        self.pictures: dict[Picture, str] = {}
        self.widest: dict[Picture, float] = {}
        self.paint = lru_cache(maxsize=2048)(self._paint)

    def page(self, page: Frame) -> str:
        return "".join(
            _placed(item, f"/{self.forms[item.frame]} Do\n")
            if isinstance(item, Group) and item.frame in self.forms
            else self._item(item)
            for item in page.items
        )

    def _paint(self, frame: Frame) -> str:
        return "".join(map(self._item, frame.items))

    def _item(self, item: Item) -> str:
        if isinstance(item, Group):
            return _placed(item, self.paint(item.frame))
        if isinstance(item, Text):
            return self.letterer.operators(item)
        if isinstance(item, Shape):
            return _shape(item)
        if isinstance(item, Symbol):
            return self._symbol(item)
        if isinstance(item, Image):
            return self._image(item)
        return _path(item) if isinstance(item, Path) else ""

    def _symbol(self, symbol: Symbol) -> str:
        x, y, size, color, icon, hollow = symbol
        name, scale = self.icons.setdefault((icon, hollow), f"I{len(self.icons) + 1}"), size / ICON_GRID
        paint = f"RG 1 j {_HOLLOW_LINE / scale:.2f} w" if hollow else "rg"
        return f"q {rgb(color)} {paint} {scale:.5f} 0 0 {scale:.5f} {x:.2f} {y:.2f} cm /{name} Do Q\n"

    def _image(self, image: Image) -> str:
        picture, (x, y, width, height) = image.picture, image.rect
        name = self.pictures.setdefault(picture, f"P{len(self.pictures) + 1}")
        self.widest[picture] = max(self.widest.get(picture, 0), width)
        place = f"{width:.3f} 0 0 {-height:.3f} {x:.3f} {y + height:.3f} cm"
        return f"q {_outline(image.window, 0)} W n {place} /{name} Do Q\n"


def _placed(group: Group, inside: str) -> str:
    x, y, _, turn, scale, clip = group
    if clip:
        inside = f"{_outline(clip.rect, clip.radius)} W n\n{inside}"
    if turn or scale != 1:
        cos, sin = scale * math.cos(math.radians(turn)), scale * math.sin(math.radians(turn))
        return f"q {cos:.5f} {sin:.5f} {-sin:.5f} {cos:.5f} {x:.3f} {y:.3f} cm\n{inside}Q\n"
    return f"{_moved(x, y)}{inside}Q\n" if x or y or clip else inside


@lru_cache(maxsize=1024)
def _moved(x: float, y: float) -> str:
    return f"q 1 0 0 1 {x:.3f} {y:.3f} cm\n"


@lru_cache(maxsize=256)
def icon_operators(icon: Icon, hollow: bool) -> str:
    """With no colour of its own, so that it takes that of the place where it is used."""
    steps = (" ".join([*(f"{round(number, 1):g}" for number in numbers), step]) for step, numbers in icon.steps)
    return f"{' '.join(steps)} {'S' if hollow else 'f'}"


@lru_cache(maxsize=1024)
def _shape(shape: Shape) -> str:
    fill = f"{rgb(shape.fill)} rg {_outline(shape.rect, shape.radius)} f\n" if shape.fill else ""
    if not shape.border or not shape.thickness:
        return fill
    half = shape.thickness / 2
    outline = _outline(shape.rect.inset(half), max(shape.radius - half, 0))
    return f"{fill}{rgb(shape.border)} RG {shape.thickness:.2f} w {outline} S\n"


@lru_cache(maxsize=1024)
def _outline(rect: Rect, radius: float) -> str:
    x, y, width, height = rect
    if not radius:
        return f"{x:.3f} {y:.3f} {width:.3f} {height:.3f} re"
    r = min(radius, width / 2, height / 2)
    k, right, bottom = r * _ARC, rect.right, rect.bottom
    steps = (
        (x + r, y, "m"),
        (right - r, y, "l"),
        (right - k, y, right, y + k, right, y + r, "c"),
        (right, bottom - r, "l"),
        (right, bottom - k, right - k, bottom, right - r, bottom, "c"),
        (x + r, bottom, "l"),
        (x + k, bottom, x, bottom - k, x, bottom - r, "c"),
        (x, y + r, "l"),
        (x, y + k, x + k, y, x + r, y, "c h"),
    )
    return " ".join(part if isinstance(part, str) else f"{part:.2f}" for step in steps for part in step)


def _path(path: Path) -> str:
    steps = " ".join(f"{x:.3f} {y:.3f} {'l' if index else 'm'}" for index, (x, y) in enumerate(path.points))
    fill = f"{rgb(path.fill)} rg " if path.fill else ""
    stroke = f"{rgb(path.stroke)} RG {path.thickness:.2f} w " if path.stroke else ""
    dash = f"[{path.dash:.2f}] 0 d " if path.dash else ""
    paint = "B" if fill and stroke else "f" if fill else "S" if stroke else "n"
    return f"q {fill}{stroke}{dash}{steps}{' h' if path.closed else ''} {paint} Q\n"
