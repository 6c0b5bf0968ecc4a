"""What to print again, swap and remove, to bring a printed set up to date."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import Literal, NamedTuple

Action = Literal["swap", "add", "remove"]


class Stack(NamedTuple):
    """The copies of one card in one set."""

    pile: str
    id: str
    copies: int
    look: Hashable  # equal for cards that can stand in for each other
    name: str  # by what is printed on it
    pile_title: str


class Swap(NamedTuple):
    """What to do in each set."""

    action: Action
    pile: str
    card: str  # its id
    copies: int
    take_out: str  # the printed card that goes, unless this adds
    put_in: str  # the new card, unless this removes
    pile_title: str

    def instruction(self) -> str:
        pile = f" ({self.pile_title})" if self.pile_title else ""
        if self.action == "add":
            return f"Add {self.copies:,} × {self.put_in}{pile}"
        if self.action == "remove":
            return f"Remove {self.copies:,} × {self.take_out}{pile}"
        new = "" if self.put_in == self.take_out else f" one: {self.put_in}"
        return f"Swap {self.copies:,} × {self.take_out} for the new{new}{pile}"


def compare(before: Sequence[Stack], now: Sequence[Stack]) -> tuple[list[int], list[Swap]]:
    """How many of each present card to print, and what to do with them. A card that looks the same is kept."""
    on_hand: Counter[Hashable] = Counter()
    for stack in before:
        on_hand[stack.look] += stack.copies
    needed = [stack.copies - _take(on_hand, stack.look, stack.copies) for stack in now]
    unwanted: dict[tuple[str, str], list[Stack]] = defaultdict(list)
    for stack in before:
        unwanted[stack.pile, stack.id].append(stack._replace(copies=_take(on_hand, stack.look, stack.copies)))
    changes = []
    for new, copies in zip(now, needed, strict=True):
        swapped = 0
        if namesakes := unwanted.get((new.pile, new.id)):
            old = namesakes[0]
            swapped = min(copies, old.copies)
            namesakes[0] = old._replace(copies=old.copies - swapped)
            changes.append(Swap("swap", new.pile, new.id, swapped, old.name, new.name, old.pile_title))
        changes.append(Swap("add", new.pile, new.id, copies - swapped, "", new.name, new.pile_title))
    for stacks in unwanted.values():
        changes += [Swap("remove", old.pile, old.id, old.copies, old.name, "", old.pile_title) for old in stacks]
    return needed, [change for change in changes if change.copies > 0]


def _take(on_hand: Counter[Hashable], look: Hashable, wanted: int) -> int:
    """Takes as many as there are, up to `wanted`, and says how many that was."""
    taken = min(wanted, on_hand[look])
    on_hand[look] -= taken
    return taken
