"""Hints as they can be followed in the editor, where there are no commands and a card's keys are boxes.

Each key is a hint as the source words it, with {} for what is filled in. tests/test_editor_hints.py fails if a hint
that names a command, a flag or a key is missing here, or if one here is no longer in the source.
"""

import re

_PRINTER = "ask your teacher to set up the printer's backs again"
_USE_LETTERS = "to be sure, write letters in place of numbers"
_WHOLE_DECK = "ask your teacher to take the choice of cards out of the deck's print settings"
_NO_DECK = "ask your teacher to put the deck's file back"
_PLAYERS = "fill in Players under Design, like 2-6"
_TEACHER_ADDS_FONT = "ask your teacher to add the font to the deck"

IN_THE_EDITOR = {
    # A card's form
    "look for one with: cardpress icons {}": "look for one with Choose… beside the Icon box, or with Insert icon",
    "write image: in place of icon:": "empty the Icon box, and add the file with Upload… beside the Picture box",
    "that is an icon's name, so write icon: in place of image:": "that is an icon's name, so move it to the Icon box",
    'did you mean "{}"? If not, list {} under fields: to say so': (
        'did you mean "{}"? If not, keep {} as your own field'
    ),
    "put the file in {}, or fix its name": "fix its name, or add it: a picture with Upload…, or else ask your teacher",
    "add it under types:": "keep it as a new type",
    "put them under text: instead": "move them to the Text box",
    'write a card as "- name: Rope", with "count: 4" on the line below': "give it a name or some text",
    'give it a name, or remove it; lines that belong to the card above must not start with "- "': (
        "give it a name, or delete it"
    ),
    "both will print; rename one, or give each its own id: if you mean it": "both will print; rename one of them",
    "write the card once, with its count": "change its Copies to make them one card",
    "give the one that you mean an id, and write that id here": "give each of them a name of its own",
    "cut about {} ({}), or choose a larger card_size": "cut about {} ({})",
    "choose a template that keeps it nearer the middle, like token, or a larger card_size": "choose the token template",
    "shorten it, or choose a larger card_size; of the ready-made templates, token fits best": (
        "shorten it; of the ready-made templates, token fits best"
    ),
    "put fewer fields on it, or choose a larger card_size": "empty some of its fields",
    "to show pictures whole, write image_fit: contain in the deck; "
    "to choose the part, give it a focus under pictures:": (
        "to choose the part that prints, press Adjust beside the picture"
    ),
    "give the field hide: yes under fields:": "move these words to another box",
    "use another character, or put a font that has it in a fonts folder beside deck.yaml": (
        "use another character, or ask your teacher to add a font that has it"
    ),
    # The rest of the deck
    "(check --fix does this for you)": "",
    "add a line like players: 2-6": _PLAYERS,
    "write players: 2-6": _PLAYERS,
    "change best_with or players": "change Players or Best number of players, under Design",
    "use --sets, or give deck.yaml a line like players: 2-6": "fill in Sets under Print",
    "use {}, or describe the sheet in stock.yaml": "use {}, or ask your teacher to add the sheet under Print",
    "add it under piles:": "add it under Design, in Piles",
    "add it under values:": "add it under Design, in Values",
    "write it like deal: {{}: {}}": "open the deck under Files, and write it like deal: {{{}: {}}}",
    "copy the effects of a card like it, or write effects: []": (
        "duplicate a card that works the same way and change that, or copy its effects under Files"
    ),
    "if that is wrong, rename the headings, or say which is which with columns: in deck.yaml": (
        "if that is wrong, rename the headings under Files, or in your spreadsheet program"
    ),
    "to choose the sheets yourself, write cards: {file: ..., sheets: [...]} in deck.yaml": (
        'to print it, open the workbook in your spreadsheet program, show the sheet, and give it a heading "name"'
    ),
    "say which, like cards: {file: {}, sheet: {}}": (
        "open the deck under Files, and say which, like cards: {{file: {}, sheet: {}}}"
    ),
    'add a deck.yaml with the line "{}", or rename a YAML deck to deck.yaml': (
        "ask your teacher to make it part of the deck"
    ),
    "start one with: cardpress new my-game": _NO_DECK,
    "name one deck, like {}": _NO_DECK,
    "fix its name, or go to its folder: it is not in {}": _NO_DECK,
    "write the rules in rulebook.md, beside deck.yaml": "write the rules under Rulebook",
    "add stat_sheets: to deck.yaml": "open the deck under Files, and add stat_sheets: to it",
    "use {}, or put your own in a themes folder beside deck.yaml": "use {}, or ask your teacher to add the theme",
    "give one of them another place under fields:": "open the deck under Files, and give one of them another place",
    "use {}, or put a file of that name in a templates folder beside deck.yaml": (
        "use {}, or ask your teacher to add the template to the deck"
    ),
    "use {}, or put the font's file in a fonts folder beside deck.yaml": f"use {{}}, or {_TEACHER_ADDS_FONT}",
    "to print the same on any computer, keep that font in a fonts folder beside deck.yaml": (
        f"to print the same on any computer, {_TEACHER_ADDS_FONT}"
    ),
    # Lists
    "add a row of headings like Name, Cost and Text, or name each column, like --column cost=B": (
        "add a row of headings like Name, Cost and Text"
    ),
    "if that is wrong, name the columns with --front and --back, or leave one out with --ignore": (
        'if that is wrong, give the columns the headings "front" and "back"'
    ),
    "to print such a column, give it a name of your own, like --column unit=C": (
        "to print such a column, give it another heading"
    ),
    "to print them as text, rename the heading; to leave them out without this warning, use --ignore": (
        "to print them as text, rename the heading; or else remove the column"
    ),
    'if it is, give it the heading "count", or use --column count={}': 'if it is, give it the heading "count"',
    'if it is, rename the heading to "count"; if not, rename it to "value", or use --column value={}': (
        'if it is, rename the heading to "count"; if not, rename it to "value"'
    ),
    "to put it on the back use --back {}, or leave it out with --ignore {}": (
        'to put it on the back, give it the heading "back"'
    ),
    "to leave them out, use --hidden-rows skip; to print them without this warning, use --hidden-rows print": (
        "delete them or show them again in your spreadsheet program"
    ),
    "if it is a card, use --headings none; if not, --headings {} stops this warning": (
        'if it is a card, add a row above it with headings like "front" and "back"'
    ),
    "if it is the headings, use --headings {}; if not, --headings none stops this warning": (
        'if it is the headings, change them to "front" and "back"; if not, add a row with those above it'
    ),
    "if 0 means the first one, use --answers-from 0; if not, --answers-from 1 stops this warning": _USE_LETTERS,
    "if 1 means the first one, use --answers-from 1; if not, --answers-from 0 stops this warning": _USE_LETTERS,
    "if it is a title, leave an empty line under it; if not, --headings none stops this warning": (
        "if it is a title, leave an empty line under it"
    ),
    "if that is wrong, use --front, --back or --ignore; for plain cards, use --template default": (
        'if that is wrong, give the columns the headings "front" and "back"'
    ),
    "to put it on the back, use --template study; if it belongs on the front, use --template default": (
        'to put it on the back, give it the heading "back"'
    ),
    "for big words, small extras and listed choices, use --template study": (
        "for big words, small extras and listed choices, choose the study template"
    ),
    "if they are the answers, use --separator brackets; if not, --back none stops this warning": (
        'if they are the answers, write each line like "der Hund - dog"'
    ),
    "if it belongs on the front, use --template default; if not, --back {} stops this warning": (
        'if it belongs on the front, give it the heading "text"; if not, the heading "back"'
    ),
    "; or, for a list of cards, give --encoding or encoding: under cards: as {}": (
        "; or ask your teacher to set the list's encoding to {}"
    ),
    # Printing and playtests
    'keep room for it in the template, with {text: "{{ set }}", shows: set}': (
        'open the template under Files, and keep room for it with {{text: "{{{{ set }}}}", shows: set}}'
    ),
    "make it by itself, with --only box --paper {}": "open the deck under Files, and add the line box: {{paper: {}}}",
    "write box: {paper: {}} in the deck; for thin cards, thickness: 0.2mm there may be enough": (
        "open the deck under Files, and write box: {{paper: {}}}; for thin cards, thickness: 0.2mm there may be enough"
    ),
    "leave out --paper": "choose that Paper under Print",
    "use --backs duplex or --backs separate": "choose other Backs under Print",
    "add --bleed 0, or use plain paper": "under Print, open More, and set Bleed or Perforated sheets to None",
    "use plain paper, or print one pile at a time with --pile": "use plain paper, or print one pile at a time",
    "fix the errors, then leave out --draft": "fix the errors, then untick Draft under Print",
    "leave out --sets or --mark-printed": "raise Sets under Print",
    "leave out --card, --pile, --blank and --only": _WHOLE_DECK,
    "leave out --only": _WHOLE_DECK,
    "leave out --again": _WHOLE_DECK,
    "leave out --unmark": _WHOLE_DECK,
    "leave out --undo-unmark": _WHOLE_DECK,
    "to mark a reprint, use --changed --mark-printed; once a wrong mark is made, --unmark takes it back": _WHOLE_DECK,
    "measure a printed card; if it differs, give the same --bleed as when you printed it": (
        "ask your teacher to measure a printed card"
    ),
    "put an undamaged copy back, or delete it and name the cards to print with --card": (
        "ask your teacher to delete that file, or to put an undamaged copy back"
    ),
    "save them again with: cardpress calibrate --save": _PRINTER,
    "delete the file, then save them again with: cardpress calibrate --save": _PRINTER,
    "change --players, or players: in the deck": "choose another number of players under Playtest",
    "leave out --variant and --narrate": "run a playtest under Playtest",
    "run cardpress check to see them": "press the button at the top right to see them",
}

# The longest first, since one hint may end in another.
_PATTERNS = {
    re.compile("(.*?)".join(map(re.escape, usual.split("{}"))) + r"\Z", re.DOTALL): IN_THE_EDITOR[usual]
    for usual in sorted(IN_THE_EDITOR, key=len, reverse=True)
}


_PHRASES = {" is not under types:,": " is new,", " is not a known key,": " is not one of the usual boxes,"}


def editor_message(message: str) -> str:
    """Without the words that only someone who types YAML knows."""
    for usual, wording in _PHRASES.items():
        message = message.replace(usual, wording)
    return message


def editor_hint(hint: str) -> str:
    """What comes before the known words, like a "did you mean", stays."""
    for pattern, wording in _PATTERNS.items():
        if match := pattern.search(hint):
            return (hint[: match.start()] + wording.format(*match.groups())).strip()
    return hint
