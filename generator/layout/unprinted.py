"""Warns of a card's fields that its template would drop."""

from collections.abc import Sequence

from generator.deck.model import Card, Deck
from generator.diagnostics import Problems, quoted
from generator.expressions.data import NamePath
from generator.layout.compiled import Design

_MEANT_TO_PRINT = ("name", "text", "flavor", "icon", "image")


class UnprintedFields:
    """For one run. Each field is reported once for each template, on the first card that loses it."""

    def __init__(self, deck: Deck, problems: Problems) -> None:
        self._fields = deck.fields
        self._problems = problems
        self._reported: set[tuple[Design, str]] = set()

    def check(self, card: Card, designs: Sequence[Design], reads: frozenset[NamePath], placed: frozenset[str]) -> None:
        """`designs` are the front, and the back if backs are printed. `reads` are the paths that they name.

        `placed` are the fields that have one of their places.
        """
        if ("card",) in reads:
            return
        front = designs[0]
        has_back = len(designs) > 1
        for name in card.values:
            if ("card", name) in reads or name in placed or (front, name) in self._reported:
                continue
            if field := self._fields.get(name):
                if field.hide or name in card.filled_in or ("fields",) in reads:
                    continue
                other_fix = "give the field hide: yes under fields:"
            elif name in _MEANT_TO_PRINT or (name == "back" and has_back):
                other_fix = "choose another template"
            else:
                continue
            if name not in self._filled_into_print(card, designs, reads):
                self._reported.add((front, name))
                message = f"the template {quoted(front.name)} does not print {quoted(name)}"
                hint = f"add {{{{ card.{name} }}}} to the template, or {other_fix}"
                self._problems.warning("not-printed", message, hint, card.places.key(name))

    def _filled_into_print(self, card: Card, designs: Sequence[Design], reads: frozenset[NamePath]) -> set[str]:
        """The fields that reach the card through a placeholder in a printed text or badge."""
        prints = {path[:2] for design in designs for path in design.side.prints}
        if len(designs) == 1:
            prints.add(("card", "back"))  # leaving the backs out was the user's choice, and not the template's fault
        used: set[str] = set()
        for name in card.values:
            field = self._fields.get(name)
            is_listed = field and not field.hide and ("fields",) in prints and ("card", name) not in reads
            if is_listed or ("card", name) in prints:
                used.update(card.uses.get(name, ()))
            if is_listed:
                used.update(card.badge_uses.get(name, ()))
        return used
