"""Every change made in the editor, with each file as it was before and after. It lives in the deck's folder."""

import hashlib
import json
import re
import time
import zlib
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path

from generator import limits
from generator.diagnostics import Fault
from generator.safe_write import write_all
from generator.source.files import Files, entries_of

FORMAT = 1
_ONE_SITTING = 60  # seconds within which further typing in one field is the same change


@dataclass(frozen=True)
class HistoryStep:
    """`files` gives the digests of each file before and after. An empty one means that it did not exist."""

    label: str
    author: str = ""
    topic: str = ""  # what was being typed in, if anything
    undoes: int = 0
    number: int = 0
    time: float = 0
    files: Mapping[str, tuple[str, str]] = field(default_factory=dict)


class History:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        paths = [path for path in entries_of(folder) if re.fullmatch(r"[0-9]{6}\.json", path.name)]
        files = Files(folder, loose=False)
        self.steps = [step for path in paths if (step := _read(files, path))]
        self._latest = max((int(path.stem) for path in paths), default=0)

    def record(
        self,
        step: HistoryStep,
        before: Mapping[str, bytes | None],
        after: Mapping[str, bytes],
        files: Mapping[Path, bytes],
    ) -> None:
        """Writes the step and then the deck's `files`, so that no change is ever without its record."""
        digests = {name: (digest_of(before[name]), digest_of(data)) for name, data in after.items()}
        step = replace(step, number=self._latest + 1, time=time.time(), files=digests)
        dropped = []
        if (last := self.steps[-1] if self.steps else None) and _goes_on(last, step):
            joined = {name: (last.files[name][0], new) for name, (_, new) in digests.items()}
            step = replace(step, number=last.number, files=joined)
            kept = {digest for each in (*self.steps[:-1], step) for pair in each.files.values() for digest in pair}
            dropped = [self._folder / old for old, _ in digests.values() if old not in kept]
        versions = {
            self._folder / digest_of(data): data for data in (*before.values(), *after.values()) if data is not None
        }
        write_all(
            [
                *((path, zlib.compress(data)) for path, data in versions.items() if not path.exists()),
                (self._folder / f"{step.number:06}.json", json.dumps({"format": FORMAT, **asdict(step)}).encode()),
                *files.items(),
            ]
        )
        self.steps = [*(each for each in self.steps if each.number != step.number), step]
        self._latest = step.number
        for path in dropped:
            with suppress(OSError):
                path.unlink()

    def version(self, digest: str) -> bytes:
        with suppress(Fault, zlib.error):
            data = zlib.decompressobj().decompress(
                _bytes_in(Files(self._folder, loose=False), digest), limits.WORKBOOK_BYTES
            )
            if digest_of(data) == digest:
                return data
        raise Fault("cannot-edit", "this version is missing from the history", "choose another")

    def undone(self) -> set[int]:
        """The numbers of the steps whose undoing still stands."""
        undone: set[int] = set()
        for step in reversed(self.steps):
            if step.undoes and step.number not in undone:
                undone.add(step.undoes)
        return undone

    def next_to_undo(self, author: str | None) -> HistoryStep | None:
        """That author's latest, or with None anyone's."""
        undone = self.undone()
        standing = (step for step in reversed(self.steps) if not step.undoes and step.number not in undone)
        return next((step for step in standing if author in (None, step.author)), None)


def digest_of(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()[:24]


def _goes_on(last: HistoryStep, step: HistoryStep) -> bool:
    is_same_typing = step.topic and (last.topic, last.author) == (step.topic, step.author)
    ends = {name: new for name, (_, new) in last.files.items()}
    starts = {name: old for name, (old, _) in step.files.items()}
    return bool(is_same_typing) and ends == starts and step.time - last.time < _ONE_SITTING


def _bytes_in(files: Files, name: str) -> bytes:
    return files.read_bytes(files.find(name), limits.TEXT_FILE_BYTES)


def _read(folder: Files, path: Path) -> HistoryStep | None:
    """None if it is damaged. The file then stays, and so do the versions that it names."""
    try:
        stored = json.loads(_bytes_in(folder, path.name))
        files = {str(name): (str(old), str(new)) for name, (old, new) in stored["files"].items()}
        if stored["format"] <= FORMAT and all(re.fullmatch("[0-9a-f]*", "".join(pair)) for pair in files.values()):
            label, author, topic = (str(stored[key]) for key in ("label", "author", "topic"))
            return HistoryStep(
                label, author, topic, int(stored["undoes"]), int(path.stem), float(stored["time"]), files
            )
    except (Fault, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        pass
    return None
