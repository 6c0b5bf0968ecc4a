"""How large a box must be inside."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from generator.geometry import MM, TOLERANCE, Size, add_up

_SLACK = 2 * MM  # each way, for crooked cuts, the box's own paper and its tucked-in flaps
_SMALLEST_FACE = Size(42 * MM, 60 * MM)  # any smaller has no room for the words
_LEAST_DEPTH = 8 * MM  # a thinner side is too hard to fold and glue
_LOOSE = 2  # pieces that lie side by side slide about, and take this many times the room


class Stack(NamedTuple):
    """Pieces of one size."""

    size: Size
    pieces: int
    thickness: float  # of each


class BoxSize(NamedTuple):
    width: float
    height: float
    depth: float

    def __str__(self) -> str:
        return " × ".join(f"{side / MM:.0f}" for side in self) + " mm"


def box_around(stacks: Sequence[Stack]) -> BoxSize:
    """The box stands upright, and its stacks lie one behind the other."""
    sizes = [_SMALLEST_FACE, *(stack.size for stack in stacks)]
    face = Size(max(map(min, sizes)), max(map(max, sizes)))
    depth = add_up(_layers(stack, face) * stack.thickness for stack in stacks)
    return BoxSize(face.width + _SLACK, face.height + _SLACK, max(depth + _SLACK, _LEAST_DEPTH))


def _layers(stack: Stack, face: Size) -> int:
    side_by_side = max(_fitting(stack.size, face), _fitting(stack.size.turned(), face))
    return min(stack.pieces, _LOOSE * math.ceil(stack.pieces / side_by_side))


def _fitting(piece: Size, face: Size) -> int:
    columns = (face.width + TOLERANCE) // piece.width
    rows = (face.height + TOLERANCE) // piece.height
    return int(columns * rows)
