"""What was printed, or last built: kept so that a later build can tell what has changed.

Users keep these files for years. Each key is written and read by name, so renaming things here cannot spoil one.
"""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

from generator import limits
from generator.art.icons import icon_name
from generator.color import parse_color
from generator.deck.settings import Look
from generator.diagnostics import Fault, Position, Problems, Source, quoted
from generator.options import RECORDED, Choices, parse_options
from generator.source.discovery import Location, stem_of
from generator.source.files import Files

FORMAT = 1
Since = Literal["printed", "built"]
_SIGNS_OF_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)


class PrintedCard(NamedTuple):
    pile: str
    id: str
    copies: int  # in each set
    fingerprint: str  # a digest of how its faces look


@dataclass(frozen=True, kw_only=True)
class PrintRecord:
    deck: str  # its short path
    options: Choices  # those that a reprint must share
    cards: list[PrintedCard]
    looks: dict[str, Look]  # the colours and symbols that Cardpress chose
    documents: dict[str, str]  # a digest of each one's words, by file name
    since: Since = "built"  # not stored: it follows from where the record was found

    @property
    def sets(self) -> int:
        return self.options.options.sets

    def as_bytes(self) -> bytes:
        stored = {
            "format": FORMAT,
            "deck": self.deck,
            "options": self.options.as_dict(),
            "cards": [[card.pile, card.id, card.copies, card.fingerprint] for card in self.cards],
            "looks": {owner: [str(look.color), look.icon] for owner, look in self.looks.items()},
            "documents": self.documents,
        }
        return json.dumps(stored).encode()


def short_path(location: Location) -> str:
    """Enough to tell two groups' files of one name apart: the deck's own name, and the folder that it is in."""
    parts = 2 if location.files().loose else 3
    return "/".join(location.file.resolve().parts[-parts:])


def printed_file(location: Location) -> Path:
    prefix = f"{stem_of(location.file.name)}." if location.files().loose else ""
    return location.file.with_name(f"{prefix}printed.json")


def built_file(folder: Path) -> Path:
    return folder / ".built.json"


def read_record(location: Location, folder: Path, problems: Problems) -> PrintRecord | None:
    """The one marked as printed, or else that of this deck's last build into `folder`."""
    if _exists(printed_file(location)):
        return _read(printed_file(location), "printed", problems)
    if _exists(built_file(folder)):
        record = _read(built_file(folder), "built", problems)
        if record and record.deck == short_path(location):
            return record
    return None


def _exists(path: Path) -> bool:
    return Files(path.parent, loose=False).has(path.name)


def _read(path: Path, since: Since, problems: Problems) -> PrintRecord | None:
    files = Files(path.parent, loose=False)
    with problems.at(Position(Source(str(path)))):
        data = files.read_bytes(files.find(path.name), limits.WORKBOOK_BYTES)
        try:
            stored = json.loads(data)
            if stored["format"] > FORMAT:
                message = f"{quoted(path.name)} was written by a newer Cardpress"
                raise Fault("newer-format", message, "install that one")
            return _from_format_1(stored, since)
        except _SIGNS_OF_DAMAGE:
            message = f"{quoted(path.name)} is damaged, so it cannot say what was printed"
            hint = "put an undamaged copy back, or delete it and name the cards to print with --card"
            raise Fault("bad-record", message, hint) from None
    return None


def _from_format_1(stored: Any, since: Since) -> PrintRecord:
    return PrintRecord(
        deck=str(stored["deck"]),
        options=parse_options({name: stored["options"].get(name) for name in RECORDED}),
        cards=[
            PrintedCard(pile=str(pile), id=str(card), copies=int(copies), fingerprint=str(fingerprint))
            for pile, card, copies, fingerprint in stored["cards"]
        ],
        looks={
            owner: Look(color=parse_color(color), icon=icon_name(icon))
            for owner, (color, icon) in stored["looks"].items()
        },
        documents=dict(stored["documents"]),
        since=since,
    )
