"""What the history knows of one save, and how that is written as a line of JSON."""

import json
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, get_args

from generator.edit.versions import Difference, Splice

FORMAT = 2
_MOST_COUNTED = 10**9
ROSTER = ".cards"  # stored like one of the deck's files, in every save after which the deck could be read

# "cards" changes nothing but cards, so it can be undone card by card. "held" text never reached its file.
Kind = Literal["files", "cards", "outside", "held"]
Answer = Mapping[str, Any]
DAMAGE = (ValueError, LookupError, TypeError, AttributeError, RecursionError, OverflowError)


@dataclass(frozen=True)
class HistoryStep:
    """What someone is doing. Without a label it gets no row in the history."""

    label: str = ""
    author: str = ""
    topic: str = ""  # what is being typed in, if anything
    undoes: int = 0
    kind: Kind = "files"
    replaces: bool = False  # whoever typed the text that this removes must be told
    answer: Answer = field(default_factory=dict)  # for when the request comes again


class Change(NamedTuple):
    """Short excerpts of a card's field, of a whole card (no field) or of a file (no key)."""

    key: str
    field: str
    what: str
    before: str
    after: str


class Overwritten(NamedTuple):
    """Text that `author` typed in a card's field or in a file, and that someone else replaced."""

    number: int
    author: str
    key: str
    field: str
    file: str
    text: str


@dataclass(frozen=True)
class Save:
    """`files` gives the digests of each file before and after."""

    step: HistoryStep
    row: int = 0
    time: float = 0
    files: Mapping[str, tuple[str, str]] = field(default_factory=dict)
    changes: Sequence[Change] = ()
    request: str = ""
    overwritten: Sequence[Overwritten] = ()
    seen: int = 0  # the number of an Overwritten that its author has read


class Entry(NamedTuple):
    """A save, and the versions that it is the first to need."""

    save: Save
    versions: Mapping[str, Difference]


def line_of(entry: Entry) -> bytes:
    stored = {"format": FORMAT, **vars(entry.save.step), **vars(entry.save), "versions": entry.versions}
    del stored["step"]
    return json.dumps({name: value for name, value in stored.items() if value}, separators=(",", ":")).encode()


def read_line(line: bytes) -> Entry | None:
    """None if it is damaged. A history comes with a student's folder, so nothing in it is trusted."""
    try:
        stored = json.loads(line)
        versions = {
            _digest(digest): Difference(_digest(base), [Splice(_count(a), _count(b), str(c)) for a, b, c in splices])
            for digest, (base, splices) in stored.get("versions", {}).items()
        }
        return Entry(read_save(stored), versions)
    except DAMAGE:
        return None


def read_save(stored: Mapping[str, Any]) -> Save:
    """Raises one of DAMAGE."""
    kind = stored.get("kind", "files")
    time = float(stored["time"])
    if stored["format"] > FORMAT or kind not in get_args(Kind) or not math.isfinite(time):
        raise ValueError("not a save")
    step = HistoryStep(
        label=str(stored.get("label", "")),
        author=str(stored.get("author", "")),
        topic=str(stored.get("topic", "")),
        undoes=int(stored.get("undoes", 0)),
        kind=kind,
        replaces=bool(stored.get("replaces")),
        answer={**stored.get("answer", {})},
    )
    return Save(
        step,
        row=_count(stored.get("row", 0)),
        time=time,
        files={name: (_digest(old), _digest(new)) for name, (old, new) in stored.get("files", {}).items()},
        changes=[Change(*map(str, change)) for change in stored.get("changes", ())],
        request=str(stored.get("request", "")),
        overwritten=[Overwritten(_count(number), *map(str, rest)) for number, *rest in stored.get("overwritten", ())],
        seen=_count(stored.get("seen", 0)),
    )


def _digest(stored: str) -> str:
    if not re.fullmatch("[0-9a-f]*", stored):
        raise ValueError("not a digest")
    return stored


def _count(stored: int) -> int:
    if not 0 <= stored < _MOST_COUNTED:
        raise ValueError("not a count")
    return int(stored)
