"""`like:` lets one card take its fields from another."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from generator import limits
from generator.diagnostics import Fault, Problems, quoted
from generator.source.nodes import as_typed
from generator.source.schema import Entries

_NOT_TAKEN = ("count", "id", "like")


@dataclass(eq=False)
class _Entry:
    """A card while the copying goes on."""

    pile: str
    card: Entries
    is_finished: bool = False


def apply_like(piles: Mapping[str, list[Entries]], problems: Problems) -> None:
    """Give each card with `like` the fields that it does not have itself."""
    if any("like" in card for cards in piles.values() for card in cards):
        entries = [_Entry(pile, card) for pile, cards in piles.items() for card in cards]
        copier = _Copier(entries, problems)
        for entry in entries:
            copier.finish(entry, waiting=())


class _Copier:
    def __init__(self, entries: Sequence[_Entry], problems: Problems) -> None:
        self._problems = problems
        self._copied = 0
        self._by_name: dict[str, dict[str, _Entry]] = {}  # by name or id, each different card once
        for entry in entries:
            card = entry.card
            for name in {card.get("name"), card.get("id")} - {None, card.get("like")}:
                self._by_name.setdefault(str(name), {}).setdefault(content_of(card), entry)

    def finish(self, entry: _Entry, waiting: tuple[_Entry, ...]) -> None:
        card = entry.card
        if "like" not in card or entry.is_finished or self._copied > limits.ALIAS_NODES:
            return
        with self._problems.at(card.at("like")):
            model = self._find(card["like"], entry.pile)
            if model is entry or model in waiting or len(waiting) >= limits.NESTING:
                message = f"{quoted(card['like'])} goes in a circle, or through too many other cards"
                raise Fault("bad-like", message, "write the fields out on one card, and make the others like that one")
            self.finish(model, (*waiting, entry))
            self._copy(model.card, card)
        entry.is_finished = True

    def _copy(self, model: Entries, card: Entries) -> None:
        self._copied += len(model.typed)
        if self._copied > limits.ALIAS_NODES:
            message = f"the fields copied with like: pass the limit of {limits.ALIAS_NODES:,}"
            raise Fault("limit", message, "use fewer fields")
        for name, entry in model.typed.items():
            if name not in _NOT_TAKEN and name not in card.typed:
                card.typed[name] = entry
                if name in model:
                    card[name] = model[name]

    def _find(self, name: str, pile: str) -> _Entry:
        if name not in self._by_name:
            message = f"there is no other card called {quoted(name)}"
            hint = "write the name of a card in this deck"
            raise Fault("unknown-card", message, hint, word=name, choices=self._by_name)
        found = self._by_name[name].values()
        nearest = [model for model in found if model.pile == pile] or list(found)
        if len(nearest) > 1:
            hint = "give the one that you mean an id, and write that id here"
            raise Fault("bad-like", f"several different cards are called {quoted(name)}", hint)
        return nearest[0]


def content_of(card: Entries) -> str:
    """Equal for two entries that make the same card."""
    typed = {name: as_typed(node) for name, (_, node) in card.typed.items() if name not in ("count", "like")}
    return repr(sorted((name, value.strip() if isinstance(value, str) else value) for name, value in typed.items()))
