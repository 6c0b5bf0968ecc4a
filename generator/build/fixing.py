"""`check --fix`: writes the fixed lines into their files, and changes no other byte."""

import os
from collections.abc import Iterable
from itertools import count
from pathlib import Path
from typing import NamedTuple

from generator.diagnostics import Problem
from generator.safe_write import write_all
from generator.source.decoding import decode, encoded_as
from generator.source.repair import LINE_END


class Fix(NamedTuple):
    file: Path
    backup: Path
    changes: list[tuple[int, str, str]]  # the line's number, as it was, and as it is


def apply_fixes(problems: Iterable[Problem]) -> list[Fix]:
    """Raises a Fault if a file cannot be written."""
    by_file: dict[Path, dict[int, tuple[str, str]]] = {}
    for problem in problems:
        if problem.fixed_line is not None and problem.line:
            by_file.setdefault(Path(problem.file), {})[problem.line] = (problem.quote, problem.fixed_line)
    return [fix for file, lines in by_file.items() if (fix := _apply(file, lines))]


def _apply(file: Path, lines: dict[int, tuple[str, str]]) -> Fix | None:
    data = file.read_bytes()
    parts = LINE_END.split(decode(data)[0])  # each line, then its own line end
    changes = []
    for number, (before, after) in sorted(lines.items()):
        if parts[2 * number - 2 : 2 * number - 1] == [before]:  # unless it has been edited meanwhile
            parts[2 * number - 2] = after
            changes.append((number, before, after))
    if not changes:
        return None
    names = (file.with_name(f"{file.name}{f'.{number}' if number > 1 else ''}.bak") for number in count(1))
    backup = next(name for name in names if not os.path.lexists(name))
    write_all([(backup, data), (file.resolve(), encoded_as(data, "".join(parts)))])
    return Fix(file, backup, changes)
