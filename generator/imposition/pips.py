"""Finds the pips in a frame: marks that say something by being filled or empty, as in a rating of 4 out of 5."""

from collections import Counter
from collections.abc import Hashable

from generator.frame import Art, Frame, Group, Path, Rectangle, Region, Symbol
from generator.geometry import MM, TOLERANCE, Rect

_LARGEST = 20 * MM


def pips_in(frame: Frame) -> set[Frame]:
    """Small marks that are repeated, or that are dark inside a border with nothing on top."""
    groups = [item for item in frame.items if isinstance(item, Group)]
    forms = [_form(group.frame) for group in groups]
    times = Counter(forms)
    return {
        group.frame
        for place, (group, form) in enumerate(zip(groups, forms, strict=True))
        if form and (times[form] > 1 or (_is_ticked(group.frame) and not _is_covered(group, groups[place + 1 :])))
    }


def _form(frame: Frame) -> Hashable | None:
    """What it is, whatever its colours. None if it is more than one small mark."""
    drawn = [item for item in frame.items if not isinstance(item, Region)]
    marks = [item for item in drawn if isinstance(item, Rectangle | Path | Symbol | Art)]
    if not marks or len(marks) < len(drawn):
        return None
    mark = marks[0]
    bounds = mark.outline.bounds if isinstance(mark, Path) else mark.rect
    if max(bounds.width, bounds.height) > _LARGEST:
        return None
    if isinstance(mark, Art):
        return None if mark.tiled else (mark.drawing, mark.rect)
    return (mark.icon, mark.size) if isinstance(mark, Symbol) else mark.outline


def _is_ticked(frame: Frame) -> bool:
    shapes = [item for item in frame.items if isinstance(item, Rectangle | Path)]
    has_border = any(shape.border if isinstance(shape, Rectangle) else shape.stroke for shape in shapes)
    is_dark = any(shape.fill and shape.fill.is_dark for shape in shapes)
    return has_border and is_dark and not any(isinstance(item, Symbol) for item in frame.items)


def _is_covered(group: Group, later: list[Group]) -> bool:
    below = Rect(group.x, group.y, *group.frame.size).inset(TOLERANCE)
    return any(below.overlaps(Rect(each.x, each.y, *each.frame.size)) for each in later)
