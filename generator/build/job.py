"""One deck on its way to paper: the tools that its stages share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from generator.build.setup import Setup
from generator.deck.model import Card, Deck
from generator.deck.scope import DeckScope
from generator.diagnostics import Problems, lettered
from generator.frame import Frame
from generator.imposition.ink import LineArt
from generator.imposition.marks import stamped_as_draft
from generator.layout.designer import Designer
from generator.layout.faces import CardFaces, FaceMaker
from generator.options import PRODUCTS
from generator.text.catalog import Catalog
from generator.text.lines import one_line
from generator.text.markup import escape, plain_text
from generator.text.words import Typesetter

# Called with what is being done, the steps done and the steps in all.
Progress = Callable[[str, int, int], None]


class Printable(NamedTuple):
    """A PDF to be, and the sheets of paper that it will take. `flip` is as for render_pdf."""

    name: str
    title: str
    pages: list[Frame]
    sheets: int
    flip: str | None = None
    navigable: bool = False
    advice: str = ""
    wording: str = ""  # a digest of what a document says


class Job:
    def __init__(self, deck: Deck, setup: Setup, problems: Problems, progress: Progress | None = None) -> None:
        self.deck = deck = replace(deck, card_size=setup.card_size)
        self.setup, self.options, self.problems, self._progress = setup, setup.options, problems, progress
        self.scope = DeckScope(deck)
        self.typesetter = Typesetter(Catalog(deck.files, problems, deck.language, self.options.large_print))
        self.designer = Designer(deck, self.typesetter, problems, low_ink=self.options.ink == "low")
        word = plain_text(deck.entries.get("words", {}).get("set", "Set"))
        # One for each set. A single set needs no letter.
        self.set_labels = [
            f"{word} {lettered(n + 1)}" if self.options.sets > 1 else "" for n in range(self.options.sets)
        ]
        self.face_maker = FaceMaker(self.scope, self.designer, problems, escape(self._widest(self.set_labels)))
        self.title = f"{'DRAFT · ' if self.options.draft else ''}{plain_text(deck.title)}"
        self._faces: dict[Card, CardFaces | None] = {}
        self._line_art = LineArt()

    def products(self) -> list[str]:
        """The files to make: those named with `only`, or else those that the deck calls for."""
        deck = self.deck
        called_for = {
            "cards": True,
            "rulebook": deck.rulebook_file or deck.wants_reference,
            "stat-sheets": "stat_sheets" in deck.entries,
            "report": deck.entries.get("report", False) is not False,
        }
        only = ("cards",) if self.options.chooses else self.options.only
        return [name for name in PRODUCTS if (name in only if only else called_for[name])]

    def faces_of(self, card: Card) -> CardFaces | None:
        """None if the card cannot be drawn at all, which has then been reported."""
        if card not in self._faces:
            self._faces[card] = self.face_maker.faces(self.scope.pile_of[card], card, self.options.backs != "none")
        return self._faces[card]

    def all_faces(self, cards: Sequence[Card] | None = None) -> list[CardFaces]:
        """Of these cards, or of all that are in print."""
        cards = [card for _, card in self.deck.cards() if card.count] if cards is None else cards
        advance = self.stage("Laying out cards", len(cards))
        faces = []
        for card in cards:
            faces.append(self.faces_of(card))
            advance()
        return [each for each in faces if each]

    def finished(self, frame: Frame) -> Frame:
        """A face or a page as it goes to print."""
        frame = self._line_art.of(frame) if self.options.ink == "low" else frame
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

    def _widest(self, labels: list[str]) -> str:
        return labels[0] and max(labels, key=lambda label: one_line(label, self.typesetter, 1, True).lines[0].width)
