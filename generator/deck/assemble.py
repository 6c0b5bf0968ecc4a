"""Puts a deck's settings, piles and cards together, reporting all that is wrong and keeping all that is right."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator import limits
from generator.art.pictures import Pictures
from generator.deck import read_settings as read
from generator.deck.cards import CardMaker, check_image
from generator.deck.like import apply_like
from generator.deck.lists.guide import STUDY
from generator.deck.lists.repeats import without_repeats
from generator.deck.looks import FIRST_COLOR, Palette
from generator.deck.model import DEFAULT_ICON, DEFAULT_SIZE, DEFAULT_TEMPLATE, Card, Deck, FieldValue, Pile
from generator.deck.pattern_problems import once_per_pattern
from generator.deck.piles import PileEntries, PileReader
from generator.deck.placeholders import Placeholders, check_formulas
from generator.deck.places import Places
from generator.deck.read_format import deck_size, read_format
from generator.deck.settings import Back, ChosenLook, Look
from generator.diagnostics import Position, Problems, Source
from generator.options import Choices
from generator.source.discovery import Location, locate
from generator.source.files import Files
from generator.source.nodes import Scalar, scalars
from generator.source.overrides import Overrides
from generator.source.schema import Entries
from generator.text.formula_typos import with_one_maths_note

if TYPE_CHECKING:
    from generator.deck.lists.rows import Rows

_TOKEN_TEMPLATE = "token"
_PLAIN_SETTINGS = (
    "players",
    "best_with",
    "template",
    "theme",
    "image_fit",
    "show_copies",
    "maths",
    "playtest",
)

CardsByPile = dict[PileEntries, tuple[Card, ...]]


class Assembler:
    """`entries` is None if the deck's file could not be read."""

    def __init__(
        self, location: Location, files: Files, entries: Entries | None, problems: Problems, overrides: Overrides
    ) -> None:
        self._overrides = overrides
        self._location = location
        self._files = files
        self._problems = problems
        self._is_readable = entries is not None
        self._entries = Entries(Scalar(Source(str(location.file)), 0, 1, "")) if entries is None else entries
        self._maths: bool = self._entries.get("maths", Deck.maths)
        self._pictures = Pictures(files, read.read_pictures(self._entries, problems))
        self._values, self._value_places = self._read_values()

    def deck(self, kept_looks: Mapping[str, Look] | None = None) -> Deck:
        entries = self._entries
        declared_types = {name: read.read_look(look) for name, look in entries.get("types", {}).items()}
        declared_fields = read.read_fields(entries, self._problems)
        language = entries.get("language", Deck.declared_language)
        maker = CardMaker(
            self._values,
            self._value_places,
            declared_types,
            declared_fields,
            self._pictures,
            self._problems,
            language,
            self._maths,
        )
        reader = PileReader(self._files, self._problems, self._overrides)
        cards = self._read_cards(reader, maker)
        title = entries.get("title") or reader.sheet_title or _as_title(locate(self._location.path).name)
        self._check_formulas([entries, *declared_fields.values(), *(pile.settings for pile in cards)])
        self._check_best_with()
        self._look_for_unread_rulebook()

        back_owners = [entries, *(pile.settings for pile in cards)]
        back_looks = [read.read_look(owner.get("back", {})) for owner in back_owners]
        palette = Palette([*declared_types.values(), *back_looks], kept_looks)
        types = {
            name: palette.look(declared_types.get(name, ChosenLook()), f"type {name.casefold()}")
            for name in maker.types.values()
        }
        shared_back, places = self._back_settings(entries)
        piles = tuple(self._pile(pile, cards, title, shared_back, palette) for pile in cards)
        declared_piles = entries.get("piles")
        has_every_pile = declared_piles is None or len(declared_piles) == len(declared_piles.typed)
        lists = frozenset(rows.sheet.path for rows in reader.lists)
        box = read.read_box(entries)
        box_option = {"box": True} if box else {}
        return Deck(
            **read.given(entries, *_PLAIN_SETTINGS),
            title=title,
            subtitle=entries.get("subtitle", Deck.subtitle),
            piles=piles,
            complete=bool(piles) and has_every_pile and all(pile.complete for pile in piles),
            declared_language=language,
            values=self._values,
            characters=maker.characters,
            card_size=deck_size(entries) or DEFAULT_SIZE,
            declared_size=deck_size(entries) if entries.get("shape", "rectangle") == "rectangle" else None,
            activity=read.read_activity(entries),
            words=read.read_words(entries),
            types=types,
            automatic_looks=palette.given,
            fields=maker.fields(),
            totals=read.read_totals(entries),
            deal=read.read_deal(entries),
            checks=read.read_checks(entries, self._problems),
            rulebook=read.read_rulebook(entries, self._files),
            stat_sheets=read.read_stat_sheets(entries),
            report=read.read_report(entries),
            box=box,
            print=Choices.of(box_option | self._group("print")),
            entries=entries,
            places=places,
            value_places=self._value_places,
            print_places=Places(self._group("print")),
            location=self._location,
            overrides=self._overrides,
            files=self._files,
            pictures=self._pictures,
            problems=with_one_maths_note(without_repeats(once_per_pattern(self._problems.in_order(), piles), lists)),
            understood=_understood(reader.lists),
            column_uses=tuple(rows.column_uses for rows in reader.lists),
            lists=lists,
        )

    def _group(self, name: str) -> Entries:
        group: Entries = self._entries.get(name, Entries(self._entries.node))
        return group

    def _read_values(self) -> tuple[dict[str, FieldValue], Places]:
        nodes = self._group("values")
        placeholders = Placeholders(nodes, {}, self._problems, maths=self._maths)
        values = {name: placeholders.value(name) for name in nodes}
        if placeholders.characters > limits.DECK_CHARACTERS:
            message = f"the values hold more than the limit of {limits.DECK_CHARACTERS:,} characters"
            self._problems.error("limit", message, "use fewer or shorter values", self._entries.key_at("values"))
        return values, Places(nodes, placeholders.filled_in)

    def _read_cards(self, reader: PileReader, maker: CardMaker) -> CardsByPile:
        if not self._is_readable:
            return {}
        with self._problems.at(self._entries.key_at("piles" if "piles" in self._entries else "cards")):
            piles = reader.piles(self._entries)
            apply_like({pile.id: pile.cards for pile in piles}, self._problems)
            return self._within_print_limit({pile: maker.cards(pile.cards, pile.combine) for pile in piles})
        return {}

    def _within_print_limit(self, by_pile: CardsByPile) -> CardsByPile:
        cards = [card for cards in by_pile.values() for card in cards]
        total = sum(card.count for card in cards)
        if total <= limits.PRINTED_CARDS:
            return by_pile
        message = f"this deck would print {total:,} cards; the limit is {limits.PRINTED_CARDS:,}"
        most_copied = max(cards, key=lambda card: card.count)
        self._problems.error("limit", message, "lower the counts", most_copied.places.value("count"))
        return {}

    def _pile(
        self, pile: PileEntries, cards: CardsByPile, deck_title: str, shared_back: Mapping[str, Any], palette: Palette
    ) -> Pile:
        title = pile.settings.get("title") or _as_title(pile.title)
        own_back, places = self._back_settings(pile.settings)
        is_alone = len(cards) == 1
        inherited = shared_back if is_alone else {}
        look = palette.look(read.read_look({**inherited, **own_back, **pile.settings}), f"pile {pile.id}")
        if own_back or not (is_alone or "back" in self._entries):
            back = Back(title, deck_title, look.icon, image="", color=look.color)
        else:
            subtitle = self._entries.get("subtitle", Deck.subtitle)
            back = Back(deck_title, subtitle, DEFAULT_ICON, image="", color=FIRST_COLOR)
        card_format = read_format(pile.settings, self._entries, self._problems)
        for_rectangles = STUDY if pile.is_study else DEFAULT_TEMPLATE
        return Pile(
            pile.id,
            title,
            cards[pile],
            look,
            back._replace(**{**shared_back, **own_back}),
            read.read_totals(pile.settings),
            pile.complete,
            pile.settings,
            places,
            **read.given(pile.settings, "template"),
            usual_template=for_rectangles if card_format.is_rectangle else _TOKEN_TEMPLATE,
            combine=pile.combine,
            format=card_format,
            needs_backs=any(card.count and "back" in card.values for card in cards[pile]),
        )

    def _back_settings(self, owner: Entries) -> tuple[dict[str, Any], Places]:
        """What a deck or pile says of its back, and the owner's places with the back's placeholders."""
        back = owner.get("back")
        if not back:
            return {}, Places(owner)
        check_image(back, self._pictures, self._problems)
        placeholders = Placeholders({}, self._values, self._problems, self._value_places, maths=self._maths)
        texts = {name: placeholders.text(back.node_of(name), "back") for name in read.given(back, "title", "subtitle")}
        return {**back, **texts}, Places(owner, placeholders.filled_in)

    def _check_formulas(self, owners: list[Entries]) -> None:
        """In the printed settings. Texts that may have placeholders are checked as those are filled in."""
        nodes = [owner.node_of(name) for owner in owners for name in ("title", "subtitle", "words", "label")]
        nodes += [name for name, _ in self._group("types").typed.values()]
        for node in nodes:
            if node and self._maths:
                for text in scalars(node):
                    check_formulas(text, self._problems)

    def _check_best_with(self) -> None:
        players = self._entries.get("players", range(1, limits.PLAYERS + 1))
        best = self._entries.get("best_with")
        if best is not None and best not in players:
            message = f"the game is for {players[0]} to {players[-1]} players, so it cannot be best with {best}"
            self._problems.error("bad-value", message, "change best_with or players", self._entries.at("best_with"))

    def _look_for_unread_rulebook(self) -> None:
        is_single_file = self._files.loose and self._files.has(self._location.file.name)
        if is_single_file and self._files.has(read.DEFAULT_RULEBOOK) and "rulebook" not in self._entries:
            message = "the rulebook.md beside this file is not printed, since a single file gets only what it names"
            line = f"cards: {self._location.file.name}"
            hint = f'add a deck.yaml with the line "{line}", or rename a YAML deck to deck.yaml'
            self._problems.note("not-printed", message, hint, Position(self._entries.node.source))


def _understood(lists: list[Rows]) -> tuple[str, ...]:
    if len(lists) == 1:
        return (lists[0].understood,)
    return tuple(dict.fromkeys(f"{rows.sheet.name or Path(rows.sheet.path).name}: {rows.understood}" for rows in lists))


def _as_title(name: str) -> str:
    words = name.replace("_", " ").replace("-", " ").split()
    return " ".join(word[0].upper() + word[1:] if word.islower() else word for word in words) or name
