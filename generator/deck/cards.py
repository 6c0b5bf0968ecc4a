"""From the entries of a pile to its cards: copies merged, placeholders filled in, likely typos pointed out."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace

from generator import limits
from generator.art.emoji import is_emoji
from generator.art.icons import icon_names
from generator.art.pictures import Pictures
from generator.capitals import capitalized
from generator.deck.like import content_of
from generator.deck.model import Card, FieldValue
from generator.deck.patterns import Pattern, filled_fields
from generator.deck.placeholders import Placeholders, check_formulas
from generator.deck.places import Places
from generator.deck.read_settings import given
from generator.deck.schema import CARD, WRITTEN_OUT
from generator.deck.settings import Field
from generator.deck.typos import probably_meant
from generator.diagnostics import Fault, Problems, Source, quoted
from generator.source import nodes
from generator.source.nodes import Node, Scalar, Sequence
from generator.source.schema import Entries
from generator.source.spreadsheets.headings import KNOWN

_PRINTED_TEXT = ("name", "text", "flavor", "back")
_LONGEST_BADGE = 24  # a longer field reads better as a line of text
_MOST_TYPES_GUESSED_FROM = 100
_ONE: Node = Scalar(Source(""), 0, 1, "1")


class CardMaker:
    def __init__(
        self,
        values: Mapping[str, FieldValue],
        value_places: Places,
        types: Collection[str],
        fields: Mapping[str, Entries],
        pictures: Pictures,
        problems: Problems,
        language: str = "",
        maths: bool = True,
    ) -> None:
        self._maths = maths
        self._language = language
        self._values = values
        self._value_places = value_places
        self._declared_types = types
        self._fields = fields
        self._hidden = {name for name, field in fields.items() if field.get("hide")}
        self._in_text = frozenset(name for name, field in fields.items() if field.get("in_text"))
        self._pictures = pictures
        self._problems = problems
        # "weapon" and "Weapon" are one type, spelled as it was first met.
        self.types = {name.casefold(): name for name in types}
        self._field_names = {name: name for name in fields}  # each as it was first typed
        self._longest: Counter[str] = Counter()
        self._doubted: set[str] = set()
        self.characters = 0

    def cards(self, pile: list[Entries], combined: Collection[str] = ()) -> tuple[Card, ...]:
        """Raises a Fault if the deck's text passes its limit."""
        cards = [self._card(entries, combined) for entries in pile]
        by_id: dict[str, list[Card]] = {}
        for card in cards:
            by_id.setdefault(card.id.casefold(), []).append(card)
        kept = {card.places: card for same in by_id.values() for card in self._told_apart(same)}
        return tuple(kept[card.places] for card in cards if card.places in kept)

    def fields(self) -> dict[str, Field]:
        """Those declared, and those met on the cards so far."""
        fields = {}
        for name, typed in self._field_names.items():
            words = typed.replace("_", " ")
            field = Field(capitalized(words, self._language) if words.islower() else words)
            field = field._replace(**given(self._fields.get(name, {}), "label", "icon", "hide", "place", "better"))
            fields[name] = field._replace(is_short=len(field.label) + 1 + self._longest[name] <= _LONGEST_BADGE)
        return fields

    def _card(self, entries: Entries, combined: Collection[str]) -> Card:
        check_image(entries, self._pictures, self._problems)
        own = {name: node for name, (_, node) in entries.typed.items() if name in entries}
        placeholders = Placeholders(
            {"count": _ONE} | own, self._values, self._problems, self._value_places, self._hidden, combined, self._maths
        )
        filled_in = self._in_text
        if combined or "like" in entries:
            filled_in |= filled_fields(entries)
        for name in own:
            if name not in CARD.keys:
                self._meet_field(name, entries, is_meant=name in self._fields or name in filled_in)
        values = {name: self._value(name, entries, placeholders) for name in own if name != "effects"}
        badges = {}
        badge_uses = {}
        for name in own:
            if name in self._fields and isinstance(badge := self._fields[name].node_of("badge"), Scalar):
                owner = f"{name}\nbadge"  # no field has such a name
                badges[name] = placeholders.text(badge, owner)
                badge_uses[name] = placeholders.uses.pop(owner, frozenset())
                placeholders.filled_in.setdefault(name, []).extend([badge, *placeholders.filled_in.pop(owner, ())])
        self._count_characters(placeholders.characters)
        self._look_for_typos(entries)
        name = " ".join(str(values.get("name", "")).split())
        self._look_for_list_in_name(name, entries, placeholders)
        return Card(
            entries.get("id") or name or " ".join(", ".join(map(str, values.values())).split()),
            name,
            entries,
            Places(entries, placeholders.filled_in),
            type=self._type(entries),
            values=values,
            badges=badges,
            uses=placeholders.uses,
            badge_uses=badge_uses,
            filled_in=filled_in,
            **given(entries, "count", "template", "effects"),
        )

    def _value(self, name: str, entries: Entries, placeholders: Placeholders) -> FieldValue:
        if name in _PRINTED_TEXT:
            value = placeholders.value(name)
            return value if isinstance(value, int | float) and value else str(value)  # so that 0 and "no" still print
        if name in CARD.keys:
            setting: FieldValue = entries[name]
            return setting
        value = placeholders.value(name)
        length = _LONGEST_BADGE if "\n" in str(value) else len(str(value))
        self._longest[name] = max(self._longest[name], length)
        return value

    def _count_characters(self, more: int) -> None:
        self.characters += more
        if self.characters > limits.DECK_CHARACTERS:
            message = f"the cards hold more than the limit of {limits.DECK_CHARACTERS:,} characters in all"
            raise Fault("limit", message, "split the deck into smaller ones")

    def _meet_field(self, name: str, entries: Entries, is_meant: bool) -> None:
        self._field_names.setdefault(name, entries.typed[name][0].text)
        meant = None if is_meant else probably_meant(name)
        if meant and entries.node.source.cells is not None:  # a heading: say it once, and only if the role is free
            if name in self._doubted or meant in entries.typed or name in KNOWN:
                return
            self._doubted.add(name)
        if meant:
            message = f"{quoted(name)} is not a known key, so it prints as a field of your own"
            hint = f'did you mean "{meant}"? If not, list {quoted(name)} under fields: to say so'
            self._problems.warning("near-miss", message, hint, entries.key_at(name))

    def _type(self, entries: Entries) -> str:
        typed: str = entries.get("type", "")
        if typed and typed.casefold() not in self.types:
            self.types[typed.casefold()] = typed
            if self._maths and isinstance(node := entries.node_of("type"), Scalar):
                check_formulas(node, self._problems)
            message = f"the type {quoted(typed)} is not under types:, so it gets a colour and symbol of its own"
            fault = Fault("near-miss", message, "add it under types:", word=typed, choices=self._declared_types)
            if len(self.types) < _MOST_TYPES_GUESSED_FROM and fault.full_hint() != fault.hint:
                self._problems.add(fault, entries.at("type"), "warning")
        return self.types.get(typed.casefold(), "")

    def _look_for_typos(self, entries: Entries) -> None:
        if isinstance(entries.get("combine"), nodes.Mapping):
            message = '"combine" makes no cards here, because it is on a card'
            hint = "move these lines above the cards, to the deck or the pile"
            self._problems.warning("unused-combine", message, hint, entries.key_at("combine"))
        if isinstance(effects := entries.get("effects"), Scalar) and not effects.text.startswith(WRITTEN_OUT):
            message = '"effects" is kept for playtests, so these words would not be printed'
            self._problems.warning("not-printed", message, "put them under text: instead", entries.key_at("effects"))
        if entries.typed.keys() <= {"count", "id", "template", "effects"}:
            hint = 'give it a name, or remove it; lines that belong to the card above must not start with "- "'
            self._problems.error("empty-card", "this card has nothing on it", hint, entries.node.position)
        elif not entries.typed.keys() & {*_PRINTED_TEXT, "icon", "image", "like"} and entries.node.source.cells is None:
            hint = 'write a card as "- name: Rope", with "count: 4" on the line below'
            self._problems.warning(
                "empty-card", "this card has fields, but no name or text", hint, entries.node.position
            )

    def _look_for_list_in_name(self, name: str, entries: Entries, placeholders: Placeholders) -> None:
        """In running text a list reads well. In a name it was meant to make a card for each item."""
        if any(isinstance(node, Sequence) and len(node.items) > 1 for node in placeholders.filled_in.get("name", ())):
            message = f"a whole list is filled into this name, so it makes just one card, {quoted(name)}"
            hint = "put the items under combine: to get a card for each; for one card, type them into its name"
            self._problems.warning("list-in-name", message, hint, entries.at("name"))

    def _told_apart(self, same_id: list[Card]) -> list[Card]:
        """Identical entries become copies of one card, and different ones get ids of their own."""
        if len(same_id) == 1:
            return same_id
        first = same_id[0]
        alike: dict[tuple[str, Pattern | None], list[Card]] = {}  # a pattern's cards stay its own, to be edited there
        by_content: dict[str, Card] = {}
        for card in same_id:
            content = content_of(card.entries)
            alike.setdefault((content, card.pattern), []).append(card)
            earlier = by_content.setdefault(content, card)
            at = card.places.value("id" if "id" in card.entries else "name")
            if earlier.written is not card.written:
                message = f"{card.label} is the same as the one on line {earlier.entries.node.line}, so it adds copies"
                self._problems.note("repeated-card", message, "write the card once, with its count", at)
            elif earlier is card and card.name and card.written is not first.written:
                message = f"{card.label} differs from the one of that name on line {first.entries.node.line}"
                hint = "both will print; rename one, or give each its own id: if you mean it"
                self._problems.warning("same-name", message, hint, at)
        return [_as_one(copies, number) for number, copies in enumerate(alike.values(), 1)]


def _as_one(copies: list[Card], number: int) -> Card:
    """`number` is its place among the different cards of its name."""
    card, *others = copies
    return replace(
        card,
        id=f"{card.id} #{number}" if number > 1 else card.id,
        count=sum(copy.count for copy in copies),
        twins=tuple(other.entries for other in others if not other.pattern),
    )


def check_image(entries: Entries, pictures: Pictures, problems: Problems) -> None:
    """A picture that cannot be used is reported, and left out like any other bad value."""
    if "image" in entries:
        try:
            pictures.open(entries["image"])
        except Fault as fault:
            if entries["image"] in icon_names() or is_emoji(entries["image"]):
                fault = Fault(fault.code, fault.message, "that is an icon's name, so write icon: in place of image:")
            problems.add(fault, entries.at("image"))
            del entries["image"]
