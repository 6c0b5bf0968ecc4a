"""What a deck file may hold. Validation, the JSON Schema and the reference tables all follow from this."""

import re
from typing import get_args

from generator import limits
from generator.art.crop import MOST_ZOOM, parse_focus, parse_zoom
from generator.art.icons import icon_name
from generator.deck.format import Shape
from generator.deck.settings import Better, Place
from generator.diagnostics import Fault, quoted
from generator.geometry import CARD_SIZES, MM, PAPERS, parse_length, parse_piece_size
from generator.options import ACTIVITY_NAMES, PRINT
from generator.source.overrides import READING_KEYS
from generator.source.schema import Anything, Either, Key, KnownKeys, ListOf, MapOf, Value
from generator.source.values import CARD_SIZE, COLOR, COUNT, FILE, NAME, SWITCH, TEXT, one_of

FORMAT = 1
_THINNEST_CARD = 0.05 * MM
_THICKEST_CARD = 5 * MM
WRITTEN_OUT = ("[", "{")  # how effects begin when they are on one line, in a spreadsheet's cell


def _players(text: str) -> range:
    if not (match := re.fullmatch(r"([0-9]{1,9})(?:\s*(?:-|–|—|to)\s*([0-9]{1,9}))?(?: players?)?", text.strip())):
        raise Fault("bad-value", f"{quoted(text)} is not a number of players", "write it like 4 or 2-6")
    fewest = int(match[1])
    most = int(match[2] or match[1])
    if not 1 <= fewest <= most <= limits.PLAYERS:
        hint = f"put the smaller number first, and keep both between 1 and {limits.PLAYERS}"
        raise Fault("bad-value", f"{quoted(text)} is not a possible range of players", hint)
    return range(fewest, most + 1)


def _language(text: str) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}([-_][A-Za-z0-9]{2,8}){0,3}", text.strip()):
        raise Fault("bad-value", f"{quoted(text)} is not a language code", "use a code like en, es or zh-TW")
    return text.strip().replace("_", "-")


def _thickness(text: str) -> float:
    if not _THINNEST_CARD <= (thickness := parse_length(text)) <= _THICKEST_CARD:
        hint = "give the thickness of one card, like 0.3mm: measure a stack, and divide by the number of cards"
        raise Fault("bad-length", f"no card is {quoted(text)} thick", hint)
    return thickness


ICON = Value("an icon's name", icon_name, {"type": "string"})
FOCUS = Value('top, bottom, left, right, center, or like "30% 60%"', parse_focus, {"type": "string"})
TEMPLATE = Value("a template's name", str.strip, {"type": "string"})
PIECE_SIZE = Value("a card size", parse_piece_size, {"type": "string", "examples": [*CARD_SIZES, "70x120mm", "25mm"]})
SHAPE = one_of(get_args(Shape), {"round": "circle", "hex": "hexagon"})
TOTALS = MapOf("counts like {Tool: 4, Food: 8}", COUNT)

# This list is closed: any other key is a field of the user's, so a new one could capture someone's field.
CARD = KnownKeys(
    'a card, like "- name: Rope"',
    {
        "name": Key(NAME, "What the card is called."),
        "count": Key(COUNT, "How many copies. 1 if left out; 0 keeps the card out of print."),
        "type": Key(NAME, "Its kind, like Weapon. Each type has a colour and a symbol."),
        "text": Key(TEXT, "The rules text."),
        "flavor": Key(TEXT, "A line of mood, printed in italics."),
        "icon": Key(
            ICON, "Its picture: a bundled icon, or an emoji for a [colour picture](pictures.md#colour-pictures)."
        ),
        "image": Key(FILE, "Its picture, from a file in the deck's folder. Wins over `icon`."),
        "back": Key(TEXT, "Text for this card's own back."),
        "template": Key(TEMPLATE, "A template for this card alone."),
        "like": Key(NAME, "Take every field but `count` and `id` from the card of that name."),
        "effects": Key(Anything("a list of effects"), "What it does in a [playtest](playtest.md). Never printed."),
        "id": Key(NAME, "Tells two cards of one name apart. The name if left out."),
    },
    others=Anything("text, a number or a list"),
)
CARD_LIST = ListOf("a list of cards", Either(value=Anything("a name", {"type": "string"}), mapping=CARD))
SPREADSHEET = KnownKeys(
    "settings like {file: cards.xlsx, sheet: Items}",
    {
        "file": Key(FILE, "The spreadsheet or list."),
        "sheet": Key(NAME, "The one sheet to read."),
        "sheets": Key(Either(NAME, ListOf("a list of names", NAME)), "Several sheets to read."),
        **READING_KEYS,
    },
)
CARDS = Either(value=FILE, sequence=CARD_LIST, mapping=SPREADSHEET, in_short="a list of cards, or a file name")
WORDS = KnownKeys(
    "settings like {copies: copias}",
    {
        "copy": Key(TEXT, 'For "copy" in "1 copy".'),
        "copies": Key(TEXT, 'For "copies" in "4 copies". Write `{count}` to place the number yourself.'),
        "set": Key(TEXT, 'For "Set" in "Set A".'),
        "i_have": Key(TEXT, 'For "I have" on the cards of a [loop](activities.md).'),
        "who_has": Key(TEXT, 'For "Who has" on them.'),
        "bingo": Key(TEXT, 'For "BINGO" at the top of a bingo card.'),
        "free": Key(TEXT, 'For "Free" in its middle square.'),
        "card": Key(TEXT, 'For "Card" in "Card 17".'),
        "name": Key(TEXT, 'For "Name" on an answer sheet.'),
        "answer_sheet": Key(TEXT, 'For "Answer sheet" in its heading.'),
        "player": Key(TEXT, 'For "player" in "1 player", on the [box](pieces.md#a-box).'),
        "players": Key(TEXT, 'For "players" in "2–6 players". Write `{count}` to place the number yourself.'),
        "cards": Key(TEXT, 'For "cards" in "52 cards". It takes `{count}` too.'),
        "glue": Key(TEXT, 'For "Glue" on its tab.'),
        "cut": Key(TEXT, 'For "Cut" in the key to its lines.'),
        "fold": Key(TEXT, 'For "Fold" there.'),
        "box_steps": Key(TEXT, "For the steps that say how to make the box."),
    },
)

_AS_ON_A_CARD = {name: Key(Anything("a value"), key.meaning) for name, key in CARD.keys.items()}
_COMBINED_VALUE = Either(
    value=Anything("a value, or a range like 2..10", {"type": ["string", "number", "boolean"]}),
    mapping=KnownKeys("settings like {name: Red, type: Fire}", _AS_ON_A_CARD, others=CARD.others),
)
COMBINE = MapOf(
    "lists like {suit: [Hearts, Clubs]}",
    Either(value=_COMBINED_VALUE.value, sequence=ListOf("a list of values", _COMBINED_VALUE)),
)

BACK = KnownKeys(
    "settings like {icon: backpack, color: navy}",
    {
        "title": Key(TEXT, "The large words. If left out, the pile's title, or the deck's on a shared back."),
        "subtitle": Key(TEXT, "The small words. If left out, the deck's title, or its subtitle on a shared back."),
        "icon": Key(ICON, "The symbol in the middle."),
        "image": Key(FILE, "A picture that covers the back, in place of the symbol and the words."),
        "color": Key(COLOR, "The background."),
    },
)
TYPE = KnownKeys(
    "settings like {color: darkred, icon: crossed-swords}",
    {"color": Key(COLOR, "The colour of its cards."), "icon": Key(ICON, "The symbol in their corner.")},
)
FIELD = KnownKeys(
    "settings like {label: Cost}",
    {
        "label": Key(TEXT, "The word printed before the value. The field's own name if left out."),
        "badge": Key(TEXT, 'The whole wording, in place of label and value, like "+{strength} STR".'),
        "icon": Key(ICON, "A symbol before it."),
        "in_text": Key(SWITCH, "The cards' words say it already, so it gets no badge. A template can still place it."),
        "hide": Key(SWITCH, "Keep the field for text and checks, without printing it by itself."),
        "place": Key(
            one_of(get_args(Place)),
            "[Where it goes](templates.md#places) on the card. Guessed from its name and values if left out.",
        ),
        "better": Key(
            one_of(get_args(Better)),
            "Which way is good, for [balance](playtest.md#balance). Higher if left out, except for a cost or price.",
        ),
    },
)
PICTURE = KnownKeys(
    "settings like {focus: top, zoom: 1.2}",
    {
        "focus": Key(FOCUS, "The part to keep when it is cropped. Percentages are across, then down."),
        "zoom": Key(Value(f"a number from 1 to {MOST_ZOOM}", parse_zoom), "Enlarges it around its focus."),
        "fit": Key(one_of(("cover", "contain")), "Fill its space, or show whole. Wins over `image_fit`."),
        "clean": Key(one_of(("drawing",)), "Print a photo of a drawing as ink on white."),
    },
)
PILE = KnownKeys(
    'a pile, with "cards:" under it',
    {
        "cards": Key(CARDS, "Its cards."),
        "combine": Key(COMBINE, "Fields to [combine](#generated-cards) in this pile, as well as the deck's."),
        "title": Key(NAME, "The pile's name on the cards. Made from its key if left out."),
        "total": Key(COUNT, "What its counts must add up to."),
        "totals": Key(TOTALS, "What they must add up to for each type."),
        "card_size": Key(PIECE_SIZE, "The [size of its cards](#piles-of-different-sizes). The deck's if left out."),
        "shape": Key(SHAPE, "The [shape](pieces.md) that they are cut to. The deck's if left out."),
        "template": Key(TEMPLATE, "The template of its cards."),
        "color": Key(COLOR, "The colour of its cards that have no type. That of its back if left out."),
        "icon": Key(ICON, "Their symbol. That of its back if left out."),
        "back": Key(BACK, "Its back."),
    },
)
CHECK = KnownKeys(
    'a "check:" with its "why:"',
    {"check": Key(TEXT, "What must be true."), "why": Key(TEXT, "The reason, shown when it is not.")},
)
RULEBOOK = KnownKeys(
    "settings like {reference: yes}",
    {
        "file": Key(FILE, "The Markdown file. `rulebook.md` if left out."),
        "reference": Key(SWITCH, "End with a table of every card. This needs no Markdown file."),
    },
)
REPORT = KnownKeys(
    "settings like {draws: [1, 5]}",
    {
        "draws": Key(
            ListOf("a list of numbers", COUNT), "The numbers of draws to give odds for. 1, 3, 5, 10 if left out."
        ),
        "dice": Key(
            Either(value=NAME, sequence=ListOf("a list of numbers", COUNT)),
            "Add dice-against-dice odds: for the cards with this field, or for these numbers of dice.",
        ),
    },
)
BOX = KnownKeys(
    "settings like {thickness: 0.25mm}",
    {
        "thickness": Key(
            Value("a length", _thickness, {"type": "string"}), "How thick one card is. 0.3mm if left out."
        ),
        "paper": Key(one_of(PAPERS), "The paper for the box alone. That of the cards if left out."),
    },
)
SECTION = KnownKeys(
    'a section, like "- boxes: [HP, STR]"',
    {
        "label": Key(Anything("text"), "A small heading above it."),
        "text": Key(Anything("text"), "Words to read. They may go with any of the others, and stand above it."),
        "lines": Key(Anything("a number"), "Lines to write on."),
        "boxes": Key(Anything("a list of labels, or a number"), "Large boxes to write in."),
        "track": Key(
            Anything("a number, or a range like 0-10"), "A row of small boxes: so many empty ones, or numbered."
        ),
        "ticks": Key(Anything("a list"), "A list with a tick box before each entry."),
        "table": Key(Anything("a list of rows"), "A small table, like `[[1, Miss], [2, Hit]]`."),
        "cards": Key(MapOf("what to match, like {type: Weapon}", TEXT), "A table of the cards that match."),
        "columns": Key(
            Anything("a list"), "The table's headings. With `cards`, the fields to show; the last orders the rows."
        ),
    },
)
STAT_SHEET = KnownKeys(
    'a sheet with "sections:" under it',
    {
        "title": Key(TEXT, 'The heading. "Player sheet" if left out.'),
        "sections": Key(ListOf("a list of sections", SECTION), "What is on it, from top to bottom."),
        "size": Key(CARD_SIZE, "95x128mm if left out, which puts four on a page."),
        "count": Key(COUNT, "How many are needed. One for each player of the largest table if left out."),
        "template": Key(TEMPLATE, "`stat-sheet` if left out."),
    },
)
DECK = KnownKeys(
    'settings like "title:" and "cards:"',
    {
        "format": Key(COUNT, f"The version of this file format: {FORMAT}."),
        "title": Key(NAME, "The game's name. Made from the folder's or file's name if left out."),
        "subtitle": Key(TEXT, "A few words under the title."),
        "language": Key(Value("a language code", _language), "The language of the text, like `en` or `es`."),
        "players": Key(Value("a number or a range", _players), "How many can play, like `4` or `2-6`."),
        "best_with": Key(COUNT, "The best number of players."),
        "card_size": Key(
            PIECE_SIZE, "A preset, a size like `70x120mm`, or the width of a circle or hexagon. Poker if left out."
        ),
        "shape": Key(SHAPE, "The [shape](pieces.md) that the cards are cut to. `rectangle` if left out."),
        "template": Key(TEMPLATE, "The template of every card. `default` if left out."),
        "theme": Key(NAME, "The [look](themes.md) of the cards and documents. `classic` if left out."),
        "activity": Key(
            Either(ACTIVITY_NAMES, ListOf("a list of activities", ACTIVITY_NAMES), in_short="one or more names"),
            "The [activities](activities.md) to make of the cards, like `loop, bingo`.",
        ),
        "image_fit": Key(
            one_of(("cover", "contain")), "Whether pictures fill their space (the default) or show whole."
        ),
        "pictures": Key(
            MapOf("settings like {cat.jpg: {focus: top}}", PICTURE), "How [single pictures](pictures.md) print."
        ),
        "maths": Key(SWITCH, "Whether text between dollar signs, like $3/4$, prints as maths. Yes if left out."),
        "show_copies": Key(SWITCH, "Whether a front says how many copies its pile has. Yes if left out."),
        "words": Key(WORDS, "Other words for those that Cardpress prints on cards."),
        "values": Key(MapOf("values like {hand_limit: 5}", Anything("a value")), "Numbers that text and checks share."),
        "types": Key(MapOf("settings like {Tool: {color: navy}}", TYPE), "The colour and symbol of each type."),
        "fields": Key(
            Either(
                sequence=ListOf("a list of names", NAME),
                mapping=MapOf("settings like {cost: {place: corner}}", FIELD),
            ),
            "Your own card fields, and how each prints.",
        ),
        "back": Key(BACK, "One back for every pile."),
        "cards": Key(CARDS, "The cards, if the deck has just one pile. They can be in [a spreadsheet](files.md)."),
        "combine": Key(COMBINE, "Lists of values that [make many cards from one](#generated-cards)."),
        "piles": Key(
            MapOf("each pile's name, with its cards under it", Either(FILE, CARD_LIST, PILE)),
            "The piles, if there are several.",
        ),
        "total": Key(COUNT, "What all the counts must add up to."),
        "totals": Key(TOTALS, "What they must add up to for each type."),
        "deal": Key(
            Either(
                value=COUNT,
                mapping=MapOf("counts like {finds: 3}", Either(COUNT, mapping=MapOf("counts like {Rope: 2}", COUNT))),
            ),
            "What each player starts with, by pile: a number, or counts by card name.",
        ),
        "checks": Key(
            ListOf("a list of checks", Either(value=Anything("an expression", {"type": "string"}), mapping=CHECK)),
            "Facts about the deck that must stay true.",
        ),
        "rulebook": Key(
            Either(value=FILE, mapping=RULEBOOK), "The rules of the game. See [Rulebooks](documents.md#the-rulebook)."
        ),
        "stat_sheets": Key(
            Either(
                sequence=ListOf("a list of sheets", STAT_SHEET),
                mapping=STAT_SHEET,
                in_short="one sheet, or a list of sheets",
            ),
            "For players to write on. See [Stat sheets](documents.md#stat-sheets).",
        ),
        "report": Key(
            Either(value=SWITCH, mapping=REPORT), "Print [a report](documents.md#the-report) of the checks and odds."
        ),
        "box": Key(Either(value=SWITCH, mapping=BOX), "Print [a box](pieces.md#a-box) for each set."),
        "playtest": Key(NAME, "The rules to [simulate it by](playtest.md)."),
        "print": Key(PRINT, "This deck's defaults for the options of `build`."),
    },
)
DECK_FILE = Either(sequence=CARD_LIST, mapping=DECK)
