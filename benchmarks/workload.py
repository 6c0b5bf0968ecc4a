"""The cards that every benchmark uses: a band, title, type, number, one of 12 icons, and 25 to 40 words."""

import random
from pathlib import Path
from typing import NamedTuple

ICONS = ("anchor", "backpack", "campfire", "compass", "crossed-swords", "crowbar", "flashlight", "key", "lantern",
         "meal", "rope-coil", "wolf-head")  # fmt: skip
TYPES = {"Weapon": ("#9c2f22", "crossed-swords"), "Tool": ("#23587a", "crowbar"), "Food": ("#4a6b29", "meal"),
         "Event": ("#4b3d66", "compass")}  # fmt: skip
_WORDS = """a after all and another any ash at attack before bridge card cards carry choose coin cold damage dark die
discard draw each end every fight find fire flip food for from gain give hand health hide if in instead item keep left
lose may more next night of on once one or other pass pile play player rain ration reveal right river road roll round
search shelter shuffle sleep spend steal storm take than that the their then this three to top trade turn two unless
until water weapon when winter with you your""".split()  # noqa: SIM905


class Card(NamedTuple):
    """The text is in three parts, of which the middle one is bold."""

    name: str
    type: str
    cost: int
    icon: str
    text: tuple[str, str, str]


def cards(number: int) -> list[Card]:
    chance = random.Random(number)
    made = []
    for index in range(number):
        words = chance.choices(_WORDS, k=chance.randint(25, 40))
        bold = chance.randint(1, len(words) - 4)
        text = " ".join(words[:bold]).capitalize(), " ".join(words[bold : bold + 2]), " ".join(words[bold + 2 :]) + "."
        name = f"{chance.choice(_WORDS).title()} {index + 1}"
        made.append(Card(name, chance.choice(list(TYPES)), chance.randint(1, 9), chance.choice(ICONS), text))
    return made


def write_deck(folder: Path, deck: list[Card], copies: int = 1) -> Path:
    lines = ["title: Benchmark", f"total: {len(deck) * copies}", "types:"]
    lines += [f'  {name}: {{color: "{color}", icon: {icon}}}' for name, (color, icon) in TYPES.items()]
    lines.append("cards:")
    for card in deck:
        before, bold, after = card.text
        lines += [f"  - name: {card.name}", f"    count: {copies}", f"    type: {card.type}", f"    cost: {card.cost}"]
        lines += [f"    icon: {card.icon}", f"    text: {before} **{bold}** {after}"]
    folder.mkdir(parents=True)
    (folder / "deck.yaml").write_text("\n".join(lines) + "\n", encoding="utf-8")
    return folder
