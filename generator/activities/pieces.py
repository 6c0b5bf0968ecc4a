"""Makes an ordinary card of a piece. Its places lead to the rows where its texts were typed."""

from dataclasses import replace

from generator.activities.activity import Piece
from generator.activities.rows import Side
from generator.deck.derived import Origin, derived_card, with_field_renamed
from generator.deck.model import Card, FieldValue, Pile
from generator.expressions.data import Items, Namespace


def piece_card_id(activity: str, piece: Piece) -> str:
    return f"{activity} {piece.id}"


class PieceCards:
    """For one activity. Cards that show the same side share one value, so its box is laid out once."""

    def __init__(self, activity: str, template: str, pile: Pile) -> None:
        """`pile` is where a piece that shows no row is said to be."""
        self._activity = activity
        self._template = template
        self._pile = pile
        self._values: dict[Side | str, Namespace] = {}

    def card(self, piece: Piece) -> Card:
        card_id = piece_card_id(self._activity, piece)
        if piece.row:
            return replace(with_field_renamed(piece.row.card, piece.row.answer.field, "back"), id=card_id)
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
        origins = {name: Origin(side.card, side.field) for name, side in sides.items()}
        return replace(derived_card(card_id, piece.name, origins, self._pile), values=values, template=self._template)

    def _value(self, shown: Side | str) -> Namespace:
        """In a list it stands for a field of its own, by which a problem is traced to its row."""
        if shown not in self._values:
            parts = {"text": shown, "image": "", "icon": ""}
            if isinstance(shown, Side):
                parts = {"text": shown.text, "image": shown.image, "icon": shown.icon}
            path = ("card", f"item {len(self._values)}")
            self._values[shown] = Namespace("a question or answer", parts, str(parts["text"]), path=path)
        return self._values[shown]
