"""The bleed of a face that is cut to a circle or hexagon."""

from collections.abc import Iterator

from generator.deck.format import Format
from generator.frame import Frame, Group, Item, Outline, Path, Rectangle
from generator.frame.outline import Close
from generator.geometry import IDENTITY, Rect, Transform
from generator.imposition.bleed import with_bleed

_ON_THE_CUT = 0.5  # how near to it an edge must run
_NEARLY = 0.95
_BEYOND_THE_CLIP = 1.0  # low ink draws a line round each fill, which must not show in the bleed


def with_bleed_around(face: Frame, piece: Format, bleed: float) -> Frame:
    """Whatever reaches the cut goes on past it, whether it was drawn as the piece's shape or fills the whole box."""
    reach = bleed + _BEYOND_THE_CLIP
    return with_bleed(_grown(face, piece, reach, IDENTITY), reach)


def _grown(frame: Frame, piece: Format, reach: float, to_face: Transform) -> Frame:
    if to_face.rect(Rect(0, 0, *frame.size)).width < piece.size.width - 2 * _ON_THE_CUT:
        return frame
    return frame.with_items(grown for item in frame.items for grown in _items(item, piece, reach, to_face))


def _items(item: Item, piece: Format, reach: float, to_face: Transform) -> Iterator[Item]:
    if isinstance(item, Group):
        inner = item.transform.then(to_face)
        clip = None if item.clip and _is_the_cut(item.clip, piece, inner) else item.clip
        yield item._replace(frame=_grown(item.frame, piece, reach, inner), clip=clip)
        return
    if not isinstance(item, Rectangle | Path) or not _is_the_cut(item, piece, to_face):
        yield item
        return
    from_face = to_face.inverse()
    outer = piece.outline(-reach).mapped(from_face.point)
    if item.fill:
        yield Path(outer, fill=item.fill)
    edge = item.border if isinstance(item, Rectangle) else item.stroke
    if edge and item.thickness:
        cut = piece.outline(_ON_THE_CUT).mapped(from_face.point)
        yield Path(Outline(outer.steps + cut.steps, even_odd=True), fill=edge)
        yield item._replace(fill=None)


def _is_the_cut(drawn: Rectangle | Path | Outline, piece: Format, to_face: Transform) -> bool:
    """A line counts if its outer side runs along the cut."""
    inset = drawn.thickness / 2 if isinstance(drawn, Path) and drawn.stroke else 0
    if isinstance(drawn, Rectangle):
        outline = Outline.rectangle(drawn.rect, drawn.radius)
    else:
        outline = drawn.outline if isinstance(drawn, Path) else drawn
    ends = [to_face.point(*step.end) for step in outline.steps if not isinstance(step, Close)]
    if not ends or not all(-_ON_THE_CUT < piece.clearance(x, y) < inset + _ON_THE_CUT for x, y in ends):
        return False
    # A star or a triangle can have its corners on the cut too, but it does not cover the piece.
    radius = (piece.size.width / 2 - inset) * _NEARLY
    x, y = (side / 2 for side in piece.size)
    around = (Transform.placing(x, y, turn).then(to_face.inverse()) for turn in range(0, 360, 15))
    return all(outline.holds(*each.point(radius, 0)) for each in around)
