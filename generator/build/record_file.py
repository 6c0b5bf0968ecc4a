"""The files that hold print records, oldest first: printed.json beside the deck, and .built.json beside the PDFs.

Users keep these files for years. Each key is written and read by name, so renaming things in the code cannot spoil one.
Format 1 is a single record. Format 2 has a list of `records`, which point into one list of `cards`, so a card that
stays the same is stored once.
"""

import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from generator import limits
from generator.art.icons import icon_name
from generator.build.record import PrintedCard, PrintedDocument, PrintRecord, Since
from generator.color import parse_color
from generator.deck.settings import Look
from generator.diagnostics import Fault, quoted
from generator.geometry import PAPERS, Size
from generator.options import RECORDED, Choices, parse_options
from generator.source.discovery import Location, stem_of
from generator.source.files import Files

FORMAT = 2
MOST_RECORDS = 20
SIGNS_OF_DAMAGE = (ValueError, LookupError, TypeError, AttributeError, ArithmeticError, RecursionError)
_SINCE: dict[str, Since] = {"printed": "printed", "built": "built"}


def short_path(location: Location) -> str:
    """Enough to tell two groups' files of one name apart: the deck's own name, and the folder that it is in."""
    parts = 2 if location.files().loose else 3
    return "/".join(location.file.resolve().parts[-parts:])


def printed_file(location: Location) -> Path:
    prefix = f"{stem_of(location.file.name)}." if location.files().loose else ""
    return location.file.with_name(f"{prefix}printed.json")


def built_file(folder: Path) -> Path:
    return folder / ".built.json"


def read_if_there(path: Path) -> bytes | None:
    files = Files(path.parent, loose=False)
    return files.read_bytes(files.find(path.name), limits.WORKBOOK_BYTES) if files.has(path.name) else None


def read_object(path: Path) -> dict[str, Any]:
    """A JSON file that Cardpress can do without. Empty if it is missing or damaged."""
    with suppress(Fault, *SIGNS_OF_DAMAGE):
        return dict(json.loads(read_if_there(path) or b"{}"))
    return {}


def read_records(path: Path, since: Since) -> list[PrintRecord] | None:
    """None if there is no such file. `since` is for format 1, which does not store it. Raises a Fault."""
    data = read_if_there(path)
    if data is None:
        return None
    try:
        stored = json.loads(data)
        if stored["format"] > FORMAT:
            raise Fault("newer-format", f"{quoted(path.name)} was written by a newer Cardpress", "install that one")
        if stored["format"] == 1:
            return [_from_format_1(stored, since)]
        cards = [_card(*row) for row in stored["cards"]]
        return [_from_format_2(record, cards) for record in stored["records"]]
    except SIGNS_OF_DAMAGE:
        message = f"{quoted(path.name)} is damaged, so it cannot say what was printed"
        hint = "put an undamaged copy back, or delete it and name the cards to print with --card"
        raise Fault("bad-record", message, hint) from None


def records_as_bytes(records: Sequence[PrintRecord], most: int = MOST_RECORDS) -> bytes:
    """Only the last `most` are kept."""
    if len(records) > most:
        oldest, *later = records[-most:]
        records = [replace(oldest, is_reprint=False), *later]  # what it was compared with is gone
    numbers: dict[PrintedCard, int] = {}
    stored = [_stored(record, [numbers.setdefault(card, len(numbers)) for card in record.cards]) for record in records]
    rows = [[card.pile, card.id, card.copies, card.front, card.back, card.name, card.detail] for card in numbers]
    return json.dumps({"format": FORMAT, "records": stored, "cards": rows}, separators=(",", ":")).encode()


def stored_options(choices: Choices) -> dict[str, object]:
    """As `parse_options` reads them."""
    return {name: f"{value:.6f}pt" if name == "bleed" else value for name, value in choices.as_dict().items()}


def stored_looks(looks: Mapping[str, Look]) -> dict[str, list[str]]:
    return {owner: [str(look.color), look.icon] for owner, look in looks.items()}


def read_looks(stored: Any) -> dict[str, Look]:
    return {owner: Look(color=parse_color(color), icon=icon_name(icon)) for owner, (color, icon) in stored.items()}


def stored_sizes(sizes: Mapping[Size, Size]) -> list[dict[str, Size]]:
    return [{"deck": declared, "printed": printed} for declared, printed in sizes.items()]


def read_sizes(stored: Any) -> dict[Size, Size]:
    return {_size(size["deck"]): _size(size["printed"]) for size in stored}


def _size(stored: Iterable[Any]) -> Size:
    size = Size(*map(float, stored))
    if not all(1 <= side <= max(map(max, PAPERS.values())) * 10 for side in size):
        raise ValueError("no card has this size")
    return size


def _stored(record: PrintRecord, card_numbers: list[int]) -> dict[str, object]:
    return {
        "fingerprints": record.format,
        "since": record.since,
        "reprint": record.is_reprint,
        "repeats": record.repeats,
        "taken_back": record.is_taken_back,
        "deck": record.deck,
        "title": record.title,
        "options": stored_options(record.options),
        "students": record.students,
        "sizes": stored_sizes(record.sizes),
        "fonts": record.fonts,
        "shapes": record.shapes,
        "looks": stored_looks(record.looks),
        "set_label": record.set_label,
        "copies_labels": record.copies_labels,
        "pile_titles": record.pile_titles,
        "documents": {
            file: {
                "words": document.words,
                "pictures": document.pictures,
                "paper": document.paper,
                "booklet": document.booklet,
                "copies": document.copies,
            }
            for file, document in record.documents.items()
        },
        "cards": card_numbers,
    }


def _card(pile: Any, card: Any, copies: Any, *texts: Any) -> PrintedCard:
    return PrintedCard(str(pile), str(card), int(copies), *map(str, texts))


def _options(stored: Any) -> Choices:
    return parse_options({name: stored.get(name) for name in RECORDED})


def _from_format_1(stored: Any, since: Since) -> PrintRecord:
    return PrintRecord(
        format=1,
        since=since,
        deck=str(stored["deck"]),
        options=_options(stored["options"]),
        cards=[_card(pile, card, copies, fingerprint) for pile, card, copies, fingerprint in stored["cards"]],
        looks=read_looks(stored["looks"]),
        documents={file: PrintedDocument(str(words)) for file, words in stored["documents"].items()},
    )


def _from_format_2(stored: Any, cards: list[PrintedCard]) -> PrintRecord:
    return PrintRecord(
        format=int(stored["fingerprints"]),
        since=_SINCE[stored["since"]],
        is_reprint=bool(stored["reprint"]),
        repeats=int(stored.get("repeats", 0)),
        is_taken_back=bool(stored.get("taken_back")),
        deck=str(stored["deck"]),
        title=str(stored["title"]),
        options=_options(stored["options"]),
        students=int(stored["students"]),
        sizes=read_sizes(stored["sizes"]),
        fonts=str(stored["fonts"]),
        shapes={pile: str(shape) for pile, shape in stored.get("shapes", {}).items()},
        looks=read_looks(stored["looks"]),
        set_label=str(stored["set_label"]),
        copies_labels={int(count): str(label) for count, label in stored["copies_labels"].items()},
        pile_titles={pile: str(title) for pile, title in stored["pile_titles"].items()},
        documents={file: _document(document) for file, document in stored["documents"].items()},
        cards=[cards[number] for number in stored["cards"]],
    )


def _document(stored: Any) -> PrintedDocument:
    return PrintedDocument(
        words=str(stored["words"]),
        pictures=str(stored["pictures"]),
        paper=parse_options({"paper": stored["paper"]}).options.paper if stored["paper"] else "",
        booklet=bool(stored["booklet"]),
        copies=tuple(map(int, stored["copies"])),
    )
