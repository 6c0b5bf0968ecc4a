"""Perforated sheets: the deck's own, then those of this computer, then the bundled ones."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from generator.diagnostics import Fault, Problems, listed, quoted
from generator.geometry import PAPERS, TOLERANCE, Size
from generator.imposition.grid import Grid
from generator.settings import settings_file
from generator.source.files import BUNDLED, Files
from generator.source.repair import read_yaml
from generator.source.schema import Entries, Key, KnownKeys, MapOf
from generator.source.values import CARD_SIZE, COUNT, LENGTH, one_of

STOCK = KnownKeys(
    "settings like {paper: a4, card: 90x52mm, columns: 2, rows: 5, left: 15mm, top: 18.5mm}",
    {
        "paper": Key(one_of(PAPERS), "The size of the sheet."),
        "card": Key(CARD_SIZE, "The width and height of one card, with the sheet upright."),
        "columns": Key(COUNT, "Cards across."),
        "rows": Key(COUNT, "Cards down."),
        "left": Key(LENGTH, "From the left edge to the first card."),
        "top": Key(LENGTH, "From the top edge to the first card."),
        "column_gap": Key(LENGTH, "Between columns. None if left out."),
        "row_gap": Key(LENGTH, "Between rows. None if left out."),
    },
)
_FILE = MapOf("each sheet's name, with its measurements under it", STOCK)


class Stock(NamedTuple):
    name: str
    paper: str
    grid: Grid


def find_stock(name: str, files: Files, problems: Problems) -> Stock | None:
    """Raises a Fault if there is none of that name. None if its entry has been reported as wrong."""
    known = list(_entries(files, problems))
    for each, entries in known:
        if _key(each) == _key(name):
            with problems.at(entries.node.position):
                return _stock(each, entries)
            return None
    names = [each for each, _ in known]
    hint = f"use {listed(names)}, or describe the sheet in stock.yaml"
    raise Fault("unknown-name", f"there is no stock called {quoted(name)}", hint, word=name, choices=names)


def stock_names(files: Files) -> list[str]:
    return list(dict.fromkeys(name for name, _ in _entries(files, Problems())))


def _key(name: str) -> str:
    return re.sub(r"[\W_]|^avery", "", name.casefold())


def _entries(deck_files: Files, problems: Problems) -> Iterator[tuple[str, Entries]]:
    places = [
        *([] if deck_files.loose else [(deck_files, "stock.yaml")]),
        (Files(settings_file().parent, loose=False), "stock.yaml"),
        (Files(BUNDLED / "templates" / "stock", loose=False), "avery.yaml"),
    ]
    for files, name in places:
        if files.has(name) and (root := read_yaml(files.read_source(files.find(name), problems), problems)):
            yield from (_FILE.read(root, name, problems) or {}).items()


def _stock(name: str, entries: Entries) -> Stock:
    if missing := [key for key in STOCK.keys if key not in entries and not key.endswith("gap")]:
        raise Fault("bad-value", f"this stock is missing {listed(missing, 'and')}", f"write it as {STOCK.description}")
    gap = Size(entries.get("column_gap", 0), entries.get("row_gap", 0))
    corner = (entries["left"], entries["top"])
    grid = Grid(PAPERS[entries["paper"]], entries["card"], 0, entries["columns"], entries["rows"], gap, corner=corner)
    if not grid.capacity or max(grid.area.right - grid.page.width, grid.area.bottom - grid.page.height) > TOLERANCE:
        raise Fault("bad-value", "these cards do not fit on this paper", "check the measurements, columns and rows")
    return Stock(name, entries["paper"], grid)
