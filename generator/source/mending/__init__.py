"""Reads YAML as students type it. A slip with one meaning is read that way and pointed out; any other is named."""

import re
from dataclasses import replace

from generator.diagnostics import Position, Problems, Source
from generator.source.mending.indents import mend_indent_characters, mend_indents
from generator.source.mending.slips import Draft
from generator.source.mending.values import mend_values
from generator.source.nodes import Node
from generator.source.yaml_nodes import compose

LINE_END = re.compile(r"(\r\n|\r|\n)")


def read_yaml(source: Source, problems: Problems) -> Node | None:
    """The file's tree, or None if it cannot be read."""
    draft = Draft(list(source.lines))
    for mend in (mend_indent_characters, mend_values):
        mend(draft)
    attempt = Problems()
    root = compose(_mended(source, draft), attempt)
    is_too_large = any(problem.code == "limit" for problem in attempt.in_order())
    if root is None and not is_too_large and mend_indents(draft):
        attempt = Problems()
        root = compose(_mended(source, draft), attempt)
    for index, column, fault, severity in draft.slips:
        is_mended = draft.lines[index] != source.lines[index] and root is not None
        problems.add(
            fault, Position(source, index + 1, column + 1), severity, draft.lines[index] if is_mended else None
        )
    explained = any(slip.severity == "error" for slip in draft.slips)
    problems.extend(problem for problem in attempt.in_order() if not (explained and problem.code == "yaml-syntax"))
    return root


def _mended(source: Source, draft: Draft) -> Source:
    return replace(source, text=draft.text(), as_typed=source.text) if draft.slips else source
