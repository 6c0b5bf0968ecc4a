"""Refuses a new folder whose name Windows would reject, or change without a word."""

import os
from pathlib import Path

from generator import naming
from generator.diagnostics import Fault, quoted


def check_folder_name(folder: Path) -> None:
    if not naming.ON_WINDOWS:
        return
    for each in (folder, *folder.parents):
        if os.path.isdir(each):  # noqa: PTH112 (this one never raises)
            return
        if each.name not in ("", "..") and (rule := naming.broken_windows_rule(each.name)):
            message = f"a folder cannot be called {quoted(each.name)}, because {rule}"
            raise Fault("cannot-write", message, "choose another name")
