"""`check --fix`: writes the fixed lines into their files, and changes no other byte."""

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import NamedTuple

from generator.diagnostics import Problem
from generator.safe_write import write_all
from generator.source.decoding import decode, encoded_as
from generator.source.repair import LINE_END


class FixedLine(NamedTuple):
    number: int
    before: str
    after: str


class Fix(NamedTuple):
    file: Path
    backup: Path
    lines: list[FixedLine]


def apply_fixes(problems: Iterable[Problem], encodings: Mapping[Path, str]) -> list[Fix]:
    """`encodings` are those that the user has stated. Raises a Fault if a file cannot be written."""
    by_file: dict[Path, dict[int, FixedLine]] = {}
    for problem in problems:
        if problem.fixed_line is not None and problem.line:
            lines = by_file.setdefault(Path(problem.file), {})
            lines[problem.line] = FixedLine(problem.line, problem.quote, problem.fixed_line)
    fixes = (_fix_file(file, sorted(lines.values()), encodings.get(file)) for file, lines in by_file.items())
    return [fix for fix in fixes if fix]


def _fix_file(file: Path, lines: list[FixedLine], encoding: str | None) -> Fix | None:
    data = file.read_bytes()
    parts = LINE_END.split(decode(data, encoding)[0])  # each line, then its own line end
    fixed = []
    for line in lines:
        index = 2 * (line.number - 1)
        if index < len(parts) and parts[index] == line.before:  # unless it has been edited since the check
            parts[index] = line.after
            fixed.append(line)
    if not fixed:
        return None
    backup = _unused_backup_name(file)
    write_all([(backup, data), (file.resolve(), encoded_as(data, "".join(parts), encoding))])
    return Fix(file, backup, fixed)


def _unused_backup_name(file: Path) -> Path:
    backup = file.with_name(f"{file.name}.bak")
    number = 1
    while os.path.lexists(backup):
        number += 1
        backup = file.with_name(f"{file.name}.{number}.bak")
    return backup
