"""Unpacks a zip file that may come from anyone. All of it is looked at before anything is written."""

import io
import shutil
import stat
import zlib
from contextlib import suppress
from pathlib import Path, PurePosixPath, PureWindowsPath
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from generator import limits
from generator.diagnostics import Fault, quoted
from generator.project.library.names import is_safe
from generator.source.files import folded

_ENCRYPTED = 0x1  # bits of an entry's flags
_UTF8_NAME = 0x800
_UNIX_MODE_SHIFT = 16
_CLUTTER = ("__macosx", "thumbs.db", "desktop.ini")
_DAMAGE = (BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, OverflowError)
_ASK_AGAIN = "ask for a new zip file, made with Download on the home page"


def unpack(data: bytes, folder: Path) -> bytes:
    """Into an empty folder, without hidden files. Returns the zip file's comment. After a Fault, discard the folder."""
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            _check_size(archive.infolist(), len(data))
            for name, entry in _files_in(archive).items():
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                # zipfile gives no more bytes than the entry says it has.
                with archive.open(entry) as packed, (folder / name).open("xb") as file:
                    shutil.copyfileobj(packed, file)
            return archive.comment
    except _DAMAGE:
        raise Fault("wrong-file", "this is not a zip file, or it is damaged", _ASK_AGAIN) from None


def _check_size(entries: list[ZipInfo], packed: int) -> None:
    hint = "take out what the deck does not need, and zip it again"
    if len(entries) > limits.ZIP_FILES:
        raise Fault("limit", f"this zip file holds more than {limits.ZIP_FILES:,} files", hint)
    most = min(limits.ZIP_UNPACKED_BYTES, max(limits.UPLOAD_BYTES, packed * limits.ZIP_GROWTH))
    if sum(entry.file_size for entry in entries) > most:
        raise Fault("limit", f"this zip file would unpack to more than {most // limits.MEGABYTE} MB", hint)


def _files_in(archive: ZipFile) -> dict[PurePosixPath, ZipInfo]:
    files = {}
    spellings: dict[str, tuple[PurePosixPath, bool]] = {}  # each name that is in use, and whether a file has it
    for entry in archive.infolist():
        name = _name_of(entry)
        path = PurePosixPath(name)
        if ".." in path.parts or PureWindowsPath(name).anchor:
            raise Fault("outside-folder", f"{quoted(name)} in this zip file leads out of its folder", _ASK_AGAIN)
        if name.endswith("/") or any(part.startswith((".", "~$")) or part.lower() in _CLUTTER for part in path.parts):
            continue
        _check_entry(entry, path)
        for used in (path, *path.parents):
            use = (used, used == path)
            if path in files or spellings.setdefault(folded(str(used)), use) != use:
                message = f"two things in this zip file are called {quoted(str(used))}"
                raise Fault("wrong-file", message, "rename one of them, and zip it again")
        files[path] = entry
    return files


def _check_entry(entry: ZipInfo, path: PurePosixPath) -> None:
    name = quoted(str(path))
    if stat.S_IFMT(entry.external_attr >> _UNIX_MODE_SHIFT) not in (0, stat.S_IFREG):
        raise Fault("outside-folder", f"{name} in this zip file is a link, not a file", "replace the link by a copy")
    if not path.parts or not all(map(is_safe, path.parts)) or len(path.parts) > limits.ZIP_DEPTH:
        message = f"{name} in this zip file has a name that some computers cannot use"
        raise Fault("wrong-file", message, "give it a short, plain name, and zip it again")
    if entry.flag_bits & _ENCRYPTED:
        raise Fault("wrong-file", "this zip file has a password", "zip it again without one")
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # the others can fill the memory in one step
        raise Fault("wrong-file", "this zip file is packed in an unusual way", _ASK_AGAIN)


def _name_of(entry: ZipInfo) -> str:
    """A Mac writes UTF-8 without saying so, and some Windows programs write backslashes."""
    name = entry.filename
    if not entry.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return name.replace("\\", "/")
