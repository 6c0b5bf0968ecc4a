"""Jinja over a whole file, keeping the source line of every line that comes out."""

import re
import traceback
from collections.abc import Callable
from typing import Any

from jinja2 import Template, TemplateSyntaxError, nodes

from generator.diagnostics import Fault, Position, Problems, Source
from generator.dollars import safe_from_jinja
from generator.expressions.budget import CHARACTERS_PER_STEP, spend
from generator.expressions.data import Function
from generator.expressions.expression import RUN_TIME_ERRORS, Scope, explain, syntax_checked
from generator.expressions.library import FUNCTIONS
from generator.expressions.sandbox import SANDBOX, FaultOnLine, compile_tree
from generator.expressions.tags import TagFault, check_tags

# Unicode keeps these for a program's own use, so no real text holds them.
RESERVED = re.compile("[\ufdd0-\ufdef]")
_LINE_NUMBER = re.compile("\ufdd0([0-9]+)\ufdd1")
_TAG = re.compile(r"\{\{.*?(?:\}\}|$)|\{%.*?(?:%\}|$)")
# Jinja drops the line end after a tag. After these tags it is kept and marked, and `_joins` decides.
_LAST_TAG = re.compile(r"(?:\{%[-+]?\s*(?:endif|endfor)\s*%\}|(?<![-+])#\})(?=\n)")
_AFTER_TAG = "\ufdd4"
_BLOCK_START = re.compile(r"\s*(?:[-*+] |[•#>]|[0-9]+[.)] |$)")
_CONTEXT = 60  # characters on each side, by which a word is told from its like on the same line
_MOST_FAULTS = 20
_STEPS_TO_COMPILE = 5


def run_script(
    source: Source, scope: Scope, show: Callable[[Any], str], problems: Problems, maths: bool = True
) -> list[tuple[str, int]] | None:
    """The lines that come out, each with its line in the source. `show` turns each {{ value }} into text.

    A value that fails is reported and left out, and the file is run again to find the rest. Needs a budget in use.
    """
    text = RESERVED.sub("\ufffd", "\n".join(source.lines)) + "\n"
    if maths:
        text = safe_from_jinja(text)
    names = {**scope, "_show": Function("_show", show, "")}
    failed: set[int] = set()
    while len(failed) < _MOST_FAULTS:
        template = None
        try:
            spend(_STEPS_TO_COMPILE * (text.count("{{") + text.count("{%")) + len(text) / CHARACTERS_PER_STEP)
            with syntax_checked():
                template = compile_tree(_marked(_parsed(text), failed), names)
            return _lines(template, names)
        except TagFault as error:
            problems.add(error, error.position(source, text))
            return None
        except (Fault, *RUN_TIME_ERRORS) as error:
            fault = error if isinstance(error, Fault) else explain(error)
            line = error.line if isinstance(error, FaultOnLine) else _line_of(error, template)
            if line in failed:
                return None
            problems.add(fault, _tag_position(source, line, fault.word))
            if fault.code == "limit":
                return None
            failed.add(line)
    return None


def line_position(source: Source, line: int, part: str = "") -> Position:
    """Jinja and Markdown know lines but not columns, so `part` is looked for among that line's printed words."""
    line = min(line, len(source.lines))
    typed = source.lines[line - 1]
    words = _TAG.sub(lambda tag: " " * len(tag[0]), typed)
    found = _whole(part, words) or _whole(part, typed) or re.search(re.escape(part), typed)
    return Position(source, line, found.start() + 1, len(part)) if found and part else Position(source, line)


def typed_position(source: Source, line: int, printed: str, start: int, word: str) -> Position | None:
    """Where the `word` at `start` in a printed line was typed. None if a tag worked it out."""
    typed = source.lines[min(line, len(source.lines)) - 1]
    if typed == printed:
        return Position(source, line, start + 1, len(word))

    def likeness(column: int) -> int:
        before = _alike(typed[:column][::-1], printed[:start][::-1])
        return before + _alike(typed[column:], printed[start:])

    words = _TAG.sub(lambda tag: " " * len(tag[0]), typed)
    columns = [found.start() for found in re.finditer(rf"(?<![0-9]){re.escape(word)}(?![0-9])", words)]
    return Position(source, line, max(columns, key=likeness) + 1, len(word)) if columns else None


def _alike(one: str, other: str) -> int:
    """How many characters at their starts are the same."""
    return next(length for length in range(_CONTEXT, -1, -1) if one[:length] == other[:length])


def _parsed(text: str) -> nodes.Template:
    try:
        return SANDBOX.parse(_LAST_TAG.sub(rf"\g<0>{_AFTER_TAG}", text))
    except TemplateSyntaxError:
        check_tags(text)
        raise


def _tag_position(source: Source, line: int, name: str) -> Position:
    """Of a name inside the line's tags, or else of its first tag."""
    line = min(line, len(source.lines))
    tags = list(_TAG.finditer(source.lines[line - 1]))
    for tag in tags:
        if name and (found := _whole(name, tag[0])):
            return Position(source, line, tag.start() + found.start() + 1, len(name))
    return (
        Position(source, line, tags[0].start() + 1) if tags and not name else line_position(source, line, name or "{")
    )


def _whole(part: str, text: str) -> re.Match[str] | None:
    return re.search(rf"(?<!\w){re.escape(part)}(?!\w)", text)


def _marked(tree: nodes.Template, failed: set[int]) -> nodes.Template:
    for output in tree.find_all(nodes.Output):
        for index, node in enumerate(output.nodes):
            if isinstance(node, nodes.TemplateData):
                *lines, last = node.data.split("\n")
                node.data = "".join(f"{line}\ufdd0{node.lineno + n}\ufdd1\n" for n, line in enumerate(lines)) + last
            elif any(getattr(each, "lineno", 0) in failed for each in (node, *node.find_all(nodes.Node))):
                output.nodes[index] = nodes.TemplateData("?", lineno=node.lineno)
            else:
                show = nodes.Name("_show", "load", lineno=node.lineno)
                output.nodes[index] = nodes.Call(show, [node], [], None, None, lineno=node.lineno)
    return tree


def _lines(template: Template, names: Scope) -> list[tuple[str, int]]:
    parts = []
    for part in template.root_render_func(template.new_context({**FUNCTIONS, **names}, shared=True)):
        parts.append(part)
        spend(len(part) / CHARACTERS_PER_STEP + part.count("\n"))
    lines: list[tuple[str, int]] = []
    after_tag = False
    number = 1
    for line in "".join(parts).split("\n"):
        if found := _LINE_NUMBER.search(line):
            number = int(found[1])
        marked = _LINE_NUMBER.sub("", line)
        text = marked.replace(_AFTER_TAG, "")
        if after_tag and _joins(lines[-1][0], text):
            text = lines.pop()[0] + text
        lines.append((text, number))
        after_tag = marked.endswith(_AFTER_TAG)
    return lines


def _joins(before: str, after: str) -> bool:
    """Whether two lines with a tag between them are one, as long as that does not merge words, entries or rows."""
    if not before.strip():
        return True
    if before.lstrip().startswith("|"):
        return not after.lstrip().startswith("|")
    return not _BLOCK_START.match(after) and not re.match(r"[\w.!?][^\W_]", before[-1] + after[0])


def _line_of(error: BaseException, template: Template | None) -> int:
    inside = [line for frame, line in traceback.walk_tb(error.__traceback__) if "__jinja_template__" in frame.f_globals]
    return template.get_corresponding_lineno(inside[-1]) if template and inside else 1
