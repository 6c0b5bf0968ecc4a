"""Reads YAML as students type it. A typo with one meaning is read that way and pointed out; any other is named."""

import re
from dataclasses import replace

from generator.diagnostics import Position, Problems, Source
from generator.source.nodes import Node
from generator.source.repair.fixed_lines import FixedLines
from generator.source.repair.indents import repair_indent_characters, repair_indents
from generator.source.repair.values import repair_values
from generator.source.yaml_nodes import compose

LINE_END = re.compile(r"(\r\n|\r|\n)")


def read_yaml(source: Source, problems: Problems) -> Node | None:
    """The file's tree, or None if it cannot be read."""
    fixed_lines = FixedLines(list(source.lines))
    for fix in (repair_indent_characters, repair_values):
        fix(fixed_lines)
    attempt = Problems()
    root = compose(_repaired(source, fixed_lines), attempt)
    is_too_large = any(problem.code == "limit" for problem in attempt.in_order())
    if root is None and not is_too_large and repair_indents(fixed_lines):
        attempt = Problems()
        root = compose(_repaired(source, fixed_lines), attempt)
    for index, column, fault, severity in fixed_lines.typos:
        is_repaired = fixed_lines.lines[index] != source.lines[index] and root is not None
        problems.add(
            fault, Position(source, index + 1, column + 1), severity, fixed_lines.lines[index] if is_repaired else None
        )
    explained = any(typo.severity == "error" for typo in fixed_lines.typos)
    problems.extend(problem for problem in attempt.in_order() if not (explained and problem.code == "yaml-syntax"))
    return root


def _repaired(source: Source, fixed_lines: FixedLines) -> Source:
    return replace(source, text=fixed_lines.text(), as_typed=source.text) if fixed_lines.typos else source
