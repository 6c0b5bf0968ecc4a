"""A deck as a CSV file, with a deck.yaml that keeps everything else, so that the two build the same cards."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

import yaml

from generator.deck.lists.quiz import are_lettered
from generator.deck.model import DEFAULT_TEMPLATE, Card, Deck, Pile
from generator.diagnostics import Problems, quoted
from generator.source.discovery import SHEET_ENDINGS
from generator.source.nodes import Scalar, SpacedCell, as_typed
from generator.source.schema import Entries
from generator.source.spreadsheets.delimited import kept_as_text
from generator.source.spreadsheets.headings import ROLES, field_name

CARDS_FILE = "cards.csv"
_PREFACE = f"""\
# The cards are in {CARDS_FILE}. Open that in a spreadsheet program, and save it as "CSV UTF-8".
# This file holds the rest: the title, the totals that the counts must add up to, and how things look.

"""


def csv_bytes(rows: Iterable[Sequence[object]]) -> bytes:
    """With a byte order mark, for Excel. No cell can be taken for a formula."""
    text = io.StringIO()
    csv.writer(text).writerows([kept_as_text(str(cell)) for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def card_rows(deck: Deck, piles: Sequence[Pile], with_pile_column: bool) -> list[list[object]]:
    """The headings, then the cards."""
    cards = [(pile, card, card.fields) for pile in piles for card in pile.cards]
    used = {name: None for _, _, fields in cards for name in fields if name != "like"}
    # An empty "text" column keeps a field called "description" from being taken for the text.
    contested = [role for role, headings in ROLES.items() if any(field_name(name) in headings[1:] for name in used)]
    columns = [name for name in dict.fromkeys((*contested, *used)) if name not in ("name", "count")]
    rows: list[list[object]] = [["pile", "name", "count", *(_heading(name, deck, piles) for name in columns)]]
    for pile, card, fields in cards:
        name = card.entries.node_of("name")
        title = _cell(_as_printed(card, "name", as_typed(name))) if name else ""
        cells = [_field(key, _as_printed(card, key, fields.get(key, ""))) for key in columns]
        rows += ([pile.id, title, count, *cells] for count in _counts(card))
    return [row if with_pile_column else row[1:] for row in rows]


def _as_printed(card: Card, key: str, value: object) -> object:
    """With the no-break spaces that its cell had."""
    node = card.entries.node_of(key)
    return node.printed if isinstance(node, SpacedCell) else value


def _counts(card: Card) -> list[object]:
    """One for each row that the card needs. A count that cannot be read stays as it was typed, to be fixed."""
    if all("count" in each or "count" not in each.typed for each in card.with_twins):
        return [card.count]
    return [_cell(as_typed(node)) if (node := each.node_of("count")) else 1 for each in card.with_twins]


def _heading(name: str, deck: Deck, piles: Sequence[Pile]) -> str:
    """A field of the user's keeps its spelling, since that is its label."""
    if name not in deck.fields:
        return name
    keys = (card.entries.typed[name][0] for pile in piles for card in pile.cards if name in card.places)
    return next((key.text for key in keys), name)


def spreadsheet_files(deck: Deck, changes: Mapping[str, str] | None = None) -> dict[str, bytes]:
    """Call this after the deck has been checked: the files that were read then are copied along.

    `changes` are settings in place of the deck's own. An empty one is left out.
    """
    has_piles = any(pile.title for pile in deck.piles)
    files = {CARDS_FILE: csv_bytes(card_rows(deck, deck.piles, has_piles)), "deck.yaml": _settings(deck, changes or {})}
    card_files = {card.entries.node.source.path for _, card in deck.cards()}
    for path in deck.files.read:
        is_own = path.is_relative_to(deck.files.folder) and path != deck.location.file
        if is_own and str(path) not in card_files and path.suffix.lower() not in SHEET_ENDINGS:
            files.setdefault(path.relative_to(deck.files.folder).as_posix(), path.read_bytes())
    return files | embedded_pictures(deck, deck.piles)


def embedded_pictures(deck: Deck, piles: Sequence[Pile]) -> dict[str, bytes]:
    """A CSV file cannot hold the pictures that were inside a workbook, so they become files beside it."""
    names = {card.entries.get("image") for pile in piles for card in pile.cards}
    return {name: data for name, data in deck.files.embedded.items() if name in names}


def warn_of_groups(deck: Deck, problems: Problems) -> None:
    for _, card in deck.cards():
        for name, (key, node) in card.entries.typed.items():
            if name != "effects" and not isinstance(node, Scalar) and not _are_choices(name, as_typed(node)):
                message = f"{quoted(name)} is a list or group, and becomes one text in a spreadsheet"
                problems.warning("wrong-kind", message, "if a template uses its parts, make each a field", key.position)


def warn_of_new_badges(deck: Deck, problems: Problems) -> None:
    """A spreadsheet can keep a field out of the badges on all cards or on none."""
    for name in _filled_in(deck):
        if card := _card_with_badge(deck, name):
            message = (
                f"{card.label} prints {quoted(name)} by itself, so in the spreadsheet the generated cards will too"
            )
            problems.warning("wrong-kind", message, "give this field another name", card.places.key(name))


def _filled_in(deck: Deck) -> list[str]:
    names = {name for _, card in deck.cards() for name in card.filled_in}
    return [name for name, field in deck.fields.items() if name in names and not field.hide]


def _card_with_badge(deck: Deck, name: str) -> Card | None:
    return next((card for _, card in deck.cards() if name in card.values and name not in card.filled_in), None)


def _are_choices(name: str, value: Any) -> bool:
    """A quiz's, which are read back as a list."""
    return name == "choices" and isinstance(value, list) and are_lettered(map(str, value[:1]))


def _field(name: str, value: Any) -> str:
    if name == "effects":
        return _effects(value)
    return "\n".join(map(_cell, value)) if _are_choices(name, value) else _cell(value)


def _cell(value: Any) -> str:
    """A list or group as it would print."""
    if isinstance(value, dict):
        return ", ".join(f"{name}: {_cell(inner)}" for name, inner in value.items())
    return ", ".join(map(_cell, value)) if isinstance(value, list) else str(value).strip()


def _effects(value: Any) -> str:
    return value if isinstance(value, str) else _as_yaml(value, on_one_line=True).strip()


def _as_yaml(value: Any, on_one_line: bool = False) -> str:
    return yaml.dump(
        value, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10**6, default_flow_style=on_one_line
    )


def _settings(deck: Deck, changes: Mapping[str, str]) -> bytes:
    settings: dict[str, Any] = {"title": deck.title, **_all_but_cards(deck.entries), **changes}
    settings = {name: value for name, value in settings.items() if changes.get(name) != ""}
    if in_text := [name for name in _filled_in(deck) if not _card_with_badge(deck, name)]:
        fields = settings.get("fields", {})
        if isinstance(fields, list):
            fields = {name: {} for name in fields}
        settings["fields"] = fields | {name: (fields.get(name) or {}) | {"in_text": "yes"} for name in in_text}
    if any(pile.title for pile in deck.piles):
        settings["piles"] = {
            pile.id: _all_but_cards(pile.entries) | {"title": pile.title, "cards": CARDS_FILE} | _template(deck, pile)
            for pile in deck.piles
        }
    else:
        for pile in deck.piles:
            settings |= _template(deck, pile)
        settings["cards"] = CARDS_FILE
    return (_PREFACE + _as_yaml(settings)).encode()


def _all_but_cards(owner: Entries) -> dict[str, Any]:
    """Generated cards get a row each, so nothing is left to combine."""
    return {name: as_typed(node) for name, (_, node) in owner.typed.items() if name not in ("cards", "combine")}


def _template(deck: Deck, pile: Pile) -> dict[str, str]:
    """The one that was guessed or given as a flag, since the exported file could not tell."""
    name = deck.template_of(pile, pile.blank_card()).name
    return {} if name == (pile.template or deck.template or DEFAULT_TEMPLATE) else {"template": name}


class _Dumper(yaml.SafeDumper):
    """Cardpress reads every value as typed, so numbers need no quotes."""

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012
