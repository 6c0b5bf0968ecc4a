"""Versions of files, each named by its digest and kept as its difference from an earlier one."""

import hashlib
from bisect import bisect_left
from itertools import accumulate
from typing import NamedTuple

from generator import limits
from generator.edit.lines import hunks

_DIGEST_LETTERS = 24
_MOST_LINES_COMPARED = 1_000_000  # old lines times new lines; past that, one long splice is quicker


class Splice(NamedTuple):
    start: int
    end: int
    text: str


class Difference(NamedTuple):
    base: str  # a digest, or nothing if the one splice holds the whole file
    splices: list[Splice]


class Versions:
    def __init__(self) -> None:
        self.differences: dict[str, Difference] = {}
        self._last = ("", "")  # a digest and its text, since versions are mostly read in order

    def get(self, digest: str) -> bytes | None:
        """None if it is missing or damaged."""
        known, text = self._last
        chain: dict[str, Difference] = {}
        link = digest
        while link and link != known:
            if link in chain or link not in self.differences:
                return None
            chain[link] = self.differences[link]
            link = chain[link].base
        if not link:
            text = ""
        for difference in reversed(chain.values()):
            for start, end, inserted in reversed(difference.splices):
                text = text[:start] + inserted + text[max(start, end) :]
            if len(text) > limits.HISTORY_FILE_BYTES:
                return None
        try:
            data = text.encode(errors="surrogateescape")
        except UnicodeEncodeError:
            return None
        if digest_of(data) != digest:
            return None
        self._last = (digest, text)
        return data


def digest_of(data: bytes | None) -> str:
    """Empty for a file that does not exist."""
    return "" if data is None else hashlib.sha256(data).hexdigest()[:_DIGEST_LETTERS]


def difference(old: bytes | None, new: bytes) -> Difference:
    texts = [data.decode(errors="surrogateescape") for data in (old or b"", new)]
    return Difference(digest_of(old), splices(*texts))


def splices(old: str, new: str) -> list[Splice]:
    """What turns the old text into the new one, in order."""
    head = old.rfind("\n", 0, _same_start(old, new)) + 1
    same_end = old[len(old) - _same_end(old[head:], new[head:]) :]
    tail = len(same_end.partition("\n")[2])
    found = _line_splices(old[head : len(old) - tail], new[head : len(new) - tail])
    return [Splice(head + start, head + end, text) for start, end, text in found]


def _line_splices(old: str, new: str) -> list[Splice]:
    old_lines = old.splitlines(keepends=True)
    new_lines = new.splitlines(keepends=True)
    if len(set(old_lines) - set(new_lines)) * len(new_lines) > _MOST_LINES_COMPARED:
        return [trimmed(old, new)]
    starts = [0, *accumulate(map(len, old_lines))]
    found = []
    for hunk in hunks(old_lines, new_lines):
        offset = starts[hunk.start]
        start, end, text = trimmed(old[offset : starts[hunk.end]], "".join(hunk.lines))
        found.append(Splice(offset + start, offset + end, text))
    return found


def trimmed(old: str, new: str) -> Splice:
    """One splice, without what both texts start and end with."""
    head = _same_start(old, new)
    tail = _same_end(old[head:], new[head:])
    return Splice(head, len(old) - tail, new[head : len(new) - tail])


def _same_start(old: str, new: str) -> int:
    lengths = range(1, min(len(old), len(new)) + 1)
    return bisect_left(lengths, True, key=lambda length: not old.startswith(new[:length]))


def _same_end(old: str, new: str) -> int:
    lengths = range(1, min(len(old), len(new)) + 1)
    return bisect_left(lengths, True, key=lambda length: not old.endswith(new[-length:]))
