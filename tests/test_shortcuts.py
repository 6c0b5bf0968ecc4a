"""The quick ways give what the slow ones would, and a build imports only what it needs."""

import subprocess
import sys
import zipfile

import pytest

from generator.art.archive import Archive
from generator.diagnostics import Problems
from generator.source.files import BUNDLED
from generator.text import shaping
from generator.text.catalog import Catalog
from generator.text.shaping import Typeface, shape


def test_every_icon_is_read_as_zipfile_reads_it():
    path = BUNDLED / "templates" / "icons" / "game-icons.zip"
    archive = Archive(path)
    with zipfile.ZipFile(path) as expected:
        assert list(archive.names()) == expected.namelist()
        assert [name for name in archive.names() if archive.read(name) != expected.read(name)] == []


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
