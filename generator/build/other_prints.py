"""Whether the files of plain cards or activities that this build does not make are still right.

They are while the list stays the same. So a note in the output folder says which list each was made from.
"""

import json
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from generator.build.record_file import read_object
from generator.deck.model import Deck
from generator.diagnostics import Fault
from generator.naming import digest


class OtherPrints:
    """A print goes by its main file, like loop.pdf. Its backs and its key stay or go with that."""

    def __init__(self, deck: Deck, made: Collection[str], folder: Path) -> None:
        self._note_file = folder / ".made-from.json"
        self._list = _digest(deck)
        self._made_from = read_object(self._note_file) | dict.fromkeys(made, self._list)

    def is_outdated(self, file: str) -> bool:
        """One that is not in the note stays."""
        return self._made_from.get(file, self._list) != self._list

    def note(self) -> dict[Path, bytes]:
        return {self._note_file: json.dumps(self._made_from, sort_keys=True).encode()}


def _digest(deck: Deck) -> str:
    """Of what the cards say and show. Another theme or `activity` makes no earlier print wrong."""
    parts = [deck.title]
    for pile, card in deck.cards():
        parts += [pile.id, card.name, str(card.count)]
        parts += (f"{name}: {value}" for name, value in card.values.items())
        if image := card.values.get("image"):
            with suppress(Fault):  # it is reported where the card is laid out
                parts.append(deck.pictures.open(str(image)).digest)
    return digest(*parts)
