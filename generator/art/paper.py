"""A phone photo of a drawing, as ink on white.

Each pixel is divided by the colour that bare paper has at its place. Dividing by a blurred copy would bleach large
filled areas, so the paper is found first: light changes gently across a sheet, and crayon changes in a step.
"""

import math
from collections.abc import Iterator
from typing import cast

from PIL import Image, ImageFilter, ImageMath

_CELLS = 64  # the paper's colour is worked out on a grid this wide and tall
_PIXELS_IN_A_CELL = 4
_GENTLE = 1.07  # the most that light changes from one cell to the next
_SAME_TINT = 0.04  # as a share of a colour's red, green and blue together
_DARKEST_SHADOW = 0.6  # as a share of the paper's brightness
_BLURS = (6, 4, 3, 2, 2, 1, 1, 1)  # in cells
_WHITE_FROM = 0.9  # grain and creases are lighter than this share of the paper's brightness
_BLACK_UP_TO = 0.15  # a camera never sees ink as fully black
_DEEPEN = 1.2  # a gamma, so that pencil survives printing

_Cell = tuple[int, int]
_Rgb = tuple[float, ...]
_Patch = dict[_Cell, _Rgb]


def on_white(image: Image.Image) -> Image.Image:
    photo = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("RGB")
    paper = _bare_paper(photo).resize(photo.size, Image.Resampling.BICUBIC)
    shares = [_divided(*pair) for pair in zip(photo.split(), paper.split(), strict=True)]
    cleaned = Image.merge("RGB", shares).point(_level)
    if image.mode == "RGBA":
        cleaned.putalpha(image.getchannel("A"))
    return cleaned


def _divided(photo: Image.Image, paper: Image.Image) -> Image.Image:
    share: Image.Image = ImageMath.lambda_eval(
        lambda given: given["photo"] * 255 / given["paper"], photo=photo, paper=paper
    )
    return share.convert("L")


def _level(value: int) -> int:
    share = (value / 255 - _BLACK_UP_TO) / (_WHITE_FROM - _BLACK_UP_TO)
    return round(255 * math.pow(min(max(share, 0), 1), _DEEPEN))


def _bare_paper(photo: Image.Image) -> Image.Image:
    """The sheet as it would look with nothing drawn on it, a pixel for each cell."""
    side = _CELLS * _PIXELS_IN_A_CELL
    without_lines = photo.resize((side, side), Image.Resampling.BOX).filter(ImageFilter.MaxFilter(5))
    grid = without_lines.reduce(_PIXELS_IN_A_CELL).point(lambda value: max(value, 1))  # it will be divided by
    cells = {(x, y): cast("_Rgb", grid.getpixel((x, y))) for y in range(_CELLS) for x in range(_CELLS)}
    patches = list(_patches(cells))
    # Whiteness counts for much more than size, since a blue sky may fill most of the sheet.
    sheet = max(patches, key=lambda patch: len(patch) * min(_mean(list(patch.values()))) ** 4)
    color = _mean(list(sheet.values()))
    paper = dict(sheet)
    for patch in patches:
        if _is_more_paper(patch, color):
            paper |= patch
    # A cell at the edge of a filled area has some of its colour.
    clear = {cell: rgb for cell, rgb in paper.items() if all(other in paper for other in _beside(cell))}
    return _filled_in(clear or paper)


def _filled_in(paper: _Patch) -> Image.Image:
    """Under the filled areas, the paper around them is blurred together, so that no streaks show."""
    grid = Image.new("RGB", (_CELLS, _CELLS))
    filled = Image.new("1", grid.size)
    for cell, rgb in _spread(paper).items():
        grid.putpixel(cell, tuple(map(round, rgb)))
        filled.putpixel(cell, cell not in paper)
    for radius in _BLURS:
        grid.paste(grid.filter(ImageFilter.GaussianBlur(radius)), mask=filled)
    return grid


def _patches(cells: _Patch) -> Iterator[_Patch]:
    """The areas inside which the colour changes only gently."""
    left = dict(cells)
    while left:
        start, rgb = left.popitem()
        patch = {start: rgb}
        reached = [start]
        for cell in reached:
            for other in _beside(cell):
                if other in left and _is_gentle(cells[cell], cells[other]):
                    patch[other] = left.pop(other)
                    reached.append(other)
        yield patch


def _is_gentle(one: _Rgb, other: _Rgb) -> bool:
    return all(max(pair) <= min(pair) * _GENTLE for pair in zip(one, other, strict=True))


def _is_more_paper(patch: _Patch, paper: _Rgb) -> bool:
    """A shadow or a wide stroke can cut off a part of the sheet. That part still reaches the photo's edge."""
    if len(patch) < _CELLS or not any(0 in cell or _CELLS - 1 in cell for cell in patch):
        return False
    color = _mean(list(patch.values()))
    tints = (abs(own / sum(color) - other / sum(paper)) for own, other in zip(color, paper, strict=True))
    return max(tints) < _SAME_TINT and sum(color) > sum(paper) * _DARKEST_SHADOW


def _spread(paper: _Patch) -> _Patch:
    """The whole grid: the paper's colour is carried in under the filled areas, a ring of cells at a time."""
    known = dict(paper)
    ring = paper
    while ring:
        next_cells = sorted({other for cell in ring for other in _beside(cell) if other not in known})
        ring = {cell: _mean([known[other] for other in _beside(cell) if other in known]) for cell in next_cells}
        known |= ring
    return known


def _beside(cell: _Cell) -> list[_Cell]:
    x, y = cell
    around = ((x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1))
    return [other for other in around if min(other) >= 0 and max(other) < _CELLS]


def _mean(colors: list[_Rgb]) -> _Rgb:
    return tuple(math.fsum(channel) / len(colors) for channel in zip(*colors, strict=True))
