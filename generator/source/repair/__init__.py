"""Reads YAML as students type it. A typo with one meaning is read that way and pointed out; any other is named."""

import re
from dataclasses import replace

from generator.diagnostics import Position, Problems, Source
from generator.source.nodes import Node
from generator.source.repair.draft import Draft
from generator.source.repair.indents import repair_indent_characters, repair_indents
from generator.source.repair.values import repair_values
from generator.source.yaml_nodes import compose

LINE_END = re.compile(r"(\r\n|\r|\n)")


def read_yaml(source: Source, problems: Problems) -> Node | None:
    """The file's tree, or None if it cannot be read."""
    draft = Draft(list(source.lines))
    for fix in (repair_indent_characters, repair_values):
        fix(draft)
    attempt = Problems()
    root = compose(_repaired(source, draft), attempt)
    is_too_large = any(problem.code == "limit" for problem in attempt.in_order())
    if root is None and not is_too_large and repair_indents(draft):
        attempt = Problems()
        root = compose(_repaired(source, draft), attempt)
    for index, column, fault, severity in draft.typos:
        is_repaired = draft.lines[index] != source.lines[index] and root is not None
        problems.add(
            fault, Position(source, index + 1, column + 1), severity, draft.lines[index] if is_repaired else None
        )
    explained = any(typo.severity == "error" for typo in draft.typos)
    problems.extend(problem for problem in attempt.in_order() if not (explained and problem.code == "yaml-syntax"))
    return root


def _repaired(source: Source, draft: Draft) -> Source:
    return replace(source, text=draft.text(), as_typed=source.text) if draft.typos else source
