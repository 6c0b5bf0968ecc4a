"""A file's lines as they are being fixed, and what was found in them."""

from dataclasses import dataclass, field
from typing import NamedTuple

import yaml

from generator.diagnostics import Fault, Severity
from generator.source.yaml_nodes import LOADER


class Typo(NamedTuple):
    """Lines and columns count from 0."""

    line: int
    column: int
    fault: Fault
    severity: Severity


@dataclass
class FixedLines:
    lines: list[str]
    typos: list[Typo] = field(default_factory=list)

    def text(self) -> str:
        return "\n".join(self.lines)

    def fix(self, index: int, column: int, line: str, code: str, cause: str) -> None:
        self.lines[index] = line
        cure = f"write it as: {line.strip()[:120]}" if code != "indent" else f"start it with {indent_of(line)} spaces"
        self.typos.append(
            Typo(index, column, Fault(code, cause, f"{cure}  (check --fix does this for you)"), "warning")
        )


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def is_content(line: str) -> bool:
    return line.lstrip()[:1] not in ("", "#")


def stops_at(text: str) -> int | None:
    """The line at which YAML gives up, or None if it reads to the end."""
    try:
        for _ in yaml.parse(text, LOADER):
            pass
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        return mark.line if mark else 0
    return None
