"""Rewrite the docs' reference tables from the schema, and with --pictures the docs' pictures from real output."""

import io
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image
from playwright.sync_api import sync_playwright

from generator import build_deck, options
from generator.build.gallery import example, sample
from generator.deck import schema
from generator.games.catalog import effect_vocabulary
from generator.imposition import stock
from generator.render.pdf import render_pdf
from generator.render.raster import page_pictures
from generator.rules import assignment
from generator.source.schema import KnownKeys
from generator.template import schema as template_schema
from generator.template.theme import CLASSIC, DOCUMENTS, theme_names

ROOT = Path(__file__).parent.parent
_TABLE = re.compile(r"(<!-- keys: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
_GAP = 16  # pixels between pictures
_CARD_PIXELS = 280
_PATIENCE_MS = 120_000
_LIST = (
    "el perro - dog\nel gato - cat\nla casa - house\nel sol - sun\nla luna - moon\n"
    "el agua - water\nel pan - bread\nla mesa - table\nel libro - book\nla flor - flower"
)


def table(record: KnownKeys) -> str:
    rows = (f"| `{name}` | {key.schema.description} | {key.meaning} |\n" for name, key in record.keys.items())
    return f"| Key | Value | Meaning |\n|---|---|---|\n{''.join(rows)}"


def with_fresh_tables(page: str) -> str:
    records = vars(options) | vars(schema) | vars(template_schema) | vars(assignment) | vars(stock)
    records["DOCUMENTS"] = DOCUMENTS
    records["EFFECT"] = effect_vocabulary().schema
    return _TABLE.sub(lambda match: f"{match[1]}{table(records[match[2]])}{match[3]}", page)


def picture(name: str, pages: list[tuple[str, str, int]], **print_options: Any) -> None:
    """Pages side by side, each given as deck, file and page number."""
    images = []
    with tempfile.TemporaryDirectory() as out:
        for deck, file, number in pages:
            build_deck(ROOT / "decks" / deck, out, paper="letter", **print_options)
            document = pypdfium2.PdfDocument((Path(out) / deck / file).read_bytes())
            images.append(document[number - 1].render(scale=1.1).to_pil())
    save_rows(name, [images], colors=128)


def themes_picture() -> None:
    """The gallery's page of themes, with each back under its front."""
    examples = [example(sample(theme), theme) for theme in theme_names() if theme != CLASSIC]
    sides = [list(page_pictures(render_pdf(each.faces, ""), _CARD_PIXELS)) for each in examples]
    save_rows("cards.png", [[front for front, _ in sides], [back for _, back in sides]], colors=256)


def save_rows(name: str, rows: list[list[Image.Image]], colors: int) -> None:
    width = max(sum(image.width + _GAP for image in row) for row in rows) + _GAP
    heights = [max(image.height for image in row) + _GAP for row in rows]
    whole = Image.new("RGB", (width, sum(heights) + _GAP), "#8a8d91")
    for number, row in enumerate(rows):
        x = _GAP
        for image in row:
            whole.paste(image, (x, _GAP + sum(heights[:number])))
            x += image.width + _GAP
    whole.quantize(colors, Image.Quantize.FASTOCTREE).save(ROOT / "docs" / name, optimize=True)


def editor_picture() -> None:
    deck = Path(tempfile.mkdtemp()) / "deck"  # a copy, since the editor starts a history in the folder
    shutil.copytree(ROOT / "decks/national-catastrophe", deck)
    command = [sys.executable, "-m", "generator", "edit", str(deck), "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as playwright:
        try:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.set_viewport_size({"width": 1366, "height": 768})
            page.goto(server.stdout.readline() if server.stdout else "")
            page.get_by_text("Ready to print").wait_for()
            page.wait_for_load_state("networkidle")  # the cards' pictures
            Image.open(io.BytesIO(page.screenshot())).quantize(256).save(ROOT / "docs/editor.png", optimize=True)
        finally:
            server.terminate()
    shutil.rmtree(deck.parent)


def start_picture() -> None:
    """The home page, once a list has been pasted."""
    command = [sys.executable, "-m", "generator", "edit", "--no-browser", "--port", "0"]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        own = {"CARDPRESS_HOME": f"{folder}/home", "CARDPRESS_SETTINGS": f"{folder}/settings"}
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=os.environ | own) as server:
            try:
                page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
                page.set_viewport_size({"width": 1366, "height": 1366})
                page.set_default_timeout(_PATIENCE_MS)
                page.goto(server.stdout.readline() if server.stdout else "")
                page.get_by_label("Paste or type a list").fill(_LIST)
                page.get_by_label("Title", exact=True).fill("Spanish Words")
                page.get_by_role("radio", name="Loop cards").check()
                page.get_by_role("radio", name="Playroom").check()
                page.locator("#start:not(:has([aria-busy]))").wait_for()
                shot = page.locator("#start").screenshot()
                Image.open(io.BytesIO(shot)).quantize(256).save(ROOT / "docs/start.png", optimize=True)
            finally:
                server.terminate()


if __name__ == "__main__":
    for path in (ROOT / "docs").glob("*.md"):
        path.write_text(with_fresh_tables(path.read_text(encoding="utf-8")), encoding="utf-8")
    if "--pictures" in sys.argv:
        themes_picture()
        pages = [("the-road", "rulebook.pdf", 1), ("national-catastrophe", "stat-sheets.pdf", 1)]
        picture("documents.png", [*pages, ("national-catastrophe", "report.pdf", 2)])
        editor_picture()
        start_picture()
