"""What each column is for: as the user says, then as its side of a study card, then by its heading."""

import re
from dataclasses import dataclass

from generator.art.emoji import is_emoji
from generator.deck.lists.guide import Guide
from generator.deck.lists.keys import name_keys
from generator.deck.lists.side_choice import report_sides, stays_plain
from generator.deck.lists.sides import Sides, sides_by_heading, sides_by_place, sides_of_exported_quiz
from generator.deck.lists.table import NAMED_LAYOUTS, ONE_SIDED, CardTable
from generator.deck.schema import ICON
from generator.diagnostics import Fault, Problems, lettered, listed, quoted
from generator.source.spreadsheets.headings import KNOWN, ROLES, field_name

# What other card programs keep under the same headings.
_FOREIGN = {
    "template": re.compile(r".*\.(html?|svg|psd|json|tex|png)", re.IGNORECASE),
    "icon": re.compile(r"[^A-Za-z0-9]+|.*[/:<].*"),
    "image": re.compile(r"(https?://|data:).*", re.DOTALL),
}


@dataclass(frozen=True)
class Columns:
    keys: dict[int, str]
    sides: Sides | None  # None unless it is a study list
    unnamed: set[int]  # whose cells belong to nothing

    @property
    def printed(self) -> set[int]:
        printed = set(self.keys)
        if self.sides:
            printed.update(self.sides.choices, self.sides.wrong, self.sides.behind)
        return printed

    def of(self, key: str) -> int | None:
        return next((column for column, name in self.keys.items() if name == key), None)


def read_columns(table: CardTable, guide: Guide, problems: Problems) -> Columns:
    said = {field_name(key): name for key, name in guide.reading.columns}
    if "front" in said:
        said["name"] = said.pop("front")
    has_back = said.get("back", "").casefold() != "none"
    if not has_back:
        del said["back"]
    chosen = {key: column for key, name in said.items() if (column := _find(table, name, problems))}
    ignored = {_find(table, name, problems) for name in guide.reading.ignore}
    free = [column for column in table.cells if column not in ignored and column not in chosen.values()]
    free = [column for column in free if not _is_foreign(table, column, problems)]
    settled = _settled(table, chosen, problems)

    sides = None
    if guide.template in ONE_SIDED and not guide.has_own_template and len(free) > 1:
        if guide.template in NAMED_LAYOUTS and "name" not in chosen and (name := _name_column(table, free)):
            settled[name] = "name"
    elif not table.headings:
        sides = sides_by_place(table, free, chosen, has_back)
    elif not guide.keeps_fields and not (sides := sides_of_exported_quiz(table, free)):
        sides = sides_by_heading(table, free, chosen, has_back)
        if sides and stays_plain(table, sides, chosen, guide, problems):
            sides = None
    if sides:
        report_sides(table, sides, "back" in chosen, problems)
        free = [column for column in free if column not in sides.columns]
        settled[sides.front] = "name"
        if sides.back:
            settled[sides.back] = "back"
    elif not table.headings and len(free) > 1:
        if "name" not in chosen:
            settled[free.pop(0)] = "name"
        message = f"there are no headings, so {table.labels(free)} will print on the front with no proper labels"
        hint = "add a row of headings like Name, Cost and Text, or name each column, like --column cost=B"
        problems.warning("columns", message, hint, table.top_of(min(table.cells)))
    if not has_back or not table.headings:
        settled |= {column: f"column_{column}" for column in free if _is_back_or_unnamed(table, column)}
    headed = [column for column in free if column in table.headings and column not in settled]
    unnamed = {column for column in free if column not in table.headings and column not in settled}
    return Columns(_with_emoji_as_icons(table, name_keys(table, headed, settled, problems)), sides, unnamed)


def _with_emoji_as_icons(table: CardTable, keys: dict[int, str]) -> dict[int, str]:
    """A column headed "Picture" may hold emoji in place of the names of files."""
    for column, key in keys.items():
        cells = table.cells[column].values()
        if key == "image" and "icon" not in keys.values() and cells and all(map(is_emoji, cells)):
            return keys | {column: "icon"}
    return keys


def _name_column(table: CardTable, free: list[int]) -> int | None:
    """The first with words in it, like "Animal", unless a heading says which has the names."""
    names = {column: field_name(table.headings[column]) for column in free if column in table.headings}
    if any(name in ROLES["name"] for name in names.values()):
        return None
    own = [column for column, name in names.items() if name not in KNOWN and table.cells[column]]
    return next((column for column in own if not table.is_numbers(column)), None)


def _is_back_or_unnamed(table: CardTable, column: int) -> bool:
    return not table.headings or field_name(table.headings.get(column, "")) in ROLES["back"]


def _settled(table: CardTable, chosen: dict[str, int], problems: Problems) -> dict[int, str]:
    settled: dict[int, str] = {}
    for key, column in chosen.items():
        if settled.setdefault(column, key) != key:
            message = f"{table.label(column)} is chosen as both {settled[column]} and {key}"
            problems.error("ambiguous-column", message, "choose another column for one of them", table.top_of(column))
    return settled


def _find(table: CardTable, name: str, problems: Problems) -> int | None:
    if (column := table.find(name)) is None and table.cells:
        names = [table.headings.get(column) or lettered(column) for column in table.cells]
        fault = Fault(
            "unknown-name", f"the sheet has no column {quoted(name)}", f"use {listed(names)}", word=name, choices=names
        )
        problems.add(fault, table.top_of(min(table.cells)))
    return column


def _has_mostly_icons(table: CardTable, column: int) -> bool:
    """Then the others are typos, and each is reported at its cell."""
    cells = [table.sheet.scalar(row, column) for row in table.cells[column]]
    icons = [cell for cell in cells if ICON.read(cell, "", Problems())]
    return 2 * len(icons) >= len(cells)


def _is_foreign(table: CardTable, column: int, problems: Problems) -> bool:
    name = field_name(table.headings.get(column, ""))
    key = next((key for key in _FOREIGN if name in ROLES[key]), None)
    cells = table.cells[column]
    if not key or not cells or not all(_FOREIGN[key].fullmatch(text) for text in cells.values()):
        return False
    first = table.sheet.scalar(min(cells), column)
    if key == "icon" and _has_mostly_icons(table, column):
        return False
    message = f"{table.label(column)} is left out, because Cardpress cannot use values like {quoted(first.text)}"
    hint = "to print them as text, rename the heading; to leave them out without this warning, use --ignore"
    problems.warning("not-printed", message, hint, table.top_of(column))
    return True
