"""Stat sheets: declared in the deck as sections, and laid out by a template, as cards are."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, get_args

from generator.deck.model import Deck, FieldValue
from generator.deck.placeholders import Placeholders
from generator.deck.scope import DECK_NAMES, DeckScope, require_known
from generator.deck.settings import Section, SectionKind, StatSheet
from generator.diagnostics import Fault, Problems, listed, quoted
from generator.documents.style import Band, DocumentStyle
from generator.expressions.data import Items, Namespace
from generator.frame import Frame
from generator.geometry import MM
from generator.layout.designer import Designer, LayoutRun
from generator.layout.problems import LayoutProblem
from generator.source.nodes import Node
from generator.source.spreadsheets.headings import field_name
from generator.source.values import parse_count

_DEFAULT_TITLE = "Player sheet"
_DEFAULT_COLUMNS = ("name", "text")
_MAX_CELLS = 200
_MAX_COPIES = 1000
_RANGE = re.compile(r"(-?[0-9]{1,6})\s*(?:-|–|to)\s*(-?[0-9]{1,6})")


class StatSheetLayout(NamedTuple):
    frame: Frame
    copies: int  # for one set
    declared: StatSheet


def stat_sheets(
    scope: DeckScope, designer: Designer, style: DocumentStyle, problems: Problems
) -> Iterator[StatSheetLayout]:
    """Needs a budget in use."""
    deck = scope.deck
    run = LayoutRun(designer, problems)
    for sheet in deck.stat_sheets:
        values = _SheetValues(scope, problems).of(sheet, style)
        copies = _copies(sheet, deck.most_players)
        if not sheet.sections:
            hint = 'give it "sections:", with a line like "- boxes: [HP, STR]" under that'
            problems.error("bad-value", "this stat sheet has nothing on it", hint, sheet.places.value("sections"))
            continue
        if copies > _MAX_COPIES:
            message = f"this is more than the limit of {_MAX_COPIES:,} stat sheets"
            problems.error("limit", message, "lower the count", sheet.places.value("count"))
            continue
        named_at = sheet.places.value("template")
        design = run.design(sheet.template, named_at, "sheet", sheet.size, (*DECK_NAMES, "sheet"))
        if layout := design and run.lay_out(design, scope.names | {"sheet": values}, "the stat sheet"):
            for problem in layout.problems:
                _report(problem, sheet, problems)
            yield StatSheetLayout(layout.frame, copies, sheet)


def sheets_for_one_set(deck: Deck, players: int) -> int:
    """With 0 players, for the largest table."""
    return sum(_copies(sheet, players or deck.most_players) for sheet in deck.stat_sheets)


def _copies(sheet: StatSheet, players: int) -> int:
    return players if sheet.count is None else sheet.count


def _report(problem: LayoutProblem, sheet: StatSheet, problems: Problems) -> None:
    fault = problem.fault
    at = sheet.places.key("sections")
    if problem.characters:
        at = sheet.places.part("title", problem.characters) or sheet.places.part("sections", problem.characters) or at
    elif fault.code.endswith("overflow"):
        height = math.ceil((sheet.size.height + problem.excess) / MM)
        taller = f"{sheet.size.width / MM:.0f}x{height}mm"
        hint = f"remove a section or a row, or try size: {taller} (fewer of those may fit on a page)"
        fault = Fault(fault.code, "the sections do not fit on this stat sheet", hint)
    problems.add(fault, at, problem.severity)


class _Content(NamedTuple):
    """What a section shows under its label and text."""

    kind: SectionKind | None
    items: Items
    columns: Items


class _SheetValues:
    """Works out what a template sees as `sheet`."""

    def __init__(self, scope: DeckScope, problems: Problems) -> None:
        self._scope = scope
        self._problems = problems
        self._placeholders = Placeholders({}, scope.deck.values, problems, maths=scope.deck.maths)

    def of(self, sheet: StatSheet, style: DocumentStyle) -> Namespace:
        sections = Items(map(self._section, sheet.sections))
        title = self._filled(sheet.title, "title", _DEFAULT_TITLE)
        values = {"title": title, "sections": sections, "color": str(style.color), "icon": style.icon}
        return Namespace("the stat sheet", values | {"band": band_values(style.band)})

    def _filled(self, node: Node | None, name: str, default: FieldValue) -> FieldValue:
        return default if node is None else self._placeholders.whole(node, name)

    def _section(self, section: Section) -> Namespace:
        if len(section.kinds) > 1:
            message = (
                f"a section has one of {listed(get_args(SectionKind))}, but this has {listed(section.kinds, 'and')}"
            )
            self._problems.error(
                "bad-value", message, 'start the second with "- "', section.places.key(section.kinds[1])
            )
        content = self._content(section)
        values = {
            "label": self._filled(section.label, "label", ""),
            "text": self._filled(section.text, "text", ""),
            "kind": content.kind or "",
            "items": content.items,
            "columns": content.columns,
        }
        return Namespace("a section", values)

    def _content(self, section: Section) -> _Content:
        columns = _as_list(self._filled(section.columns, "columns", Items()))
        if section.kinds:
            kind = section.kinds[0]
            with self._problems.at(section.places.value(kind)):
                if kind == "cards":
                    return self._card_table(section, columns)
                items = _items(kind, self._filled(section.content, kind, ""))
                return _Content(kind, _even_rows(items, columns) if kind == "table" else Items(items), columns)
        return _Content(None, Items(), columns)

    def _card_table(self, section: Section, columns: Items) -> _Content:
        deck = self._scope.deck
        typed = [str(column) for column in columns] or _DEFAULT_COLUMNS
        fields = [name if name in deck.fields else field_name(name) for name in typed]
        for field in fields:
            with self._problems.at(section.places.value("columns")):
                require_known("field", field, ["name", "type", "text", "count", *deck.fields])
        rows = []
        for card in self._scope.find(**section.cards):
            if card.count:
                values = {**card.values, "count": card.count}
                rows.append(Items(values.get(field, "") for field in fields))
        headings = Items(deck.fields[field].label if field in deck.fields else field.title() for field in fields)
        return _Content("table", Items(sorted(dict.fromkeys(rows), key=_last_number)), headings)


def band_values(band: Band) -> Namespace:
    colors = {"fill": band.fill, "title_color": band.title_color}
    colors |= zip(("color", "color2", "color3"), band.art_colors, strict=True)
    return Namespace("the band", {name: str(color) for name, color in colors.items()})


def _items(kind: SectionKind, value: FieldValue) -> Sequence[FieldValue]:
    items: Sequence[FieldValue]
    if isinstance(value, Items) or kind in ("table", "ticks"):
        items = _as_list(value)
    elif kind == "track" and (match := _RANGE.fullmatch(str(value))):
        first, last = map(int, match.groups())
        step = 1 if first <= last else -1
        items = [str(number) for number in range(first, last + step, step)]
    else:
        items = [""] * min(parse_count(str(value)), _MAX_CELLS + 1)
    if len(items) > _MAX_CELLS:
        raise Fault("limit", f"{quoted(kind)} has more than the limit of {_MAX_CELLS} entries", "use fewer")
    return items


def _even_rows(items: Sequence[FieldValue], columns: Items) -> Items:
    """Short rows are filled up with empty cells."""
    rows = [_as_list(item) for item in items]
    width = max(map(len, (columns, *rows)))
    return Items(Items((*row, *[""] * (width - len(row)))) for row in rows)


def _last_number(row: Items) -> float:
    """Rows that end with no number go last."""
    return row[-1] if isinstance(row[-1], int | float) else math.inf


def _as_list(value: FieldValue) -> Items:
    if isinstance(value, Namespace):
        return Items(Items(pair) for pair in value.values.items())
    return value if isinstance(value, Items) else Items((value,))
