"""Moving and filling folders so that nothing is overwritten, and nothing is left half done."""

import errno
import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from generator.build.record_file import printed_file
from generator.diagnostics import Fault, quoted
from generator.options import Choices
from generator.project.decks import Project
from generator.project.library.items import HISTORY_FOLDER, Item
from generator.safe_write.replacement import retry_while_in_use
from generator.source.discovery import locate

_RETRIES = 60  # about 3 seconds, since a check or a preview may still be reading any file in the folder


@contextmanager
def explained(doing: str) -> Iterator[None]:
    """`doing` is like "the deck could not be copied"."""
    try:
        yield
    except OSError as error:
        hint = "close any program that has its files open, check that the disk has room, and try again"
        raise Fault("cannot-write", f"{doing} ({error.strerror})", hint) from None


@contextmanager
def hidden_folder(home: Path) -> Iterator[Path]:
    """Something new is put together here, and moved out when it is whole."""
    home.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=".new-", dir=home, ignore_cleanup_errors=True) as outer:
        folder = Path(outer, "new")  # only its owner may read the outer one
        folder.mkdir()
        yield folder


def move_item(item: Item, new: Path) -> Item:
    """A loose deck takes its print record along. Its history names its file, so that goes only to the same name."""
    moves = {item.path: new}
    if item.is_loose:
        beside = {printed_file(locate(item.path)): printed_file(locate(new))}
        if new.name == item.path.name:
            beside[item.path.parent / HISTORY_FOLDER / new.name] = new.parent / HISTORY_FOLDER / new.name
        moves |= {old: place for old, place in beside.items() if old.exists() and not os.path.lexists(place)}
    _move_all(moves)
    return Item.at(new)


def files_of(item: Item) -> dict[str, Path]:
    """By their names inside the item. Hidden files are left out, and with them the history and the nicknames."""
    if item.is_loose:
        return _files_of_loose_deck(item.path)
    files = {}
    for folder, subfolders, names in os.walk(item.path, onerror=_raise):
        subfolders[:] = sorted(name for name in subfolders if not name.startswith("."))
        for path in (Path(folder, name) for name in (*subfolders, *sorted(names)) if not name.startswith((".", "~$"))):
            name = path.relative_to(item.path).as_posix()
            if path.is_symlink() and not (path.is_file() and path.resolve().is_relative_to(item.path.resolve())):
                message = f"{quoted(name)} is a link to somewhere else"
                raise Fault("outside-folder", message, "replace the link by a copy")
            if path.is_file():
                files[name] = path
    return files


def is_print_record(path: Path) -> bool:
    return f".{path.name}".endswith(".printed.json") and path.is_file()


def copy_files(files: Mapping[str, Path], folder: Path) -> None:
    for name, path in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(path, folder / name)


def _files_of_loose_deck(file: Path) -> dict[str, Path]:
    """Only a check finds every picture, font and template that it uses."""
    (run,) = Project([locate(file)]).check(Choices.of({"changed": False}))
    used = [file, *run.result.deck.files.read, printed_file(locate(file))]
    own = [path for path in used if path.is_relative_to(file.parent) and path.is_file()]
    return {path.relative_to(file.parent).as_posix(): path for path in own}


def _move_all(moves: Mapping[Path, Path]) -> None:
    done: dict[Path, Path] = {}
    try:
        for old, new in moves.items():
            # Where capitals make no difference, a name with other capitals is the same file.
            if os.path.lexists(new) and not new.samefile(old):
                raise FileExistsError(errno.EEXIST, "the name has just been taken")
            new.parent.mkdir(parents=True, exist_ok=True)
            _rename(old, new)
            done[new] = old
    except OSError:
        for new, old in done.items():
            _rename(new, old)
        raise


def _rename(old: Path, new: Path) -> None:
    retry_while_in_use(lambda: old.rename(new), _RETRIES)


def _raise(error: OSError) -> None:
    raise error
