"""One deck on its way to paper: the tools that its stages share."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from generator.deck.model import Card, Deck
from generator.deck.options import PRODUCTS, Options
from generator.deck.scope import DeckScope
from generator.diagnostics import Problems
from generator.frame import Frame
from generator.layout.designer import Designer
from generator.layout.faces import FaceMaker, Faces
from generator.sheets.marks import stamped_as_draft
from generator.text.catalog import Catalog
from generator.text.markup import plain_text
from generator.text.words import Typesetter

# Called with what is being done, the steps done and the steps in all.
Progress = Callable[[str, int, int], None]


class Printable(NamedTuple):
    """A PDF to be. `flip` is as for render_pdf."""

    name: str
    title: str
    pages: list[Frame]
    flip: str | None = None
    navigable: bool = False
    advice: str = ""


class Job:
    def __init__(self, deck: Deck, given: Mapping[str, Any], progress: Progress | None) -> None:
        self.deck, self._progress = deck, progress
        self.problems = Problems(deck.problems)
        has_own_backs = any(card.count and "back" in card.values for _, card in deck.cards())
        self.options = Options(
            **{"backs": "duplex" if has_own_backs else "none", **deck.entries.get("print", {}), **given}
        )
        self.scope = DeckScope(deck)
        self.typesetter = Typesetter(Catalog(deck.files, self.problems, deck.language))
        self.designer = Designer(deck, self.typesetter, self.problems)
        self.face_maker = FaceMaker(self.scope, self.designer, self.problems)
        self.title = f"{'DRAFT · ' if self.options.draft else ''}{plain_text(deck.title)}"
        self._faces: dict[Card, Faces | None] = {}

    def products(self) -> list[str]:
        """The files to make: those named with `only`, or else those that the deck calls for."""
        deck = self.deck
        called_for = {
            "cards": True,
            "rulebook": deck.rulebook_file or deck.wants_reference,
            "stat-sheets": "stat_sheets" in deck.entries,
            "report": deck.entries.get("report", False) is not False,
        }
        only = self.options.only
        return [name for name in PRODUCTS if (name in only if only else called_for[name])]

    def faces_of(self, card: Card) -> Faces | None:
        """None if the card cannot be drawn at all, which has then been reported."""
        if card not in self._faces:
            self._faces[card] = self.face_maker.faces(self.scope.pile_of[card], card, self.options.backs != "none")
        return self._faces[card]

    def all_faces(self) -> list[Faces]:
        cards = [card for _, card in self.deck.cards() if card.count]
        advance = self.stage("Laying out cards", len(cards))
        faces = []
        for card in cards:
            faces.append(self.faces_of(card))
            advance()
        return [each for each in faces if each]

    def finished(self, frame: Frame) -> Frame:
        """A face or a page as it goes to print."""
        return stamped_as_draft(frame, self.typesetter) if self.options.draft else frame

    def stage(self, name: str, steps: int) -> Callable[[], None]:
        """A function to call after each step."""
        done = 0

        def advance() -> None:
            nonlocal done
            done += 1
            if self._progress:
                self._progress(name, done, steps)

        return advance
