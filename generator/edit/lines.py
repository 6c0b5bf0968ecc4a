"""Changes to text by whole lines: writing them back into a file's bytes, and merging two people's."""

import codecs
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from generator.diagnostics import Fault
from generator.source.decoding import decode, encoded_as
from generator.source.repair import LINE_END

_MOST_COMPARED = 3000  # lines; comparing more one by one takes too long


class Hunk(NamedTuple):
    start: int
    end: int
    lines: list[str]


def lines_of(text: str) -> list[str]:
    return LINE_END.split(text)[::2]


def text_in(data: bytes, encoding: str | None = None) -> str:
    """With plain line ends. Here and below, `encoding` is the one that the deck states for the file."""
    return "\n".join(lines_of(decode(data, encoding)[0]))


def hunks(old: Sequence[str], new: Sequence[str]) -> list[Hunk]:
    shorter = min(len(old), len(new))
    head = next((n for n in range(shorter) if old[n] != new[n]), shorter)
    tail = next((n for n in range(shorter - head) if old[-1 - n] != new[-1 - n]), shorter - head)
    old = old[head : len(old) - tail]
    new = new[head : len(new) - tail]
    matcher = SequenceMatcher(None, old, new, autojunk=len(new) > _MOST_COMPARED)
    return [Hunk(head + a, head + b, list(new[c:d])) for tag, a, b, c, d in matcher.get_opcodes() if tag != "equal"]


def rewritten(data: bytes, old: str, new: str, encoding: str | None = None) -> bytes:
    """`old` has the file's lines, perhaps with typos fixed. Only those that differ in `new` are touched."""
    text = decode(data, encoding)[0]
    parts = LINE_END.split(text)
    usual = parts[1] if len(parts) > 1 else "\n"
    lines = list(zip(parts[::2], [*parts[1::2], usual], strict=True))
    for start, end, replacement in reversed(hunks(lines_of(old), lines_of(new))):
        lines[start:end] = [(line, usual) for line in replacement]
    return encoded_like(data, "".join([part for line in lines for part in line][:-1]), encoding)


def encoded_like(data: bytes, text: str, encoding: str | None = None) -> bytes:
    """In the file's own encoding, or in UTF-8 if that one cannot hold the text."""
    try:
        encoded = encoded_as(data, text, encoding)
        if text.isascii() or decode(data, encoding)[1].startswith("utf") or _reads_back(encoded, text, encoding):
            return encoded
    except UnicodeEncodeError:
        pass
    return codecs.BOM_UTF8 + text.encode()


def _reads_back(data: bytes, text: str, encoding: str | None) -> bool:
    try:
        return decode(data, encoding)[0] == text
    except Fault:
        return False


class Merge(NamedTuple):
    """Both people's changes. The two texts differ only where those touch the same lines, which `clashes` quotes."""

    mine: str
    theirs: str
    clashes: list[tuple[str, str]]


def merged(base: str, mine: str, theirs: str) -> Merge:
    lines = lines_of(base)
    groups: list[list[tuple[Hunk, int]]] = []
    for hunk, side in sorted(
        (hunk, side) for side, text in enumerate((mine, theirs)) for hunk in hunks(lines, lines_of(text))
    ):
        touches = groups and any(hunk.start < other.end or hunk[:2] == other[:2] for other, _ in groups[-1])
        if not touches:
            groups.append([])
        groups[-1].append((hunk, side))
    texts = (list(lines), list(lines))
    clashes = []
    for group in reversed(groups):
        start = group[0][0].start
        end = max(hunk.end for hunk, _ in group)
        versions: dict[int, list[str]] = {}
        for hunk, side in reversed(group):
            versions.setdefault(side, lines[start:end])[hunk.start - start : hunk.end - start] = hunk.lines
        own = versions[min(versions)]
        other = versions[max(versions)]
        texts[0][start:end] = own
        texts[1][start:end] = other
        if own != other:
            clashes.append(("\n".join(own), "\n".join(other)))
    return Merge("\n".join(texts[0]), "\n".join(texts[1]), clashes[::-1])
