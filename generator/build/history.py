"""The print records that one build starts from."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from generator.build.record import PrintRecord
from generator.build.record_file import built_file, printed_file, read_records, short_path
from generator.diagnostics import Fault, Position, Problems, Source, quoted
from generator.options import ACTIVITIES, Options, activities_of
from generator.source.discovery import Location

_BUILDS_KEPT = 2  # the last, and the one that it was compared with


@dataclass(frozen=True)
class PrintHistory:
    records: tuple[PrintRecord, ...] = ()  # oldest first, as they are after --unmark or --undo-unmark
    is_marked: bool = False  # they come from printed.json, and not from the last build
    taken_back: tuple[PrintRecord, ...] = ()  # those that came after `records`, oldest first

    @property
    def last(self) -> PrintRecord | None:
        return self.records[-1] if self.records else None

    @property
    def before_last(self) -> PrintRecord | None:
        return self.records[-2] if len(self.records) > 1 else None

    @property
    def marks(self) -> int:
        return sum(record.since == "printed" for record in self.records)


def read_history(location: Location, wanted: Options, folder: Path, problems: Problems) -> PrintHistory:
    """The marks, or else this deck's last build into `folder`. A build that needs neither reads nothing."""
    must_read = wanted.changed or wanted.prints_part or wanted.moves_mark
    if not (must_read or wanted.mark_printed):
        return PrintHistory()
    path = printed_file(location)
    with problems.at(Position(Source(str(path)))):
        marked = read_records(path, "printed") if must_read else _marks_to_keep(path, problems)
        history = PrintHistory(
            records=tuple(record for record in marked or () if not record.is_taken_back),
            is_marked=True,
            taken_back=tuple(record for record in marked or () if record.is_taken_back),
        )
        if wanted.unmark:
            return _without_last_mark(history)
        if wanted.undo_unmark:
            return _with_mark_again(history)
        if marked is not None:
            return history
        if wanted.changed:
            with problems.at(Position(Source(str(built_file(folder))))):
                return PrintHistory(_builds_to_compare(last_builds(location, folder), wanted))
    return PrintHistory()


def last_builds(location: Location, folder: Path) -> tuple[PrintRecord, ...]:
    """Raises a Fault if their file is damaged."""
    records = read_records(built_file(folder), "built") or []
    return tuple(record for record in records if record.deck == short_path(location))


def builds_to_keep(location: Location, folder: Path, builds: Sequence[PrintRecord]) -> list[PrintRecord]:
    """The last of `builds`, after the earlier builds of other activities: a bingo must not replace the last loop."""
    kept = list(builds[-_BUILDS_KEPT:])
    if len(builds) > _BUILDS_KEPT:
        kept[0] = replace(kept[0], is_reprint=False)  # what it was compared with is gone
    try:
        earlier = last_builds(location, folder)
    except Fault:
        return kept  # they replace a damaged file
    replaced = [_activities_in(record) for record in kept]
    return [record for record in earlier if _activities_in(record) not in replaced] + kept


def _builds_to_compare(builds: Sequence[PrintRecord], wanted: Options) -> tuple[PrintRecord, ...]:
    """Those that made the wanted activities. Without --as, those like the last build."""
    if not builds:
        return ()
    names = set(activities_of((), wanted)) if wanted.activity else _activities_in(builds[-1])
    if names:
        alike = [record for record in builds if names <= _activities_in(record)]
    else:
        alike = [record for record in builds if not _activities_in(record)]
    return tuple(alike[-_BUILDS_KEPT:])


def _activities_in(record: PrintRecord) -> set[str]:
    """A deck's own `activity` is not among the options, but it shows in the piles and their cards' ids."""
    of_cards = {card.pile for card in record.cards if card.pile in ACTIVITIES and card.id.startswith(f"{card.pile} ")}
    return set(activities_of(list(of_cards), record.options.options))


def _marks_to_keep(path: Path, problems: Problems) -> list[PrintRecord] | None:
    """Marking a whole build needs no earlier mark, so a damaged one does not stop it."""
    try:
        return read_records(path, "printed")
    except Fault as fault:
        if fault.code != "bad-record":
            raise
        message = f"{quoted(path.name)} is damaged, so this mark replaces all that it held"
        problems.note("bad-record", message, "later reprints start from this build", Position(Source(str(path))))
        return None


def _without_last_mark(history: PrintHistory) -> PrintHistory:
    if not history.marks:
        message = "no build is marked as printed, so there is no mark to take back"
        raise Fault("bad-options", message, "leave out --unmark")
    *records, mark = history.records
    if mark.repeats:
        records.append(replace(mark, repeats=mark.repeats - 1))
    return replace(history, records=tuple(records), taken_back=(replace(mark, is_taken_back=True), *history.taken_back))


def _with_mark_again(history: PrintHistory) -> PrintHistory:
    if not history.taken_back:
        raise Fault("bad-options", "no mark has been taken back since the last one was made", "leave out --undo-unmark")
    mark = replace(history.taken_back[0], is_taken_back=False)
    earlier = history.records[:-1] if mark.repeats else history.records
    return replace(history, records=(*earlier, mark), taken_back=history.taken_back[1:])
