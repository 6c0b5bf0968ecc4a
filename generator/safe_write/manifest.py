"""The hidden list, in each output folder, of the files that Cardpress wrote there and the deck that they are of."""

import hashlib
import json
import os
from pathlib import Path
from typing import NamedTuple

MANIFEST_FILE = ".written.json"


class Manifest(NamedTuple):
    deck: str  # its main file, as a path from the folder, so that the two can move together; empty for no one deck
    # By file name. A file's earlier digest stays beside its new one, in case a kill comes before it is replaced.
    digests: dict[str, list[str]]

    def has(self, name: str, digest: str) -> bool:
        return digest in self.digests.get(name, ())

    def as_bytes(self) -> bytes:
        return json.dumps({"format": 1, "deck": self.deck, "files": self.digests}, sort_keys=True).encode()


def read_manifest(folder: Path) -> Manifest | None:
    """None if it is missing or damaged."""
    path = folder / MANIFEST_FILE
    try:
        if not path.is_file():
            return None
        stored = json.loads(path.read_bytes())
        return Manifest(str(stored["deck"]), {name: list(digests) for name, digests in stored["files"].items()})
    except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        return None


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def path_from(folder: Path, deck: Path) -> str:
    try:
        return Path(os.path.relpath(deck.resolve(), folder.resolve())).as_posix()
    except ValueError:  # they are on two drives
        return deck.resolve().as_posix()
