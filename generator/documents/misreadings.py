"""Warns where Markdown or Jinja reads a rulebook in a way that its writer probably did not mean."""

import re
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from markdown_it.tree import SyntaxTreeNode

from generator.diagnostics import Position, Problems, Source, quoted
from generator.expressions.script import line_position
from generator.text.markup import ICON

_LANGUAGES = ("", "text", "txt", "markdown", "md", "yaml", "python", "jinja")  # may follow ```, and are not printed
_SHORT_LINE = 40  # characters; a line that ends sooner was not ended for lack of room
_NO_SPACE = re.compile(
    r"(#{1,6}(?=[^\W\d_])|#{2,6}(?=\d)|-(?=[^\W_]{2})(?!\d)|\*(?=[^\W\d_][^*]*$)|\d+[.)](?=[^\W\d_]{2}))"
)
_SIGNS = {
    "bullet_list": re.compile(r"\s*(\+) +\d"),
    "blockquote": re.compile(r"\s*(>)(?:=|\d| \d+ *(?:[:=]|(?:cards|points|players)\b))"),
    "heading": re.compile(r"\s*(#) of "),
}
_MARKUP = re.compile(rf"\*\*\w.*?\*\*|{ICON}|^\s*#+ \w|\|\s*:?--", re.MULTILINE)
_HTML = re.compile(
    r"<!--|</?(?:b|i|u|p|br|hr|em|strong|h[1-6]|ul|ol|li|div|span|center|font|img|a|table)\b[^<>]*>", re.I
)
_MEANT_BRACES = re.compile(rf"\\[{{}}]|`[^`]*`|\{{\{{.*?\}}\}}|\{{%.*?%\}}|\{{#.*?#\}}|{ICON}")
_BROKEN_BRACES = re.compile(r"\{ +[{%]|[%#}]\}|\{ *icon\b|\{(?= *(?:(?:values|deck)\.\w|\w+\(|end(?:for|if)\b))")


class _Misreading(NamedTuple):
    line: int  # among the lines that Jinja gave, from 0
    part: str
    message: str
    hint: str


def check_markdown(tree: SyntaxTreeNode, source: Source, lines: Sequence[tuple[str, int]], problems: Problems) -> None:
    texts = [text for text, _ in lines]
    for node in tree.walk():
        if node.is_root or not node.map:
            continue
        for found in _misreadings(node, node.map[0], texts):
            at = line_position(source, lines[found.line][1], found.part)
            problems.warning("rulebook-markup", found.message, found.hint, at)


def check_braces(source: Source, lines: Sequence[tuple[str, int]], values: Collection[str], problems: Problems) -> None:
    for text, line in lines:
        words = _MEANT_BRACES.sub(" ", text)
        for name in (part.partition("}")[0] for part in text.split("{")[1:]):
            if name in values:
                message = f"{quoted('{' + name + '}')} works on cards, but in a rulebook it prints as typed"
                at = line_position(source, line, f"{{{name}}}")
                problems.warning("unknown-placeholder", message, f"write {{{{ values.{name} }}}}", at)
        if broken := _BROKEN_BRACES.search(words):
            message = "a brace is missing or out of place here, so this prints as typed"
            hint = "write it like {{ values.hand }}, {% endif %} or {icon:heart}. To print a brace, put \\ before it"
            problems.warning("rulebook-markup", message, hint, line_position(source, line, broken[0]))
    _check_comments(source, problems)


def _check_comments(source: Source, problems: Problems) -> None:
    text = "\n".join(source.lines)
    for comment in re.finditer(r"\{#(.*?)(?:#\}|\Z)", text, re.DOTALL):
        if "{#" in comment[1] and comment[0].endswith("#}"):
            message = "this {# starts a comment, which hides everything up to the end of the next comment"
            before = text[: comment.start()].split("\n")
            at = Position(source, len(before), len(before[-1]) + 1)
            problems.warning("rulebook-markup", message, 'end it with #}, or write {{ "{#" }} to print it', at)


def _misreadings(node: SyntaxTreeNode, start: int, lines: Sequence[str]) -> Iterator[_Misreading]:
    if node.type in _SIGNS and (sign := _SIGNS[node.type].match(lines[start])):
        message = f"at the start of a line, {sign[1]} is read as layout and is not printed"
        yield _Misreading(start, sign[1], message, f"to print it, write \\{sign[1]}")
    match node.type:
        case "ordered_list":
            yield from _renumbered(node)
        case "paragraph":
            yield from _joined(node, start, lines)
        case "heading" if node.markup in ("-", "="):
            words = node.children[0].content
            if "\n" in words or words.endswith("."):
                message = "this line turns all the text just above it into a heading"
                yield _Misreading(start + words.count("\n") + 1, "", message, "put an empty line above it")
        case "tr" if "|" not in lines[start]:
            yield _Misreading(start, "", "this line becomes a row of the table", "put an empty line above it")
        case "fence" | "code_block":
            yield from _unformatted(node, start, lines)
        case "inline":
            yield from _inside_a_line(node, start)


def _renumbered(node: SyntaxTreeNode) -> Iterator[_Misreading]:
    typed = [int(item.info) for item in node.children]
    if set(typed) == {1}:  # the usual way to let Markdown do the counting
        return
    for index, item in enumerate(node.children):
        printed = typed[0] + index
        if typed[index] != printed and item.map:
            message = f"a list counts up by itself, so this {item.info} prints as {printed}"
            hint = f"number the entries in order, or all as 1. To keep the numbers, write each like {item.info}\\."
            yield _Misreading(item.map[0], item.info, message, hint)
            return


def _joined(node: SyntaxTreeNode, start: int, lines: Sequence[str]) -> Iterator[_Misreading]:
    content = node.children[0].content
    own = [line.strip() for line in content.split("\n")]
    if sum(line.startswith("|") for line in own) > 1:
        hint = "under its headings put a row like |---|---|, with as many columns as there are headings"
        yield _Misreading(start, "|", "this is not read as a table, so its rows run together", hint)
    starts_italics = any(child.type == "em" for child in node.children[0].children)
    for index, line in enumerate(own):
        mark = _NO_SPACE.match(line)
        if mark and not (mark[0] == "*" and starts_italics):
            kind = "a heading" if "#" in mark[0] else "part of a list"
            message = f"without a space after {quoted(mark[0])}, this line is not {kind}"
            escaped = re.sub(r"\D", r"\\\g<0>", mark[0], count=1)
            hint = f"add the space. If it is meant as typed, write {escaped}"
            yield _Misreading(start + index, line.split()[0], message, hint)
        elif index and node.level and lines[start + index][:1].isupper() and _ends_on_purpose(lines[start + index - 1]):
            message = "this line is joined to the list entry or quote above it"
            yield _Misreading(
                start + index, "", message, "put an empty line above it, or indent it if it belongs there"
            )


def _ends_on_purpose(line: str) -> bool:
    return len(line) < _SHORT_LINE or line.rstrip().endswith((".", "!", "?"))


def _unformatted(node: SyntaxTreeNode, start: int, lines: Sequence[str]) -> Iterator[_Misreading]:
    """Markdown takes indented lines, and lines between ``` or ~~~, for computer code."""
    if node.type == "code_block":
        if markup := _MARKUP.search(node.content):
            line = start + node.content.count("\n", 0, markup.end())
            message = "this line is indented, so its stars, icons and other marks print as typed"
            yield _Misreading(line, markup[0].strip(), message, "remove the spaces or the tab at its start")
        return
    is_closed = node.map is not None and node.markup in lines[node.map[1] - 1] and node.map[1] > start + 1
    is_decoration = "~" in node.markup and _MARKUP.search(node.content)
    if node.info.strip() not in _LANGUAGES or is_decoration or not is_closed:
        message = f"a line that starts with {node.markup[:3]} is not printed, and what follows it loses its layout"
        yield _Misreading(start, node.markup, message, "for a heading, start with ##. For a dividing line, write ---")


def _inside_a_line(node: SyntaxTreeNode, line: int) -> Iterator[_Misreading]:
    for child in node.walk():
        if child.type in ("softbreak", "hardbreak"):
            line += 1
        elif child.type == "text" and (tag := _HTML.search(child.content)) and f"\\{tag[0]}" not in node.content:
            hint = "use **bold**, *italic*, an empty line for a new paragraph, or {# a comment #}"
            yield _Misreading(line, tag[0], f"{quoted(tag[0])} is HTML, which prints as typed", hint)
        elif child.type in ("link", "image") and (title := child.attrs.get("title")):
            message = f"{quoted(title)} is read as part of an address, and is not printed"
            yield _Misreading(line, str(title), message, "move it out of the round brackets")
        elif child.type == "link" and not child.children:
            yield _Misreading(line, "[]", "this link has no words, so nothing prints", "put some between [ and ]")
