"""Half-size pages, two to a side, in the order that makes a booklet when the stack is folded."""

from collections.abc import Sequence

from generator.frame import Frame, Group
from generator.geometry import Size


def half_of(paper: Size) -> Size:
    return Size(paper.height / 2, paper.width)


def impose_booklet(pages: Sequence[Frame], paper: Size) -> list[Frame]:
    """For printing on both sides, flipping on the short edge."""
    half = half_of(paper)
    padded = [*pages, *[Frame(half, ())] * (-len(pages) % 4)]
    sides = []
    for index in range(len(padded) // 2):
        early = padded[index]
        late = padded[-1 - index]
        left, right = (early, late) if index % 2 else (late, early)
        sides.append(Frame(paper.turned(), (Group(0, 0, left), Group(half.width, 0, right))))
    return sides
