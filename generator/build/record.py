"""What was printed, or last built: kept so that a later build can tell what has changed."""

import json
from pathlib import Path
from typing import Any, NamedTuple

from generator import limits
from generator.art.icons import icon_name
from generator.color import parse_color
from generator.deck.settings import Look
from generator.diagnostics import Fault, Position, Problems, Source, quoted
from generator.options import parse_options
from generator.source.discovery import Location, stem_of
from generator.source.files import Files

FORMAT = 1
# The options that a reprint must share with the cards that it joins.
KEPT_OPTIONS = ("sets", "ink", "small", "large_print", "stock", "backs", "flip", "paper")


class PrintedCard(NamedTuple):
    pile: str
    id: str
    copies: int
    look: str


class PrintRecord(NamedTuple):
    options: dict[str, Any]
    cards: list[PrintedCard]
    looks: dict[str, Look]  # the colours and symbols that Cardpress chose
    documents: dict[str, str]  # a digest of each one's words
    deck: str
    marked: bool = False

    def as_bytes(self) -> bytes:
        looks = {owner: [str(color), icon] for owner, (color, icon) in self.looks.items()}
        stored = {"options": self.options, "cards": self.cards, "looks": looks, "documents": self.documents}
        return json.dumps({"format": FORMAT, "deck": self.deck, **stored}).encode()


def short_path(location: Location) -> str:
    """Enough to tell two groups' files of one name apart."""
    return "/".join(location.file.resolve().parts[-2 if location.files().loose else -3 :])


def printed_file(location: Location) -> Path:
    own = f"{stem_of(location.file.name)}." if location.files().loose else ""
    return location.file.with_name(f"{own}printed.json")


def built_file(folder: Path) -> Path:
    return folder / ".built.json"


def read_record(location: Location, folder: Path, problems: Problems) -> PrintRecord | None:
    """The one marked as printed, or else that of the last build into `folder`."""
    for path, marked in ((printed_file(location), True), (built_file(folder), False)):
        files = Files(path.parent, loose=False)
        if files.has(path.name):
            with problems.at(Position(Source(str(path)))):
                record = _parsed(files.read_bytes(files.find(path.name), limits.WORKBOOK_BYTES), path.name, marked)
                return record if marked or record.deck == short_path(location) else None
            return None
    return None


def _parsed(data: bytes, name: str, marked: bool) -> PrintRecord:
    try:
        stored = json.loads(data)
        if stored["format"] > FORMAT:
            raise Fault("newer-format", f"{quoted(name)} was written by a newer Cardpress", "install that one")
        cards = [
            PrintedCard(str(pile), str(id_), int(copies), str(look)) for pile, id_, copies, look in stored["cards"]
        ]
        options = parse_options({key: stored["options"].get(key) for key in KEPT_OPTIONS})
        looks = {owner: Look(parse_color(color), icon_name(icon)) for owner, (color, icon) in stored["looks"].items()}
        return PrintRecord(options, cards, looks, dict(stored["documents"]), stored["deck"], marked)
    except (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError):
        hint = "put an undamaged copy back, or delete it and name the cards to print with --card"
        raise Fault("bad-record", f"{quoted(name)} is damaged, so it cannot say what was printed", hint) from None
