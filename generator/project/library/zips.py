"""A deck or class as a zip file, and back."""

import io
import json
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from generator.build.record_file import printed_file
from generator.deck.load import read_deck
from generator.diagnostics import Fault
from generator.naming import slug
from generator.project.downloads import Download
from generator.project.library.disk import explained, files_of, hidden_folder, move_item
from generator.project.library.items import Item
from generator.project.library.names import free_path, safe_name
from generator.project.library.unpacking import unpack
from generator.source.discovery import YAML_ENDINGS, Location, deck_file, locate, visible_entries
from generator.source.submissions import find_submissions

_CLASS_COMMENT = b"Cardpress class"  # or one with a single spreadsheet would come back as a deck


def make_zip(item: Item) -> Download:
    """It unpacks into one folder. It has the print record, but no history or nicknames."""
    packed = io.BytesIO()
    with (
        explained(f"the {item.kind} could not be packed"),
        ZipFile(packed, "w", ZIP_DEFLATED, strict_timestamps=False) as archive,
    ):
        for name, path in files_of(item).items():
            archive.write(path, f"{safe_name(item.stem)}/{name}".encode(errors="replace").decode())
        if item.kind == "class":
            archive.comment = _CLASS_COMMENT
    title = item.stem if item.kind == "class" else read_deck(locate(item.path)).title
    return Download(f"{safe_name(title or item.stem)}.zip", packed.getvalue())


def open_zip(home: Path, zipped: Download) -> Item:
    """Adds it to `home` as a new deck, or as a class if it holds several."""
    with explained("the zip file could not be unpacked"), hidden_folder(home) as folder:
        is_class = unpack(zipped.data, folder) == _CLASS_COMMENT
        name = Path(zipped.name).stem
        while not deck_file(folder) and (inner := _only_folder_in(folder)):
            folder = inner
            name = inner.name
            if is_class:
                break
        if not deck_file(folder):
            decks = [deck for deck in find_submissions([folder]).decks if _is_deck(deck)]
            if not decks:
                hint = "choose one that was made with Download on the home page, or that holds a list of cards"
                raise Fault("no-deck", "there is no deck in this zip file", hint)
            if not is_class and len(decks) == 1 and decks[0].file.parent == folder:
                _give_deck_file(decks[0])
        item = Item.at(folder)
        return move_item(item, free_path(home, safe_name(slug(name) if item.kind == "deck" else name)))


def _only_folder_in(folder: Path) -> Path | None:
    entries = visible_entries(folder)
    return entries[0] if len(entries) == 1 and entries[0].is_dir() else None


def _is_deck(deck: Location) -> bool:
    """A deck file counts even if it is broken. Any other file must have cards."""
    return deck.file.is_file() and (not deck.files().loose or read_deck(deck).total > 0)


def _give_deck_file(loose: Location) -> None:
    """Without one, its folder would be taken for a class."""
    file = loose.file.with_name("deck.yaml")
    if printed_file(loose).is_file():
        printed_file(loose).rename(printed_file(locate(file)))
    if loose.file.name.lower().endswith(YAML_ENDINGS):
        loose.file.rename(file)
        return
    settings = {"title": read_deck(loose).title, "cards": loose.file.name}
    lines = [f"{key}: {json.dumps(value, ensure_ascii=False)}\n" for key, value in settings.items()]
    file.write_text("".join(lines), encoding="utf-8")
