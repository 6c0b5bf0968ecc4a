"""`deal`: are there enough cards to start the largest table?"""

from collections.abc import Iterator

from generator.deck.model import Card, Deck, Pile
from generator.deck.scope import require_known
from generator.deck.settings import Counts, Share
from generator.diagnostics import Fault, Position, Problems, plural
from generator.expressions.budget import spend
from generator.rules.verdicts import Verdict


def check_deal(deck: Deck, problems: Problems) -> Iterator[Verdict]:
    if deck.deal is None or not deck.piles:
        return
    if "players" not in deck.places:
        message = "the deck does not say how many can play, so the deal is checked for just one player"
        problems.warning("no-players", message, "add a line like players: 2-6", deck.places.key("deal"))
    for share in deck.deal:
        with problems.at(share.pile_at):
            pile = _pile_of(share, deck)
            if not pile or not pile.complete:
                continue
            if isinstance(share.cards, int):
                yield from _verdict(pile, "card", share.cards, pile.total, deck.most_players, share.cards_at)
            else:
                yield from _by_name(pile, share.cards, deck.most_players, problems)


def dealt_to_each(deck: Deck) -> dict[Pile, int | list[Card]]:
    """For a deck whose deal has passed its check: by pile, a number drawn at random, or the cards themselves."""
    dealt: dict[Pile, int | list[Card]] = {}
    for share in deck.deal or ():
        if pile := _pile_of(share, deck):
            dealt[pile] = share.cards if isinstance(share.cards, int) else _named_cards(pile, share.cards)
    return {pile: cards for pile, cards in dealt.items() if cards}


def _pile_of(share: Share, deck: Deck) -> Pile | None:
    """None if it may be one that could not be read."""
    if share.pile is None:
        if len(deck.piles) > 1:
            hint = f"write it like deal: {{{deck.piles[0].id}: {share.cards}}}"
            raise Fault("unknown-pile", "the deck has several piles, so deal must say which", hint)
        return deck.piles[0] if deck.complete else None
    if deck.complete:
        require_known("pile", share.pile, [pile.id for pile in deck.piles])
    return {pile.id.casefold(): pile for pile in deck.piles}.get(share.pile.casefold())


def _named_cards(pile: Pile, counts: Counts) -> list[Card]:
    by_name = {card.name.casefold(): card for card in reversed(pile.cards) if card.count}
    return [by_name[name.casefold()] for name, copies in counts.numbers.items() for _ in range(copies)]


def _by_name(pile: Pile, counts: Counts, players: int, problems: Problems) -> Iterator[Verdict]:
    for name, each in counts.numbers.items():
        with problems.at(counts.places.key(name)):
            spend(len(pile.cards) / 100)
            require_known("card", name, [card.name for card in pile.cards], pile.label)
            have = sum(card.count for card in pile.cards if card.name.casefold() == name.casefold())
            yield from _verdict(pile, f"{name} card", each, have, players, counts.places.value(name))


def _verdict(pile: Pile, noun: str, each: int, have: int, players: int, at: Position) -> Iterator[Verdict]:
    if not each:
        return
    needed = each * players
    seats = have // each
    working = f"{plural(players, 'player')} × {each} = {needed:,} needed, and there are {have:,}"
    dealing = f"deal {plural(each, noun)} to each of {plural(players, 'player')}"
    fault = None
    if have < needed:
        message = f"{pile.label} cannot {dealing}; it can seat only {plural(seats, 'player')}"
        hint = f"add {plural(needed - have, noun)}, deal fewer, or lower the number of players"
        fault = Fault("too-few-to-deal", message, hint, detail=working)
    yield Verdict(f"{pile.label} can {dealing}", working, at, fault)
