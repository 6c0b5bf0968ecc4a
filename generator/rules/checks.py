"""The deck's own `checks`."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from generator.deck.model import Card, Deck, Pile
from generator.deck.scope import DECK_NAMES, DeckScope
from generator.deck.settings import Check
from generator.diagnostics import Fault, Problems, listed, quoted
from generator.expressions.budget import STEPS_TO_COMPILE, Budget, spend
from generator.expressions.expression import Expression, parse_expression
from generator.rules.verdicts import Verdict

_TINY = 1e-9  # less than this is an error in the last digit of a decimal


class _Working(NamedTuple):
    gap: float  # by how much the comparison misses
    counted: list[list[Card]]  # by each count(...)


def run_checks(
    checks: Sequence[Check],
    scope: DeckScope,
    problems: Problems,
    hint: str = "change the cards, or the check if the game has changed",
) -> Iterator[Verdict]:
    """`hint` goes with each one that fails."""
    for_words = Budget()  # of its own, so that explaining a check never makes it fail
    for check in checks:
        try:
            expression = parse_check(check)
            if scope.deck.complete:  # or else the sums would be wrong for a reason that is reported already
                yield _verdict(check, expression, scope, for_words, hint)
        except Fault as fault:
            problems.add(fault, check.position)
            if fault.code == "limit":
                return


def parse_check(check: Check) -> Expression:
    spend(STEPS_TO_COMPILE + len(check.text))
    return parse_expression(check.text, (*DECK_NAMES, "players"))


def recounts(check: Check, deck: Deck) -> dict[Card, int]:
    """Counts that would each, alone, make a failing check hold. Of several cards counted together, the commonest."""
    expression = parse_check(check)
    scope = DeckScope(deck)
    tables = deck.players or [0]
    workings = [_working(expression, scope, scope.names | {"players": players}) for players in (tables[0], tables[-1])]
    gaps = sorted({math.ceil(working.gap) for working in workings})
    found = {}
    for cards in filter(None, workings[0].counted):
        card = max(cards, key=lambda each: each.count)
        counts = [card.count + sign * gap for gap in gaps for sign in (1, -1)]
        for count in counts:
            names = DeckScope(_with_count(deck, card, count)).names
            if count >= 0 and all(_holds(expression, names | {"players": players}) for players in tables):
                found[card] = count
                break
    return found


def _with_count(deck: Deck, card: Card, count: int) -> Deck:
    def recounted(pile: Pile) -> Pile:
        return replace(pile, cards=tuple(replace(each, count=count) if each is card else each for each in pile.cards))

    return replace(deck, piles=tuple(map(recounted, deck.piles)))


def _verdict(check: Check, expression: Expression, scope: DeckScope, for_words: Budget, hint: str) -> Verdict:
    from generator.rules.sentences import claim_of, findings_of  # most decks have no checks

    by_players = ("players",) in expression.paths
    if by_players and not scope.deck.players:
        message = "this check names players, but the deck does not say how many can play"
        raise Fault("no-players", message, "add a line like players: 2-6")
    tables = scope.deck.players if by_players and scope.deck.players else [0]
    failing = [players for players in tables if not _holds(expression, scope.names | {"players": players})]
    shown = (failing or tables)[-1]
    claim = check.why or claim_of(check.text)
    with for_words.in_use():
        findings = findings_of(check.text, not failing, scope, shown if by_players else None)
    if not failing:
        return Verdict(claim, findings, check.position, None)
    gap = _working(expression, scope, scope.names | {"players": shown}).gap
    message = "this check fails"
    if by_players:
        message += " with 1 player" if failing == [1] else f" with {listed(map(str, failing))} players"
    if gap > _TINY:
        message += f", and is off by {gap:g}"
    if check.why:
        message += f": {check.why}"
    fault = Fault("check-failed", message, hint, detail=findings)
    return Verdict(claim, findings, check.position, fault)


def _holds(expression: Expression, names: dict[str, Any]) -> bool:
    spend(1)
    answer = expression(names)
    if not isinstance(answer, bool):
        message = f"a check must be true or false, but this one gives {quoted(answer)}"
        raise Fault("bad-expression", message, 'compare it with something, like count("Rope") >= 1')
    return answer


def _working(expression: Expression, scope: DeckScope, names: dict[str, Any]) -> _Working:
    counted: list[list[Card]] = []
    scope.last_counted = counted
    try:
        expression(names)
    finally:
        scope.last_counted = None
    if not expression.comparison:
        return _Working(0, counted)
    left, sign, right = expression.comparison
    a = left(names)
    b = right(names)
    if not (_is_number(a) and _is_number(b)):
        return _Working(0, counted)
    gap = abs(a - b)
    if sign in ("<", ">") and isinstance(a, int) and isinstance(b, int):
        gap += 1
    return _Working(gap, counted)


def _is_number(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool)
