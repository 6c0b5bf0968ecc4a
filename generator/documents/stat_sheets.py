"""Stat sheets: declared in the deck as sections, and laid out by a template, as cards are."""

import math
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from generator.deck.model import Deck, position_in
from generator.deck.placeholders import Placeholders
from generator.deck.scope import DECK_NAMES, DeckScope, require_known
from generator.diagnostics import Fault, Problems, listed, quoted
from generator.expressions.data import Items, Namespace
from generator.frame import Frame
from generator.geometry import MM, Size
from generator.layout.designer import Designer
from generator.source.schema import Entries
from generator.source.spreadsheets.headings import field_name
from generator.source.values import parse_count

_QUARTER_PAGE = Size(95 * MM, 128 * MM)
_KINDS = ("lines", "boxes", "track", "ticks", "table", "cards")
_MOST_CELLS, _MOST_COPIES = 200, 1000


class StatSheet(NamedTuple):
    frame: Frame
    copies: int
    entries: Entries


def stat_sheets(scope: DeckScope, designer: Designer, problems: Problems) -> Iterator[StatSheet]:
    """Needs a budget in use."""
    deck = scope.deck
    for entries in _declared(deck):
        placeholders = Placeholders({}, deck.values, problems)
        sections = Items(_Section(each, scope, placeholders, problems).as_bag() for each in entries.get("sections", ()))
        count = entries.get("count", max(deck.players or [1]))
        if not sections or count > _MOST_COPIES:
            hint = 'give it "sections:", with a line like "- boxes: [HP, STR]" under that'
            fault = Fault("bad-value", "this stat sheet has nothing on it", hint)
            too_many = Fault("limit", f"this is more than the limit of {_MOST_COPIES:,} stat sheets", "lower the count")
            problems.add(too_many if sections else fault, entries.at("count" if sections else "sections"))
            continue
        template, size = entries.get("template", "stat-sheet"), entries.get("size", _QUARTER_PAGE)
        design = designer.design(template, entries.at("template"), "sheet", size, (*DECK_NAMES, "sheet"))
        title = placeholders.whole(entries.typed["title"][1], "title") if "title" in entries else "Player sheet"
        values = {"title": title, "sections": sections, "color": str(deck.look.color), "icon": deck.look.icon}
        names = scope.names | {"sheet": Namespace("the stat sheet", values)}
        if placed := design and designer.lay_out(design, names, "the stat sheet"):
            for misfit in placed.problems:
                fault, at = misfit.fault, position_in(entries, misfit.characters) if misfit.characters else None
                if not misfit.characters and fault.code.endswith("overflow"):
                    taller = f"{size.width / MM:.0f}x{math.ceil((size.height + misfit.excess) / MM)}mm"
                    hint = f"remove a section or a row, or try size: {taller}, of which fewer may fit on a page"
                    fault = Fault(fault.code, "the sections do not fit on this stat sheet", hint)
                problems.add(fault, at or entries.key_at("sections"), misfit.severity)
            yield StatSheet(placed.frame, count, entries)


def sheets_for_one_set(deck: Deck, players: int) -> int:
    """With 0 players, for the largest table."""
    return sum(entries.get("count", players or max(deck.players or [1])) for entries in _declared(deck))


def _declared(deck: Deck) -> list[Entries]:
    declared = deck.entries.get("stat_sheets", [])
    return declared if isinstance(declared, list) else [declared]


class _Section:
    def __init__(self, entries: Entries, scope: DeckScope, placeholders: Placeholders, problems: Problems) -> None:
        self._entries, self._scope, self._problems = entries, scope, problems
        self._values = {name: placeholders.whole(entries[name], name) for name in entries if name != "cards"}

    def as_bag(self) -> Namespace:
        entries = self._entries
        kinds = [kind for kind in _KINDS if kind in entries]
        if len(kinds) > 1:
            message = f"a section has one of {listed(_KINDS)}, but this has {listed(kinds, 'and')}"
            self._problems.error("bad-value", message, 'start the second with "- "', entries.key_at(kinds[1]))
        values: dict[str, Any] = {
            "label": self._values.get("label", ""),
            "text": self._values.get("text", ""),
            "kind": "",
        }
        values |= {"items": Items(), "columns": _as_list(self._values.get("columns", Items()))}
        if kinds:
            with self._problems.at(entries.at(kinds[0])):
                values |= self._cards(values["columns"]) if kinds[0] == "cards" else self._content(kinds[0])
        if values["kind"] == "table":
            width = max(map(len, (values["columns"], *values["items"])))
            values["items"] = Items(Items((*row, *[""] * (width - len(row)))) for row in values["items"])
        return Namespace("a section", values)

    def _content(self, kind: str) -> dict[str, Any]:
        value = self._values[kind]
        items: Any
        if kind == "table":
            items = [_as_list(row) for row in _as_list(value)]
        elif isinstance(value, Items) or kind == "ticks":
            items = _as_list(value)
        elif kind == "track" and (match := re.fullmatch(r"(-?[0-9]{1,6})\s*(?:-|–|to)\s*(-?[0-9]{1,6})", str(value))):
            step = 1 if int(match[1]) <= int(match[2]) else -1
            items = list(map(str, range(int(match[1]), int(match[2]) + step, step)))
        else:
            items = [""] * min(parse_count(str(value)), _MOST_CELLS + 1)
        if len(items) > _MOST_CELLS:
            raise Fault("limit", f"{quoted(kind)} has more than the limit of {_MOST_CELLS} entries", "use fewer")
        return {"kind": kind, "items": Items(items)}

    def _cards(self, columns: Items) -> dict[str, Any]:
        deck = self._scope.deck
        fields = [str(each) if each in deck.fields else field_name(str(each)) for each in columns] or ["name", "text"]
        for field in fields:
            with self._problems.at(self._entries.at("columns")):
                require_known("field", field, ["name", "type", "text", "count", *deck.fields])
        cards = [card for card in self._scope.find(**self._entries["cards"]) if card.count]
        rows = dict.fromkeys(
            Items({**card.values, "count": card.count}.get(key, "") for key in fields) for card in cards
        )
        ordered = sorted(rows, key=lambda row: row[-1] if isinstance(row[-1], int | float) else float("inf"))
        headings = Items(deck.fields[key].label if key in deck.fields else key.title() for key in fields)
        return {"kind": "table", "items": Items(ordered), "columns": headings}


def _as_list(value: Any) -> Items:
    if isinstance(value, Namespace):
        return Items(Items(pair) for pair in value.values.items())
    return value if isinstance(value, Items) else Items((value,))
