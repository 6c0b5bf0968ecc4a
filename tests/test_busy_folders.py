"""A deck is moved while something is still reading it."""

import errno
from pathlib import Path
from urllib.request import urlopen

import pytest
from serving import Editor

from generator.diagnostics import Fault
from generator.project.library import changes
from generator.project.library.items import Item
from generator.safe_write import replacement


@pytest.fixture
def deck(tmp_path):
    folder = tmp_path / "home" / "isle"
    folder.mkdir(parents=True)
    (folder / "deck.yaml").write_text("title: Isle\ncards:\n  - {name: Rope, count: 1}\n")
    return folder


def refuse_renames(monkeypatch, times):
    rename = Path.rename
    refusals = [PermissionError(errno.EACCES, "Sharing violation")] * times

    def like_windows(old, new):
        if refusals:
            raise refusals.pop()
        return rename(old, new)

    monkeypatch.setattr(Path, "rename", like_windows)
    monkeypatch.setattr(replacement, "_SECONDS_BETWEEN_TRIES", 0)


def test_a_rename_waits_for_a_reader(deck, monkeypatch):
    refuse_renames(monkeypatch, 3)
    changes.rename(Item.at(deck), "Land")
    assert (deck.parent / "land" / "deck.yaml").is_file()


def test_a_file_that_stays_open_is_explained(deck, monkeypatch):
    refuse_renames(monkeypatch, 1000)
    with pytest.raises(Fault, match="could not be renamed"):
        changes.rename(Item.at(deck), "Land")
    assert (deck / "deck.yaml").is_file()


def test_the_browser_keeps_no_cover_that_shows_errors(deck):
    with Editor() as editor:
        address = editor.link + "home/items/isle/cover"
        with urlopen(address) as ready:
            assert "max-age=86400" in ready.headers["Cache-Control"]
        (deck / "deck.yaml").write_text("title: Isle\ncards:\n  - {name: Rope, count: 1, image: gone.png}\n")
        with urlopen(address) as broken:
            assert "max-age=86400" not in broken.headers.get("Cache-Control", "")
