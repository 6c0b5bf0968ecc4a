"""Editor history: the release writes it, and later code must still list it and go back through it."""

import shutil
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from .answers import lasting
from .client import Client, Reply, edit, editor
from .command import RELEASED, copy_deck

_STORED = RELEASED / "stored" / "camp"


def files_in(folder: Path) -> dict[str, str]:
    """Byte for byte: line endings and byte order marks are kept."""
    return {path.name: path.read_bytes().decode() for path in sorted(folder.iterdir()) if path.is_file()}


def write_history(work: Path) -> list[dict[str, str]]:
    """Returns the files as they were before each step, and at the end."""
    folder = copy_deck("camp", work)
    versions = [files_in(folder)]
    with editor(work, "camp") as client:
        for reply in _changes(client):
            assert reply.status == 200, reply
            versions.append(files_in(folder))
    shutil.copytree(folder, _STORED)
    return versions


def _changes(client: Client) -> Iterator[Reply]:
    other = replace(client, author="second")
    yield client.send(client.card("Rope"), edit("text", "Climb {reach} cliffs.", "Roll 1: climb {reach}.\nRest."))
    yield other.send(client.card("Apple"), edit("count", "3", "4"))
    yield client.send("cards", {"pile": "tools"})
    yield other.send("cards", {"pile": "food"})
    yield client.send(client.card("Lamp") + "/duplicate", {})
    yield client.send(client.card("Café") + "/duplicate", {})
    yield client.send(client.card("Tent") + "/delete", {})
    yield other.send(client.card("Nut") + "/delete", {})
    yield client.send("text", client.retyped("rulebook.md", "ropes", "long ropes"))
    yield client.send("text", client.retyped("deck.yaml", "title: Camp", "title: Base Camp"))
    yield client.send("history/9/undo", {})


def observe_history(work: Path) -> dict[str, Any]:
    folder = Path(shutil.copytree(_STORED, work / "decks" / "camp"))
    with editor(work, "camp") as client:

        def files_after(route: str) -> dict[str, Any]:
            return {"status": client.send(route, {}).status, "files": files_in(folder)}

        # Stored labels and times are the user's data, so they are compared too.
        listed = client.send("history").json()
        next_undo = client.send("state").json()["state"]["undo"]
        undone = [files_after(f"history/{number}/undo") for number in (10, 8, 7, 1, 11)]
        gone_back = [files_after(f"history/{step['number']}/back") for step in listed["steps"]]
    return {"listed": listed, "next_undo": next_undo, "undone": undone, "gone_back": gone_back}


def observe_first_format(work: Path) -> dict[str, Any]:
    folder = copy_deck("game", work)
    with editor(work, "game") as client:
        listed = client.send("history").json()
        status = client.send("history/1/undo", {}).status
        after = lasting(client.send("history").json(), {"label", "time"})
    return {"listed": listed, "status": status, "after": after, "deep.csv": files_in(folder)["deep.csv"]}
