"""Playtests one deck."""

from dataclasses import dataclass

from generator.balance.judge import judge_balance
from generator.build.job import Progress
from generator.deck.model import Deck
from generator.deck.scope import DeckScope
from generator.diagnostics import Fault, Problems, listed, plural, quoted
from generator.games import BotStyle
from generator.games.catalog import rules_named
from generator.games.game_deck import GameDeck, name_of
from generator.playtest.analysis import describe
from generator.playtest.outcome import Outcome
from generator.playtest.results import Narration, Settings
from generator.playtest.simulation import Simulation, play_games
from generator.playtest.without_rules import describe_without_rules
from generator.rules import check_rules

_DEFAULT_PLAYERS = 4
_CAVEAT = (
    "Bots are not people: they never bluff, bargain or hold a grudge. Trust the differences between two decks more "
    "than the figures, and play it for real. Each ± is a margin of error that holds 95 times in 100."
)


@dataclass(frozen=True)
class PlaytestOptions:
    players: int | None = None
    games: int = 5000
    seed: int = 1
    bots: BotStyle = "sensible"
    variant: str = ""
    narrate: bool = False
    cores: int | None = None


def playtest(deck: Deck, options: PlaytestOptions, progress: Progress | None = None) -> Outcome:
    problems = Problems(deck.problems)
    check_rules(DeckScope(deck), problems)
    outcome = Outcome(deck, ())
    with problems.at(deck.places.value("players")):
        outcome.players = _players(deck, options)
    with problems.at(deck.places.value("playtest")):
        if not problems.errors and deck.playtest:
            _simulate(outcome, options, problems, progress)
        elif not problems.errors:
            if options.variant or options.narrate:
                raise Fault("bad-options", "this deck names no rules to play by", "leave out --variant and --narrate")
            describe_without_rules(outcome, options.seed)
    if not problems.errors and not options.narrate:
        outcome.balance = judge_balance(deck)
    outcome.problems = problems.in_order()
    return outcome


def _players(deck: Deck, options: PlaytestOptions) -> int:
    allowed = deck.players
    usual = min(allowed, key=lambda number: abs(number - _DEFAULT_PLAYERS)) if allowed else _DEFAULT_PLAYERS
    players = options.players or deck.best_with or usual
    if allowed and players not in allowed:
        how_many = f"{allowed[0]} to {allowed[-1]} players" if len(allowed) > 1 else plural(allowed[0], "player")
        message = f"this game is for {how_many}, not {players}"
        raise Fault("bad-options", message, "change --players, or players: in the deck")
    if deck.playtest and not (allowed and players > 1):
        raise Fault(
            "no-players", "these rules need at least 2 players, and the deck must say how many", "write players: 2-6"
        )
    return players


def _simulate(outcome: Outcome, options: PlaytestOptions, problems: Problems, progress: Progress | None) -> None:
    name = outcome.deck.playtest
    rules = rules_named(name)
    variant = options.variant
    if variant and variant not in rules.variants:
        hint = f"use {listed(f'{key} ({meaning})' for key, meaning in rules.variants.items())}"
        raise Fault("bad-options", f"these rules have no variant {quoted(variant)}", hint)
    game_deck = GameDeck(outcome.deck, problems)
    components = rules.prepare(game_deck, variant)
    if problems.errors:
        return
    _warn_of_undeclared(game_deck, problems)
    undeclared = list(dict.fromkeys(map(name_of, game_deck.undeclared)))
    if undeclared:
        outcome.findings.append(f"Not simulated, so these figures leave out what they do: {listed(undeclared, 'and')}.")

    games = 1 if options.narrate else options.games
    outcome.settings = Settings(
        games=games,
        players=outcome.players,
        seed=options.seed,
        rules=name,
        bots=options.bots,
        variant=variant or None,
        undeclared=undeclared,
    )
    outcome.heading = f"{outcome.players} {options.bots} bots played {plural(games, 'game')}"
    if options.seed != PlaytestOptions.seed:
        outcome.heading += f", with shuffle number {options.seed}"
    if variant:
        outcome.heading += f"; {rules.variants[variant]}"

    simulation = Simulation(rules, components, outcome.players, options.bots, options.seed)
    if options.narrate:
        story = simulation.play(0, narrated=True).log or []
        outcome.results = Narration(story)
        outcome.lists["Turn by turn"] = story
        outcome.caveat = "For another game, give another shuffle number with --seed."
    else:
        describe(outcome, play_games(simulation, games, options.cores, progress), game_deck.names, rules.causes)
        outcome.caveat = _CAVEAT


def _warn_of_undeclared(game_deck: GameDeck, problems: Problems) -> None:
    for card in game_deck.undeclared:
        if game_deck.effects[card] is None:
            message = f"in a playtest, {card.label} has no effects:, so it does nothing"
            hint = "copy the effects of a card like it, or write effects: []"
        else:
            message = f"in a playtest, {card.label} is never drawn by these rules"
            hint = "move it into a pile that they use"
        problems.warning("undeclared-effect", message, hint, card.places.value("name"))
