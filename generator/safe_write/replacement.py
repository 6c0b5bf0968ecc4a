"""Replaces and removes files, and puts every one back if any of them cannot be changed.

A file is replaced in one step, so it is never missing or cut short, even after a kill.
"""

import errno
import os
import re
import shutil
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from generator import naming
from generator.diagnostics import Fault, listed
from generator.safe_write.folder_lock import locked
from generator.safe_write.folder_names import check_folder_name

_PART_NAME = re.compile(r"\.[0-9a-f]{12}\.part")
_LONGEST_WINDOWS_PATH = 247  # a folder's, unless an administrator has allowed long paths
_RETRIES = 5
_SECONDS_BETWEEN_TRIES = 0.05


class PartlyWritten(Fault):
    """One file could not be changed, and the `changed` ones could not be put back."""

    def __init__(self, cause: Fault, changed: list[Path]) -> None:
        names = listed(map(str, changed), "and")
        message = f"{cause.message}, and the earlier {names} could not be put back, so old and new files are mixed"
        super().__init__(cause.code, message, cause.hint)
        self.changed = changed


@dataclass
class _Change:
    path: Path
    new: Path | None  # None removes the file
    old: Path | None = None  # where the earlier file is kept until all is done

    def is_made(self) -> bool:
        """The files show it, wherever Ctrl+C came."""
        return not self.new.exists() if self.new else bool(self.old and self.old.exists())


class Replacement(ExitStack):
    """Collects changes until `commit`. At the end of its `with` block, no temporary file or lock is left."""

    def __init__(self) -> None:
        super().__init__()
        self._changes: list[_Change] = []
        self._folders: set[Path] = set()

    def hold(self, folder: Path) -> None:
        """Makes the folder, and waits until nobody else is writing there."""
        check_folder_name(folder)
        with _explained(folder):
            folder.mkdir(parents=True, exist_ok=True)
            if folder.resolve() in self._folders:
                return
            self.enter_context(locked(folder))
            self._folders.add(folder.resolve())
            for entry in folder.iterdir():
                if _PART_NAME.fullmatch(entry.name):  # its writer would hold the lock, so it was killed
                    _discard(entry)

    def write(self, path: Path, data: bytes, *, first: bool = False) -> None:
        self.hold(path.parent)
        with _explained(path):
            if path.exists():
                path.open("r+b").close()  # a read-only file could be replaced, but is not meant to be
            new = self._part_beside(path)
            with new.open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):
                shutil.copymode(path, new)
        self._changes.insert(0 if first else len(self._changes), _Change(path, new))

    def remove(self, path: Path) -> None:
        self.hold(path.parent)
        self._changes.append(_Change(path, None, self._part_beside(path)))

    def commit(self) -> None:
        for change in self._changes[:-1]:  # once the last is made, nothing is put back
            if change.new and change.path.exists():
                with _explained(change.path):
                    change.old = self._copy_of(change.path)
        try:
            for change in self._changes:
                with _explained(change.path):
                    _apply(change)
        except BaseException as error:  # Ctrl+C too
            made = [change for change in self._changes if change.is_made()]
            if made == self._changes:
                raise
            stuck = [change.path for change in reversed(made) if not _undo(change)]
            if stuck and isinstance(error, Fault):
                raise PartlyWritten(error, stuck) from None
            raise

    def _copy_of(self, path: Path) -> Path:
        copy = self._part_beside(path)
        shutil.copyfile(path, copy)
        with suppress(OSError):
            shutil.copystat(path, copy)
        return copy

    def _part_beside(self, path: Path) -> Path:
        part = path.with_name(f".{os.urandom(6).hex()}.part")
        self.callback(_discard, part)
        return part


def write_all(files: Iterable[tuple[Path, bytes]]) -> None:
    """Raises a Fault that names the file which cannot be written."""
    with Replacement() as replacement:
        for path, data in files:
            replacement.write(path, data)
        replacement.commit()


def _apply(change: _Change) -> None:
    if change.new:
        _move(change.new, change.path)
    elif change.old:
        _move(change.path, change.old)


def _undo(change: _Change) -> bool:
    """Whether the file could be put back."""
    try:
        if change.old:
            _move(change.old, change.path)
        else:
            change.path.unlink(missing_ok=True)
    except OSError:
        return False
    return True


def _move(source: Path, target: Path) -> None:
    retry_while_in_use(lambda: source.replace(target))


def retry_while_in_use(move: Callable[[], object], retries: int = _RETRIES) -> None:
    """Windows refuses to move a file while anyone is reading it, which a check or a virus scanner does for a moment."""
    for _ in range(retries):
        with suppress(PermissionError):
            move()
            return
        time.sleep(_SECONDS_BETWEEN_TRIES)
    move()


def _discard(part: Path) -> None:
    with suppress(OSError):
        part.unlink()


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise write_fault(path, error) from None


def write_fault(path: Path, error: OSError) -> Fault:
    if isinstance(error, PermissionError) and os.path.isfile(path):  # noqa: PTH113 (this one never raises)
        hint = "it is probably open in a PDF viewer or another program; close it there, then try again"
        return Fault("file-locked", f"{path} cannot be replaced", hint)
    if _is_too_long(path, error):
        hint = "use shorter names, or a folder that is inside fewer other folders"
        return Fault("cannot-write", f"{path} cannot be written, because its whole path is too long", hint)
    hint = "check that the disk has room and that you may write there, or choose another folder with -o"
    return Fault("cannot-write", f"{path} cannot be written: {error.strerror}", hint)


def _is_too_long(path: Path, error: OSError) -> bool:
    """Windows says that it cannot find such a path, or that the name is wrong."""
    if naming.ON_WINDOWS and error.errno in (errno.ENOENT, errno.EINVAL):
        return len(str(Path(error.filename or path).absolute())) > _LONGEST_WINDOWS_PATH
    return error.errno == errno.ENAMETOOLONG
