"""Playtests one deck."""

from dataclasses import dataclass

from generator.build.job import Progress
from generator.deck.model import Deck
from generator.deck.scope import DeckScope
from generator.diagnostics import Fault, Problems, listed, plural, quoted
from generator.games.catalog import rules_named
from generator.games.game_deck import GameDeck, name_of
from generator.playtest.outcome import Outcome
from generator.playtest.simulation import Simulation, play_games
from generator.playtest.statistics import describe
from generator.playtest.without_rules import describe_without_rules
from generator.rules import check_rules

_USUAL_PLAYERS = 4
_CAVEAT = (
    "Bots are not people: they never bluff, bargain or bear a grudge. Trust the differences between two decks more "
    "than the figures, and play it for real. Each ± is a margin of error that holds 95 times in 100."
)


@dataclass(frozen=True)
class PlaytestOptions:
    players: int | None = None
    games: int = 5000
    seed: int = 1
    bots: str = "sensible"
    variant: str = ""
    narrate: bool = False
    cores: int | None = None


def playtest(deck: Deck, options: PlaytestOptions, progress: Progress | None = None) -> Outcome:
    problems = Problems(deck.problems)
    check_rules(DeckScope(deck), problems)
    outcome = Outcome(deck, ())
    with problems.at(deck.entries.at("players")):
        players = _players(deck, options)
    with problems.at(deck.entries.at("playtest")):
        if not problems.errors and "playtest" in deck.entries:
            _simulate(outcome, players, options, problems, progress)
        elif not problems.errors:
            if options.variant or options.narrate:
                raise Fault("bad-options", "this deck names no rules to play by", "leave out --variant and --narrate")
            describe_without_rules(outcome, players, options.seed)
    outcome.problems = problems.in_order()
    return outcome


def _players(deck: Deck, options: PlaytestOptions) -> int:
    allowed = deck.players
    usual = min(allowed, key=lambda number: abs(number - _USUAL_PLAYERS)) if allowed else _USUAL_PLAYERS
    players: int = options.players or deck.entries.get("best_with") or usual
    if allowed and players not in allowed:
        message = f"this game is for {allowed[0]} to {allowed[-1]} players, not {players}"
        raise Fault("bad-options", message, "change --players, or players: in the deck")
    if "playtest" in deck.entries and not (allowed and players > 1):
        raise Fault(
            "no-players", "these rules need at least 2 players, and the deck must say how many", "write players: 2-6"
        )
    return players


def _simulate(
    outcome: Outcome, players: int, options: PlaytestOptions, problems: Problems, progress: Progress | None
) -> None:
    deck, variant = outcome.deck, options.variant
    rules = rules_named(name := deck.entries["playtest"])
    if variant and variant not in rules.variants:
        hint = f"use {listed(f'{key} ({meaning})' for key, meaning in rules.variants.items())}"
        raise Fault("bad-options", f"these rules have no variant {quoted(variant)}", hint)
    game_deck = GameDeck(deck, problems)
    simulation = Simulation(name, rules.prepare(game_deck, variant), players, options.bots, options.seed)
    if problems.errors:
        return
    for card in game_deck.undeclared:
        has_effects = game_deck.effects[card] is not None
        message = (
            f"{card.label} {'is never drawn by these rules' if has_effects else 'has no effects:, so it does nothing'}"
        )
        hint = (
            "move it into a pile that they use" if has_effects else "copy those of a card like it, or write effects: []"
        )
        problems.warning("undeclared-effect", f"in a playtest, {message}", hint, card.entries.at("name"))
    undeclared = list(dict.fromkeys(map(name_of, game_deck.undeclared)))
    games = 1 if options.narrate else options.games
    outcome.heading = f"{plural(games, 'game')} of {players} {options.bots} bots, seed {options.seed}"
    outcome.heading += f"; {rules.variants[variant]}" if variant else ""
    outcome.caveat = _CAVEAT
    outcome.data = {"games": games, "players": players, "seed": options.seed, "rules": name, "bots": options.bots}
    outcome.data |= {"variant": variant or None, "undeclared": undeclared}
    if undeclared:
        outcome.findings.append(f"Not simulated, so these figures leave out what they do: {listed(undeclared, 'and')}.")
    if options.narrate:
        outcome.data["story"] = outcome.lists["Turn by turn"] = next(simulation.play(range(1), narrated=True)).log or []
        outcome.caveat = "Another --seed gives another game."
    else:
        describe(outcome, play_games(simulation, games, options.cores, progress), players, game_deck.names)
