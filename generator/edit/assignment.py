"""A class's assignment as a form has it, and saving that form. Settings that did not change keep their lines."""

import os
from dataclasses import dataclass, fields
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from generator.diagnostics import Fault, Problems, Source, quoted
from generator.edit.yaml_quoting import safely
from generator.naming import digest
from generator.project.handed_in import is_assignment
from generator.rules.assignment import check_expressions, read_assignment
from generator.safe_write import write_all
from generator.source.discovery import locate
from generator.source.nodes import Mapping
from generator.source.yaml_nodes import BrokenYaml, compose


class Rule(NamedTuple):
    check: str
    why: str = ""


@dataclass(frozen=True)
class AssignmentForm:
    min_cards: int | None = None
    max_cards: int | None = None
    max_sheets: int | None = None
    rulebook: bool = False
    stat_sheets: bool = False
    checks: tuple[Rule, ...] = ()


class SavedAssignment(NamedTuple):
    form: AssignmentForm  # as much as could be read
    version: str
    mistakes: list[str]  # with any, the assignment is not used

    @property
    def is_in_use(self) -> bool:
        return self.form != AssignmentForm() and not self.mistakes


_KEYS = [field.name for field in fields(AssignmentForm)]


def read_form(file: Path) -> SavedAssignment:
    if not os.path.lexists(file):
        return SavedAssignment(AssignmentForm(), "", [])
    problems = Problems()
    form = AssignmentForm()
    if assignment := read_assignment(file, problems):
        check_expressions(assignment, problems)
        rules = tuple(Rule(check.text, check.why) for check in assignment.checks)
        form = AssignmentForm(checks=rules, **{key: getattr(assignment, key) for key in _KEYS if key != "checks"})
    mistakes = [problem.message for problem in problems.in_order() if problem.severity == "error"]
    return SavedAssignment(form, digest(repr(form), *mistakes), mistakes)


def save_form(file: Path, form: AssignmentForm, version: str) -> None:
    """`version` is that of the assignment which the form started from. An empty form removes the file."""
    saved = read_form(file)
    if form == saved.form and not saved.mistakes:
        return
    if version != saved.version:
        hint = "press Cancel and open it again, to see what it says now"
        raise Fault("cannot-edit", "the assignment was changed somewhere else", hint)
    if saved.version and not is_assignment(locate(file)):
        raise Fault("cannot-edit", f"{quoted(file.name)} in the class's folder is someone's deck", "rename that file")
    if form == AssignmentForm():
        _remove(file)
        return
    _require_sensible(form)
    text = "".join(f"{line}\n" for key in _KEYS if (line := _line(form, key)))
    if mistakes := _read_back(text).mistakes:
        raise Fault("cannot-edit", f"one of the rules cannot be used: {mistakes[0]}", "change it, or remove it")
    if saved.is_in_use:
        spliced = _spliced(file.read_text(encoding="utf-8-sig", errors="replace"), saved.form, form)
        text = spliced if _read_back(spliced) == _read_back(text) else text
    write_all([(file, text.encode(errors="replace"))])


def _require_sensible(form: AssignmentForm) -> None:
    if form.min_cards is not None and form.max_cards is not None and form.min_cards > form.max_cards:
        message = f"no deck can have at least {form.min_cards} cards and at most {form.max_cards}"
        raise Fault("cannot-edit", message, "change one of the two numbers")


def _remove(file: Path) -> None:
    try:
        file.unlink()
    except OSError as error:
        message = f"the assignment could not be removed ({error.strerror})"
        raise Fault("cannot-write", message, "close it in other programs") from None


def _line(form: AssignmentForm, key: str) -> str:
    """Empty if the form does not ask for it."""
    value = getattr(form, key)
    if value is None or value is False or value == ():
        return ""
    if key != "checks":
        return f"{key}: {'yes' if value is True else value}"
    lines = ["checks:"]
    for rule in form.checks:
        lines.append(f"  - check: {safely(rule.check, in_brackets=False)}")
        if rule.why:
            lines.append(f"    why: {safely(rule.why, in_brackets=False)}")
    return "\n".join(lines)


def _spliced(text: str, old: AssignmentForm, new: AssignmentForm) -> str:
    """The result must be read back: an unusual file may not survive this."""
    try:
        root = compose(Source("", text), Problems())
    except (BrokenYaml, Fault):
        return text
    entries = root.entries if isinstance(root, Mapping) else {}
    changed = [key for key in _KEYS if getattr(old, key) != getattr(new, key)]
    for key, (name, value) in reversed(entries.items()):
        if key in changed:
            end = len(text[: value.end].rstrip())
            line = _line(new, key)
            text = text[: name.start] + line + (text[end:] if line else text[end:].removeprefix("\n"))
    added = [_line(new, key) for key in changed if key not in entries]
    return "\n".join([text.rstrip(), *added]).lstrip("\n") + "\n"


def _read_back(text: str) -> SavedAssignment:
    with TemporaryDirectory() as folder:
        file = Path(folder, "assignment.yaml")
        file.write_bytes(text.encode(errors="replace"))
        return read_form(file)
