"""The lines of a typed list, sorted into cards."""

from dataclasses import dataclass, field

from generator.source.lists.excerpts import Excerpt
from generator.source.lists.lines import TypedLine


@dataclass
class Cards:
    """Each card is its sides, and each side is its lines. Every line of the list ends up here."""

    cards: list[list[list[Excerpt]]] = field(default_factory=list)
    others: list[TypedLine] = field(default_factory=list)
    joined_by_guess: list[Excerpt] = field(default_factory=list)
    has_headings: bool | None = False

    def add(self, sides: list[Excerpt]) -> None:
        self.cards.append([[side] for side in sides])

    def add_to_last(self, line: Excerpt) -> None:
        if len(self.cards[-1]) == 1:
            self.cards[-1].append([])
        self.cards[-1][-1].append(line)
