"""Changes cards, and the names that they use, in a YAML file."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from generator.diagnostics import Fault
from generator.edit.yaml_quoting import as_block, on_one_line, safely
from generator.edit.yaml_text import Trail, YamlText, inside, plain, refusal
from generator.source import nodes
from generator.source.nodes import Node, Row, Scalar


class YamlFile(YamlText):
    """Cards are named by their nodes in the file as it was first read, so change later ones first."""

    def set(self, owner: Node, name: str, value: str) -> None:
        self._set(self.trail_of(owner), self._typed_key(owner, name), value)

    def set_many(self, changes: dict[Node, dict[str, str]]) -> None:
        """Like `set` for each field of each card, but a long file is read back only once if that can be done."""
        by_trail = {
            self.trail_of(card): {self._typed_key(card, name): value for name, value in fields.items()}
            for card, fields in changes.items()
        }
        with suppress(Fault):
            if by_trail and not any(map(self.in_brackets, by_trail)):
                self._set_apart(by_trail)
                return
        for trail, fields in by_trail.items():
            for name, value in fields.items():
                self._set(trail, name, value)

    def replace(self, node: Scalar, value: str) -> None:
        *way, last = trail = self.trail_of(node)
        if isinstance(last, int):
            self._set(trail, "name", value)
        else:
            self._set(tuple(way), last, value)

    def rename(self, owner: Node, name: str, new_name: str) -> None:
        self.rename_key(self.trail_of(owner), name, new_name)

    def duplicate(self, card: Node, changes: dict[str, str]) -> None:
        changes = {self._typed_key(card, name): value for name, value in changes.items()}
        *way, index = trail = self.trail_of(card)
        node = self.at(trail)
        expected = plain(self.root)
        inside(expected, way).insert(index, plain(node))
        if self.in_brackets(trail):
            self.splice([(node.end, node.end, f", {self.text[node.start : node.end]}")], expected)
        else:
            start, end = self.lines_of(node)
            self.splice([(end, end, self.separator(trail) + self.text[start:end])], expected)
        for name, value in changes.items():
            self._set((*way, int(index) + 1), name, value)

    def add(self, after: Node, cards: Sequence[dict[str, str]]) -> None:
        cards = [{self._typed_key(after, name): value for name, value in card.items()} for card in cards]
        *way, index = trail = self.trail_of(after)
        node = self.at(trail)
        expected = plain(self.root)
        inside(expected, way)[int(index) + 1 : int(index) + 1] = cards
        if self.in_brackets(trail):
            self.splice([(node.end, node.end, "".join(f", {_in_braces(card)}" for card in cards))], expected)
            return
        start, end = self.lines_of(node)
        dash = " " * (self.text.index("-", start) - start)
        indent = len(dash) + 4  # two past the card's keys
        rows = (
            [f"{safely(name, False)}: {next(_spellings(text, indent))}" for name, text in card.items()]
            for card in cards
        )
        text = "".join(f"{self.separator(trail)}{dash}- " + f"\n{dash}  ".join(lines) for lines in rows)
        self.splice([(end, end, text)], expected)

    def remove(self, cards: Sequence[Node]) -> None:
        """Some card must be left in their list."""
        trails = sorted(map(self.trail_of, cards), key=lambda trail: -int(trail[-1]))
        while trails:
            *way, last = trails[0]
            run = 1  # neighbours go in one splice
            while run < len(trails) and trails[run] == (*way, int(last) - run):
                run += 1
            self.remove_run(tuple(way), int(last) - run + 1, int(last))
            del trails[:run]

    def drop(self, value: Node) -> None:
        """Removes a setting, or an entry of a list. If it is the only one, what holds it goes too."""
        trail = self.trail_of(value)
        while len(trail) > 1 and len(plain(self.at(trail[:-1]))) == 1:
            trail = trail[:-1]
        last = trail[-1]
        if isinstance(last, int):
            self.remove_run(trail[:-1], last, last)
        else:
            self.remove_key(trail[:-1], last)

    def declare(self, setting: str, name: str) -> None:
        """Adds a name, with no value, to a setting at the top of the file. The setting may not be there yet."""
        typed = next((key for key in self.at(()).entries if key.strip().lower() == setting), setting)
        expected = plain(self.root)
        if not expected.get(typed):
            self._set((), typed, "")
            old = self.at((typed,))
            self.splice([(old.start, old.end, _in_braces({name: ""}))], expected | {typed: {name: ""}})
        elif isinstance(expected[typed], dict):
            self._set((typed,), name, "")
        elif isinstance(expected[typed], list):
            expected[typed].append(name)
            last = self.at((typed, -1))
            if self.in_brackets((typed, 0)):
                self.splice([(last.end, last.end, f", {safely(name, True)}")], expected)
            else:
                start, end = self.lines_of(last)
                self.splice([(end, end, f"\n{self.text[start : last.start]}{safely(name, False)}")], expected)
        else:
            raise refusal()

    def _set_apart(self, changes: dict[Trail, dict[str, str]]) -> None:
        """Changes the lines of each card as a little file of their own."""
        expected = plain(self.root)
        text = ""
        done = 0
        for trail in sorted(changes, key=lambda each: self.at(each).start):
            start, end = self.lines_of(self.at(trail))
            alone = YamlFile(f"{self.text[start:end]}\n".encode(), encoding="utf-8")
            if not isinstance(alone.root, nodes.Sequence):
                raise refusal()
            for name, value in changes[trail].items():
                alone._set((0,), name, value)
            inside(expected, trail[:-1])[trail[-1]] = plain(alone.root)[0]
            text += self.text[done:start] + alone.text.removesuffix("\n")
            done = end
        self.splice([(0, done, text)], expected)

    def _set(self, trail: Trail, name: str, value: str) -> None:
        node = self.at(trail)
        expected = plain(self.root)
        if isinstance(node, Scalar):  # a card that is just its name
            card = {"name": node.text, name: value}
            is_bare = name == "name" and bool(value)
            inside(expected, trail[:-1])[trail[-1]] = value if is_bare else card
            spellings = on_one_line(value, self.in_brackets(trail)) if is_bare else [_in_braces(card)]
            self.splice(((node.start, node.end, each) for each in spellings), expected)
            return
        typed = next((key for key in node.entries if key == name or key.strip().lower() == name), name)
        inside(expected, trail)[typed] = value
        in_brackets = self.in_brackets((*trail, typed))
        if typed in node.entries and node.entries[typed][0].start >= node.start:  # and not merged in with <<
            key, old = node.entries[typed]
            self.splice(self.replacements(key, old, value, in_brackets), expected)
        elif in_brackets:
            end = len(self.text[: node.end - 1].rstrip(", \n"))
            self.splice(((end, end, f", {safely(name, True)}: {each}") for each in on_one_line(value, True)), expected)
        else:
            end = self.line_end(node.end)
            indent = max((key.start, key.column) for key, _ in node.entries.values())[1] - 1
            spellings = _spellings(value, indent + 2)
            self.splice(((end, end, f"\n{' ' * indent}{safely(name, False)}: {each}") for each in spellings), expected)

    def _typed_key(self, card: Node, name: str) -> str:
        """A list of questions and answers is read as a table, so a card's `name` may be typed as `question`."""
        if not isinstance(card, Row):
            return name
        headings = list(dict.fromkeys(key for record in self.at(()).items for key in record.entries))
        return next((headings[column - 1] for column, key in card.columns.items() if key == name), name)


def _in_braces(card: dict[str, str]) -> str:
    return "{" + ", ".join(f"{safely(name, True)}: {safely(text, True)}" for name, text in card.items()) + "}"


def _spellings(text: str, indent: int) -> Iterator[str]:
    """For a new field outside brackets, the best first."""
    if "\n" in text:
        yield from as_block(text, indent)
    yield from on_one_line(text, False)
