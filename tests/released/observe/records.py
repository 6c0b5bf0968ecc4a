"""Print records: the release writes them, and later code must still know from them what has changed."""

import shutil
from pathlib import Path
from typing import Any, NamedTuple

from .command import RELEASED, copy_deck, run


class Reprint(NamedTuple):
    """Putting `new` for `old` in deck.yaml changes just `card`."""

    deck: str
    options: str
    card: str
    old: str
    new: str


REPRINTS = {
    "plain": Reprint("the-road", "--mark-printed", "Cart", "One wheel squeaks.", "Two wheels squeak."),
    "large-print": Reprint("the-road", "--mark-printed --large-print --paper a4", "Cart", "One wheel", "No wheel"),
    "small-low-ink": Reprint(
        "national-catastrophe",
        "--mark-printed --small --ink low --backs duplex",
        "Pocket Pistol",
        "Small enough to be a surprise.",
        "Brand new.",
    ),
    "back": Reprint("spanish-flashcards", "--mark-printed --backs fold", "el gato", "the cat", "the kitten"),
    "own-template": Reprint("gallery", "--mark-printed", "Sunrise", "slowly", "quickly"),
    "picture-sets": Reprint("gallery", "--mark-printed --sets 2 --bleed 3mm", "Ring", "ring.png", "hills.png"),
    "last-build": Reprint("camp", "", "Lamp", "See at night.", "See far."),
}


def write_record(work: Path, name: str) -> None:
    reprint = REPRINTS[name]
    copy_deck(reprint.deck, work)
    run(work, "build", reprint.deck, reprint.options)
    stored = _stored(name)
    stored.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(_record_file(work, reprint), stored)


def observe_record(work: Path, name: str) -> dict[str, Any]:
    reprint = REPRINTS[name]
    file = copy_deck(reprint.deck, work) / "deck.yaml"
    record = _record_file(work, reprint)
    record.parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(_stored(name), record)
    untouched = run(work, "check", reprint.deck, "--changed")
    file.write_bytes(file.read_bytes().replace(reprint.old.encode(), reprint.new.encode(), 1))
    edited = run(work, "build", reprint.deck, "--changed")
    return {"untouched": _without_cards(untouched), "edited": _without_cards(edited)}


def _without_cards(answer: dict[str, Any]) -> dict[str, Any]:
    (deck,) = answer["json"]["decks"]
    return {key: value for key, value in deck.items() if key != "piles"}


def _stored(name: str) -> Path:
    return RELEASED / "stored" / "records" / f"{name}.json"


def _record_file(work: Path, reprint: Reprint) -> Path:
    if "--mark-printed" in reprint.options:
        return work / "decks" / reprint.deck / "printed.json"
    return work / "out" / reprint.deck / ".built.json"
