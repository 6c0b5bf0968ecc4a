"""One deck on its way to paper: the tools that its stages share."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import TYPE_CHECKING

from generator.build.setup import Setup
from generator.deck.format import Format
from generator.deck.model import Card, Deck, Pile
from generator.deck.scope import DeckScope
from generator.diagnostics import Position, Problems, lettered
from generator.frame import Frame
from generator.imposition.bleed import with_bleed
from generator.imposition.ink import LineArt
from generator.imposition.marks import draft_stamp, stamped_as_draft
from generator.layout.designer import Designer
from generator.layout.faces import CardFaces, FaceMaker
from generator.layout.fingerprint import Fingerprints
from generator.options import activities_of
from generator.template.theme import Theme, load_theme
from generator.text.catalog import Catalog
from generator.text.lines import one_line
from generator.text.markup import escape, plain_text
from generator.text.words import Typesetter

if TYPE_CHECKING:
    from generator.activities.convert import MadeActivity

# Called with what is being done, the steps done and the steps in all.
Progress = Callable[[str, int, int], None]
# Entered for each deck. It gives that deck's progress callback, or None.
Watcher = Callable[[], AbstractContextManager[Progress | None]]


class Job:
    """It owns what is kept while one deck is checked or built: shaped words, compiled templates and laid-out faces."""

    def __init__(
        self,
        deck: Deck,
        setup: Setup,
        problems: Problems,
        progress: Progress | None = None,
        activities: Sequence["MadeActivity"] = (),
        list_job: "Job | None" = None,
    ) -> None:
        """If the deck's piles are `activities`, `list_job` has the cards that they were made from."""
        self.activities = {each.activity.name: each for each in activities}
        self._list_job = list_job
        self.deck = replace(deck, theme=setup.options.theme or deck.theme)
        self.declared_theme = deck.theme
        self.setup = setup
        self.options = setup.options
        self.problems = problems
        title = plain_text(deck.title, deck.maths)
        self.title = f"DRAFT · {title}" if self.options.draft else title
        self.set_labels = _set_labels(deck, self.options.sets)
        self.scope = DeckScope(self.deck)
        self.theme = self._load_theme()
        catalog = Catalog(deck.files, problems, self.deck.language, self.options.large_print)
        self.typesetter = Typesetter(catalog, self.theme.icons, deck.maths)
        self.designer = Designer(
            self.deck, self.typesetter, low_ink=self.options.ink == "low", theme=self.theme, size_of=setup.size_of
        )
        self.widest_set_label = self._widest_set_label()
        self.face_maker = FaceMaker(self.scope, self.designer, problems, escape(self.widest_set_label))
        self.fingerprints = Fingerprints(sketched=self.options.ink == "low")
        self._progress = progress
        self._faces: dict[Card, CardFaces | None] = {}
        self._line_art = LineArt(is_designed=bool(self.theme.low_ink.styles or self.theme.low_ink.parts))

    @property
    def list_job(self) -> "Job":
        """Of the cards as they were typed. Totals, checks, the rulebook and the report are about those."""
        return self._list_job or self

    def sets_of(self, pile: Pile) -> int:
        made = self.activities.get(pile.id)
        return 1 if made and made.activity.one_each and self.options.students else self.options.sets

    def faces_of(self, card: Card) -> CardFaces | None:
        """None if the card cannot be drawn at all, which has then been reported."""
        if card not in self._faces:
            pile = self.scope.pile_of[card]
            self._faces[card] = self.face_maker.faces(pile, card, self.setup.has_backs(pile.id))
        return self._faces[card]

    def all_faces(self, cards: Sequence[Card] | None = None) -> list[CardFaces]:
        """Of these cards, or of all that are in print."""
        if cards is None:
            cards = [card for _, card in self.deck.cards() if card.count]
        advance = self.stage("Laying out cards", len(cards))
        faces = []
        for card in cards:
            faces.append(self.faces_of(card))
            advance()
        return [each for each in faces if each]

    def look_of(self, faces: CardFaces) -> tuple[str, str]:
        """The fingerprints of its front and its back. The second is empty if it has no back."""
        piece = self.setup.format_of(faces.pile)

        def fingerprint(face: Frame) -> str:
            inked = self._inked(face)
            return self.fingerprints.of(inked if piece.is_rectangle else piece.clip(inked))

        back = fingerprint(faces.back) if faces.back else ""
        return fingerprint(faces.front), back

    def finished(self, frame: Frame) -> Frame:
        """A face or a page as it goes to print."""
        frame = self._inked(frame)
        return stamped_as_draft(frame, self.typesetter) if self.options.draft else frame

    def cut_out(self, face: Frame, piece: Format, bleed: float) -> Frame:
        """A finished face with its bleed, and nothing beyond that."""
        if piece.is_rectangle:
            return self.finished(with_bleed(face, bleed))
        from generator.imposition.outlines import with_bleed_around  # most decks have only rectangles

        face = piece.clip(self._inked(with_bleed_around(face, piece, bleed)), bleed)
        return face.with_items((*face.items, draft_stamp(piece, self.typesetter))) if self.options.draft else face

    def stage(self, name: str, steps: int) -> Callable[[], None]:
        """A function to call after each step."""
        done = 0

        def advance() -> None:
            nonlocal done
            done += 1
            if self._progress:
                self._progress(name, done, steps)

        return advance

    def _load_theme(self) -> Theme:
        """The classic look stands in for a missing one, so that the rest can still be checked."""
        places = self.deck.places
        with self.problems.at(Position(places.start.source) if self.options.theme else places.value("theme")):
            return load_theme(self.deck.theme, self.deck.files, self.problems)
        return Theme()

    def _inked(self, frame: Frame) -> Frame:
        return self._line_art.of(frame) if self.options.ink == "low" else frame

    def _widest_set_label(self) -> str:
        if self.options.sets == 1:
            return ""
        return max(self.set_labels, key=lambda label: one_line(label, self.typesetter, 1, True).lines[0].width)


def job_of(deck: Deck, setup: Setup, problems: Problems, progress: Progress | None = None) -> Job:
    """For a setup that is settled already. The job is of the deck's activities, if it has any."""
    if not activities_of(deck.activity, setup.options):
        return Job(deck, setup, problems, progress)
    from generator.activities.convert import convert  # most decks have none

    pieces, made = convert(deck, setup.options, problems)
    return Job(pieces, setup, problems, progress, made, list_job=Job(deck, setup, problems))


def _set_labels(deck: Deck, sets: int) -> list[str]:
    """One for each set. A single set needs no letter."""
    if sets == 1:
        return [""]
    return [f"{plain_text(deck.words.set)} {lettered(number)}" for number in range(1, sets + 1)]
