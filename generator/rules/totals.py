"""`total` and `totals`, of each pile and of the deck."""

from collections.abc import Iterator, Sequence

from generator.deck.model import Card, Deck, Pile
from generator.deck.scope import require_known
from generator.diagnostics import Fault, Position, Problems, plural
from generator.expressions.budget import spend
from generator.rules.verdicts import Verdict, sum_of, written_sum


def check_totals(deck: Deck, problems: Problems) -> Iterator[Verdict]:
    for pile in deck.piles:
        if pile.complete:
            yield from _in_all(pile, pile.label, sum_of(pile.cards))
            yield from _by_type(pile, pile.label, pile.cards, deck, problems)
    if deck.complete:
        cards = [card for _, card in deck.cards()]
        by_pile = written_sum([(pile.id, pile.total) for pile in deck.piles])
        yield from _in_all(deck, "the deck", by_pile if len(deck.piles) > 1 else sum_of(cards))
        yield from _by_type(deck, "the deck", cards, deck, problems)


def of_type(cards: Sequence[Card], name: str) -> list[Card]:
    return [card for card in cards if card.type.casefold() == name.casefold()]


def _in_all(owner: Deck | Pile, label: str, working: str) -> Iterator[Verdict]:
    if owner.totals.total is not None:
        yield _verdict(label, "card", owner.totals.total, owner.total, working, owner.places.value("total"))


def _by_type(
    owner: Deck | Pile, label: str, cards: Sequence[Card], deck: Deck, problems: Problems
) -> Iterator[Verdict]:
    if not (stated := owner.totals.by_type):
        return
    for name, wanted in stated.numbers.items():
        with problems.at(stated.places.key(name)):
            spend((len(cards) + len(deck.types)) / 100)
            require_known("type", name, deck.types)
            counted = of_type(cards, name)
            actual = sum(card.count for card in counted)
            yield _verdict(label, f"{name} card", wanted, actual, sum_of(counted), stated.places.value(name))


def _verdict(owner: str, noun: str, wanted: int, actual: int, working: str, position: Position) -> Verdict:
    fault = None
    if actual != wanted:
        message = f"{owner} should have {plural(wanted, noun)}, but its counts add up to {actual:,}"
        change = f"{'add' if actual < wanted else 'remove'} {plural(abs(wanted - actual), noun)}"
        fault = Fault("wrong-total", message, f"{change}, or change the total to {actual}", detail=working)
    return Verdict(f"{owner} has {plural(wanted, noun)}", working, position, fault)
