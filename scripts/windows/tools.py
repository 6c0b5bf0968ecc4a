"""Runs the programs that fetch packages."""

import subprocess
from pathlib import Path

_LINES_SHOWN = 15


class CannotBuild(Exception):
    """Its message says what went wrong, and what to do."""


def fetch(what: str, *command: str | Path) -> None:
    done = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, errors="replace")
    if done.returncode:
        said = "\n".join(done.stdout.splitlines()[-_LINES_SHOWN:])
        raise CannotBuild(f"could not get {what}. Check the internet connection, then try again.\n{said}")
