"""A setting's value as plain data, and merging two people's changes to it."""

import json
from typing import NamedTuple, TypeAlias

from generator import limits
from generator.diagnostics import Fault
from generator.edit.lines import lines_of, merged
from generator.edit.yaml_text import Trail
from generator.source.nodes import Mapping, Node, Sequence, as_typed

Tree: TypeAlias = "str | list[Tree] | dict[str, Tree]"  # empty text stands for a setting that is left out
_DEEPEST = 20


class TreeMerge(NamedTuple):
    value: Tree  # where the two clash, it has mine
    clashes: bool = False


def tidied(value: object, depth: int = 0) -> Tree:
    """As a file will hold it. Raises a Fault for what no form would send."""
    if isinstance(value, str):
        if len(value) > limits.FIELD_CHARACTERS:
            message = f"this is longer than the limit of {limits.FIELD_CHARACTERS:,} characters"
            raise Fault("limit", message, "shorten it")
        return "\n".join(lines_of(value.encode(errors="replace").decode())).strip()
    if depth < _DEEPEST and isinstance(value, list):
        return [tidied(item, depth + 1) for item in value]
    if depth < _DEEPEST and isinstance(value, dict):
        return {str(tidied(name)): tidied(item, depth + 1) for name, item in value.items()}
    raise Fault("cannot-edit", "a setting cannot hold this", "change it under Files")


def tree_of(node: Node | None) -> Tree:
    return tidied(as_typed(node)) if node else ""


def typed_name(node: Mapping, name: str) -> str:
    """The key as the file spells it, like "Card size" for card_size."""
    if name in node.entries:
        return name
    return next((typed for typed in node.entries if _plainly(typed) == _plainly(name)), name)


def node_at(root: Node, path: Trail) -> Node | None:
    node: Node | None = root
    for step in path:
        if isinstance(node, Mapping) and isinstance(step, str):
            node = node.get(typed_name(node, step))
        elif isinstance(node, Sequence) and isinstance(step, int):
            node = node.items[step]
        else:
            return None
    return node


def merge(seen: Tree, mine: Tree, theirs: Tree) -> TreeMerge:
    """Both people started from `seen`."""
    if theirs in (seen, mine):
        return TreeMerge(mine)
    if mine == seen:
        return TreeMerge(theirs)
    if isinstance(mine, dict) and isinstance(theirs, dict) and isinstance(start := seen or {}, dict):
        return _merge_groups(start, mine, theirs)
    if isinstance(mine, list) and isinstance(theirs, list) and isinstance(items := seen or [], list):
        return _merge_lists(items, mine, theirs)
    return TreeMerge(mine, clashes=True)


def _merge_groups(seen: dict[str, Tree], mine: dict[str, Tree], theirs: dict[str, Tree]) -> TreeMerge:
    parts = {name: merge(seen.get(name, ""), mine.get(name, ""), theirs.get(name, "")) for name in theirs | mine}
    removed = seen.keys() - (mine.keys() & theirs.keys())
    kept = {name: part.value for name, part in parts.items() if part.value or name not in removed}
    return TreeMerge(kept, any(part.clashes for part in parts.values()))


def _merge_lists(seen: list[Tree], mine: list[Tree], theirs: list[Tree]) -> TreeMerge:
    if mine[: len(seen)] == seen:
        added = mine[len(seen) :]
        # A request that is sent again must not add the same thing twice.
        return TreeMerge(theirs + [item for item in added if item in seen or item not in theirs])
    if len(seen) == len(mine) == len(theirs) and _is_changed_in_place(seen, mine, theirs):
        parts = [merge(*items) for items in zip(seen, mine, theirs, strict=True)]
        return TreeMerge([part.value for part in parts], any(part.clashes for part in parts))
    by_lines = merged(*("\n".join(map(json.dumps, items)) for items in (seen, mine, theirs)))
    return TreeMerge([json.loads(line) for line in by_lines.mine.split("\n") if line], bool(by_lines.clashes))


def _is_changed_in_place(seen: list[Tree], *changed: list[Tree]) -> bool:
    """Whether no item has moved, so that a place in the list still means the same item."""
    return all(item == old or item not in seen for items in changed for old, item in zip(seen, items, strict=True))


def _plainly(name: str) -> str:
    return name.strip().casefold().replace(" ", "_").replace("-", "_").replace("colour", "color")
