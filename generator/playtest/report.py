"""The deck's report, with a playtest's charts at its end."""

from collections.abc import Iterator
from pathlib import Path

from generator.build.documents import report_with
from generator.build.run import output_folder, rendered, start_job
from generator.diagnostics import Fault, Position
from generator.documents.balance import balance_blocks
from generator.documents.blocks import Block, Body, Heading, ItemList, plain
from generator.documents.figures import Bar, bar_chart
from generator.documents.pen import Pen
from generator.options import NO_ACTIVITY, Choices
from generator.playtest.outcome import Outcome
from generator.safe_write.outputs import write_outputs


def write_report(outcome: Outcome, out: Path) -> Path:
    """Raises a Fault if the report cannot be made."""
    job = start_job(outcome.deck, out, Choices.of({"changed": False, "activity": (NO_ACTIVITY,)}))
    report = report_with(job, lambda pen: list(_blocks(outcome, pen, outcome.deck.places.value("playtest"))))
    if job.problems.errors:
        raise Fault(
            "check-failed", "the report shows the cards, and they have errors", "run cardpress check to see them"
        )
    folder = output_folder(outcome.deck, out)
    write_outputs(folder, outcome.deck.location.file, rendered(job, [report]).items())
    return folder / report.name


def _blocks(outcome: Outcome, pen: Pen, at: Position) -> Iterator[Block]:
    def listing(lines: list[str]) -> ItemList:
        return ItemList([("•", [Body(plain(line, at))]) for line in lines], at)

    yield Heading(plain("Playtest", at), 1)
    yield Heading(plain("What it shows", at), 2)
    yield Body(plain(f"{outcome.heading}.", at, bold=True))
    if outcome.findings:
        yield listing(outcome.findings)
    yield Body(plain(outcome.caveat, at))
    for title, figures in outcome.charts:
        yield Heading(plain(title, at), 3)
        yield from (Body(plain(f"{each.label}: {each.shown}", at)) for each in figures if each.unit)
        if bars := [Bar(plain(each.label, at), each.value, each.shown) for each in figures if not each.unit]:
            yield bar_chart(bars, pen, at)
    for title, lines in outcome.lists.items():
        yield Heading(plain(title, at), 3)
        yield listing(lines)
    if outcome.deck.playtest:  # any other deck's report has these pages already
        yield from balance_blocks(outcome.deck, pen)
