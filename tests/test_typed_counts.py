"""Counts typed into a rulebook. ^ marks each number that must get a warning, and is not part of the text."""

import pytest
from reading import text_of

DECK = """
    values: {few: 3}
    piles:
      scavenge:
        - {name: Food, count: 34}
        - {name: Knife, count: 6, type: Weapon}
        - {name: Gun, count: 2, type: Weapon}
        - {name: Bow and Arrow, count: 10, type: Weapon}
      starting: [{like: Food, count: 8}, {name: Berry, count: 20}]
"""
WRONG = [
    "There are ^30 Food cards.",
    "There are ^30 Food cards in the game.",
    "There are ^thirty Food cards in total.",
    "There are ^twenty-five Berry cards.",
    "There is only ^1 Gun.",
    "There are ^5 Knives and ^3 Guns.",
    "There are 6 Knife cards, ^6 Gun cards and 2 dice.",
    "There are ^12 Weapon cards.",
    "There are ^9 Bow and Arrow cards.",
    "There are ^42 Food cards in the Scavenge pile.",
    "In the Starting pile there are ^15 Berries.",
    "There are ^30 Food cards, so you will find one soon.",
    "There are ^90 cards in the box.",
    "There are ^90 cards.",
    "There are ^50 cards in the Scavenge deck.",
    "In total, there are ^90 cards.",
    "The game has ^90 cards.",
    "The game has ^52 cards.",
    "This game comes with ^90 cards and 4 dice.",
    "Our deck is made up of ^1,000 cards.",
    "The deck contains 80 cards: ^50 Scavenge cards and 28 Starting cards.",
    "The Scavenge pile has ^30 Food cards.",
    "Shuffle the ^50 Scavenge cards.",
    "1. Shuffle all ^90 cards together.",
    "Shuffle the **^50** *Scavenge* cards and deal 5 to each player.",
    "Play for 30 minutes. There are ^30 Food cards.",
    "Play {{ values.few }} or 30 rounds. There are ^30 Food cards.",
    "It is a long game. There are\n^30 Food cards.",
    "- ^30 Food cards",
    "- Food x^30",
    "Food ×^30",
    "## Components\n\n- ^90 cards\n- ^3 Guns\n- 6 Knives\n- 2 dice",
    "## What you need\n- Knife (^4)\n- Gun: ^1\n- ^5x Berry",
    "The box contains:\n\n* ^12 Weapon cards (red)",
    "Components: ^30 Food cards, 2 Gun cards",
    "| Card | Copies |\n|---|---|\n| Food | ^30 |\n| Gun | 2 |",
]
SILENT = [
    "There are 42 Food cards.",
    "There are 34 Food cards.",
    "There are 18 Weapon cards.",
    "There are 3 Weapon cards.",
    "There are twenty Berries.",
    "The game has 80 cards.",
    "Shuffle the 52 Scavenge cards.",
    "There are {{ values.few }} Food cards.",
    "There are 3 Food cards on the table.",
    "There are 2 Guns and 3 Food cards in the market.",
    "There are 5 cards in a hand.",
    "There are 4 cards in the discard pile.",
    "There are 3 Food cards left.",
    "Look at the market. There are 3 cards.",
    "If there are 3 Food cards, eat one.",
    "The game ends when there are 5 cards in the deck.",
    "There are 3 kinds of Weapon cards.",
    "There are about 40 Food cards.",
    "There are 2 or 3 Guns.",
    "There are 4 Food cards for each player.",
    "The game has 4 rounds.",
    "The game has 5 cards per player.",
    "The market deck has 12 Food cards.",
    "Each player has 3 Food cards.",
    "Draw 2 Scavenge cards.",
    "Shuffle 10 Food cards into the deck.",
    "Shuffle the 3 Food cards you drew.",
    "Take 3 Scavenge cards. Shuffle the 3 Scavenge cards.",
    "Shuffle the 40 Scavenge cards that are left.",
    "Shuffle the top 5 cards.",
    "Each player starts with:\n\n- 30 Food cards\n- Knife x4",
    "## Starting hand\n\n- 1 Gun card\n- Food x30",
    "**Big raft**\n\n- 4 Knife cards",
    "- Feast\n  - 30 Food cards",
    "## Components\n\nEach player gets:\n\n- 3 Food cards",
    "- 3 Food cards",
    "- Knife: 4",
    "- 30 Food cards win the game",
    "| Card | Points |\n|---|---|\n| Food | 30 |",
    "## Raft recipe\n\n| Card | Count |\n|---|---|\n| Knife | 4 |",
]


@pytest.mark.parametrize("text", WRONG + SILENT)
def test_only_a_wrong_count_gets_a_warning(scratch, text):
    marked = f"# Rules\n\nWelcome.\n\n{text}"
    scratch.write(marked.replace("^", ""), "rulebook.md")
    expected = []
    for number, line in enumerate(marked.split("\n"), 1):
        pieces = line.split("^")
        expected += [("rulebook-count", number, len("".join(pieces[:end])) + 1) for end in range(1, len(pieces))]
    assert [(each.code, each.line, each.column) for each in scratch.check(DECK, only="rulebook").problems] == expected


@pytest.mark.parametrize(
    "text", ["There are 9 Weapon cards.", "The Starting pile has 9 Food cards.", "The game has 9 cards."]
)
def test_the_hint_gives_an_expression_that_works(scratch, text):
    scratch.write(text, "rulebook.md")
    (problem,) = scratch.check(DECK).problems
    expression = problem.hint.partition("{{")[2].partition("}}")[0]
    scratch.write("Exactly {{" + expression + "}} here", "rulebook.md")
    assert f"Exactly {problem.message.split()[-1]} here" in text_of(scratch.build(name="rulebook.pdf"))
