"""Adding and removing piles, and moving a card from one to another. A pile's name is an ordinary setting."""

from itertools import count

from generator.deck.lists.worksheets import pile_id
from generator.deck.model import Card, Deck, Pile
from generator.diagnostics import Fault, plural, quoted
from generator.edit.cards import fields_of, in_workbook, nodes_of, open_file
from generator.edit.design.deck_file import DeckFile, save_whole
from generator.edit.design.trees import tidied, tree_of
from generator.edit.design.yaml_tree import YamlTree, on_a_line
from generator.edit.open_files import OpenFiles
from generator.edit.roster import written_id
from generator.edit.saves import HistoryStep
from generator.edit.workspace import Workspace
from generator.source.nodes import Node, Row, Scalar

_LONGEST_NAME = 60


def add_pile(workspace: Workspace, name: str, author: str) -> None:
    """It starts with one card, since a pile cannot be empty."""
    title = " ".join(str(tidied(name)).split())
    if not 0 < len(title) <= _LONGEST_NAME:
        raise Fault("cannot-edit", "a pile needs a short name", "type one like Events")
    with workspace.editing() as snapshot:
        if any(pile_id(title) == pile_id(pile.title) for pile in snapshot.deck.piles):
            raise Fault("cannot-edit", f"there is a pile called {quoted(title)} already", "choose another name")
        file = DeckFile(workspace)
        file.declare_piles()
        keys = (pile_id(title if number == 1 else f"{title} {number}") for number in count(1))
        key = next(key for key in keys if file.tree.node(("piles", key)) is None)
        file.tree.put(("piles", key), {"title": title, "cards": [{"name": f"New {title} card"}]})
        file.save(HistoryStep(f"Added the pile {quoted(title)}", author), more_cards=1)


def remove_pile(workspace: Workspace, key: str, cards_seen: int, author: str) -> None:
    """With its cards. `cards_seen` is how many the person was told that it has."""
    with workspace.editing() as snapshot:
        if len(snapshot.deck.piles) == 1:
            raise Fault("cannot-edit", "this is the deck's last pile", "add another first")
        if snapshot.pile(key).total != cards_seen:
            raise Fault("cannot-edit", "someone has just changed this pile", "look at it, then remove it again")
        file = DeckFile(workspace)
        pile = workspace.latest.pile(key)
        file.declare_piles()
        file.tree.clear(("piles", key))
        file.tree.clear(("deal", key))
        file.simplify_piles()
        if rows := _own_rows_in_a_shared_file(file.deck, pile):
            name, sheet = open_file(workspace, rows[0])
            sheet.remove(rows)
            file.others[name] = sheet.data
        label = f"Removed the pile {quoted(pile.title)} and its {plural(pile.total, 'card')}"
        file.save(HistoryStep(label, author, replaces=True), more_cards=-len(pile.written_cards))


def move_card(workspace: Workspace, key: str, to_pile: str, author: str) -> None:
    with workspace.editing() as snapshot:
        pile, card = snapshot.card(key)
        target = snapshot.pile(to_pile)
        if target is pile:
            return
        if len(pile.written_cards) == 1:
            raise Fault("cannot-edit", "this would leave its pile empty", "add another card to that pile first")
        last = target.cards[-1].entries.node
        if card.twins or any(isinstance(node, Row) for node in (card.entries.node, last)):
            files = _moved_by_fields(workspace, card, last)
        else:
            files = _moved_by_lines(workspace, card.entries.node, last)
        label = f"Moved {quoted(written_id(card))} to the pile {quoted(target.title)}"
        save_whole(workspace, files, HistoryStep(label, author))


def _own_rows_in_a_shared_file(deck: Deck, pile: Pile) -> list[Node]:
    """They name the pile, so they cannot stay. A file or sheet that only this pile reads is left as it is."""
    others = {(node.source, node.line) for each in deck.piles if each is not pile for node in nodes_of(each.cards)}
    shared = {source for source, _ in others}
    rows = [node for node in nodes_of(pile.written_cards) if isinstance(node, Row) and node.source in shared]
    return [row for row in rows if (row.source, row.line) not in others]


def _moved_by_lines(workspace: Workspace, card: Node, last: Node) -> dict[str, bytes]:
    """The card keeps its comments."""
    old_name = workspace.name_of(card.source.path)
    new_name = workspace.name_of(last.source.path)
    trees = {name: YamlTree(open_file(workspace, node)[1].data) for name, node in ((old_name, card), (new_name, last))}
    old_path = trees[old_name].trail_of(card)
    new_path = trees[new_name].trail_of(last)
    value = tree_of(trees[old_name].node(old_path))
    trees[new_name].insert(new_path[:-1], int(new_path[-1]) + 1, value, trees[old_name].lines_of_item(old_path))
    index = int(old_path[-1])
    trees[old_name].remove_run(old_path[:-1], index, index)
    return {name: tree.data for name, tree in trees.items()}


def _moved_by_fields(workspace: Workspace, card: Card, last: Node) -> dict[str, bytes]:
    if in_workbook(last) or in_workbook(card.entries.node):
        raise Fault("cannot-edit", "these cards are in a workbook or list", "convert it to CSV first")
    fields = {name: text for name, text in fields_of(card).items() if name != "pile"}
    for name, (_, node) in card.written.typed.items():
        if name == "effects" and not isinstance(node, Scalar):
            fields[name] = on_a_line(tree_of(node))
        elif not isinstance(node, Scalar):
            raise Fault("cannot-edit", f"the list in {quoted(name)} cannot be moved from here", "move it under Files")
    files = OpenFiles(workspace)
    for node in sorted([last, *nodes_of([card])], key=lambda node: -node.line):  # later rows first, as files need
        if node is last:
            files.holding(last).add(last, [fields])
        else:
            files.holding(node).remove([node])
    return files.data
