"""What was stored with the first release still opens, whole."""

import shutil

import pytest
from reading import ROOT, text_of

from generator.edit import undo
from generator.edit.workspace import Workspace
from generator.source.discovery import locate


@pytest.fixture
def stored(scratch):
    shutil.copytree(ROOT / "tests/format-1", scratch.root, dirs_exist_ok=True)
    return scratch


def test_the_deck_builds_with_the_saved_settings(stored):
    cards = text_of(stored.build(strict=True))
    assert [cards.count(words) for words in ("Hold on for 2 tides", "Grip 3", "Drift.", "Slip off.")] == [4, 4, 5, 3]
    assert "flip on the short edge" in cards and "Diver" in text_of(stored.out / "game/stat-sheets.pdf")
    assert "Each tide lasts 2 turns" in text_of(stored.out / "game/rulebook.pdf")
    assert stored.check(stock="ours").as_json()["printing"]["per_sheet"] == 8


def test_the_print_record_and_the_history_still_work(stored):
    assert stored.check(changed=True).as_json()["changed"].items() >= {"since": "printed", "cards": 0}.items()
    undo.undo(Workspace(locate(stored.folder)), 1, "")
    changed = stored.check(changed=True).as_json()["changed"]
    (change,) = changed["changes"]
    assert changed["cards"] == 6
    assert change.items() >= {"action": "swap", "pile": "deep", "card": "Eel", "copies": 3}.items()
