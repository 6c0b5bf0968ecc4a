"""The front and back of every card, with each layout problem reported where its cause was typed."""

import heapq
import zlib
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from generator.deck.model import Card, Format, Pile
from generator.deck.scope import DECK_NAMES, DeckScope
from generator.diagnostics import Fault, Problems
from generator.expressions.data import NamePath, Namespace
from generator.frame import Frame
from generator.geometry import MM
from generator.layout.card_fields import CardFields, SortedFields
from generator.layout.compiled import Design
from generator.layout.designer import Designer, LayoutRun, SideLayout
from generator.layout.edge import Edge
from generator.layout.problems import LayoutProblem
from generator.layout.same_size import Need, Steps, shared_steps
from generator.layout.series import Series
from generator.layout.tracing import trace
from generator.layout.unprinted import UnprintedFields
from generator.template.boxes import Box, SideName

FACE_NAMES = (*DECK_NAMES, "card", "pile", "fields", "placed", "playing", "series", "copies", "set", "back", "size")
_EMPTY_ANSWER = " "  # it prints nothing, but a template's `if: card.back` holds
_SAMPLED_CARDS = 100  # enough to tell what size suits a deck, and few enough for a quick preview


class CardFaces(NamedTuple):
    pile: Pile
    card: Card
    front: Frame
    back: Frame | None
    boxes: tuple[Box | None, ...]  # of the front, and of the back if there is one
    shows_name: bool


class FaceMaker:
    """For one run. Its budgets, its caches and its memory of what has been reported all end with it."""

    def __init__(
        self,
        scope: DeckScope,
        designer: Designer,
        problems: Problems,
        set_label: str = "",
        edited: Mapping[Card, Card] | None = None,
    ) -> None:
        """`set_label` is as wide as the widest that will be laid over the fronts.

        `edited` has cards of the deck with unsaved changes, each with what it will be.
        """
        self._edited = edited or {}
        self._scope = scope
        self._deck = scope.deck
        self._problems = problems
        self._run = LayoutRun(designer, problems)
        self._trial_run = LayoutRun(designer, Problems())  # a card's problems are reported only when it is laid out
        self._needs = designer.needs
        self._size_of = designer.size_of
        self._set_label = set_label
        self._samples: dict[tuple[str, Format], list[tuple[Pile, Card]]] = {}
        self._shared_steps: dict[tuple[Design, Format], Steps] = {}
        self._pile_names = {pile: self._names_for(pile) | {"set": set_label} for pile in self._deck.piles}
        self._fields = CardFields(self._deck, self._cards_of, problems)
        self._series = Series(self._deck, self._cards_of, self._fields)
        self._unprinted = UnprintedFields(self._deck, problems)

    def faces(
        self, pile: Pile, card: Card, with_back: bool, front_template: str = "", copies: str | None = None
    ) -> CardFaces | None:
        """`copies` takes the place of the card's own label, like "4 copies"."""
        template = self._deck.template_of(pile, card)
        sides: dict[SideName, str] = {"front": front_template or template.name}
        if with_back:
            sides["back"] = template.name
        size = self._size_of(pile)
        edge = Edge.of(Format(size, pile.format.shape))
        found = [
            self._run.design(name, template.position, side, size, FACE_NAMES, pile.format.size, edge)
            for side, name in sides.items()
        ]
        designs = [design for design in found if design]
        if len(designs) < len(sides):
            return None
        reads = designs[0].side.reads
        if with_back:
            reads |= designs[1].side.reads
        fields = self._fields.of(card, template.name, reads)
        names = self._card_names(pile, card, template.name, fields, reads)
        if copies is not None:
            names["copies"] = copies
        if not front_template:  # a blank has nothing to lose
            self._unprinted.check(card, designs, reads, fields.placed_names)
        faces = [face for design in designs if (face := self._face(design, names, pile, card, reads))]
        if len(faces) < len(sides):
            return None
        boxes = tuple([face.box for face in faces])
        back = faces[1].frame if with_back else None
        return CardFaces(pile, card, faces[0].frame, back, boxes, ("card", "name") in reads)

    def blank(self, pile: Pile, with_back: bool) -> CardFaces | None:
        """A card of this pile to write on. If most cards there have their own backs, its back is an empty one."""
        card = pile.blank_card()
        own_backs = sum(each.count for each in pile.cards if each.values.get("back"))
        if own_backs and 2 * own_backs >= pile.total:
            card = replace(card, values={"back": _EMPTY_ANSWER})
        return self.faces(pile, card, with_back, front_template="blank")

    def _names_for(self, pile: Pile) -> dict[str, Any]:
        size = self._size_of(pile)
        measures = {"width": round(size.width / MM, 2), "height": round(size.height / MM, 2)}
        return self._scope.names | {
            "pile": self._scope.pile(pile),
            "back": Namespace("the back", {name: str(value) for name, value in pile.back._asdict().items()}),
            "size": Namespace("the size", measures | {"landscape": size.landscape, "shape": pile.format.shape}),
        }

    def _card_names(
        self, pile: Pile, card: Card, template: str, fields: SortedFields, reads: frozenset[NamePath]
    ) -> dict[str, Any]:
        return self._pile_names[pile] | {
            **self._series.names(card, template, reads),
            "card": self._scope.card(pile, card),
            "fields": fields.others,
            "placed": fields.placed,
            "copies": self._deck.copies_label(card.count),
        }

    def _steps_for(self, design: Design, template: str, card_format: Format, reads: frozenset[NamePath]) -> Steps:
        """They follow from all the deck's cards of this format, whichever are being printed."""
        key = (design, card_format)
        if key not in self._shared_steps:
            needs = [self._need(design, pile, card, reads) for pile, card in self._sample(template, card_format)]
            self._shared_steps[key] = shared_steps(filter(None, needs))
        return self._shared_steps[key]

    def _need(self, design: Design, pile: Pile, card: Card, reads: frozenset[NamePath]) -> Need | None:
        key = (design, card, reads, self._set_label)
        if key in self._needs:
            return self._needs[key]
        template = self._deck.template_of(pile, card).name
        names = self._card_names(pile, card, template, self._fields.of(card, template, reads), reads)
        return self._needs.keep(key, self._trial_run.need(design, names, card.label))

    def _sample(self, template: str, card_format: Format) -> list[tuple[Pile, Card]]:
        """Picked by their names and not their places, so that adding or moving a card leaves the others in it."""
        key = (template, card_format)
        if key not in self._samples:
            users = [(pile, card) for pile, card in self._users(template) if card.count and pile.format == card_format]
            self._samples[key] = heapq.nsmallest(_SAMPLED_CARDS, users, key=lambda user: _shuffled(user[1].name))
        return self._samples[key]

    def _users(self, template: str) -> list[tuple[Pile, Card]]:
        cards = [(pile, self._edited.get(card, card)) for pile, card in self._deck.cards()]
        return [(pile, card) for pile, card in cards if self._deck.template_of(pile, card).name == template]

    def _cards_of(self, template: str) -> list[Card]:
        return [card for _, card in self._users(template)]

    def _face(
        self, design: Design, names: dict[str, Any], pile: Pile, card: Card, reads: frozenset[NamePath]
    ) -> SideLayout | None:
        shared = None
        if design.side.shares_sizes:
            shared = self._steps_for(design, self._deck.template_of(pile, card).name, pile.format, reads)
        face = self._run.lay_out(design, names, card.label, shared)
        if face:
            for problem in face.problems:
                self._report(problem, pile, card, names["placed"])
        return face

    def _report(self, problem: LayoutProblem, pile: Pile, card: Card, placed: Namespace) -> None:
        fault = problem.fault
        cause = trace(problem, self._deck, pile, card, placed)
        if cause is None:
            self._run.report_once(fault, problem.box.origin.position, card.label, problem.severity)
            return
        if cause.is_on_card:
            fault = Fault(fault.code, f"on {card.label}, {fault.message}", fault.hint, detail=cause.detail)
        self._problems.add(fault, cause.position, problem.severity)


def _shuffled(name: str) -> int:
    """An order that looks random, but is the same every time."""
    return zlib.crc32(name.encode(errors="replace"))
