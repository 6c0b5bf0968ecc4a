"""What Cardpress.cmd runs: the `cardpress` command, or the home page if nothing was typed.

The download's folder is deleted when a newer one comes, so this keeps the user's files out of it.
"""

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from generator.settings import home_folder, settings_file

_REASON = "Files in the program's folder would be lost when you get a newer Cardpress."


def main(download: Path, arguments: list[str]) -> None:
    from generator.cli import main as cardpress

    _check_place(download)
    if arguments:
        _leave(download)
        _refuse_paths_inside(download, arguments)
        cardpress(prog_name="cardpress")
    else:
        with _other_copy(download) as other:
            _open_home_page(other)


def _open_home_page(other_copy: str) -> None:
    from generator.cli import main as cardpress

    try:
        cardpress(["edit"], prog_name="cardpress")
    except SystemExit as ending:
        if ending.code or not other_copy:
            raise
        sys.exit(
            f"\nThat page belongs to another copy, which is still running: {other_copy}\n"
            "To use this one, press Stop Cardpress on that page, then double-click Cardpress here again."
        )


@contextmanager
def _other_copy(download: Path) -> Iterator[str]:
    """The folder of another download whose home page is running, or "". The first to start holds a lock."""
    from filelock import FileLock, Timeout

    record = settings_file().with_name("running-download.txt")
    other = ""
    with ExitStack() as held:
        with suppress(OSError):  # the editor itself says so if the settings cannot be written
            record.parent.mkdir(parents=True, exist_ok=True)
            try:
                held.enter_context(FileLock(record.with_suffix(".lock"), timeout=0))
            except Timeout:
                other = record.read_text(encoding="utf-8")
            else:
                record.write_text(str(download), encoding="utf-8")
        yield "" if other == str(download) else other


def _check_place(download: Path) -> None:
    """In the home folder, the program would show on the home page as if it were a class."""
    for own in (home_folder(), settings_file().parent):
        if _is_inside(own, download) or _is_inside(download, own):
            sys.exit(
                f"Cardpress keeps your own files in {own}, so the program needs a separate place.\n"
                "Unzip it somewhere else, like your Desktop, and start it there."
            )


def _leave(download: Path) -> None:
    if not _is_inside(Path.cwd(), download):
        return
    home = home_folder()
    try:
        home.mkdir(parents=True, exist_ok=True)
        os.chdir(home)
    except OSError as error:
        sys.exit(f"error: {home} cannot be opened: {error.strerror}\n  hint: run the command in a folder of your own")
    print(f"note: working in {home}. {_REASON}", file=sys.stderr)


def _refuse_paths_inside(download: Path, arguments: list[str]) -> None:
    for argument in arguments:
        value = argument.partition("=")[2] if argument.startswith("--") else argument.removeprefix("-o")
        if _is_inside(Path(value), download):
            sys.exit(f"error: {value} is in the program's folder. {_REASON}\n  hint: use a folder in {home_folder()}")


def _is_inside(path: Path, folder: Path) -> bool:
    try:
        return path.resolve().is_relative_to(folder.resolve())
    except (OSError, ValueError):  # not every argument can be a file's name
        return False


if __name__ == "__main__":
    main(Path(__file__).resolve().parent.parent, sys.argv[1:])
