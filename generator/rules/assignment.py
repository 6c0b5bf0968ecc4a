"""An assignment: the teacher's own checks, for every deck of a class."""

from collections.abc import Iterator
from pathlib import Path

from generator.deck.read_settings import read_checks
from generator.deck.schema import DECK
from generator.deck.scope import DeckScope
from generator.diagnostics import Fault, Position, Problems, Source, plural
from generator.expressions.budget import Budget
from generator.rules.checks import parse_check, run_checks
from generator.rules.verdicts import Verdict
from generator.source.files import Files
from generator.source.repair import read_yaml
from generator.source.schema import Entries, Key, Record
from generator.source.values import COUNT, SWITCH

ASSIGNMENT = Record(
    'settings like "max_cards: 54"',
    {
        "min_cards": Key(COUNT, "The fewest cards, copies included."),
        "max_cards": Key(COUNT, "The most cards."),
        "max_sheets": Key(COUNT, "The most sheets of paper that the cards may take, with all their sets."),
        "rulebook": Key(SWITCH, "Each deck must have a written rulebook."),
        "stat_sheets": Key(SWITCH, "Each deck must have stat sheets."),
        "checks": Key(DECK.keys["checks"].shape, "Further checks, written as in a deck."),
    },
)


def read_assignment(path: Path, problems: Problems) -> Entries | None:
    with problems.at(Position(Source(str(path)))):
        files = Files(path.parent, loose=True)
        if root := read_yaml(files.read_source(files.find(path.name), problems), problems):
            entries: Entries | None = ASSIGNMENT.read(root, "an assignment", problems)
            if entries is not None and not entries.typed and not problems.errors:
                raise Fault("bad-value", "this assignment asks for nothing", "give it a line like max_cards: 54")
            return entries
    return None


def check_expressions(assignment: Entries, problems: Problems) -> None:
    """Reports the checks that could not be read, whatever the deck."""
    for check in read_checks(assignment, problems):
        with Budget().in_use(), problems.at(check.position):
            parse_check(check)


def check_assignment(assignment: Entries, scope: DeckScope, sheets: int | None, problems: Problems) -> list[Verdict]:
    with Budget().in_use():
        verdicts = [
            *_settings(assignment, scope, sheets),
            *run_checks(read_checks(assignment, problems), scope, problems),
        ]
    for verdict in verdicts:
        if verdict.fault:
            problems.add(verdict.fault, verdict.position)
    return verdicts


def _settings(assignment: Entries, scope: DeckScope, sheets: int | None) -> Iterator[Verdict]:
    deck = scope.deck

    def verdict(key: str, holds: bool, wanted: str, found: str, hint: str) -> Verdict:
        fault = Fault("assignment", f"the assignment asks for {wanted}, but {deck.location.name} has {found}", hint)
        return Verdict(f"the assignment asks for {wanted}", found, assignment.at(key), None if holds else fault)

    cards = deck.total if deck.complete else None
    for key, noun, actual in (
        ("min_cards", "card", cards),
        ("max_cards", "card", cards),
        ("max_sheets", "sheet", sheets),
    ):
        if key in assignment and actual is not None:
            bound, is_most = assignment[key], key.startswith("max")
            wanted = f"at {'most' if is_most else 'least'} {plural(bound, noun)}"
            hint = (
                f"{'remove' if is_most else 'add'} {plural(abs(actual - bound), noun)}{' of cards' * (noun == 'sheet')}"
            )
            yield verdict(key, actual <= bound if is_most else actual >= bound, wanted, plural(actual, noun), hint)
    documents = (
        ("rulebook", "a rulebook", bool(deck.rulebook_file), "write the rules in rulebook.md, beside deck.yaml"),
        ("stat_sheets", "stat sheets", "stat_sheets" in deck.entries, "add stat_sheets: to deck.yaml"),
    )
    for key, wanted, present, hint in documents:
        if assignment.get(key) and deck.piles:
            yield verdict(key, present, wanted, wanted if present else "none", hint)
