"""Reads what a card does in a playtest, in any vocabulary, into a tree with every number worked out."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from generator.deck.model import Card, Deck
from generator.deck.schema import WRITTEN_OUT
from generator.diagnostics import Fault, Problems, Source, quoted
from generator.games.catalog import effect_vocabulary
from generator.games.vocabulary import AMOUNT, EFFECTS, Vocabulary
from generator.source.nodes import Node, Scalar, Sequence, as_typed, is_blank
from generator.source.schema import Entries
from generator.source.yaml_nodes import compose

_MAX_AMOUNT = 100
_MAX_DIGITS = 8  # Python refuses to convert a very long number
_MAX_EFFECTS = 100  # on one card


@dataclass(slots=True)
class Effect:
    verb: str
    amount: int = 0  # if the verb takes a number
    word: str = ""  # if it takes a word
    details: dict[str, str] = field(default_factory=dict)  # what was typed beside it, like `who: everyone`
    branches: dict[str, "Effects"] = field(default_factory=dict)  # the effects under it or beside it, by name


Effects = tuple[Effect, ...]


def within(effects: Effects) -> Iterator[Effect]:
    """Each, and all that are inside it."""
    for effect in effects:
        yield effect
        for branch in effect.branches.values():
            yield from within(branch)


def check_effects(deck: Deck, problems: Problems) -> None:
    """Typos in effects are only warnings here, because they spoil no print."""
    vocabulary = effect_vocabulary()
    typos = Problems()
    for _, card in deck.cards():
        effects_of(card, deck, vocabulary, typos)
    problems.extend(replace(typo, severity="warning") for typo in typos.in_order())


def effects_of(card: Card, deck: Deck, vocabulary: Vocabulary, problems: Problems) -> Effects | None:
    """None if the card declares none. `effects: []` declares that it does nothing."""
    node = card.effects
    if node is None:
        return None
    if not isinstance(node, Scalar):
        return _Reader(card, deck, vocabulary, problems).read(node)
    if not node.text.startswith(WRITTEN_OUT):
        return None
    in_cell = Problems()  # their lines count from the start of the cell, so they are all moved to the cell
    effects = _Reader(card, deck, vocabulary, in_cell).read(compose(Source("", node.text), in_cell))
    for problem in in_cell.in_order():
        problems.error(problem.code, problem.message, problem.hint, node.position)
    return effects


class _Reader:
    def __init__(self, card: Card, deck: Deck, vocabulary: Vocabulary, problems: Problems) -> None:
        self._values = {**deck.values, **card.values}
        self._vocabulary = vocabulary
        self._problems = problems
        self._count = 0

    def read(self, node: Node | None) -> Effects:
        if node is None or is_blank(node):
            return ()
        items = node.items if isinstance(node, Sequence) else [node]
        effects: list[Effect] = []
        for item in items:
            self._count += 1
            with self._problems.at(item.position):
                if self._count > _MAX_EFFECTS:
                    raise Fault("limit", f"this card has more than the limit of {_MAX_EFFECTS} effects", "use fewer")
                if group := self._vocabulary.schema.read(item, "an effect", self._problems):
                    effects += self._read_group(group)
            if self._count > _MAX_EFFECTS:
                break
        return tuple(effects)

    def _read_group(self, group: Entries) -> Iterator[Effect]:
        """The words that are lined up under one another."""
        for name, value in group.items():
            with self._problems.at(group.at(name)):
                verbs = self._vocabulary.words[name].beside
                if verbs and not group.typed.keys() & verbs:
                    hint = f'line it up under an effect like {verbs[0]}:, with no "- " before it'
                    raise Fault("bad-effect", f"{quoted(name)} does nothing by itself", hint)
                if not verbs and value is not False:
                    yield self._effect(name, group)

    def _effect(self, verb: str, group: Entries) -> Effect:
        words = self._vocabulary.words
        value = group[verb]
        effect = Effect(verb)
        if words[verb].takes is AMOUNT:
            effect.amount = self._amount(value)
        elif words[verb].takes is EFFECTS:
            effect.branches[verb] = self.read(value)
        elif isinstance(value, Entries):
            if not as_typed(value.node):
                raise Fault("bad-effect", f"{quoted(verb)} has nothing under it", "give it what can happen")
            effect.branches = {name: self.read(node) for name, node in value.items()}
        else:
            effect.word = str(value)
        for name in self._vocabulary.details_of(verb):
            if words[name].takes is EFFECTS:
                effect.branches[name] = self.read(group.get(name))
            elif name in group:
                effect.details[name] = str(group[name])
        return effect

    def _amount(self, typed: str) -> int:
        is_number = typed.isascii() and typed.isdecimal() and len(typed) <= _MAX_DIGITS
        number = int(typed) if is_number else self._values.get(typed)
        if not isinstance(number, int) or not 0 <= number <= _MAX_AMOUNT:
            names = [name for name, value in self._values.items() if isinstance(value, int) and name != typed]
            message = f"{quoted(typed)} is not a number from 0 to {_MAX_AMOUNT}"
            hint = "write the number, or the name of one of this card's fields or the deck's values"
            raise Fault("bad-effect", message, hint, word=typed, choices=names)
        return int(number)
