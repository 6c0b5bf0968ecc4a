"""Jinja over a whole file, keeping the source line of every line that comes out."""

import re
import traceback
from collections.abc import Callable
from typing import Any

from jinja2 import Template, nodes

from generator.diagnostics import Fault, Position, Problems, Source
from generator.expressions.budget import CHARACTERS_PER_STEP, spend
from generator.expressions.data import Function
from generator.expressions.expression import RUN_TIME_ERRORS, Scope, explain, syntax_checked
from generator.expressions.library import FUNCTIONS
from generator.expressions.sandbox import SANDBOX, FaultOnLine, compile_tree

# Unicode keeps these for a program's own use, so no real text holds them.
RESERVED = re.compile("[\ufdd0-\ufdef]")
_LINE_NUMBER = re.compile("\ufdd0([0-9]+)\ufdd1")
_TAG = re.compile(r"\{\{.*?(?:\}\}|$)|\{%.*?(?:%\}|$)")
_MOST_FAULTS = 20
_STEPS_TO_COMPILE = 5


def run_script(
    source: Source, scope: Scope, show: Callable[[Any], str], problems: Problems
) -> list[tuple[str, int]] | None:
    """The lines that come out, each with its line in the source. `show` turns each {{ value }} into text.

    A value that fails is reported and left out, and the file is run again to find the rest. Needs a budget in use.
    """
    text = RESERVED.sub("\ufffd", "\n".join(source.lines)) + "\n"
    names = {**scope, "_show": Function("_show", show, "")}
    failed: set[int] = set()
    while len(failed) < _MOST_FAULTS:
        template = None
        try:
            spend(_STEPS_TO_COMPILE * (text.count("{{") + text.count("{%")) + len(text) / CHARACTERS_PER_STEP)
            with syntax_checked():
                template = compile_tree(_marked(SANDBOX.parse(text), failed), names)
            return _lines(template, names)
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
    lines = []
    number = 1
    for line in "".join(parts).split("\n"):
        if found := _LINE_NUMBER.search(line):
            number = int(found[1])
        lines.append((_LINE_NUMBER.sub("", line), number))
    return lines


def _line_of(error: BaseException, template: Template | None) -> int:
    inside = [line for frame, line in traceback.walk_tb(error.__traceback__) if "__jinja_template__" in frame.f_globals]
    return template.get_corresponding_lineno(inside[-1]) if template and inside else 1
