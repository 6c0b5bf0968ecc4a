"""A card's own fields as a template sees them: those in its places as `placed`, and the rest as `fields`."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple, get_args

from generator.deck.model import Card, Deck
from generator.deck.placement import Placement, items_of, place_fields
from generator.deck.settings import Place
from generator.diagnostics import Problems, quoted
from generator.expressions.data import Items, NamePath, Namespace

_PLACES: tuple[Place, ...] = tuple(place for place in get_args(Place) if place not in ("badge", "line"))
_FOR_SEVERAL = ("table", "list")


class SortedFields(NamedTuple):
    placed: Namespace
    others: Items
    placed_names: frozenset[str]


class CardFields:
    """For one run. `cards_of` gives the cards that have a template."""

    def __init__(self, deck: Deck, cards_of: Callable[[str], Sequence[Card]], problems: Problems) -> None:
        self._fields = deck.fields
        self._cards_of = cards_of
        self._problems = problems
        self._placements: dict[tuple[str, frozenset[NamePath]], Placement] = {}
        self._sorted: dict[Hashable, SortedFields] = {}
        self._reported: set[str] = set()

    def of(self, card: Card, template: str, reads: frozenset[NamePath]) -> SortedFields:
        """`reads` are the paths that the template names. A field that it names is in neither group."""
        names = [name for name in card.values if name in self._fields and ("card", name) not in reads]
        values = tuple([(name, repr(card.values[name]), card.badges.get(name)) for name in names])
        key = (template, reads, values, card.filled_in)
        if key not in self._sorted:  # cards with the same fields share them, and so share their boxes
            self._sorted[key] = self._sort(card, names, self._placement(template, reads))
        return self._sorted[key]

    def _placement(self, template: str, reads: frozenset[NamePath]) -> Placement:
        if (template, reads) not in self._placements:
            starts = {path[:2] for path in reads}
            offered = [place for place in _PLACES if ("placed", place) in starts]
            fields = {name: field for name, field in self._fields.items() if ("card", name) not in reads}
            self._placements[template, reads] = (
                place_fields(fields, self._cards_of(template), offered) if offered else {}
            )
        return self._placements[template, reads]

    def _sort(self, card: Card, names: list[str], placement: Placement) -> SortedFields:
        placed: dict[str, Any] = dict.fromkeys(_PLACES, "")
        taken: set[str] = set()
        for place, candidates in placement.items():
            own = [name for name in candidates if name in card.values]
            if place in _FOR_SEVERAL:
                taken.update(own)
            elif own:
                taken.add(own[0])
                placed[place] = self._field(card, own[0])
                self._report_crowding(card, place, own)
        placed["table"] = Items(self._field(card, name) for name in placement.get("table", ()))
        placed["list"] = Items(word for name in placement.get("list", ()) for word in self._items(card, name))
        placed["any"] = bool(taken)
        said = {name for name in card.filled_in if name in self._fields and not self._fields[name].place}
        rest = [name for name in names if name not in taken and name not in said and not self._fields[name].hide]
        others = Items(self._field(card, name) for name in rest)
        return SortedFields(Namespace("placed", placed), others, frozenset(taken))

    def _field(self, card: Card, name: str) -> Namespace:
        field = self._fields[name]
        value = card.values.get(name, "")
        wording = card.badges.get(name, "")
        badge = wording or (f"{field.label} {value}" if field.is_short or field.place == "badge" else "")
        values = {
            "name": name,
            "label": field.label,
            "value": value,
            "icon": field.icon,
            "badge": "" if field.place == "line" else badge,
            "wording": wording,
        }
        return Namespace("a field", values, path=("card", name))

    def _items(self, card: Card, name: str) -> list[Namespace]:
        items = items_of(card.values.get(name, ""))
        field = {"name": name, "label": self._fields[name].label}
        return [Namespace("an item", field | {"value": item}, item, path=("card", name)) for item in items]

    def _report_crowding(self, card: Card, place: Place, names: list[str]) -> None:
        for name in names[1:]:
            if self._fields[name].place and name not in self._reported:
                self._reported.add(name)
                both = f"{quoted(names[0])} and {quoted(name)}"
                message = f"on {card.label}, {both} both have place: {place}, so {quoted(name)} prints with the rules"
                hint = "give one of them another place under fields:"
                self._problems.warning("same-place", message, hint, card.places.key(name))
