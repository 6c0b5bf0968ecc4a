"""An assignment: the teacher's own checks, for every deck of a class."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from generator.deck.model import Deck
from generator.deck.places import Places
from generator.deck.read_settings import read_checks
from generator.deck.schema import DECK
from generator.deck.scope import DeckScope
from generator.deck.settings import Check
from generator.diagnostics import Fault, Position, Problems, Source, plural
from generator.expressions.budget import Budget
from generator.rules.checks import parse_check, run_checks
from generator.rules.verdicts import Verdict, report_failures
from generator.source.files import Files
from generator.source.repair import read_yaml
from generator.source.schema import Key, KnownKeys
from generator.source.values import COUNT, SWITCH

ASSIGNMENT = KnownKeys(
    'settings like "max_cards: 54"',
    {
        "min_cards": Key(COUNT, "The fewest cards, copies included."),
        "max_cards": Key(COUNT, "The most cards."),
        "max_sheets": Key(COUNT, "The most sheets of paper that the cards may take, with all their sets."),
        "rulebook": Key(SWITCH, "Each deck must have a written rulebook."),
        "stat_sheets": Key(SWITCH, "Each deck must have stat sheets."),
        "checks": Key(DECK.keys["checks"].schema, "Further checks, written as in a deck."),
    },
)


@dataclass(frozen=True)
class Assignment:
    places: Places
    checks: tuple[Check, ...]
    min_cards: int | None = None
    max_cards: int | None = None
    max_sheets: int | None = None
    rulebook: bool = False
    stat_sheets: bool = False


def read_assignment(path: Path, problems: Problems) -> Assignment | None:
    with problems.at(Position(Source(str(path)))):
        files = Files(path.parent, loose=True)
        root = read_yaml(files.read_source(files.find(path.name), problems), problems)
        entries = ASSIGNMENT.read(root, "an assignment", problems) if root else None
        if entries is None:
            return None
        if not entries.typed and not problems.errors:
            raise Fault("bad-value", "this assignment asks for nothing", "give it a line like max_cards: 54")
        return Assignment(Places(entries), **{**entries, "checks": read_checks(entries, problems)})
    return None


def check_expressions(assignment: Assignment, problems: Problems) -> None:
    """Reports the checks that could not be read, whatever the deck."""
    for check in assignment.checks:
        with Budget().in_use(), problems.at(check.position):
            parse_check(check)


def check_assignment(assignment: Assignment, scope: DeckScope, sheets: int | None, problems: Problems) -> list[Verdict]:
    demands = [*_sizes(assignment, scope.deck, sheets), *_documents(assignment, scope.deck)]
    verdicts = [_verdict(demand, assignment, scope.deck) for demand in demands]
    with Budget().in_use():
        verdicts += run_checks(assignment.checks, scope, problems, "change the cards to meet the assignment")
    report_failures(verdicts, problems)
    return verdicts


class _Demand(NamedTuple):
    key: str
    is_met: bool
    wanted: str
    found: str
    hint: str


def _sizes(assignment: Assignment, deck: Deck, sheets: int | None) -> Iterator[_Demand]:
    found = plural(deck.total, "card")
    if deck.complete and (least := assignment.min_cards) is not None:
        hint = f"add {plural(least - deck.total, 'card')}"
        yield _Demand("min_cards", deck.total >= least, f"at least {plural(least, 'card')}", found, hint)
    if deck.complete and (most := assignment.max_cards) is not None:
        hint = f"remove {plural(deck.total - most, 'card')}"
        yield _Demand("max_cards", deck.total <= most, f"at most {plural(most, 'card')}", found, hint)
    if sheets is not None and (most := assignment.max_sheets) is not None:
        hint = f"remove {plural(sheets - most, 'sheet')} of cards"
        yield _Demand("max_sheets", sheets <= most, f"at most {plural(most, 'sheet')}", plural(sheets, "sheet"), hint)


def _documents(assignment: Assignment, deck: Deck) -> Iterator[_Demand]:
    def demand(key: str, wanted: str, has_it: bool, hint: str) -> _Demand:
        return _Demand(key, has_it, wanted, wanted if has_it else "none", hint)

    if assignment.rulebook and deck.piles:
        hint = "write the rules in rulebook.md, beside deck.yaml"
        yield demand("rulebook", "a rulebook", bool(deck.rulebook.file), hint)
    if assignment.stat_sheets and deck.piles:
        yield demand("stat_sheets", "stat sheets", bool(deck.stat_sheets), "add stat_sheets: to deck.yaml")


def _verdict(demand: _Demand, assignment: Assignment, deck: Deck) -> Verdict:
    claim = f"the assignment asks for {demand.wanted}"
    fault = Fault("assignment", f"{claim}, but {deck.location.name} has {demand.found}", demand.hint)
    return Verdict(claim, demand.found, assignment.places.value(demand.key), None if demand.is_met else fault)
