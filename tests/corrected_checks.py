"""The release wrote checks in its reports as code. These are the sentences that have taken the code's place."""

ITEMS = (
    "Pocket Pistol 4 + Hunting Rifle 2 + Rusted Dagger 6 + Flare Gun 2 + Old Crowbar 4 + Cart 2 + Old Tent 4"
    " + Bottle of Water 2 + Can of Pineapple 4 + Jar of Corn 3 + Crate of Beans 3 = 36"
)
SCENARIOS = (
    "Night Time 4 + It's Raining 2 + It's Snowing 2 + A Roadrat Attacks! 2 + Roadside Loot! 4 + A Cave! 2"
    " + An Abandoned Trailer! 2 + An Abandoned Town! 2 + Lightning! 2 + Human Encounter! 4 + Four Eyes On One 2"
    " + Strike It Rich! 2 + Earthquake! 2 + Heavy Conscience 2 + Wooden Box 2 = 36"
)
FOOD = "Bottle of Water 2 + Can of Pineapple 4 + Jar of Corn 3 + Crate of Beans 3 = 12"

# By deck: the released words, and today's.
CORRECTED_CHECKS = {
    "game": [
        ('count("Hermit") > count("Eel")', "The number of Hermit cards must be more than the number of Eel cards"),
        (
            'count("Hermit") is 4; count("Eel") is 3; 4 > 3 is true',
            "There are 4 Hermit cards, which is more than 3 (the number of Eel cards).",
        ),
        (
            'with 4 players: count(pile="deep") is Eel 3 + Kelp 2 = 5; 5 >= 4 is true',
            "With 4 players, there are 5 cards in the deep pile, which is at least 4 (the number of players)."
            " The cards in the deep pile are Eel 3 + Kelp 2 = 5.",
        ),
    ],
    "the-road": [
        ('count("Gun") is 1; 1 == 1 is true', "There is 1 Gun card, which is exactly 1."),
        ('count("Flare Gun") is 2; 2 == 2 is true', "There are 2 Flare Gun cards, which is exactly 2."),
        (
            'count("Bow and Arrow") is 5; count("Flare Gun") is 2; 5 > 2 is true',
            "There are 5 Bow and Arrow cards, which is more than 2 (the number of Flare Gun cards).",
        ),
        (
            'count("Bullet") is 3; count("Bow and Arrow") is 5; 3 < 5 is true',
            "There are 3 Bullet cards, which is less than 5 (the number of Bow and Arrow cards).",
        ),
        (
            'count("Cart") is 1; count("Flare Gun") is 2; 1 <= 2 is true',
            "There is 1 Cart card, which is at most 2 (the number of Flare Gun cards).",
        ),
        ("8 > 5 is true", "The cart limit is 8, which is more than 5 (the hand limit)."),
    ],
    "national-catastrophe": [
        (
            f'count(pile="items") is {ITEMS}; count(pile="scenarios") is {SCENARIOS}; 36 == 36 is true',
            "There are 36 cards in the items pile, which is exactly 36 (the number of cards in the scenarios pile).",
        ),
        (
            'count("Old Crowbar") is 4; count("Wooden Box") is 2; 4 >= 2 is true',
            "There are 4 Old Crowbar cards, which is at least 2 (the number of Wooden Box cards).",
        ),
        (
            """count("Old Tent") is 4; count("It's Raining") is 2; count("It's Snowing") is 2; 4 >= 4 is true""",
            "There are 4 Old Tent cards, which is at least 4 (2 It's Raining cards plus 2 It's Snowing cards).",
        ),
        (
            f'with 6 players: count(type="Food", pile="items") is {FOOD}; 12 >= 12 is true',
            "With 6 players, there are 12 Food cards in the items pile, which is at least 12 (2 times 6 players)."
            f" The Food cards in the items pile are {FOOD}.",
        ),
    ],
}
