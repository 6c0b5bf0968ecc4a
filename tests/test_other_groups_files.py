"""Whichever setting names another group's file, that file is never opened."""

from pathlib import Path

import pytest
from PIL import Image
from sites import AtOnce, open_site
from symlinks import make_link

from generator.source.discovery import locate

SETTINGS = [
    "cards: FOLDER/cards.csv",
    "rulebook: FOLDER/rules.md\ncards: [A]",
    "template: FOLDER/look.yaml\ncards: [A]",
    "theme: FOLDER/look.yaml\ncards: [A]",
    "cards: [{name: A, image: FOLDER/photo.png}]",
    "back: {image: FOLDER/photo.png}\ncards: [A]",
]
REFUSALS = ["outside the deck", "shares its folder", "there is no theme"]
ROUTES = ["history", "rulebook", "print/download?draft=true", "print/export/tts?place=/cards"]


@pytest.mark.parametrize(
    ("own", "folder"), [("red/deck.yaml", "../blue"), ("red/deck.yaml", "link"), ("Ana.yaml", "blue")]
)
def test_a_group_is_told_that_it_cannot_use_it(own, folder, monkeypatch):
    site, client = open_site(shared=True, workers=AtOnce())
    blue = site.home / "7A/blue"
    blue.mkdir(parents=True)
    for name in ("deck.yaml", "cards.csv", "rules.md", "look.yaml"):
        (blue / name).write_text("name: Secret")
    Image.new("RGB", (900, 900)).save(blue / "photo.png")
    (site.home / "7A/red").mkdir()
    make_link(site.home / "7A/red/link", blue)
    deck = site.home / "7A" / own
    deck.write_text("cards: [A]")
    link = f"/{site.invitation(locate(deck)).token}"
    opened = set()
    open_file = Path.open

    def noting(path, *arguments, **named):
        opened.add(path.resolve())
        return open_file(path, *arguments, **named)

    monkeypatch.setattr(Path, "open", noting)
    for setting in SETTINGS:
        change = {"name": deck.name, "seen": deck.read_text(), "typed": setting.replace("FOLDER", folder)}
        assert client.post(f"{link}/text", json=change).status_code == 200
        said = client.get(f"{link}/paper").text
        assert any(refusal in said for refusal in REFUSALS), setting
        for route in ROUTES:
            assert client.get(f"{link}/{route}").status_code in (200, 422)
        assert client.get(f"{link}/text?name={folder}/rules.md").status_code == 422
    assert deck.resolve() in opened and not [path for path in opened if blue.resolve() in path.parents]
