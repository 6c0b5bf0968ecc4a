"""Marking a download as printed, and taking marks back, in the printed.json that the commands use too.

A deck may change between the download and the mark. So the mark is worked out with the download, and waits in a note.
"""

import time
from typing import NamedTuple

from generator.build.history import read_history
from generator.build.record import PrintRecord
from generator.build.record_file import printed_file, read_if_there, read_records, records_as_bytes
from generator.build.run import DEFAULT_OUT
from generator.diagnostics import Fault, Problems, plural
from generator.naming import digest
from generator.options import Options
from generator.project.print_notes import read_note, write_note
from generator.project.print_order import PrintOrder
from generator.safe_write import write_all
from generator.source.discovery import Location

_NOTE = "waiting"


class WaitingMark(NamedTuple):
    before: str  # the version of printed.json that it adds to
    after: str  # the text of printed.json with this mark
    summary: str
    warnings: list[str]
    downloaded_at: float

    @property
    def version(self) -> str:
        return digest(self.after)


class Marks(NamedTuple):
    version: str  # of printed.json
    last: str = ""  # a summary, if there is a mark
    total: int = 0
    has_reprint: bool = False  # that can be made again
    can_redo: bool = False
    waiting: WaitingMark | None = None
    damage: Fault | None = None


def read_marks(location: Location) -> Marks:
    version = _version(location)
    waiting = _waiting(location)
    marks = Marks(version, waiting=waiting if waiting and waiting.before == version else None)
    try:
        records = read_records(printed_file(location), "printed") or []
    except Fault as fault:
        return marks._replace(damage=fault)
    kept = [record for record in records if not record.is_taken_back]
    marked = [record for record in kept if record.since == "printed"]
    return marks._replace(
        last=_summary(marked[-1]) if marked else "",
        total=sum(1 + record.repeats for record in marked),
        has_reprint=bool(marked) and marked[-1].is_reprint,
        can_redo=len(kept) < len(records),
    )


def prepare_mark(order: PrintOrder) -> None:
    """For an order that was made with `mark_printed`."""
    location = order.job.deck.location
    records = order.plan.runs.records_after()
    problems = order.job.problems.in_order()
    waiting = WaitingMark(
        before=_version(location),
        after=records_as_bytes(records).decode(),
        summary=_summary(records[-1]),
        warnings=[problem.message for problem in problems if problem.code in ("bad-options", "bad-record")],
        downloaded_at=time.time(),
    )
    write_note(location, _NOTE, waiting._asdict())


def mark_download(location: Location, version: str) -> None:
    """`version` is that of the waiting mark. Making it again changes nothing."""
    if _version(location) == version:
        return
    waiting = read_marks(location).waiting
    if not waiting or waiting.version != version:
        message = "there has been another download or another mark since this one"
        raise Fault("cannot-edit", message, "look at what it says now, and try again")
    write_all([(printed_file(location), waiting.after.encode())])


def move_mark(location: Location, seen: str, *, back: bool) -> None:
    """Takes the last mark back, or undoes that. `seen` is the version of printed.json that the user was shown."""
    if _version(location) != seen:
        raise Fault("cannot-edit", "the marks have just changed", "look at what it says now, and try again")
    problems = Problems()
    history = read_history(location, Options(unmark=back, undo_unmark=not back), DEFAULT_OUT, problems)
    if problems.errors:
        problem = problems.in_order()[0]
        raise Fault(problem.code, problem.message, problem.hint)
    write_all([(printed_file(location), records_as_bytes(history.records + history.taken_back))])


def _version(location: Location) -> str:
    return digest((read_if_there(printed_file(location)) or b"").decode(errors="replace"))


def _waiting(location: Location) -> WaitingMark | None:
    note = read_note(location, _NOTE)
    return WaitingMark(**note) if tuple(note) == WaitingMark._fields else None


def _summary(record: PrintRecord) -> str:
    cards = f"{plural(record.sets, 'set')} of {plural(sum(card.copies for card in record.cards), 'card')}"
    return f"the changes to {cards}" if record.is_reprint else cards
