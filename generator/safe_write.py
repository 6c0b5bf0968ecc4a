"""Replaces output files in one step each, and only when all of them are ready."""

import os
import secrets
import shutil
import time
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from generator.diagnostics import Fault


def write_all(files: Iterable[tuple[Path, bytes]], outdated: Iterable[Path] = ()) -> None:
    """Raises a Fault that names the file which cannot be written. `outdated` files go, unless they are written."""
    waiting: dict[Path, Path] = {}
    path = None
    try:
        for path, data in files:
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists():
                path.open("r+b").close()  # finds a locked file before any other is replaced
            waiting[path] = path.with_name(f".{secrets.token_hex(6)}.part")
            with waiting[path].open("xb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with suppress(OSError):
                shutil.copymode(path, waiting[path])
        for path in outdated:
            if path not in waiting:
                path.unlink(missing_ok=True)
        for path, ready in waiting.items():
            _replace(ready, path)
    except OSError as error:
        if isinstance(error, PermissionError) and path and os.path.isfile(path):  # noqa: PTH113
            hint = "it is probably open in a PDF viewer or another program; close it there, then try again"
            raise Fault("file-locked", f"{path} cannot be replaced", hint) from None
        hint = "check that the disk has room and that you may write there, or choose another folder with -o"
        raise Fault("cannot-write", f"{path} cannot be written: {error.strerror}", hint) from None
    finally:
        for ready in waiting.values():
            with suppress(OSError):
                ready.unlink()


def _replace(ready: Path, path: Path) -> None:
    """Windows refuses while anyone is reading the file, which a check or a virus scanner does for a moment."""
    for _ in range(5):
        with suppress(PermissionError):
            ready.replace(path)
            return
        time.sleep(0.05)
    ready.replace(path)
