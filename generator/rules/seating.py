"""From the size of a class to its tables."""

import math
from collections import Counter
from collections.abc import Sequence

from generator.diagnostics import listed, plural


def seat(students: int, players: range, best: int | None) -> list[int]:
    """Tables of nearly one size, as near to the best as the range allows. Where none fits, some are too small."""
    fewest = math.ceil(students / players[-1])
    possible = range(fewest, max(students // players[0], fewest) + 1)
    tables = min(possible, key=lambda number: abs(students / number - (best or players[-1])))
    size, larger = divmod(students, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def described(tables: Sequence[int]) -> str:
    """Like "6 tables of 4 and 2 tables of 3"."""
    return listed((f"{plural(number, 'table')} of {size}" for size, number in Counter(tables).items()), "and")
