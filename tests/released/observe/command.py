"""Runs the `cardpress` command on copies of the decks, as on a computer with no settings and no fonts."""

import io
import json
import os
import runpy
import shutil
import sys
from contextlib import chdir, redirect_stdout
from pathlib import Path
from typing import Any
from unittest.mock import patch

from .answers import lasting

RELEASED = Path(__file__).resolve().parents[1]
DECKS = ("national-catastrophe", "spanish-flashcards", "the-road", "game", "gallery")
BROKEN = sorted(path.parent.name for path in RELEASED.glob("broken/*/deck.yaml"))
COMMANDS = {"build": "", "check": "", "playtest": "--games 200 --cores 1"}


def copy_deck(name: str, work: Path) -> Path:
    places = (RELEASED / "decks", RELEASED / "broken", RELEASED.parent / "format-1")
    source = next(place / name for place in places if (place / name).is_dir())
    return Path(shutil.copytree(source, work / "decks" / name))


def environment(work: Path) -> dict[str, str]:
    nothing = str(work / "nothing")
    return {"CARDPRESS_SETTINGS": nothing, "CARDPRESS_FONTS": nothing, "LC_ALL": "en_US.UTF-8"}


def run(work: Path, command: str, deck: str, options: str = "") -> dict[str, Any]:
    """The exit status and the JSON. It runs in this process, since starting Python takes longer than most builds."""
    arguments = ["cardpress", command, f"decks/{deck}", "--json", *options.split()]
    output = io.StringIO()
    status: object = 0
    with (
        chdir(work),
        patch.dict(os.environ, environment(work)),
        patch.object(sys, "argv", arguments),
        redirect_stdout(output),
    ):
        try:
            runpy.run_module("generator", run_name="__main__")
        except SystemExit as stop:
            status = stop.code or 0
    return {"status": status, "json": lasting(json.loads(output.getvalue()))}


def observe_json(work: Path, command: str, deck: str) -> dict[str, Any]:
    copy_deck(deck, work)
    return run(work, command, deck, COMMANDS[command])
