"""One-click fixes. A remedy is applied only while the deck still has the problem that it was offered for."""

from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property, partial

from generator.deck.model import Card, Deck, Pile
from generator.deck.scope import DeckScope
from generator.deck.settings import Check
from generator.diagnostics import Fault, Position, Problem, Problems, plural, quoted
from generator.edit.cards import in_workbook
from generator.edit.near_misses import near_miss_remedies
from generator.edit.open_files import OpenFiles, Remedy
from generator.edit.problem_places import ProblemPlaces
from generator.edit.saves import HistoryStep
from generator.edit.totals import stated_totals, write_totals, wrong_totals
from generator.edit.workspace import Workspace
from generator.expressions.budget import Budget
from generator.naming import digest
from generator.rules import check_rules
from generator.rules.checks import recounts
from generator.source.nodes import Node, Scalar, Sequence, scalars
from generator.source.schema import Entries

_USUAL_PLAYERS = "2-4"


def apply_remedy(workspace: Workspace, code: str, author: str) -> None:
    with workspace.editing() as snapshot:
        problems = Problems(snapshot.deck.problems)
        check_rules(DeckScope(snapshot.deck), problems)
        remedies = Remedies(snapshot.deck)
        for problem in problems.in_order():
            if remedy := remedies.of(problem).get(code):
                files = OpenFiles(workspace)
                remedy.change(files)
                workspace.save(files.data, HistoryStep(remedy.done, author))
                return
        message = "this is fixed already, or the deck has changed, so nothing was done"
        raise Fault("cannot-edit", message, "look at the list of problems again")


class Remedies:
    """For one reading of a deck."""

    def __init__(self, deck: Deck) -> None:
        self._deck = deck
        self._budget = Budget()
        self._totals = stated_totals(deck)
        self.places = ProblemPlaces(deck)

    def of(self, problem: Problem) -> dict[str, Remedy]:
        """Each by a code that stays the same only as long as the problem and its numbers do."""
        found = [
            *self._for_check(problem),
            *self._for_total(problem),
            *self._for_deal(problem),
            *self._for_near_miss(problem),
            *self._for_typing(problem),
        ]
        return {digest(each.done, problem.message, problem.detail, problem.quote): each for each in found}

    def check_at(self, problem: Problem) -> Check | None:
        return next((check for check in self._deck.checks if _is_at(problem, check.position)), None)

    def _for_check(self, problem: Problem) -> Iterator[Remedy]:
        check = self.check_at(problem)
        if check and problem.code == "check-failed":
            with suppress(Fault), self._budget.in_use():  # with other counts, it may divide by zero
                counts = recounts(check, self._deck)
                yield from (_recount(card, count) for card, count in counts.items() if _can_change(card))
        listed = self._deck.entries.node_of("checks")
        if problem.severity != "error" or not isinstance(listed, Sequence):
            return
        for item in listed.items:
            if any(_is_at(problem, node.position) for node in (item, *scalars(item))):
                name = quoted(check.why or check.text) if check else "that checked nothing"
                yield Remedy("Remove this check", f"Removed the check {name}", partial(_drop, item))

    def _for_total(self, problem: Problem) -> Iterator[Remedy]:
        for total in self._totals:
            if _is_at(problem, total.node.position) and not in_workbook(total.node):
                yield self._accept_totals
                if total.node.source.cells is None:
                    done = f"Removed the total of {total.node.text.strip()}"
                    yield Remedy("Stop checking this total", done, partial(_drop, total.node))
        if problem.code == "unknown-type":
            for owner in (self._deck.entries, *(pile.entries for pile in self._deck.piles)):
                if name := _key_at(problem, owner.get("totals")):
                    node = owner["totals"].node_of(name)
                    yield Remedy("Stop checking this total", f"Removed the total for {name}", partial(_drop, node))

    @cached_property
    def _accept_totals(self) -> Remedy:
        totals = [total for total in wrong_totals(self._deck) if not in_workbook(total.node)]
        numbers = ", ".join(str(total.actual) for total in totals)
        done = f"Changed the totals to match the counts ({numbers})"
        return Remedy("The counts are right: change the totals", done, partial(write_totals, totals))

    def _for_deal(self, problem: Problem) -> Iterator[Remedy]:
        deck = self._deck
        if problem.code == "no-players" and "players" not in deck.places and deck.entries.node.source.text:
            yield Remedy(f"Say that {_USUAL_PLAYERS} can play", "Set the number of players", self._set_players)
        deal = deck.entries.get("deal")
        if isinstance(deal, int) and _is_at(problem, deck.entries.at("deal")):
            yield from self._deal_fewer(deck.entries.typed["deal"][1], deck.total)
        if isinstance(deal, int) and problem.code == "unknown-pile" and _key_at(problem, deck.entries) == "deal":
            yield _stop_dealing("cards", deck.entries.typed["deal"][1])
        if not isinstance(deal, Entries):
            return
        if name := _key_at(problem, deal):
            yield _stop_dealing(name, deal.typed[name][1])
        piles = {pile.id.casefold(): pile for pile in deck.piles}
        for name, share in deal.items():
            pile = piles.get(name.casefold())
            if pile and isinstance(share, Entries):
                yield from self._for_named_cards(problem, pile, share)
            elif pile and _is_at(problem, deal.at(name)):
                yield from self._deal_fewer(deal.typed[name][1], pile.total)

    def _for_named_cards(self, problem: Problem, pile: Pile, share: Entries) -> Iterator[Remedy]:
        if name := _key_at(problem, share):
            yield _stop_dealing(name, share.typed[name][1])
        for name, each in share.items():
            cards = [card for card in pile.cards if card.name.casefold() == name.casefold()]
            if cards and _is_at(problem, share.at(name)):
                have = sum(card.count for card in cards)
                if _can_change(cards[0]):
                    yield _recount(cards[0], cards[0].count + each * self._deck.most_players - have)
                yield from self._deal_fewer(share.typed[name][1], have)

    def _deal_fewer(self, node: Node, have: int) -> Iterator[Remedy]:
        each = have // self._deck.most_players
        if isinstance(node, Scalar):
            done = f"Changed the deal from {node.text.strip()} to {each} each"
            yield Remedy(f"Deal {each} to each player", done, lambda files: files.replace(node, str(each)))

    def _set_players(self, files: OpenFiles) -> None:
        root = self._deck.entries.node
        files.holding(root).set(root, "players", _USUAL_PLAYERS)

    def _for_near_miss(self, problem: Problem) -> Iterator[Remedy]:
        if problem.code == "near-miss" and (place := self.places.of(problem)):
            yield from near_miss_remedies(self._deck, place.card, place.field)

    def _for_typing(self, problem: Problem) -> Iterator[Remedy]:
        if problem.fixed_line is not None:
            yield Remedy("Fix this line", f"Fixed a typo on line {problem.line}", partial(_fix_line, problem))


def _is_at(problem: Problem, at: Position) -> bool:
    sheet = (problem.cell or "").rpartition("!")[0]
    return (problem.file, sheet, problem.line, problem.column) == (at.source.path, at.source.sheet, at.line, at.column)


def _key_at(problem: Problem, owner: Entries | None) -> str | None:
    if owner is None:
        return None
    return next((name for name in owner.typed if _is_at(problem, owner.key_at(name))), None)


def _can_change(card: Card) -> bool:
    """A pattern's count is that of all its cards, so it cannot fix the number of one."""
    return not card.pattern and not in_workbook(card.entries.node)


def _recount(card: Card, count: int) -> Remedy:
    def change(files: OpenFiles) -> None:
        file = files.holding(card.entries.node)
        file.set(card.entries.node, "count", str(count))
        file.remove([twin.node for twin in card.twins])

    name = quoted(card.name or card.id)
    done = f"Changed the copies of {name} from {card.count} to {count}"
    return Remedy(f"Make it {plural(count, 'copy', 'copies')} of {name}", done, change)


def _stop_dealing(name: str, node: Node) -> Remedy:
    return Remedy(f"Stop dealing {quoted(name)}", f"Stopped dealing {quoted(name)}", partial(_drop, node))


def _drop(node: Node, files: OpenFiles) -> None:
    files.yaml_holding(node).drop(node)


def _fix_line(problem: Problem, files: OpenFiles) -> None:
    assert problem.line and problem.fixed_line is not None
    lines = files.text(problem.file).split("\n")
    lines[problem.line - 1] = problem.fixed_line
    files.rewrite(problem.file, "\n".join(lines))
