"""Everyone's cards, or everyone's feedback, as one download. They are built and checked as the commands do it."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from generator.build.handouts import feedback_pdf
from generator.build.result import Output, Result
from generator.diagnostics import Problem, plural
from generator.options import Choices
from generator.project.decks import Project
from generator.project.downloads import zipped

Wording = Callable[[Result, Problem], str]


class LeftOut(NamedTuple):
    name: str
    why: str


class ClassPrint(NamedTuple):
    zip: bytes  # empty if no group can be printed
    printed: list[Result]
    left_out: list[LeftOut]

    @property
    def sheets(self) -> int:
        return sum(map(_sheets_of, self.printed))


def everyones_cards(project: Project, choices: Choices, words: Wording) -> ClassPrint:
    """All the PDFs of each group that has no errors, and a text that says how to print them."""
    with TemporaryDirectory() as out:
        results = [run.result for run in project.build(choices, Path(out))]
        printed = [result for result in results if _is_printed(result)]
        left_out = [
            LeftOut(result.deck.location.name, _why(result, words)) for result in results if not _is_printed(result)
        ]
        files = {_name(result, file): file.path.read_bytes() for result in printed for file in result.files}
    instructions = {"How to print.txt": _instructions(printed, left_out).encode(errors="replace")}
    return ClassPrint(zipped(files | instructions) if files else b"", printed, left_out)


def everyones_feedback(project: Project, choices: Choices, reword: Callable[[Problem], Problem]) -> bytes:
    """A PDF with a page for each submission."""
    results = (run.result for run in project.check(choices))
    return feedback_pdf([replace(result, problems=tuple(map(reword, result.problems))) for result in results])


def _sheets_of(result: Result) -> int:
    return sum(need.sheets for need in result.needs)


def _is_printed(result: Result) -> bool:
    return result.ok and bool(result.files)


def _why(result: Result, words: Wording) -> str:
    errors = [words(result, problem) for problem in result.problems if problem.severity == "error"]
    if not errors:
        return "it has nothing to print"
    return errors[0] if len(errors) == 1 else f"{errors[0]} (and {plural(len(errors) - 1, 'more error')})"


def _name(result: Result, file: Output) -> str:
    return f"{result.deck.location.name} - {file.path.name}"


def _instructions(printed: Sequence[Result], left_out: Sequence[LeftOut]) -> str:
    total = plural(sum(map(_sheets_of, printed)), "sheet")
    lines = [f'{total} of paper in all. Print at 100% (actual size, not "fit to page").']
    for result in printed:
        paper = f" of {result.setup.options.stock or result.setup.options.paper.title()}" if result.setup else ""
        lines += ["", f"{result.deck.location.name}: {plural(_sheets_of(result), 'sheet')}{paper}"]
        lines += [f"  {_name(result, file)}: {_advice(result, file)}" for file in result.files]
    if left_out:
        lines += ["", "Left out:", *(f"  {each.name}: {each.why}" for each in left_out)]
    return "".join(f"{line}\n" for line in lines)


def _advice(result: Result, file: Output) -> str:
    pages = plural(file.pages, "page")
    printing = result.printings.get(file.path.name)
    if not printing:
        return f"{pages}; {file.advice}" if file.advice else pages
    sides = {
        "duplex": f"print two-sided, flipping on the {printing.flip} edge",
        "separate": f"print one-sided, turn the sheets over on their {printing.flip} edge, then print the backs",
        "fold": "print one-sided, fold on the dashed line, glue, then cut",
    }
    return f"{pages}; {sides.get(printing.backs, 'print one-sided')}"
