"""`total` and `totals`, of each pile and of the deck."""

from collections.abc import Iterator

from generator.deck.model import Card, Deck
from generator.deck.scope import require_known
from generator.diagnostics import Fault, Position, Problems, plural
from generator.expressions.budget import spend
from generator.rules.verdicts import Verdict, sum_of, written_sum
from generator.source.schema import Entries


def check_totals(deck: Deck, problems: Problems) -> Iterator[Verdict]:
    for pile in deck.piles:
        if pile.complete:
            if "total" in pile.entries:
                yield _verdict(pile.label, "card", pile.entries, "total", pile.total, sum_of(pile.cards))
            yield from _by_type(deck, pile.label, pile.entries, list(pile.cards), problems)
    if deck.complete:
        cards = [card for _, card in deck.cards()]
        if "total" in deck.entries:
            by_pile = written_sum([(pile.id, pile.total) for pile in deck.piles])
            working = by_pile if len(deck.piles) > 1 else sum_of(cards)
            yield _verdict("the deck", "card", deck.entries, "total", deck.total, working)
        yield from _by_type(deck, "the deck", deck.entries, cards, problems)


def _by_type(deck: Deck, owner: str, settings: Entries, cards: list[Card], problems: Problems) -> Iterator[Verdict]:
    totals = settings.get("totals", {})
    for name in totals:
        with problems.at(totals.key_at(name)):
            spend((len(cards) + len(deck.types)) / 100)
            require_known("type", name, deck.types)
            of_type = [card for card in cards if card.type.casefold() == name.casefold()]
            yield _verdict(owner, f"{name} card", totals, name, sum(card.count for card in of_type), sum_of(of_type))


def _verdict(owner: str, noun: str, stated: Entries, key: str, actual: int, working: str) -> Verdict:
    wanted: int = stated[key]
    position: Position = stated.at(key)
    fault = None
    if actual != wanted:
        message = f"{owner} should have {plural(wanted, noun)}, but its counts add up to {actual:,}"
        change = f"{'add' if actual < wanted else 'remove'} {plural(abs(wanted - actual), noun)}"
        fault = Fault("wrong-total", message, f"{change}, or change the total to {actual}", detail=working)
    return Verdict(f"{owner} has {plural(wanted, noun)}", working, position, fault)
