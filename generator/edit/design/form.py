"""Every setting that the Design tab offers. To offer another, add its line here."""

from collections.abc import Callable, Iterator

from generator.deck.model import Card, Deck, Pile
from generator.diagnostics import quoted
from generator.edit.design import menus
from generator.edit.design.controls import Group, Section, Setting
from generator.edit.design.trees import tree_of
from generator.edit.snapshot import Snapshot
from generator.edit.yaml_text import Trail


def sections_of(snapshot: Snapshot) -> list[Section]:
    deck = snapshot.deck
    return [
        Section("game", "Name and players", "These go on the backs, the box and the rulebook.", [_game(deck)]),
        Section("look", "Look", "These are for every pile. Your words stay the same.", [_look(deck)]),
        Section("size", "Size and shape", "A pile can also have a size of its own, under Piles.", [_size(deck)]),
        Section("piles", "Piles", "Cards that are shuffled together make a pile.", list(_piles(snapshot))),
        Section("backs", "Backs", _about_backs(deck), list(_backs(snapshot))),
        Section("types", "Types", "Give a card a type under Cards, and choose its look here.", list(_types(snapshot))),
        Section("fields", "Fields", "Add a field to a card under Cards, and place it here.", list(_fields(snapshot))),
        Section("values", "Values", "Name a number once, then type {its_name} on any card.", [_values()]),
        Section("totals", "Totals", "Cardpress tells you when the cards don't add up to these.", list(_totals(deck))),
        Section("checks", "Checks", "Facts that must stay true while you change the cards.", [_checks(deck)]),
        Section("sheets", "Stat sheets", "Sheets for players to write on.", [_sheets(deck)], "stat-sheets.pdf"),
        Section("box", "Box", "A box to cut out and fold, just the size of your cards.", [_box(deck)], "box.pdf"),
        Section("effects", "Effects", "Tell the playtest's bots what the card in the picture does.", [_rules()]),
    ]


def _game(deck: Deck) -> Group:
    settings = [
        Setting(("title",), "Title", usual=deck.title),
        Setting(("subtitle",), "Subtitle"),
        Setting(("players",), "Players", note="Like 4 or 2-6"),
        Setting(("best_with",), "Best number of players", "number"),
    ]
    return Group("", settings)


def _look(deck: Deck) -> Group:
    settings = [
        Setting(("theme",), "Theme", "look", menu=menus.themes(deck)),
        Setting(("template",), "Layout", "look", menu=menus.layouts(deck)),
        Setting(("activity",), "Activity", "look", menu=menus.ACTIVITIES),
    ]
    return Group("", settings)


def _size(deck: Deck) -> Group:
    settings = [
        Setting(("shape",), "Shape", "menu", "Rectangle", menus.ROUND_SHAPES),
        Setting(("card_size",), "Size", "size", "Automatic", menus.sizes(deck.entries.get("shape", "rectangle"))),
        Setting(("show_copies",), "Print the number of copies", "tick", _yes_or_no(deck.show_copies)),
    ]
    return Group("", settings)


def _piles(snapshot: Snapshot) -> Iterator[Group]:
    deck = snapshot.deck
    for pile in _named_piles(deck):
        path = ("piles", pile.id)
        settings = [
            Setting((*path, "title"), "Name", usual=pile.title),
            Setting((*path, "template"), "Layout", "menu", "Like the deck", menus.layouts(deck)),
            Setting((*path, "shape"), "Shape", "menu", "Like the deck", menus.SHAPES),
            Setting((*path, "card_size"), "Size", "size", "Like the deck", menus.sizes(pile.format.shape)),
            Setting((*path, "color"), "Colour", "color", str(pile.look.color)),
            Setting((*path, "icon"), "Icon", "icon", pile.look.icon),
        ]
        yield Group(pile.title, settings, _called(pile), _card_in(snapshot, pile), pile.id)


def _about_backs(deck: Deck) -> str:
    if _has_only_own_backs(deck):
        return "Each card has its own back. Change its words under Cards."
    return "Leave a box empty to keep what it has now."


def _has_only_own_backs(deck: Deck) -> bool:
    """As flashcards do. The pieces of other activities share a back."""
    is_as_written = tree_of(deck.entries.node_of("activity")) in (None, "", "none", "flashcards", ["flashcards"])
    return is_as_written and deck.has_own_backs and all(card.values.get("back") for _, card in deck.cards())


def _backs(snapshot: Snapshot) -> Iterator[Group]:
    deck = snapshot.deck
    piles = deck.piles
    if plain := next((pile for pile in piles if "back" not in pile.entries), None):
        title = "Every pile" if len(piles) > 1 else ""
        yield Group(title, _back(("back",), plain, deck), "the backs", _card_in(snapshot, plain))
    elif piles and "back" in deck.entries:
        yield Group("Every pile", _back(("back",), piles[0], deck), "the backs")
    for pile in piles:
        if len(piles) > 1 or "back" in pile.entries:
            settings = _back(("piles", pile.id, "back"), pile, deck)
            yield Group(pile.title, settings, f"the back of {_called(pile)}", _card_in(snapshot, pile))


def _back(path: Trail, pile: Pile, deck: Deck) -> list[Setting]:
    color = Setting((*path, "color"), "Colour", "color", str(pile.back.color))
    if _has_only_own_backs(deck):
        return [color]
    return [
        Setting((*path, "title"), "Large words", usual=pile.back.title),
        Setting((*path, "subtitle"), "Small words", usual=pile.back.subtitle),
        color,
        Setting((*path, "icon"), "Icon", "icon", pile.back.icon),
        Setting((*path, "image"), "Picture", "picture", note="It covers the whole back"),
    ]


def _types(snapshot: Snapshot) -> Iterator[Group]:
    for name, look in snapshot.deck.types.items():
        settings = [
            Setting(("types", name, "color"), "Colour", "color", str(look.color)),
            Setting(("types", name, "icon"), "Icon", "icon", look.icon),
        ]
        yield Group(name, settings, f"the type {quoted(name)}", _card_with(snapshot, name, lambda card: [card.type]))


def _fields(snapshot: Snapshot) -> Iterator[Group]:
    for name, field in snapshot.deck.fields.items():
        path = ("fields", name)
        settings = [
            Setting((*path, "label"), "Label", usual=field.label),
            Setting((*path, "place"), "Place", "menu", "Automatic", menus.PLACES, "If the layout has that place"),
            Setting((*path, "icon"), "Icon", "icon"),
            Setting((*path, "better"), "Better number", "menu", "Automatic", menus.BETTER, "For the playtest"),
            Setting((*path, "badge"), "Whole wording", note=f"Like +{{{name}}} power"),
            Setting((*path, "hide"), "Don't print it", "tick", _yes_or_no(field.hide)),
        ]
        card = _card_with(snapshot, name, lambda card: list(card.values))
        yield Group(name, settings, f"the field {quoted(name)}", card)


def _values() -> Group:
    return Group("", [Setting(("values",), "Values", "values")])


def _totals(deck: Deck) -> Iterator[Group]:
    yield Group("The whole deck", _totals_of((), [card for _, card in deck.cards()], deck), "the deck")
    for pile in _named_piles(deck):
        yield Group(pile.title, _totals_of(("piles", pile.id), list(pile.cards), deck), _called(pile))


def _totals_of(path: Trail, cards: list[Card], deck: Deck) -> list[Setting]:
    settings = [Setting((*path, "total"), "Total", "number", note=f"Now {sum(card.count for card in cards)}")]
    for name in deck.types:
        now = sum(card.count for card in cards if card.type == name)
        settings.append(Setting((*path, "totals", name), f"Total for {name}", "number", note=f"Now {now}"))
    return settings


def _checks(deck: Deck) -> Group:
    return Group("", [Setting(("checks",), "Checks", "checks", menu=menus.things_to_count(deck))])


def _sheets(deck: Deck) -> Group:
    return Group("", [Setting(("stat_sheets",), "Stat sheets", "sheets", menu={name: name for name in deck.types})])


def _box(deck: Deck) -> Group:
    settings = [Setting(("box",), "Print a box", "tick", _yes_or_no(deck.box is not None))]
    if deck.box:
        settings += [
            Setting(("box", "thickness"), "Thickness of one card", usual="0.3mm"),
            Setting(("box", "paper"), "Paper for the box", "menu", "Like the cards", menus.PAPERS),
        ]
    return Group("", settings)


def _rules() -> Group:
    return Group("", [Setting(("playtest",), "Rules to play by", "menu", "None", menus.games())])


def _named_piles(deck: Deck) -> list[Pile]:
    """The one pile of a simple deck has no settings but the deck's."""
    return [pile for pile in deck.piles if pile.title]


def _called(pile: Pile) -> str:
    return f"the pile {quoted(pile.title)}"


def _card_in(snapshot: Snapshot, pile: Pile) -> str:
    return next((key for key, (its_pile, _) in snapshot.cards.items() if its_pile is pile), "")


def _card_with(snapshot: Snapshot, name: str, names_on: Callable[[Card], list[str]]) -> str:
    return next((key for key, (_, card) in snapshot.cards.items() if name in names_on(card)), "")


def _yes_or_no(is_on: bool) -> str:
    return "yes" if is_on else "no"
