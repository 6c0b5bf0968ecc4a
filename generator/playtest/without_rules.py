"""What can be known of a deck without its rules: sample hands, the odds of an opening hand, how long piles last."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from generator.deck.model import Card, Deck, Pile
from generator.diagnostics import listed, plural
from generator.games.game_deck import name_of
from generator.playtest.outcome import Chart, Estimate, Outcome
from generator.playtest.results import DeckOdds, PileOdds
from generator.rules.dealing import dealt_to_each
from generator.rules.odds import chance_within

_DEFAULT_HAND = 5
_SAMPLE_HANDS = 3
_MAX_BARS = 30


def describe_without_rules(outcome: Outcome, seed: int) -> None:
    deck = outcome.deck
    has_deal = deck.deal is not None
    outcome.heading = f"{plural(outcome.players, 'player')}, with no rules to play by"
    dealt = dealt_to_each(deck)
    in_play = [pile for pile in deck.piles if pile.total]
    drawn = [pile for pile in in_play if pile in dealt or not _is_pieces(deck, pile)] or in_play
    if not has_deal:
        outcome.caveat = f"The deck does not say how to deal, so a hand is {_DEFAULT_HAND} cards of each pile. "
    if pieces := [pile.label for pile in in_play if pile not in drawn]:
        outcome.caveat += f"Tokens and tiles are not dealt, so this leaves out {listed(pieces, 'and')}. "
    outcome.caveat += "These odds are exact. Bots play whole games only of the bundled games, and decks made from them."
    chance = Random(seed)
    piles = []
    for pile in drawn:
        share = dealt.get(pile, 0) if has_deal else _DEFAULT_HAND
        odds = _pile_odds(pile, share, outcome.players, chance)
        _describe_pile(outcome, pile, odds)
        piles.append(odds)
    outcome.results = DeckOdds(players=outcome.players, piles=piles)


def _is_pieces(deck: Deck, pile: Pile) -> bool:
    return not pile.format.is_rectangle or all(deck.template_of(pile, card).name == "token" for card in pile.cards)


def _pile_odds(pile: Pile, share: int | Sequence[Card], players: int, chance: Random) -> PileOdds:
    """`share` is what each player is dealt: so many at random, or these cards."""
    names = [name_of(card) for card in pile.cards for _ in range(card.count)]
    copies = Counter(names).most_common()
    if isinstance(share, int):
        size = min(share, pile.total)
        hands = [sorted(chance.sample(names, size)) for _ in range(_SAMPLE_HANDS)]
        odds = {name: float(chance_within(count, pile.total, size)) for name, count in copies}
    else:
        size = len(share)
        hand = sorted(map(name_of, share))
        hands = [hand] * _SAMPLE_HANDS
        odds = {name: float(name in hand) for name, _ in copies}
    rounds = max(pile.total - size * players, 0) // players
    return PileOdds(pile.id, hand=size, rounds=rounds, sample_hands=hands if size else [], opening_odds=odds)


def _describe_pile(outcome: Outcome, pile: Pile, odds: PileOdds) -> None:
    if odds.hand * outcome.players > pile.total:
        dealing = f"deal {odds.hand} to each of {plural(outcome.players, 'player')}"
        outcome.findings.append(f"With {plural(pile.total, 'card')}, {pile.label} is too small to {dealing}.")
    else:
        lasts = plural(odds.rounds, "full round")
        outcome.findings.append(f"At one draw a turn, {pile.label} lasts {lasts} after the deal.")
    if odds.hand:
        outcome.lists[f"Sample hands from {pile.label}"] = [", ".join(hand) for hand in odds.sample_hands]
        bars = [Estimate(name, chance) for name, chance in odds.opening_odds.items()]
        title = f"At least one in an opening hand of {odds.hand} from {pile.label}"
        outcome.charts.append(Chart(title, bars[:_MAX_BARS]))
        if len(bars) > _MAX_BARS:
            outcome.caveat += f" The chart of {pile.label} shows only {_MAX_BARS} cards: those with the most copies."
