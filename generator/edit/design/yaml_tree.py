"""Gives any part of a YAML file a new value, by splicing in only what differs."""

import re
from collections.abc import Iterator
from textwrap import dedent, indent

from generator.edit.design.trees import Tree, node_at, tree_of, typed_name
from generator.edit.yaml_quoting import safely
from generator.edit.yaml_text import Splice, Trail, YamlText, inside, plain
from generator.source.nodes import Mapping, Node, Scalar, Sequence

_STEP = "  "
_LONGEST_LINE = 70  # of a value in brackets. A longer one gets a line for each part


class YamlTree(YamlText):
    """A path is a trail whose keys may be spelled in another way in the file."""

    def node(self, path: Trail) -> Node | None:
        return node_at(self.root, path)

    def put(self, path: Trail, value: Tree) -> None:
        """Makes the groups that lead to it, if they are not there yet."""
        *way, last = path
        if self.node(path) is not None:
            self._become(self._typed(path), value)
        elif not way or isinstance(self.node(tuple(way)), Mapping):
            self._add_key(self._typed(tuple(way)), str(last), value)
        else:
            self.put(tuple(way), {str(last): value})

    def clear(self, path: Trail) -> None:
        if self.node(path) is None:
            return
        *way, last = self._typed(path)
        if len(plain(self.at(tuple(way)))) == 1:
            self._replace(tuple(way), {})
        else:
            self.remove_key(tuple(way), str(last))

    def rename(self, path: Trail, name: str) -> None:
        *way, last = self._typed(path)
        self.rename_key(tuple(way), str(last), name)

    def nest(self, path: Trail, name: str | None) -> None:
        """Puts a value under a new key, or with None into a list of one. Its lines are only moved to the right."""
        trail = self._typed(path)
        node = self.at(trail)
        wrapped = [plain(node)] if name is None else {name: plain(node)}
        key = f"{safely(name, True)}:" if name else ""
        if not trail:
            splice = self._above_the_list(node, key)
        elif not self._is_block(node):
            text = self.text[node.start : node.end]
            splice = node.start, node.end, f"{{{key} {text}}}" if name else f"[{text}]"
        elif name:
            old_key = self._key_of(trail)
            start = self.line_end(old_key.end)
            end = self.line_end(node.end)
            splice = start, end, f"\n{_margin(old_key)}{_STEP}{key}{indent(self.text[start:end], _STEP)}"
        else:
            end = self.line_end(node.end)
            splice = node.start, end, f"- {indent(self.text[node.start : end], _STEP).lstrip()}"
        self.splice([splice], self._with(trail, wrapped))

    def unnest(self, path: Trail) -> None:
        """Takes out the only key of a group, and leaves its value. Its lines are only moved to the left."""
        trail = self._typed(path)
        key = self._key_of(trail)
        group = self.at(trail)
        ((inner_key, value),) = group.entries.values()
        if self._is_block(value):
            start = self.line_end(key.end)
            end = self.line_end(value.end)
            above = self.text[start : self.text.rfind("\n", 0, inner_key.start)]
            lines = above + self.text[self.line_end(inner_key.end) : end]
            splice = start, end, lines.replace("\n" + " " * (inner_key.column - key.column), "\n")
        else:
            splice = key.end, group.end, f": {self.text[value.start : value.end]}"
        self.splice([splice], self._with(trail, plain(value)))

    def names_to_keys(self, path: Trail) -> None:
        """Turns a list of names into a group in which each can have settings."""
        trail = self._typed(path)
        node = self.at(trail)
        group: dict[str, Tree] = {str(name): "" for name in plain(node)}
        if not self._is_block(node):
            self._replace(trail, group)
            return
        start = self.lines_of(node.items[0])[0]
        text = ""
        done = start
        for item in node.items:
            text += self.text[done : self.lines_of(item)[0]]
            text += f"{_margin(self._key_of(trail))}{_STEP}{self.text[item.start : item.end]}:"
            done = item.end
        self.splice([(start, done, text)], self._with(trail, group))

    def lines_of_item(self, trail: Trail) -> str:
        """With its dash and its comments. Empty if its list is in brackets."""
        if self.in_brackets(trail):
            return ""
        start, end = self.lines_of(self.at(trail))
        return dedent(self.text[start:end])

    def insert(self, trail: Trail, index: int, value: Tree, lines: str = "") -> None:
        """Into a list that is not empty. `lines` are the value as it was written somewhere else."""
        items = self.at(trail).items
        expected = plain(self.root)
        inside(expected, trail).insert(index, value)
        neighbor = items[max(index - 1, 0)]
        if self.in_brackets((*trail, 0)):
            if index:
                self.splice([(neighbor.end, neighbor.end, f", {on_a_line(value)}")], expected)
            else:
                self.splice([(neighbor.start, neighbor.start, f"{on_a_line(value)}, ")], expected)
            return
        start, end = self.lines_of(neighbor)
        margin = " " * (self.text.index("-", start) - start)
        gap = self.separator((*trail, index))
        texts = [indent(text, margin) for text in (lines, _in_lines([value])) if text]
        self.splice([(end, end, gap + text) if index else (start, start, text + gap) for text in texts], expected)

    def _become(self, trail: Trail, value: Tree) -> None:
        node = self.at(trail)
        if tree_of(node) == value:
            return
        if value and isinstance(value, dict) and isinstance(node, Mapping) and node.entries:
            for name, item in value.items():
                if name in node.entries:
                    self._become((*trail, name), item)
                else:
                    self._add_key(trail, name, item)
            for name in [name for name in node.entries if name not in value]:
                self.remove_key(trail, name)
        elif value and isinstance(value, list) and isinstance(node, Sequence) and node.items:
            self._become_list(trail, value)
        else:
            self._replace(trail, value)

    def _become_list(self, trail: Trail, value: list[Tree]) -> None:
        """An item that moves takes its comments along."""
        old = [tree_of(item) for item in self.at(trail).items]
        written = [self.lines_of_item((*trail, index)) for index in range(len(old))]
        now = list(old)
        for index, item in enumerate(value):
            while item in now[index + 1 :] and now[index] not in value[index:]:
                self.remove_run(trail, index, index)
                del now[index]
            if now[index : index + 1] == [item]:
                continue
            if index < len(now) and now[index] not in value[index:] and item not in old:
                self._become((*trail, index), item)
                now[index] = item
            else:
                self.insert(trail, index, item, written[old.index(item)] if item in old else "")
                now.insert(index, item)
        if len(now) > len(value):
            self.remove_run(trail, len(value), len(now) - 1)

    def _add_key(self, trail: Trail, name: str, value: Tree) -> None:
        node = self.at(trail)
        if not isinstance(node, Mapping) or not node.entries:
            self._replace(trail, {name: value})
            return
        expected = self._with(trail, plain(node) | {name: value})
        if self.in_brackets((*trail, name)):
            end = len(self.text[: node.end - 1].rstrip(", \n"))
            self.splice([(end, end, f", {safely(name, True)}: {on_a_line(value)}")], expected)
            return
        last_key = max((key for key, _ in node.entries.values()), key=lambda key: key.start)
        text = indent(_in_lines({name: value}), _margin(last_key))
        ends = [self.line_end(node.end)]
        if not trail and isinstance(value, str):
            ends[:0] = self._end_of_first_settings(node)
        self.splice([(end, end, f"\n{text}") for end in ends], expected)

    def _end_of_first_settings(self, root: Mapping) -> list[int]:
        """A short setting belongs with those at the top of the file, not after the last card."""
        end = []
        for _, value in root.entries.values():
            if not isinstance(value, Scalar):
                break
            end = [self.line_end(value.end)]
        return end

    def _replace(self, trail: Trail, value: Tree) -> None:
        self.splice(self._spellings(trail, value), self._with(trail, value))

    def _spellings(self, trail: Trail, value: Tree) -> Iterator[Splice]:
        node = self.at(trail)
        end = max(len(self.text[: node.end].rstrip()), node.start)
        if not trail or isinstance(trail[-1], int):
            yield (
                node.start,
                end,
                safely(value, self.in_brackets(trail)) if isinstance(value, str) else on_a_line(value),
            )
            return
        key = self._key_of(trail)
        if isinstance(value, str) and isinstance(node, Scalar):
            yield from self.replacements(key, node, value, self.in_brackets(trail))
            return
        start = self.text.index(":", key.end) + 1
        if self._is_block(node):
            comment = self.text[start : self.line_end(start)]
            end = self.line_end(end)
        elif self.in_brackets(trail):
            comment = ""
        else:
            end = max(end, start) if node.start != node.end else start
            comment = self.text[end : self.line_end(end)]
            end += len(comment)
        if _needs_lines(value) and not self.in_brackets(trail):
            yield start, end, f"{comment}\n{indent(_in_lines(value), _margin(key) + _STEP)}"
        yield start, end, f" {on_a_line(value)}{comment}"

    def _above_the_list(self, root: Node, key: str) -> Splice:
        start = self.text.rfind("\n", 0, root.start) + 1
        return start, start, f"{key}\n" if self._is_block(root) else f"{key} "

    def _with(self, trail: Trail, value: Tree) -> Tree:
        """The whole file as it should be read back."""
        if not trail:
            return value
        expected: Tree = plain(self.root)
        inside(expected, trail[:-1])[trail[-1]] = value
        return expected

    def _typed(self, path: Trail) -> Trail:
        trail: Trail = ()
        for step in path:
            trail += (typed_name(self.at(trail), step) if isinstance(step, str) else step,)
        return trail

    def _key_of(self, trail: Trail) -> Scalar:
        key: Scalar = self.at(trail[:-1]).entries[trail[-1]][0]
        return key

    def _is_block(self, node: Node) -> bool:
        return not isinstance(node, Scalar) and self.text[node.start] not in "[{"


def on_a_line(value: Tree) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{safely(name, True)}: {on_a_line(item)}" for name, item in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(on_a_line, value)) + "]"
    return safely(value, True)


def _needs_lines(value: Tree) -> bool:
    """Lines also let Undo take back one of several later changes."""
    if isinstance(value, str):
        return False
    parts = value.values() if isinstance(value, dict) else value
    return any(not isinstance(part, str) for part in parts) or len(on_a_line(value)) > _LONGEST_LINE


def _in_lines(value: Tree) -> str:
    if isinstance(value, dict) and value:
        return "\n".join(f"{safely(name, True)}:{_after_a_key(item)}" for name, item in value.items())
    if isinstance(value, list) and value:
        return "\n".join(re.sub("^ ", "-", indent(_in_lines(item), _STEP)) for item in value)
    return safely(value, False) if isinstance(value, str) else on_a_line(value)


def _after_a_key(value: Tree) -> str:
    if isinstance(value, str):
        return f" {safely(value, False)}" if value else ""
    is_group = isinstance(value, dict) and bool(value)
    return f"\n{indent(_in_lines(value), _STEP)}" if is_group or _needs_lines(value) else f" {on_a_line(value)}"


def _margin(key: Scalar) -> str:
    return " " * (key.column - 1)
