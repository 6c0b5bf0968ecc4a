"""Orders that look random, but are the same on every computer and every Python."""

from collections.abc import Iterable
from hashlib import sha256
from typing import TypeVar

T = TypeVar("T")


class Order:
    """Never seed it with a row's words: fixing a typo must not move any piece."""

    def __init__(self, *seed: int | str) -> None:
        self._seed = repr(seed)
        self._draws = 0

    def below(self, limit: int) -> int:
        """The next number, from 0 up to but not including `limit`."""
        self._draws += 1
        return int.from_bytes(sha256(f"{self._seed} {self._draws}".encode()).digest(), "big") % limit

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result
