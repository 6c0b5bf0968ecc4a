"""Gathers each pile's entries, from the deck file or from the file that it names."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING

from generator import limits
from generator.deck.combine import Combine, read_combine
from generator.deck.lists.guide import STUDY, Guide
from generator.deck.lists.worksheets import WorksheetReader, pile_id, same_name
from generator.deck.patterns import PatternReader
from generator.deck.schema import CARD, CARD_LIST
from generator.diagnostics import Fault, Problems, quoted
from generator.source.discovery import SHEET_ENDINGS, YAML_ENDINGS
from generator.source.files import Files
from generator.source.lists import LIST_ENDINGS
from generator.source.nodes import Mapping, Node, Scalar, Sequence
from generator.source.overrides import Overrides, combined, read_reading
from generator.source.repair import read_yaml
from generator.source.schema import Entries

if TYPE_CHECKING:
    from generator.deck.lists.rows import Rows

_NO_CARDS = 'add a line "cards:", and under it a line like "  - name: Rope" for each card'


@dataclass(eq=False)
class PileEntries:
    """`title` is empty for the one pile of a simple deck."""

    id: str
    title: str
    settings: Entries
    cards: list[Entries]
    complete: bool
    is_study: bool = False  # its cards came from a list of questions and answers
    combine: Combine = field(default_factory=dict)  # the deck's, and its own


class PileReader:
    def __init__(self, files: Files, problems: Problems, overrides: Overrides) -> None:
        self._files = files
        self._problems = problems
        self._spreadsheets = WorksheetReader(files, problems)
        self._overrides = overrides
        self.sheet_title = ""  # what stands above the headings, if the deck is one sheet
        self._named_piles: dict[str, Entries] = {}  # by a sheet's pile column, each with its first card

    @property
    def lists(self) -> list[Rows]:
        return self._spreadsheets.lists

    def piles(self, deck: Entries) -> list[PileEntries]:
        """Raises a Fault if there are too many cards."""
        if "cards" in deck.typed and "piles" in deck.typed:
            message = "a deck has either cards: or piles:, but this one has both"
            hint = "move these cards into a pile"
            if isinstance(file := deck.get("cards"), str):
                hint = f'remove this line, and write "cards: {file}" under each pile; each takes the sheet of its name'
            self._problems.error("cards-and-piles", message, hint, deck.key_at("cards"))
            if isinstance(file, str):
                return []
        elif "cards" not in deck.typed and "piles" not in deck.typed:
            self._problems.error("no-cards", "this deck has no cards", _NO_CARDS, deck.node.position)
        piles = self._gather(deck, None, _only_cards(deck, "cards")) if "cards" in deck.typed else []
        declared = deck.get("piles", {})
        for name, pile in declared.items():
            settings = pile if isinstance(pile, Entries) else _only_cards(declared, name)
            settings.node = declared.typed[name][0]
            piles += self._gather(deck, name, settings)
            _check_number(sum(len(pile.cards) for pile in piles))
        self._generate_cards(deck, piles)
        self._spreadsheets.look_for_newer_workbooks()
        for name in sorted(self._named_piles.keys() - {pile_id(pile.id) for pile in piles}):
            message = f"this row is for the pile {quoted(name)}, which the deck does not have"
            fault = Fault("unknown-pile", message, "add it under piles:", word=name, choices=declared)
            self._problems.add(fault, self._named_piles[name].node.position)
        return piles

    def _gather(self, deck: Entries, name: str | None, settings: Entries) -> list[PileEntries]:
        """One pile, or several if a whole deck's spreadsheet has them."""
        pile = PileEntries(name or "cards", name or "", settings, [], complete=False)
        given = settings.get("cards")
        node = settings.node_of("cards")
        errors = self._problems.errors
        piles = [pile]
        guide = self._guide(deck, settings)
        if isinstance(given, list):
            if node is deck.node and (asked := self._from_bare_yaml(pile, deck.node, guide)):
                piles = asked
            else:
                self._take(pile, given, node)
        elif given:
            with self._problems.at(settings.at("cards")):
                piles = self._from_file(pile, given, guide) or piles
        _check_number(sum(len(each.cards) for each in piles))
        was_reported = self._problems.errors > errors or (node and given is None) or getattr(node, "items", None)
        if not pile.cards and piles == [pile] and not was_reported:
            self._problems.error("no-cards", "there are no cards here", _NO_CARDS, settings.node.position)
        return piles

    def _generate_cards(self, deck: Entries, piles: list[PileEntries]) -> None:
        shared = read_combine(deck, self._problems)
        patterns = PatternReader(self._problems, deck.get("maths", True))
        for pile in piles:
            pile.combine = shared | read_combine(pile.settings, self._problems)
            if pile.combine:
                pile.cards, has_all = patterns.cards(pile.cards, pile.combine)
                pile.complete &= has_all
            has_counts = all("count" in card or "count" not in card.typed for card in pile.cards)
            pile.complete &= bool(pile.cards) and has_counts
        patterns.report_unused()
        _check_number(sum(len(pile.cards) for pile in piles))

    def _guide(self, deck: Entries, settings: Entries) -> Guide:
        choice = settings["cards"] if isinstance(settings.get("cards"), Entries) else {}
        template = self._overrides.template or settings.get("template") or deck.get("template", "")
        own_templates = [Path(name).stem.casefold() for name in self._files.names_in("templates")]
        has_own_template = Path(template or "default").stem.casefold() in own_templates
        is_for_games = template not in ("", "default", "flashcard", STUDY)
        keeps_fields = has_own_template or is_for_games or "fields" in deck or "columns" in choice
        return Guide(combined(read_reading(choice), self._overrides.reading), keeps_fields, template, has_own_template)

    def _from_bare_yaml(self, pile: PileEntries, node: Node, guide: Guide) -> list[PileEntries]:
        """No pile, unless the whole file is a list of questions and answers."""
        from generator.deck.lists.bare_yaml import as_worksheet  # most decks list their cards under "cards:"

        sheet = None if guide.keeps_fields else as_worksheet(node)
        return self._from_sheets(pile, [self._spreadsheets.rows_of(sheet, guide)]) if sheet else []

    def _take(self, pile: PileEntries, listed: list[Entries | Scalar], node: Node | None) -> None:
        pile.cards = [card if isinstance(card, Entries) else self._named(card) for card in listed]
        pile.complete = isinstance(node, Sequence) and len(node.items) == len(listed)

    def _from_file(self, pile: PileEntries, given: str | Entries, guide: Guide) -> list[PileEntries]:
        choice = None if isinstance(given, str) else given
        if not (name := given if isinstance(given, str) else given.get("file")):
            raise Fault("wrong-kind", "these cards are not a list, and name no file:", 'start each card with "- "')
        path = self._files.find(name)
        if is_card_list(path):
            return self._from_sheets(pile, self._spreadsheets.rows(path, choice, guide, pile.title or None))
        if not path.name.lower().endswith(YAML_ENDINGS):
            hint = "save them as xlsx, ods, xls, CSV, txt, JSON or YAML"
            raise Fault("wrong-file", f"cards cannot be read from {quoted(name)}", hint)
        if node := read_yaml(self._files.read_source(path, self._problems, guide.reading.encoding), self._problems):
            if piles := self._from_bare_yaml(pile, node, guide):
                return piles
            self._take(pile, CARD_LIST.read(node, quoted(name), self._problems) or [], node)
        return [pile]

    def _from_sheets(self, pile: PileEntries, sheets: list[Rows]) -> list[PileEntries]:
        complete = all(rows.complete for rows in sheets)
        if pile.title:
            rows = [(name, card) for each in sheets for name, card in each.cards]
            pile.cards = [card.copied() for name, card in rows if not name or same_name(name, pile.id)]
            pile.complete = complete
            pile.is_study = all(each.is_study for each in sheets)
            self._named_piles |= {pile_id(name): card for name, card in reversed(rows) if name}
            return [pile]
        self.sheet_title = sheets[0].title if len(sheets) == 1 else ""
        piles: dict[str, PileEntries] = {}
        for each in sheets:
            for name, card in each.cards:
                title = name or (each.sheet.name if len(sheets) > 1 else "")
                key = pile_id(title) or "cards"
                new = PileEntries(key, title, pile.settings, [], complete, each.is_study)
                piles.setdefault(key, new).cards.append(card)
        return list(piles.values())

    def _named(self, name: Scalar) -> Entries:
        """A bare "- Rope" is a card with just a name."""
        key = Scalar(name.source, name.line, name.column, "name")
        node = Mapping(name.source, name.line, name.column, {"name": (key, name)})
        entries: Entries = CARD.read(node, "", self._problems)
        return entries


def is_card_list(path: Path) -> bool:
    """A deck.yaml.txt is YAML, whatever an editor added to its name."""
    name = path.name.lower()
    return name.endswith((*SHEET_ENDINGS, *LIST_ENDINGS)) and not name.endswith(YAML_ENDINGS)


def _check_number(cards: int) -> None:
    if cards > limits.DIFFERENT_CARDS:
        message = f"this deck has more than the limit of {limits.DIFFERENT_CARDS:,} different cards"
        raise Fault("limit", message, "split it into smaller decks")


def _only_cards(owner: Entries, name: str) -> Entries:
    """The settings of a pile that is given as nothing but its cards."""
    settings = Entries(owner.typed[name][0])
    settings.typed["cards"] = owner.typed[name]
    if name in owner:
        settings["cards"] = owner[name]
    return settings
