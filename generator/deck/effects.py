"""What a card does in a playtest: a small vocabulary, read into a tree with every number worked out."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from generator.deck.model import Card, Deck
from generator.deck.schema import WRITTEN_OUT
from generator.diagnostics import Fault, Problems, Source, quoted
from generator.source.nodes import Node, Scalar, Sequence, as_typed, is_blank
from generator.source.schema import Anything, Entries, Key, MapOf, Record, Value
from generator.source.values import NAME, SWITCH, one_of
from generator.source.yaml_nodes import compose

_MOST = 100  # the largest number in an effect, and the most steps on one card
_AMOUNT = Value("a number, or a field's name", lambda text: text.strip("{} "))
_WORD = Value("a word", lambda text: NAME.parse(text).casefold())
_STEPS = Anything("effects")


def _branches(*names: str) -> Record:
    return Record(
        f"a group of {' and '.join(f'`{name}`' for name in names)}", {name: Key(_STEPS, "") for name in names}
    )


EFFECT = Record(
    'an effect, like "- draw: 1"',
    {
        "draw": Key(_AMOUNT, "Draw items."),
        "discard": Key(_AMOUNT, "Discard items."),
        "lose_hp": Key(_AMOUNT, "Lose HP."),
        "gain_hp": Key(_AMOUNT, "Regain HP. An item with this is food."),
        "set_hp": Key(_AMOUNT, "HP becomes this."),
        "who": Key(
            one_of(("you", "other", "everyone")), "Beside one of the five above: whom it affects. You if left out."
        ),
        "unless": Key(_WORD, "Beside one of them: a player may spend an item that counts as this, and be spared."),
        "meet": Key(one_of(("left", "right", "anyone")), "Pick the other player, for the effects after it."),
        "give": Key(_AMOUNT, "Give items to the other player."),
        "steal": Key(_AMOUNT, "Take items from the other player, unseen."),
        "flip": Key(_branches("heads", "tails"), "Flip a coin."),
        "choose": Key(MapOf("names, each with effects", _STEPS), "The player picks one of these."),
        "fight": Key(_branches("winner", "loser"), "Fight the other player. Under each, that player is `you`."),
        "needs": Key(_WORD, "Spend an item that counts as this. Anything with `strength` counts as `weapon`."),
        "then": Key(_STEPS, "Beside `needs`: what happens if it is spent."),
        "else": Key(_STEPS, "Beside `needs`: what happens if not."),
        "counts_as": Key(_WORD, "Item: what it is, for `needs` and `unless`."),
        "needs_int": Key(_AMOUNT, "Item: the INT that it takes to use it."),
        "strength": Key(_AMOUNT, "Item: what it adds in a fight."),
        "on_win": Key(_STEPS, "Item: what happens when its user wins that fight."),
        "carries": Key(_AMOUNT, "Item: how many more items it carries, face up."),
        "redirect": Key(SWITCH, "Item: its owner may name the other player instead."),
        "dice": Key(_AMOUNT, "The Road: the dice that it rolls in a fight."),
        "hand_limit": Key(_AMOUNT, "The Road: the hand limit of its holder."),
    },
)
TO_ANYONE = ("draw", "discard", "lose_hp", "gain_hp", "set_hp")
_BESIDE = {"who": TO_ANYONE, "unless": TO_ANYONE, "then": ("needs",), "else": ("needs",)}


class Effect(NamedTuple):
    verb: str
    amount: int = 0
    word: str = ""
    who: str = "you"
    unless: str = ""
    branches: dict[str, tuple["Effect", ...]] = {}  # noqa: RUF012 (never changed)


def within(effects: tuple[Effect, ...]) -> Iterator[Effect]:
    """Each, and all that are inside it."""
    for effect in effects:
        yield effect
        for branch in effect.branches.values():
            yield from within(branch)


def effects_of(card: Card, deck: Deck, problems: Problems) -> tuple[Effect, ...] | None:
    """None if the card declares none. `effects: []` declares that it does nothing."""
    node = card.entries.node_of("effects")
    if isinstance(node, Scalar) and node.text.startswith(WRITTEN_OUT):
        inner = Problems()
        root = compose(Source("", node.text), inner)
        effects = _Reader(card, deck, inner).steps(root) if root else ()
        for problem in inner.in_order():
            problems.error(problem.code, problem.message, problem.hint, node.position)
        return effects
    return None if node is None or isinstance(node, Scalar) else _Reader(card, deck, problems).steps(node)


class _Reader:
    def __init__(self, card: Card, deck: Deck, problems: Problems) -> None:
        self._numbers, self._problems = {**deck.values, **card.values}, problems
        self._read = 0

    def steps(self, node: Node | None) -> tuple[Effect, ...]:
        items = node.items if isinstance(node, Sequence) else [] if node is None or is_blank(node) else [node]
        effects: list[Effect] = []
        for item in items:
            self._read += 1
            with self._problems.at(item.position):
                if self._read > _MOST:
                    raise Fault("limit", f"this card has more than the limit of {_MOST} effects", "use fewer")
                if entries := EFFECT.read(item, "an effect", self._problems):
                    effects += self._step(entries)
            if self._read > _MOST:
                break
        return tuple(effects)

    def _step(self, entries: Entries) -> Iterator[Effect]:
        for name, value in entries.items():
            with self._problems.at(entries.at(name)):
                if name not in _BESIDE:
                    yield from [self._effect(name, value, entries)] if value is not False else []
                elif not entries.typed.keys() & _BESIDE[name]:
                    hint = f'line it up under {_BESIDE[name][0]}: or the like, with no "- " before it'
                    raise Fault("bad-effect", f"{quoted(name)} does nothing by itself", hint)

    def _effect(self, verb: str, value: Any, entries: Entries) -> Effect:
        if EFFECT.keys[verb].shape is _AMOUNT:
            return Effect(verb, self._amount(value), who=entries.get("who", "you"), unless=entries.get("unless", ""))
        if verb == "needs":
            return Effect(verb, word=value, branches={name: self.steps(entries.get(name)) for name in ("then", "else")})
        if verb == "on_win":
            return Effect(verb, branches={"then": self.steps(value)})
        if isinstance(value, Entries):
            if not as_typed(value.node):
                raise Fault("bad-effect", f"{quoted(verb)} has nothing under it", "give it what can happen")
            return Effect(verb, branches={name: self.steps(node) for name, node in value.items()})
        return Effect(verb, word=str(value))

    def _amount(self, typed: str) -> int:
        number = int(typed) if typed.isascii() and typed.isdecimal() and len(typed) < 9 else self._numbers.get(typed)
        if not isinstance(number, int) or not 0 <= number <= _MOST:
            names = [name for name, value in self._numbers.items() if isinstance(value, int) and name != typed]
            hint = "write the number, or the name of one of this card's fields or the deck's values"
            raise Fault(
                "bad-effect", f"{quoted(typed)} is not a number from 0 to {_MOST}", hint, word=typed, choices=names
            )
        return int(number)
