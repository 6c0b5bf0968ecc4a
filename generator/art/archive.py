"""Reads the bundled zip file of icons.

`zipfile` makes an object for each of its thousands of entries, which takes longer than laying out a small deck. This
knows only what `scripts/pack_icons.py` writes: deflated files, with no comment at the end. Never give it a user's file.
"""

import struct
import zlib
from collections.abc import KeysView
from pathlib import Path

# The three records of the zip format. An x skips a byte that is not needed here.
_END = struct.Struct("<10x H 4x I 2x")  # the number of entries, and where the first one starts
_ENTRY = struct.Struct("<28x H H H 8x I")  # the lengths of its name, extras and comment, and where its file starts
_FILE = struct.Struct("<18x I 4x H H")  # the lengths of its data, name and extras


class Archive:
    def __init__(self, path: Path) -> None:
        self._data = data = path.read_bytes()
        self._starts: dict[str, int] = {}
        entries, at = _END.unpack(data[-_END.size :])
        for _ in range(entries):
            name_length, extras_length, comment_length, start = _ENTRY.unpack_from(data, at)
            at += _ENTRY.size
            self._starts[data[at : at + name_length].decode()] = start
            at += name_length + extras_length + comment_length

    def names(self) -> KeysView[str]:
        return self._starts.keys()

    def read(self, name: str) -> bytes:
        start = self._starts[name]
        length, name_length, extras_length = _FILE.unpack_from(self._data, start)
        start += _FILE.size + name_length + extras_length
        return zlib.decompress(self._data[start : start + length], -zlib.MAX_WBITS)  # negative: there is no header
