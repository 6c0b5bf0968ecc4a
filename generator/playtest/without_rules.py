"""What can be known of a deck without its rules: sample hands, the odds of an opening hand, how long piles last."""

from collections import Counter
from random import Random

from generator.diagnostics import plural
from generator.games.game_deck import name_of
from generator.playtest.outcome import Chart, Estimate, Outcome
from generator.rules.dealing import dealt_to_each
from generator.rules.odds import chance_within

_USUAL_HAND, _SAMPLES, _MOST_BARS = 5, 3, 30


def describe_without_rules(outcome: Outcome, players: int, seed: int) -> None:
    deck, chance, piles = outcome.deck, Random(seed), []
    outcome.heading = f"{plural(players, 'player')}, with no rules to play by"
    guess = (
        ""
        if "deal" in deck.entries
        else f"The deck has no deal:, so a hand is taken to be {_USUAL_HAND} cards of each pile. "
    )
    outcome.caveat = (
        f"{guess}These odds are exact. Bots play whole games only of the bundled games, and decks made from them."
    )
    dealt = dealt_to_each(deck)
    for pile in (pile for pile in deck.piles if pile.total):
        names = [name_of(card) for card in pile.cards for _ in range(card.count)]
        share = dealt.get(pile, 0) if "deal" in deck.entries else _USUAL_HAND
        fixed = [] if isinstance(share, int) else list(map(name_of, share))
        size = min(share, pile.total) if isinstance(share, int) else len(fixed)
        rounds = max(pile.total - size * players, 0) // players
        outcome.findings.append(
            f"At one draw a turn, {pile.label} lasts {plural(rounds, 'full round')} after the deal."
        )
        hands = [sorted(fixed or chance.sample(names, size)) for _ in range(_SAMPLES if size else 0)]
        odds = {
            name: float(name in fixed if fixed else chance_within(copies, pile.total, size))
            for name, copies in Counter(names).most_common()
        }
        if size:
            outcome.lists[f"Sample hands from {pile.label}"] = [", ".join(hand) for hand in hands]
            title = f"At least one in an opening hand of {size} from {pile.label}"
            outcome.charts.append(Chart(title, [Estimate(*pair) for pair in list(odds.items())[:_MOST_BARS]]))
        piles.append({"id": pile.id, "hand": size, "rounds": rounds, "sample_hands": hands, "opening_odds": odds})
    outcome.data |= {"games": 0, "players": players, "rules": None, "piles": piles}
