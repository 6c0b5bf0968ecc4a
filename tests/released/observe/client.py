"""Talks to a real `cardpress edit` on this computer, as the released page did."""

import json
import os
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

from .command import environment

_PATIENCE = 120  # seconds


class Reply(NamedTuple):
    status: int
    kind: str
    data: bytes

    def json(self) -> Any:
        return json.loads(self.data)


@dataclass(frozen=True)
class Client:
    host: str
    root: str
    author: str = "first"

    def send(self, route: str, body: dict[str, Any] | bytes | None = None) -> Reply:
        headers = {"X-Author": self.author}
        if isinstance(body, dict):
            body = json.dumps(body).encode()
            headers["Content-Type"] = "application/json"
        with closing(HTTPConnection(self.host, timeout=_PATIENCE)) as connection:
            connection.request("GET" if body is None else "POST", self.root + route, body, headers)
            response = connection.getresponse()
            return Reply(response.status, response.headers.get_content_type(), response.read())

    def card(self, name: str) -> str:
        """The route of the card of this name."""
        piles = self.send("state").json()["state"]["piles"]
        return next(f"cards/{card['key']}" for pile in piles for card in pile["cards"] if card["name"] == name)

    def retyped(self, name: str, old: str, new: str) -> dict[str, str]:
        """What the page sends to save a text file."""
        seen = self.send(f"text?name={name}").json()["text"]
        return {"name": name, "seen": seen, "typed": seen.replace(old, new)}


def edit(field: str, seen: str, typed: str) -> dict[str, Any]:
    return {"edits": {field: {"seen": seen, "typed": typed}}}


@contextmanager
def editor(work: Path, *decks: str) -> Iterator[Client]:
    paths = [f"decks/{deck}" for deck in decks]
    command = [sys.executable, "-m", "generator", "edit", *paths, "--no-browser", "--port", "0"]
    with subprocess.Popen(command, cwd=work, env=os.environ | environment(work), stdout=subprocess.PIPE) as process:
        try:
            assert process.stdout
            link = urlsplit(process.stdout.readline().decode().strip())
            yield Client(link.netloc, link.path)
        finally:
            process.terminate()
