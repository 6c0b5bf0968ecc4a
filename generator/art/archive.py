"""A bundled set of drawings, as a zip file. Each drawing is one line of text.

Opening a zip takes time for every file in it, so the drawings are spread over a few files by their names.
"""

import zipfile
import zlib
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path

_FILES = 128
_INDEX = "names"


class Archive:
    def __init__(self, path: Path) -> None:
        self._zip = zipfile.ZipFile(path)

    def names(self) -> list[str]:
        return self._zip.read(_INDEX).decode().split("\n")

    def read(self, name: str) -> str:
        lines = self._zip.read(_file_of(name)).decode().split("\n")
        return next(line for line in lines if line.startswith(f"{name}\t")).partition("\t")[2]


def write_archive(path: Path, drawings: Mapping[str, str]) -> None:
    files = defaultdict(list)
    for name, drawing in sorted(drawings.items()):
        files[_INDEX].append(name)
        files[_file_of(name)].append(f"{name}\t{drawing}")
    with zipfile.ZipFile(path, "w") as archive:
        for file, lines in sorted(files.items()):
            # ZipInfo has a fixed date, so packing twice gives the same bytes.
            archive.writestr(zipfile.ZipInfo(file), "\n".join(lines), zipfile.ZIP_DEFLATED, 9)


def _file_of(name: str) -> str:
    return str(zlib.crc32(name.encode()) % _FILES)
