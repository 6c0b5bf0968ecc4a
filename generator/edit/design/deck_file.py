"""The file that holds a deck's settings: opening it, making room in it, and saving it if the deck stays whole."""

from collections.abc import Mapping

from generator.deck.model import Deck
from generator.diagnostics import Fault, quoted
from generator.edit.converting import unused_name
from generator.edit.design.trees import Tree, node_at, tree_of
from generator.edit.design.yaml_tree import YamlTree
from generator.edit.roster import listings
from generator.edit.saves import HistoryStep
from generator.edit.workspace import Workspace
from generator.edit.yaml_quoting import safely
from generator.imposition.grid import papers_for
from generator.safe_write import write_all
from generator.source import nodes


class DeckFile:
    """Use it inside `Workspace.editing`. The deck must have a YAML file. `others` are saved along with it."""

    def __init__(self, workspace: Workspace) -> None:
        _move_questions_out(workspace)
        self._workspace = workspace
        self.deck = workspace.latest.deck
        self.name = workspace.location.file.name
        self.others: dict[str, bytes] = {}
        self.tree = YamlTree(workspace.read(self.name) or b"")
        if isinstance(self.tree.node(()), nodes.Sequence):
            self.tree.nest((), "cards")

    def declare_piles(self) -> None:
        """Gives each pile a group of its own under `piles:`."""
        if self.tree.node(("piles",)) is None:
            self._cards_to_piles()
        for pile in self.deck.piles:
            if not isinstance(self.tree.node(("piles", pile.id)), nodes.Mapping | None):
                self.tree.nest(("piles", pile.id), "cards")

    def simplify_piles(self) -> None:
        """The opposite of `declare_piles`, for one pile that nobody has named. Or else "Cards" prints on every card."""
        piles = tree_of(self.tree.node(("piles",)))
        pile = piles.get("cards") if isinstance(piles, dict) and len(piles) == 1 else None
        if isinstance(pile, dict) and list(pile) == ["cards"]:
            self.tree.unnest(("piles", "cards"))
            self.tree.unnest(("piles",))
            self.tree.rename(("piles",), "cards")

    def save(self, step: HistoryStep, more_cards: int = 0) -> None:
        """Refuses a change that gives the deck a new error, or another number of cards than was meant."""
        save_whole(self._workspace, {self.name: self.tree.data} | self.others, step, more_cards)

    def _cards_to_piles(self) -> None:
        first = self.deck.piles[0]
        if first.title:  # they are the sheets of a workbook, or the names in a Pile column
            cards = tree_of(self.tree.node(("cards",)))
            piles: Tree = {pile.id: {"title": pile.title, "cards": cards} for pile in self.deck.piles}
            self.tree.put(("piles",), piles)
            self.tree.clear(("cards",))
        else:
            self.tree.nest(("cards",), first.id)
            self.tree.rename(("cards",), "piles")


def save_whole(workspace: Workspace, files: Mapping[str, bytes], step: HistoryStep, more_cards: int = 0) -> None:
    trial = workspace.try_out(files)
    _refuse_new_errors(workspace.latest.deck, trial.deck)
    _refuse_unprintable_sizes(workspace.latest.deck, trial.deck)
    if len(listings(trial.deck)) != len(workspace.roster) + more_cards:
        raise Fault("cannot-edit", "this would change which cards the deck has", "change it under Files")
    workspace.keep(trial, step)


def _refuse_new_errors(before: Deck, after: Deck) -> None:
    known = {(problem.code, problem.message) for problem in before.problems}
    for problem in after.problems:
        is_wrong = problem.severity == "error" or problem.code == "unknown-placeholder"
        if is_wrong and (problem.code, problem.message) not in known:
            if name := _removed_value(before, after):
                hint = "take it out of the cards, stat sheets and rulebook first"
                raise Fault(problem.code, f"the value {quoted(name)} is still used", hint)
            raise Fault(problem.code, problem.message, problem.hint)


def _refuse_unprintable_sizes(before: Deck, after: Deck) -> None:
    """One that needs larger paper is saved, since the paper is chosen later."""
    known = {pile.format for pile in before.piles}
    for pile in after.piles:
        if pile.format not in known and not papers_for(pile.format.size):
            raise Fault("card-too-large", f"a card of {pile.format} does not fit on any paper", "choose a smaller size")


def _removed_value(before: Deck, after: Deck) -> str:
    old = tree_of(node_at(before.entries.node, ("values",)))
    names = list(old) if isinstance(old, dict) else []
    return next((name for name in names if node_at(after.entries.node, ("values", name)) is None), "")


def _move_questions_out(workspace: Workspace) -> None:
    """Questions and answers are understood only in a file that holds nothing else."""
    deck = workspace.latest.deck
    is_table = any(isinstance(card.entries.node, nodes.Row) for _, card in deck.cards())
    if is_table and isinstance(deck.entries.node, nodes.Sequence):
        file = workspace.location.file
        name = unused_name(workspace, f"{file.stem}-cards", ending=".yaml")
        with workspace.writing():
            write_all([(workspace.path(name), workspace.read(file.name) or b"")])
        step = HistoryStep(f"Moved the cards to {name}, to make room for settings")
        workspace.save({file.name: f"cards: {safely(name, False)}\n".encode()}, step)
