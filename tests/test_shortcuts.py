"""The quick ways give what the slow ones would, and a build imports only what it needs."""

import subprocess
import sys

import pytest

from generator.art.archive import Archive, write_archive
from generator.diagnostics import Problems
from generator.text import shaping
from generator.text.catalog import Catalog
from generator.text.shaping import Typeface, shape


def test_an_archive_gives_back_every_drawing(tmp_path):
    drawings = {f"icon-{number}": f"M{number} 0h1z" for number in range(300)}
    write_archive(tmp_path / "icons.zip", drawings)
    archive = Archive(tmp_path / "icons.zip")
    assert {name: archive.read(name) for name in archive.names()} == drawings


@pytest.mark.parametrize("sign", [*map(chr, range(0x2010, 0x2028)), *"←↑→↓−☐✓✗\ufffc"])
def test_a_plain_sign_is_shaped_as_it_would_be_by_script(sign, monkeypatch):
    catalog = Catalog(None, Problems(), "", False)

    def shaped():
        try:
            return [(run.font, run.glyphs) for run in shape(f"A{sign}b", Typeface(tracking=0.1), 0, catalog)]
        except shaping.Fault as fault:
            return fault.code

    assert shaping.is_plain_latin(sign)
    quickly = shaped()
    monkeypatch.setattr(shaping, "is_plain_latin", lambda _: False)
    assert shaped() == quickly


def test_curly_quotes_and_dashes_need_no_unicode_tables(scratch):
    scratch.write("cards: [{name: Rope, text: 'It’s **long** – and {icon:key}…'}]")
    code = "import sys, generator; print(generator.check_deck(sys.argv[1]).ok, 'regex' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", code, scratch.folder], capture_output=True, text=True, check=True)
    assert done.stdout.split() == ["True", "False"]
