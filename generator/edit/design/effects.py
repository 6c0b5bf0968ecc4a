"""What a card does in a playtest: the words that its game offers, and saving them on the card."""

from dataclasses import dataclass
from typing import Literal

from generator.deck.model import Card, Deck
from generator.deck.schema import WRITTEN_OUT
from generator.diagnostics import Fault, Problems, Source, quoted
from generator.edit.cards import nodes_of, open_file
from generator.edit.csv_file import CsvFile
from generator.edit.design.settings import SettingEdit
from generator.edit.design.trees import Tree, merge, tree_of
from generator.edit.design.yaml_tree import YamlTree, on_a_line
from generator.edit.roster import written_id
from generator.edit.saves import Answer, HistoryStep
from generator.edit.workspace import Workspace
from generator.edit.yaml_file import YamlFile
from generator.games import vocabulary
from generator.games.catalog import effect_vocabulary, words_of
from generator.games.effects import effects_of
from generator.source.nodes import Node, Row, Scalar
from generator.source.schema import KnownKeys
from generator.source.values import SWITCH
from generator.source.yaml_nodes import compose

Takes = Literal["amount", "word", "switch", "menu", "effects", "branches", "choices"]
_TAKES: list[tuple[object, Takes]] = [
    (vocabulary.AMOUNT, "amount"),
    (vocabulary.WORD, "word"),
    (vocabulary.EFFECTS, "effects"),
    (vocabulary.NAMED_BRANCHES, "choices"),
    (SWITCH, "switch"),
]


@dataclass(frozen=True)
class OfferedWord:
    takes: Takes
    options: list[str]  # of a menu, or the names of its branches
    meaning: str
    beside: tuple[str, ...]


def offered_words(deck: Deck) -> dict[str, OfferedWord]:
    return {name: _offered(word) for name, word in words_of(deck.playtest).items()}


def effects_on(card: Card) -> Tree:
    node = card.written.node_of("effects")
    if isinstance(node, Scalar) and node.text.startswith(WRITTEN_OUT):
        return tree_of(compose(Source("", node.text), Problems()))
    return tree_of(node)


def change_effects(workspace: Workspace, key: str, edit: SettingEdit, author: str) -> Answer:
    """Like `change_setting`."""
    with workspace.editing() as snapshot:
        _, card = snapshot.card(key)
        value, clashes = merge(edit.seen, edit.value, effects_on(card))
        if clashes and not edit.over:
            return {"clash": True}
        name, file = open_file(workspace, card.entries.node)
        if isinstance(row := card.entries.node, Row):
            _write_in_cells(file, row, nodes_of([card]), on_a_line(value))
            data = file.data
        else:
            tree = YamlTree(file.data, encoding=workspace.encoding_of(name))
            _write_in_lines(tree, nodes_of([card]), value)
            data = tree.data
        trial = workspace.try_out({name: data}, same_cards=True)
        place = [each for _, each in snapshot.deck.cards()].index(card)
        changed = [each for _, each in trial.deck.cards()][place]
        if effects_on(changed) != value:
            raise Fault("cannot-edit", "this card's file would not be read as effects", "change it under Files")
        _refuse_typos(changed, trial.deck, _typos(card, snapshot.deck))
        workspace.keep(trial, HistoryStep(f"Changed the effects of {quoted(written_id(card))}", author))
        return {}


def _write_in_lines(tree: YamlTree, copies: list[Node], value: Tree) -> None:
    for path in [tree.trail_of(node) for node in copies]:
        if isinstance(tree.node(path), Scalar):
            tree.put(path, {"name": tree_of(tree.node(path))})
        tree.put((*path, "effects"), value)


def _write_in_cells(file: YamlFile | CsvFile, row: Row, copies: list[Node], text: str) -> None:
    """A column called Effects is taken for the card's text, unless there is one called Text too."""
    if isinstance(file, CsvFile) and row.heading_row and "effects" not in row.columns.values():
        column = 1 + max(column for cells in (row.source.cells or {}).values() for column in cells)
        file.put(row.heading_row, column, "Effects")
        if "text" not in row.columns.values():
            file.put(row.heading_row, column + 1, "Text")
        for node in copies:
            file.put(node.line, column, text)
    else:
        for node in copies:
            file.set(node, "effects", text)


def _offered(word: vocabulary.EffectWord) -> OfferedWord:
    takes = next((takes for schema, takes in _TAKES if word.takes is schema), None)
    options = []
    if isinstance(word.takes, KnownKeys):
        takes = "branches"
        options = list(word.takes.keys)
    elif not takes:
        options = word.takes.json_schema()["enum"]
    return OfferedWord(takes or "menu", options, word.meaning.replace("`", ""), word.beside)


def _typos(card: Card, deck: Deck) -> dict[str, Fault]:
    problems = Problems()
    effects_of(card, deck, effect_vocabulary(), problems)
    return {each.message: Fault(each.code, each.message, each.hint) for each in problems.in_order()}


def _refuse_typos(card: Card, deck: Deck, known: dict[str, Fault]) -> None:
    for message, fault in _typos(card, deck).items():
        if message not in known:
            raise fault
