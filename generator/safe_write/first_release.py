"""The first release wrote no manifest. Its files are known by their exact form, which other programs do not keep."""

import json
import os
import re
from contextlib import suppress
from pathlib import Path

from generator.safe_write.manifest import Manifest, digest_of, path_from

_PDF_START = re.compile(rb"%PDF-1\.\d\n%\x93\x8c\x8b\x9e ReportLab")
_PDF_END = re.compile(rb"\nstartxref\n\d+\n%%EOF\n")
_PNG_START = re.compile(rb"\x89PNG.{8}IHDR.{21}pHYs\0\0\.#\0\0\.#.{9}IDAT", re.DOTALL)  # 300 dpi, and nothing else
_PNG_END = b"IEND\xaeB`\x82"
_CHANGE_LIST = re.compile(r"(?:(?:Add|Remove|Swap) [\d,]+ × .*\n|Print \S+ again: it has changed\n)+")
_QUANTITIES_START = "front,back,pile,name,count\r\n".encode("utf-8-sig")
_SPREADSHEET_START = b"# The cards are in cards.csv."
_START_BYTES = 100


def manifest_of_first_release(folder: Path, deck: Path | None) -> Manifest:
    """An exported spreadsheet is never in it, since nothing shows whether that was edited."""
    files = [path for path in sorted(folder.iterdir()) if os.path.isfile(path)]  # noqa: PTH113
    picture_lists = [path for path in files if is_quantities(path) or _is_tabletop_save(path)]
    named = b"".join(path.read_bytes() for path in picture_lists)
    pictures = [path for path in files if os.fsencode(path.name) in named and _is_untouched_png(path)]
    printed = [path for path in files if _is_untouched_pdf(path) or _is_change_list(path)]
    digests = {path.name: [digest_of(path.read_bytes())] for path in (*picture_lists, *pictures, *printed)}
    built = _deck_built_into(folder, deck) if deck else None
    return Manifest(path_from(folder, built) if built else "", digests)


def is_quantities(path: Path) -> bool:
    return path.name == "quantities.csv" and _start_of(path).startswith(_QUANTITIES_START)


def has_spreadsheet_settings(folder: Path) -> bool:
    return _start_of(folder / "deck.yaml").startswith(_SPREADSHEET_START)


def _deck_built_into(folder: Path, deck: Path) -> Path | None:
    """The build's record has just the end of its deck's path, so that is looked for around both."""
    with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
        stored = json.loads((folder / ".built.json").read_bytes())
        # A later release's folder has a list of records, and gets here if its manifest was deleted.
        ending = (stored["records"][-1] if "records" in stored else stored)["deck"]
        nearby = (parent / ending for parent in (*deck.resolve().parents, *folder.resolve().parents))
        found = [path for path in nearby if os.path.isfile(path)]  # noqa: PTH113
        return deck if deck.resolve() in found else found[0]
    return None


def _is_untouched_pdf(path: Path) -> bool:
    """A viewer saves notes by writing the file again in its own way, or by adding to its end."""
    if not _PDF_START.match(_start_of(path)):
        return False
    data = path.read_bytes()
    end = _PDF_END.search(data)
    return b"/Creator (Cardpress)" in data and end is not None and end.end() == len(data)


def _is_untouched_png(path: Path) -> bool:
    return bool(_PNG_START.match(_start_of(path))) and path.read_bytes().endswith(_PNG_END)


def _is_change_list(path: Path) -> bool:
    if path.name != "changed.txt" or not path.with_name(".built.json").exists():
        return False
    return bool(_CHANGE_LIST.fullmatch(path.read_bytes().decode(errors="replace")))


def _is_tabletop_save(path: Path) -> bool:
    if path.suffix == ".json" and _start_of(path).startswith(b'{\n "SaveName": '):
        data = path.read_bytes()
        with suppress(ValueError, RecursionError):
            return json.dumps(json.loads(data), indent=1).encode() == data
    return False


def _start_of(path: Path) -> bytes:
    with suppress(OSError):
        if path.is_file():
            with path.open("rb") as file:
                return file.read(_START_BYTES)
    return b""
