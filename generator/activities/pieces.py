"""Makes an ordinary card of a piece. Its places lead to the rows where its texts were typed."""

from dataclasses import replace

from generator.activities.activity import Piece
from generator.activities.rows import Side
from generator.deck.model import Card, FieldValue
from generator.deck.places import Places
from generator.expressions.data import Items, Namespace
from generator.source.nodes import Node
from generator.source.schema import Entries


class PieceCards:
    """For one activity. Cards that show the same side share one value, so its box is laid out once."""

    def __init__(self, activity: str, template: str, start: Node) -> None:
        """`start` is where a piece that shows no row is said to be."""
        self._activity = activity
        self._template = template
        self._start = start
        self._values: dict[Side | str, Namespace] = {}

    def card(self, piece: Piece) -> Card:
        card_id = f"{self._activity} {piece.id}"
        if piece.card:
            return replace(piece.card, id=card_id)
        values: dict[str, FieldValue] = {}
        sides: dict[str, Side] = {}
        for name, value in piece.fields.items():
            if isinstance(value, str | int):
                values[name] = value
            elif isinstance(value, Side):
                sides[name] = value
            else:
                values[name] = Items(map(self._value, value))
                sides |= {self._value(item).path[-1]: item for item in value if isinstance(item, Side)}
        values |= {name: self._value(side) for name, side in sides.items()}
        entries, places = self._places(sides)
        return Card(card_id, piece.name, entries, places, values=values, template=self._template)

    def _value(self, shown: Side | str) -> Namespace:
        """In a list it stands for a field of its own, by which a problem is traced to its row."""
        if shown not in self._values:
            parts = {"text": shown, "image": "", "icon": ""}
            if isinstance(shown, Side):
                parts = {"text": shown.text, "image": shown.image, "icon": shown.icon}
            path = ("card", f"item {len(self._values)}")
            self._values[shown] = Namespace("a question or answer", parts, str(parts["text"]), path=path)
        return self._values[shown]

    def _places(self, sides: dict[str, Side]) -> tuple[Entries, Places]:
        typed = {name: side for name, side in sides.items() if side.field in side.card.places}
        rows = [side.card.entries.node for side in typed.values()]
        entries = Entries(rows[0] if rows else self._start)
        entries.typed = {name: side.card.entries.typed[side.field] for name, side in typed.items()}
        filled_in = {name: side.card.places.sources(side.field)[1:] for name, side in typed.items()}
        return entries, Places(entries, filled_in)
