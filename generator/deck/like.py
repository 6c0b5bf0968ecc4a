"""`like:` lets one card take its fields from another."""

from collections.abc import Mapping

from generator import limits
from generator.diagnostics import Fault, Problems, quoted
from generator.source.nodes import as_typed
from generator.source.schema import Entries

_NOT_TAKEN = ("count", "id", "like")


def apply_like(piles: Mapping[str, list[Entries]], problems: Problems) -> None:
    """Give each card with `like` the fields that it does not have itself."""
    waiting = [(pile, card) for pile, cards in piles.items() for card in cards if "like" in card]
    if not waiting:
        return
    models = _Models(piles)
    finished: set[int] = set()
    taken = 0

    def finish(pile: str, card: Entries, chain: tuple[int, ...]) -> None:
        nonlocal taken
        if "like" not in card or id(card) in finished or taken > limits.ALIAS_NODES:
            return
        with problems.at(card.at("like")):
            model_pile, model = models.find(card["like"], pile)
            if id(model) in chain or len(chain) > limits.NESTING:
                message = f"{quoted(card['like'])} leads round in a circle, or through too many other cards"
                raise Fault("bad-like", message, "write the fields out on one card, and make the others like that one")
            finish(model_pile, model, (*chain, id(model)))
            taken += len(model.typed)
            if taken > limits.ALIAS_NODES:
                message = f"the fields copied with like: pass the limit of {limits.ALIAS_NODES:,}"
                raise Fault("limit", message, "use fewer fields")
            for name, entry in model.typed.items():
                if name not in _NOT_TAKEN and name not in card.typed:
                    card.typed[name] = entry
                    if name in model:
                        card[name] = model[name]
        finished.add(id(card))

    for pile, card in waiting:
        finish(pile, card, (id(card),))


class _Models:
    """The cards that others can be like: by name or id, each different one once."""

    def __init__(self, piles: Mapping[str, list[Entries]]) -> None:
        self._by_name: dict[str, dict[str, tuple[str, Entries]]] = {}
        for pile, cards in piles.items():
            for card in cards:
                for name in {card.get("name"), card.get("id")} - {None, card.get("like")}:
                    self._by_name.setdefault(str(name), {}).setdefault(content_of(card), (pile, card))

    def find(self, name: str, pile: str) -> tuple[str, Entries]:
        if name not in self._by_name:
            message, hint = f"there is no other card called {quoted(name)}", "write the name of a card in this deck"
            raise Fault("unknown-card", message, hint, word=name, choices=self._by_name)
        found = self._by_name[name].values()
        nearest = [model for model in found if model[0] == pile] or list(found)
        if len(nearest) > 1:
            hint = "give the one that you mean an id, and write that id here"
            raise Fault("bad-like", f"several different cards are called {quoted(name)}", hint)
        return nearest[0]


def content_of(card: Entries) -> str:
    """Equal for two entries that make the same card."""
    typed = {name: as_typed(node) for name, (_, node) in card.typed.items() if name not in ("count", "like")}
    return repr(sorted((name, value.strip() if isinstance(value, str) else value) for name, value in typed.items()))
