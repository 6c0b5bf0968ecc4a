"""`deal`: are there enough cards to start the largest table?"""

from collections.abc import Iterator

from generator.deck.model import Card, Deck, Pile
from generator.deck.scope import require_known
from generator.diagnostics import Fault, Position, Problems, plural
from generator.expressions.budget import spend
from generator.rules.verdicts import Verdict
from generator.source.schema import Entries


def check_deal(deck: Deck, problems: Problems) -> Iterator[Verdict]:
    deal, at = deck.entries.get("deal"), deck.entries.key_at("deal")
    if deal is None or not deck.piles:
        return
    if "players" not in deck.entries.typed:
        message = "the deck does not say how many can play, so the deal is checked for just one player"
        problems.warning("no-players", message, "add a line like players: 2-6", at)
    players = max(deck.players or [1])
    if isinstance(deal, int):
        if len(deck.piles) > 1:
            hint = f"write it like deal: {{{deck.piles[0].id}: {deal}}}"
            problems.error("unknown-pile", "the deck has several piles, so deal must say which", hint, at)
        elif deck.complete:
            yield from _verdict(deck.piles[0], "card", deal, deck.total, players, deck.entries.at("deal"))
        return
    piles = {pile.id.casefold(): pile for pile in deck.piles}
    for name, share in deal.items():
        with problems.at(deal.key_at(name)):
            if name.casefold() not in piles and deck.complete:
                require_known("pile", name, [pile.id for pile in deck.piles])
            if not (pile := piles.get(name.casefold())) or not pile.complete:
                continue
            if isinstance(share, int):
                yield from _verdict(pile, "card", share, pile.total, players, deal.at(name))
            else:
                yield from _by_name(pile, share, players, problems)


def dealt_to_each(deck: Deck) -> dict[Pile, int | list[Card]]:
    """For a deck whose deal has passed its check: by pile, a number drawn blind, or the very cards."""
    deal = deck.entries.get("deal", {})
    piles = {pile.id.casefold(): pile for pile in deck.piles}
    dealt: dict[Pile, int | list[Card]] = {}
    for name, share in deal.items() if isinstance(deal, dict) else [(deck.piles[0].id, deal)]:
        pile = piles[name.casefold()]
        cards = {card.name.casefold(): card for card in reversed(pile.cards) if card.count}
        dealt[pile] = (
            share if isinstance(share, int) else [cards[each.casefold()] for each in share for _ in range(share[each])]
        )
    return {pile: share for pile, share in dealt.items() if share}


def _by_name(pile: Pile, share: Entries, players: int, problems: Problems) -> Iterator[Verdict]:
    for name, each in share.items():
        with problems.at(share.key_at(name)):
            spend(len(pile.cards) / 100)
            require_known("card", name, [card.name for card in pile.cards], pile.label)
            have = sum(card.count for card in pile.cards if card.name.casefold() == name.casefold())
            yield from _verdict(pile, f"{name} card", each, have, players, share.at(name))


def _verdict(pile: Pile, noun: str, each: int, have: int, players: int, at: Position) -> Iterator[Verdict]:
    if not each:
        return
    needed, seats = each * players, have // each
    working = f"{plural(players, 'player')} × {each} = {needed:,} needed, and there are {have:,}"
    dealing = f"deal {plural(each, noun)} to each of {plural(players, 'player')}"
    fault = None
    if have < needed:
        message = f"{pile.label} cannot {dealing}; it can seat only {plural(seats, 'player')}"
        hint = f"add {plural(needed - have, noun)}, deal fewer, or lower the number of players"
        fault = Fault("too-few-to-deal", message, hint, detail=working)
    yield Verdict(f"{pile.label} can {dealing}", working, at, fault)
