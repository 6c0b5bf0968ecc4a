"""One player of National Catastrophe, and what that player may see."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from generator.games.national_catastrophe.components import Item
from generator.games.referee import Seat

if TYPE_CHECKING:
    from generator.games.national_catastrophe.bots import Bot


class Survivor(Seat):
    bot: "Bot"

    def __init__(self, number: int) -> None:
        super().__init__(number)
        self.hp = self.most_hp = self.intelligence = self.strength = 0
        self.hand: list[Item] = []  # face down, on a cart or not
        self.carts: list[Item] = []  # face up

    def usable(self) -> list[Item]:
        return [item for item in dict.fromkeys(self.hand) if item.needs_int <= self.intelligence]

    def excess(self, limit: int) -> int:
        """How many items too many. A cart takes one place, and adds those that it carries."""
        excess = len(self.hand) - limit
        for cart in self.carts:
            excess += 1 - cart.carries
        return excess

    def load_of(self, cart: Item, limit: int) -> list[Item]:
        """Nobody puts on a cart what fits elsewhere, so its load is the newest items, past the other places."""
        return self.hand[max(limit - len(self.carts), 0) :][: cart.carries]


class OpenStats(NamedTuple):
    """What everyone can see of a player."""

    hp: int
    most_hp: int
    intelligence: int
    strength: int
    items: int


class View:
    def __init__(self, seats: Sequence[Survivor], me: Survivor) -> None:
        self._seats = seats
        self._me = me

    @property
    def number(self) -> int:
        return self._me.number

    @property
    def usable(self) -> list[Item]:
        return self._me.usable()

    @property
    def rivals(self) -> list[int]:
        return [seat.number for seat in self._seats if seat.alive and seat is not self._me]

    def hp(self, number: int | None = None) -> int:
        return (self._me if number is None else self._seats[number]).hp

    def stats(self, number: int | None = None) -> OpenStats:
        seat = self._me if number is None else self._seats[number]
        return OpenStats(seat.hp, seat.most_hp, seat.intelligence, seat.strength, len(seat.hand) + len(seat.carts))
