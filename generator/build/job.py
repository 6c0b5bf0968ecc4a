"""One deck on its way to paper: the tools that its stages share."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from generator.deck.model import Deck
from generator.deck.options import Options
from generator.deck.scope import DeckScope
from generator.diagnostics import Problems
from generator.frame import Frame
from generator.layout.designer import Designer
from generator.layout.faces import FaceMaker
from generator.text.catalog import Catalog
from generator.text.words import Typesetter

# Called with what is being done, the steps done and the steps in all.
Progress = Callable[[str, int, int], None]


class Printable(NamedTuple):
    """A PDF to be. `flip` is as for render_pdf."""

    name: str
    title: str
    pages: list[Frame]
    flip: str | None = None


class Job:
    def __init__(self, deck: Deck, given: Mapping[str, Any], progress: Progress | None) -> None:
        self.deck, self._progress = deck, progress
        self.problems = Problems(deck.problems)
        has_own_backs = any(card.count and "back" in card.values for _, card in deck.cards())
        self.options = Options(
            **{"backs": "duplex" if has_own_backs else "none", **deck.entries.get("print", {}), **given}
        )
        self.scope = DeckScope(deck)
        self.typesetter = Typesetter(Catalog(deck.files, self.problems))
        self.designer = Designer(deck, self.typesetter, self.problems)
        self.face_maker = FaceMaker(self.scope, self.designer, self.problems)

    def stage(self, name: str, steps: int) -> Callable[[], None]:
        """A function to call after each step."""
        done = 0

        def advance() -> None:
            nonlocal done
            done += 1
            if self._progress:
                self._progress(name, done, steps)

        return advance
