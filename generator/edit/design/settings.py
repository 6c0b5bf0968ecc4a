"""Saves any setting of the form: merged with other people's changes, spliced into the file, and told in History."""

import re
from dataclasses import dataclass

from generator.deck.model import Deck
from generator.diagnostics import Fault, quoted
from generator.edit.design.controls import Group, Setting
from generator.edit.design.deck_file import DeckFile
from generator.edit.design.form import sections_of
from generator.edit.design.pictures import picture_groups
from generator.edit.design.trees import Tree, merge, node_at, tree_of
from generator.edit.design.yaml_tree import YamlTree
from generator.edit.saves import Answer, HistoryStep
from generator.edit.snapshot import Snapshot
from generator.edit.workspace import Workspace
from generator.edit.yaml_text import Trail
from generator.source.nodes import Mapping, Sequence

_TYPED = ("text", "number")  # a run of saves in one of these is one row in History
_ROUND_SIZE = "40mm"
_GONE_WHEN_EMPTY = ("back", "pictures", "totals")


@dataclass(frozen=True)
class SettingEdit:
    """`seen` is the value that the person started from. With `over`, they have chosen theirs over someone else's."""

    seen: Tree
    value: Tree
    over: bool = False


def value_of(deck: Deck, setting: Setting) -> Tree:
    value = tree_of(node_at(deck.entries.node, setting.path))
    is_one_sheet = setting.control == "sheets" and isinstance(value, dict)
    return [value] if is_one_sheet else value


def change_setting(workspace: Workspace, path: Trail, edit: SettingEdit, author: str) -> Answer:
    """If someone else has changed the same thing meanwhile, nothing is saved, and the answer has `clash`."""
    with workspace.editing() as snapshot:
        group, setting = _offered(snapshot, path)
        now = value_of(snapshot.deck, setting)
        value, clashes = merge(edit.seen, edit.value, now)
        if clashes and not edit.over:
            return {"clash": True}
        if (value or "") != (now or ""):
            if setting.control == "values":
                _refuse_bad_values(now, value)
            file = DeckFile(workspace)
            _make_room(file, path)
            _write(file.tree, path, value)
            if path[-1] == "shape":
                _fit_sizes(file, path[:-1], value)
            elif path == ("template",):
                _drop_piles_own_layouts(file)
            topic = f"setting {path}" if setting.control in _TYPED else ""
            file.save(HistoryStep(_in_words(group, setting, value), author, topic=topic))
        return {}


def _offered(snapshot: Snapshot, path: Trail) -> tuple[Group, Setting]:
    groups = [group for section in sections_of(snapshot) for group in section.groups]
    for group in (*groups, *picture_groups(snapshot.deck)):
        for setting in group.settings:
            if setting.path == path:
                return group, setting
    raise Fault("cannot-edit", "what this setting belongs to is not in the deck any more", "History can bring it back")


def _refuse_bad_values(old: Tree, new: Tree) -> None:
    """A card would print a gap or a typo in place of its number."""
    known = old if isinstance(old, dict) else {}
    if isinstance(new, dict):
        for name, value in new.items():
            if value == "" and known.get(name) != "":
                raise Fault("bad-value", f"the value {quoted(name)} is empty", "type its number, or remove it")
            if _is_number(known.get(name, "")) and _is_only_words(value):
                hint = "type it in digits, like 4; for words, add another value"
                raise Fault("bad-value", f"the value {quoted(name)} is a number", hint)


def _is_number(value: Tree) -> bool:
    return isinstance(value, str) and re.fullmatch(r"[-+]?\d+(\.\d+)?", value) is not None


def _is_only_words(value: Tree) -> bool:
    """Not like 2d6, or like {another_value}."""
    return isinstance(value, str) and re.search(r"[\d{]", value) is None


def _make_room(file: DeckFile, path: Trail) -> None:
    """Turns the file's short ways of saying things into those that can take this setting."""
    tree = file.tree
    top = path[:1]
    if top == ("piles",):
        file.declare_piles()
    elif top == ("stat_sheets",) and isinstance(tree.node(top), Mapping):
        tree.nest(top, None)
    elif top in (("types",), ("fields",)):
        # Once a deck lists some of these, any other is taken for a typo.
        names = file.deck.types if top == ("types",) else file.deck.fields
        if not tree_of(tree.node(top)):
            tree.put(top, dict.fromkeys(names, ""))
        elif isinstance(tree.node(top), Sequence):
            tree.names_to_keys(top)


def _write(tree: YamlTree, path: Trail, value: Tree) -> None:
    if value:
        tree.put(path, value)
        return
    owner = path[:-1]
    tree.clear(path)
    if owner and owner[-1] in _GONE_WHEN_EMPTY and not tree_of(tree.node(owner)):
        tree.clear(owner)


def _fit_sizes(file: DeckFile, owner: Trail, shape: Tree) -> None:
    """A rectangle has two lengths and the other shapes have one, so a new shape may need a new size."""
    piles = [pile for pile in file.deck.piles if owner == ("piles", pile.id)]
    deck_shape = file.deck.entries.get("shape", "rectangle")
    was_round = (piles[0].format.shape if piles else deck_shape) != "rectangle"
    is_round = shape not in ("", "rectangle")
    size = (*owner, "card_size")
    if owner and not shape:
        file.tree.clear(size)
    elif is_round != was_round or file.tree.node(size) is None:
        rectangle = "poker" if owner else ""
        _write(file.tree, size, _ROUND_SIZE if is_round else rectangle)
    if not owner:
        for pile in file.deck.piles:
            if "card_size" in pile.entries and "shape" not in pile.entries:
                file.tree.put(("piles", pile.id, "shape"), deck_shape)
            elif "shape" in pile.entries and "card_size" not in pile.entries:
                file.tree.put(("piles", pile.id, "card_size"), _old_size(file.deck))


def _drop_piles_own_layouts(file: DeckFile) -> None:
    """They would win over the deck's, and the cards would not look like the picture that was chosen."""
    for pile in file.deck.piles:
        file.tree.clear(("piles", pile.id, "template"))


def _old_size(deck: Deck) -> Tree:
    return tree_of(deck.entries.node_of("card_size")) or "poker"


def _in_words(group: Group, setting: Setting, value: Tree) -> str:
    of = f" of {group.of}" if group.of else ""
    if setting.control == "tick":
        return f"Turned {'on' if value == 'yes' else 'off'} {quoted(setting.label)}{of}"
    what = f"the {setting.label[0].lower()}{setting.label[1:]}{of}"
    if not isinstance(value, str):
        return f"Changed {what}"
    return f"Changed {what} to {quoted(setting.menu.get(value, value))}" if value else f"Reset {what}"
