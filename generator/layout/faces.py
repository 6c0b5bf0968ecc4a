"""The front and back of every card, with each misfit traced to the line that was typed."""

from pathlib import Path
from typing import Any, NamedTuple

from generator.deck.model import Card, Deck, Pile
from generator.deck.scope import DECK_NAMES, DeckScope
from generator.diagnostics import Fault, Position, Problems, quoted
from generator.expressions.data import Items, Namespace
from generator.frame import Frame
from generator.geometry import MM
from generator.layout.designer import Design, Designer, SideLayout
from generator.layout.fingerprint import Fingerprints
from generator.layout.problems import LayoutProblem
from generator.template.library import BUNDLED_TEMPLATES

FACE_NAMES = (*DECK_NAMES, "card", "pile", "fields", "copies", "set", "back", "size")


class CardFaces(NamedTuple):
    pile: Pile
    card: Card
    front: Frame
    back: Frame | None
    fingerprints: tuple[str, ...]  # of the front, and of the back if there is one


class FaceMaker:
    def __init__(self, scope: DeckScope, designer: Designer, problems: Problems, set_label: str = "") -> None:
        """`set_label` is as wide as the widest that will be laid over the fronts."""
        self._scope, self._deck, self._designer, self._problems = scope, scope.deck, designer, problems
        self._piles = {pile: self._pile_names(pile) | {"set": set_label} for pile in self._deck.piles}
        self._unprinted: set[tuple[Design, str]] = set()
        self._fields: dict[tuple[Any, ...], Items] = {}
        self._fingerprints = Fingerprints(self._deck.pictures)

    def faces(self, pile: Pile, card: Card, with_back: bool, front_template: str = "") -> CardFaces | None:
        template, at = _template_of(self._deck, pile, card)
        sides = {"front": front_template or template} | ({"back": template} if with_back else {})
        found = [
            self._designer.design(name, at, side, self._deck.card_size, FACE_NAMES) for side, name in sides.items()
        ]
        designs = [design for design in found if design]
        if len(designs) < len(sides):
            return None
        shown = designs[0].side.shown | designs[1].side.shown if with_back else designs[0].side.shown
        copies = self._copies(card.count)
        names = self._piles[pile] | {
            "card": self._scope.card(pile, card),
            "fields": self._other_fields(card, shown),
            "copies": copies,
        }
        self._look_for_unprinted(card, designs[0], shown, with_back)
        made = [face for design in designs if (face := self._face(design, names, card))]
        if len(made) < len(sides):
            return None
        fingerprints = tuple(self._fingerprints.of(face.box, copies) if face.box else "" for face in made)
        return CardFaces(pile, card, made[0].frame, made[1].frame if with_back else None, fingerprints)

    def blank(self, pile: Pile, with_back: bool) -> CardFaces | None:
        """A card of this pile to write on."""
        return self.faces(pile, pile.blank_card(), with_back, "blank")

    def _copies(self, count: int) -> str:
        if not self._deck.entries.get("show_copies", True):
            return ""
        words = self._deck.entries.get("words", {})
        word: str = (count == 1 and words.get("copy")) or words.get("copies") or ("copy" if count == 1 else "copies")
        return word.replace("{count}", str(count)) if "{count}" in word else f"{count} {word}"

    def _pile_names(self, pile: Pile) -> dict[str, Any]:
        size = self._deck.card_size
        measures = {"width": round(size.width / MM, 2), "height": round(size.height / MM, 2)}
        return self._scope.names | {
            "pile": self._scope.pile(pile),
            "back": Namespace("the back", {name: str(value) for name, value in pile.back._asdict().items()}),
            "size": Namespace("the size", measures | {"landscape": size.landscape}),
        }

    def _other_fields(self, card: Card, shown: frozenset[tuple[str, ...]]) -> Items:
        """The user's fields that the template does not place by name."""
        names = [name for name in card.values if name in self._deck.fields and ("card", name) not in shown]
        key = tuple([(name, repr(card.values[name]), card.badges.get(name)) for name in names])
        if key not in self._fields:  # cards with the same fields share them, and so share their boxes
            self._fields[key] = Items(self._field(card, name) for name in names if not self._deck.fields[name].hide)
        return self._fields[key]

    def _field(self, card: Card, name: str) -> Namespace:
        field, value = self._deck.fields[name], card.values[name]
        badge = card.badges.get(name) or (f"{field.label} {value}" if field.is_short else "")
        return Namespace(
            "a field", {"name": name, "label": field.label, "value": value, "icon": field.icon, "badge": badge}
        )

    def _look_for_unprinted(
        self, card: Card, front: Design, shown: frozenset[tuple[str, ...]], with_back: bool
    ) -> None:
        if ("card",) in shown:
            return
        for name in card.values:
            if ("card", name) in shown or (front, name) in self._unprinted:
                continue
            if field := self._deck.fields.get(name):
                if field.hide or ("fields",) in shown or self._deck.entries.node.source.text.count(f"{{{name}}}"):
                    continue
                hint = f"add {{{{ card.{name} }}}} to the template, or give the field hide: yes under fields:"
            elif name in ("name", "text", "flavor", "icon", "image") or (name == "back" and with_back):
                hint = f"add {{{{ card.{name} }}}} to the template, or choose another template"
            else:
                continue
            self._unprinted.add((front, name))
            message = f"the template {quoted(front.name)} does not print {quoted(name)}"
            self._problems.warning("not-printed", message, hint, card.entries.key_at(name))

    def _face(self, design: Design, names: dict[str, Any], card: Card) -> SideLayout | None:
        face = self._designer.lay_out(design, names, card.label)
        for misfit in face.problems if face else ():
            self._report(misfit, card)
        return face

    def _report(self, misfit: LayoutProblem, card: Card) -> None:
        fault, box = misfit.fault, misfit.box
        fields = [name for name in box.origin.fields if name in card.entries.typed]
        needles = [needle for needle in (misfit.characters, box.content.strip()) if needle]
        at = card.position_of(misfit.characters, fields) if misfit.characters else None
        if not at and fields:
            at = card.entries.at(max(fields, key=lambda name: len(str(card.values.get(name, "")))))
        at = at or next(filter(None, (card.position_of(needle[-40:]) for needle in needles)), None)
        if (
            not at
            and fault.code == "box-overflow"
            and Path(box.origin.position.source.path).parent == BUNDLED_TEMPLATES
        ):
            at = card.entries.node.position  # a bundled template is nothing that the user can fix
        if at:
            fault = Fault(fault.code, f"on {card.label}, {fault.message}", fault.hint)
            self._problems.add(fault, at, misfit.severity)
        elif at := next(filter(None, map(self._deck.position_of, needles)), None):
            self._problems.add(fault, at, misfit.severity)
        else:
            self._designer.report_once(fault, box.origin.position, card.label, misfit.severity)


def _template_of(deck: Deck, pile: Pile, card: Card) -> tuple[str, Position]:
    for entries in (card.entries, pile.entries, deck.entries):
        if "template" in entries:
            return entries["template"], entries.at("template")
    return "default", deck.entries.node.position
