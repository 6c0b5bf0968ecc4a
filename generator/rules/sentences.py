"""A check as sentences: what it asks for, and what was found, like "There are 4 Rope cards, which is at least 2."."""

import math
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from typing import Any

from jinja2 import nodes

from generator.deck.model import Card
from generator.deck.scope import DeckScope
from generator.diagnostics import Fault, plural
from generator.expressions.budget import STEPS_TO_COMPILE, spend
from generator.expressions.data import Items
from generator.expressions.expression import Expression, parse_tree
from generator.rules.phrases import (
    Condition,
    Tangled,
    arithmetic,
    cards_of,
    conditions,
    is_call,
    phrase,
    shown,
    statement,
    wanted_by,
)
from generator.rules.verdicts import sum_of

_LONGEST_PHRASE = 160
_LONGEST_CLAIM = 240
_MOST_SENTENCES = 6
_MOST_TERMS_IF_TRUE = 6  # a longer sum helps only someone who has to fix it
_DECIMALS = 4
_NO_WORDS = (Tangled, Fault, RecursionError)


def claim_of(check: str) -> str:
    """Like "the number of Rope cards must be at least the number of players"."""
    with suppress(*_NO_WORDS):
        if len(claim := statement(parse_tree(check), "must be")) <= _LONGEST_CLAIM:
            return claim
    return f"the following must be true: {check}"


def findings_of(check: str, holds: bool, scope: DeckScope, players: int | None) -> str:
    """Needs a budget in use. `players` is None if the check does not name them."""
    try:
        sentences = _Finder(scope, scope.names | {"players": players or 0}).sentences(parse_tree(check), holds)
    except _NO_WORDS:
        sentences = [f"the check comes out {shown(holds)}", "its steps are too tangled to put into words"]
    if players is not None:
        sentences[0] = f"with {plural(players, 'player')}, {sentences[0]}"
    return " ".join(map(_as_sentence, sentences))


def _as_sentence(words: str) -> str:
    start = len(words) - len(words.lstrip("("))
    return f"{words[:start]}{words[start].upper()}{words[start + 1 :]}."


class _Finder:
    """Its sentences say what is so, not what should be. That keeps them true inside `not` and `or`."""

    def __init__(self, scope: DeckScope, names: Mapping[str, Any]) -> None:
        self._scope = scope
        self._names = names

    def sentences(self, tree: nodes.Node, holds: bool) -> list[str]:
        deciding = list(self._deciding(tree))
        if len(deciding) > _MOST_SENTENCES:
            raise Tangled
        facts = [self._fact(condition) for condition in deciding]
        sums = [each for condition in deciding for each in self._sums(condition.question, holds)]
        return [*dict.fromkeys(facts), *list(dict.fromkeys(sums))[:_MOST_SENTENCES]]

    def _deciding(self, node: nodes.Node) -> Iterator[Condition]:
        """One false part decides an `and`, and one true part an `or`."""
        if isinstance(node, nodes.Not):
            yield from self._deciding(node.node)
        elif isinstance(node, nodes.CondExpr) and node.expr2:
            yield from self._deciding(node.expr1 if self._value(node.test) else node.expr2)
        elif isinstance(node, nodes.And | nodes.Or):
            decider = isinstance(node, nodes.Or)
            sides = [node.left, node.right]
            first = next((side for side in sides if bool(self._value(side)) is decider), None)
            if first:
                sides = [first]
            for side in sides:
                yield from self._deciding(side)
        else:
            yield from conditions(node)

    def _fact(self, condition: Condition) -> str:
        subject, relation, other, question = condition
        if other and (difference := self._hidden_difference(subject, other)):
            return difference
        words = relation.true if self._value(question) else relation.false
        if other:
            words += f" {self._other_side(other)}"
        if is_call(subject, "count"):
            verb = "is" if self._value(subject) == 1 else "are"
            return f"there {verb} {self._with_numbers(subject)}, which is {words}"
        if isinstance(question, nodes.Test) and question.name in ("defined", "undefined"):
            return f"{phrase(subject)} is {words}"
        if isinstance(subject, nodes.Const):
            return f"{phrase(subject)} is {words}"
        value = self._shown(subject)
        if question is subject:
            return f"{phrase(subject)} is {value}"
        if _is_arithmetic(subject):
            return f"{_if_short(self._with_numbers, subject) or 'the first part'} comes to {value}, which is {words}"
        return f"{_if_short(phrase, subject) or 'the first part'} is {value}, which is {words}"

    def _hidden_difference(self, subject: nodes.Node, other: nodes.Node) -> str:
        """For two values that differ but are shown the same. The usual sentence would say that 3 is less than 3."""
        with suppress(Fault):  # a value may be missing
            left = self._value(subject)
            right = self._value(other)
            if left == right or shown(left) != shown(right):
                return ""
            if isinstance(left, float) or isinstance(right, float):
                return (
                    f"both sides come to {shown(left)}, except for a tiny error that computers make with decimals, "
                    "so write the check with whole numbers"
                )
            if isinstance(left, str) and isinstance(right, str):
                return f"both sides look like {shown(left)}, but their spaces or their endings differ"
        return ""

    def _other_side(self, node: nodes.Node) -> str:
        if _is_plain(node):
            return phrase(node)
        source = _if_short(self._with_numbers if _is_arithmetic(node) else phrase, node)
        return f"{self._shown(node)} ({source})" if source else self._shown(node)

    def _with_numbers(self, node: nodes.Node) -> str:
        """Like "2 times 6 players"."""
        if is_call(node, "count"):
            number = self._value(node)
            return f"{number:,} {cards_of(node, 'card' if number == 1 else 'cards')}"
        if isinstance(node, nodes.Name) and node.name == "players":
            return plural(self._names["players"], "player")
        if _is_arithmetic(node):
            return arithmetic(node, self._with_numbers)
        return phrase(node) if isinstance(node, nodes.Const) else f"{phrase(node)} ({self._shown(node)})"

    def _sums(self, node: nodes.Node, holds: bool) -> Iterator[str]:
        """For each count that takes in several different cards."""
        for call in (node, *node.find_all(nodes.Call)):
            with suppress(Tangled, Fault):  # it may be in a branch that was not taken
                cards = [card for card in self._cards(call) if card.count] if is_call(call, "count") else []
                if len(cards) > 1 and (not holds or len(cards) <= _MOST_TERMS_IF_TRUE):
                    yield f"the {cards_of(call)} are {sum_of(cards)}"

    def _cards(self, call: nodes.Node) -> list[Card]:
        return self._scope.find(**{name: self._value(value) for name, value in wanted_by(call).items()})

    def _shown(self, node: nodes.Node) -> str:
        value = self._value(node)
        if isinstance(value, float) and not math.isclose(value, rounded := round(value, _DECIMALS)) and rounded:
            return f"about {shown(rounded)}"
        return "empty" if isinstance(value, str | Items) and not len(value) else shown(value)

    def _value(self, node: nodes.Node) -> Any:
        if isinstance(node, nodes.Const):
            return node.value
        if is_call(node, "count"):  # most are, and need no compiling
            return sum(card.count for card in self._cards(node))
        spend(STEPS_TO_COMPILE)
        return Expression(deepcopy(node), self._names)(self._names)  # compiling rewrites the tree


def _if_short(words_for: Callable[[nodes.Node], str], node: nodes.Node) -> str:
    """Empty if it is too tangled."""
    with suppress(Tangled):
        if len(words := words_for(node)) <= _LONGEST_PHRASE:
            return words
    return ""


def _is_plain(node: nodes.Node) -> bool:
    """Its words are its value."""
    if isinstance(node, nodes.List | nodes.Tuple):
        return all(map(_is_plain, node.items))
    return isinstance(node.node if isinstance(node, nodes.Neg) else node, nodes.Const)


def _is_arithmetic(node: nodes.Node) -> bool:
    return isinstance(node, nodes.BinExpr | nodes.Neg | nodes.Pos)
