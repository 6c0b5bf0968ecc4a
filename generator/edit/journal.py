"""The history's files: a line of JSON for each save, in numbered parts that are packed once they are finished.

Each part holds every version that its saves name, so damage to one part cannot spread to the next.
"""

import gzip
import os
import re
import zlib
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from generator import limits
from generator.diagnostics import Fault
from generator.edit.saves import Entry, Save, line_of, read_line
from generator.edit.versions import Difference, difference, digest_of
from generator.safe_write import write_all
from generator.source.files import Files, entries_of

Contents = Mapping[str, bytes | None]  # by name; None for a file that does not exist

_SAVES_IN_A_PART = 1000
_PART_BYTES = 10 * limits.MEGABYTE
_GZIP = zlib.MAX_WBITS + 16  # how zlib is told to expect gzip's header
_CHUNK_BYTES = 256  # a damaged part is read up to the chunk with the damage


class Journal:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._part: Path | None = None  # a part from an earlier run is never added to
        self._size = 0
        self._saves = 0
        self._stored: set[str] = set()

    def read(self, happened: Callable[[Save], bool]) -> Iterator[tuple[Path, list[Entry]]]:
        """Each part. A save without its line end was cut off, and `happened` says whether it reached the deck."""
        room = limits.HISTORY_BYTES
        parts = []
        for path in reversed(self._parts()):  # if there is too much, the latest count
            data = self._unpacked(path, min(room, limits.HISTORY_FILE_BYTES)) if room > 0 else b""
            room -= len(data)
            parts.append((path, data))
        for path, data in reversed(parts):
            *lines, tail = data.split(b"\n")
            if (last := read_line(tail)) and happened(last.save):
                lines.append(tail)
            if path.suffix != ".gz" and len(data) == _size_of(path):
                path = pack(path, b"".join(line + b"\n" for line in lines))
            yield path, [entry for line in lines if (entry := read_line(line))]

    @contextmanager
    def adding(self, save: Save, before: Contents, after: Contents) -> Iterator[Entry]:
        """The save is on the disk before the block changes the deck, and gets its line end after that."""
        part = self._open_part()
        entry = entry_for(save, before, after, self._stored)
        line = line_of(entry)
        with part.open("ab", buffering=0) as file:
            try:
                if file.write(line) != len(line):
                    raise OSError("the disk is full")
                os.fsync(file.fileno())
                yield entry
            except (OSError, Fault):
                file.truncate(self._size)
                raise
            with suppress(OSError):  # then the size is wrong, and the next save starts a new part
                file.write(b"\n")
        self._size += len(line) + 1
        self._saves += 1
        self._stored.update(entry.versions)

    def _open_part(self) -> Path:
        if self._part and _size_of(self._part) == self._size:
            if self._saves < _SAVES_IN_A_PART and self._size < _PART_BYTES:
                return self._part
            pack(self._part, self._part.read_bytes())
        self._part = None
        self._folder.mkdir(parents=True, exist_ok=True)
        number = max(map(_number_of, self._parts()), default=0) + 1
        part = self._folder / f"saves-{number:06}.jsonl"
        part.touch(exist_ok=False)
        self._part = part
        self._size = 0
        self._saves = 0
        self._stored = set()
        return part

    def _parts(self) -> list[Path]:
        """Where packing was cut off and left both files, the packed one is whole."""
        paths = [path for path in entries_of(self._folder) if re.fullmatch(r"saves-[0-9]+\.jsonl(\.gz)?", path.name)]
        return sorted({_number_of(path): path for path in paths}.values(), key=_number_of)

    def _unpacked(self, path: Path, limit: int) -> bytes:
        """As much of it as can be read."""
        files = Files(self._folder, loose=False)
        data = bytearray()
        with suppress(Fault, zlib.error):
            stored = files.read_bytes(files.find(path.name), limits.HISTORY_FILE_BYTES)
            if path.suffix != ".gz":
                return stored[:limit]
            unpacker = zlib.decompressobj(_GZIP)
            for start in range(0, len(stored), _CHUNK_BYTES):
                data += unpacker.decompress(stored[start : start + _CHUNK_BYTES])
                if len(data) > limit or unpacker.eof:
                    break
        return bytes(data)


def entry_for(save: Save, before: Contents, after: Contents, stored: set[str]) -> Entry:
    """`stored` are the digests of the versions that its part already has."""
    versions: dict[str, Difference] = {}
    for name, new in after.items():
        old = before.get(name)
        for base, data in ((None, old), (old, new)):
            digest = digest_of(data)
            if data is not None and digest not in stored and digest not in versions:
                versions[digest] = difference(base, data)
    return Entry(save, versions)


def pack(path: Path, lines: bytes) -> Path:
    """Replaces a part by a packed one with these lines. In a folder that cannot be written, it stays as it is."""
    packed = path.with_name(path.name.removesuffix(".gz") + ".gz")
    with suppress(Fault, OSError):
        write_all([(packed, gzip.compress(lines, mtime=0))])
        if path != packed:
            path.unlink()
        return packed
    return path


def _number_of(part: Path) -> int:
    return int(part.name.removeprefix("saves-").partition(".")[0])


def _size_of(path: Path) -> int | None:
    with suppress(OSError):
        return path.lstat().st_size
    return None
