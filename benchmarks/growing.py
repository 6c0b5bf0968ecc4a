"""Each kind of work that can grow. A writer fills a new folder, and gives the path to run the command on."""

import random
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from workload import cards, write_deck

BUILD = "build --paper letter --strict"
CARDS_IN_A_GROUPS_DECK = 36


class Growing(NamedTuple):
    label: str
    size: int  # the smaller of the two that are measured
    write: Callable[[Path, int], Path]
    command: str = BUILD  # {size} is filled in


def _write_lines(file: Path, lines: Iterable[str]) -> Path:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return file


def write_cards(folder: Path, number: int) -> Path:
    return write_deck(folder, cards(number))


def write_rows(folder: Path, number: int) -> Path:
    rows = (f"{card.name},{card.text[1]} {card.cost}" for card in cards(number))
    return _write_lines(folder / "words.csv", ["name,back", *rows])


def write_sums(folder: Path, number: int) -> Path:
    rows = (f"{factor} × 7,{factor * 7}" for factor in range(2, number + 2))
    return _write_lines(folder / "sums.csv", ["name,back", *rows])


def write_maths(folder: Path, number: int) -> Path:
    rows = (f"$sqrt(x^2 + {term}) = 3/4$,$x^2 = 9/16 - {term}$" for term in range(1, number + 1))
    return _write_lines(folder / "maths.csv", ["name,back", *rows])


def write_tokens(folder: Path, number: int) -> Path:
    lines = ["title: Pieces", "piles:"]
    for shape in ("circle", "hexagon"):
        lines += [f"  {shape}s:", f"    shape: {shape}", "    card_size: 38mm", "    template: token", "    cards:"]
        lines += [f"      - {{name: {shape[0]}{index}, icon: key}}" for index in range(number // 2)]
    return _write_lines(folder / "deck.yaml", lines)


def write_pattern(folder: Path, number: int) -> Path:
    colours = ["Red", "Blue", "Green", "Gold"]
    lines = ["title: Pattern", "combine:", f"  colour: [{', '.join(colours)}]"]
    lines += [f"  number: 1..{number // len(colours)}", "cards:"]
    lines += ['  - {name: "{colour} {number}", text: "Move {number} steps on the {colour} path."}']
    return _write_lines(folder / "deck.yaml", lines)


def write_trumps(folder: Path, number: int) -> Path:
    chance = random.Random(number)
    lines = ["title: Trumps", "template: trumps", "cards:"]
    for index in range(number):
        values = ", ".join(f"{field}: {chance.randint(1, 999)}" for field in ("speed", "weight", "height", "age"))
        lines.append(f"  - {{name: Beast {index}, {values}}}")
    return _write_lines(folder / "deck.yaml", lines)


def write_rulebook(folder: Path, sections: int) -> Path:
    """Each section has a heading, a paragraph, a list and a table, which all get tags."""
    lines = []
    for card in cards(sections):
        lines += [f"## {card.name}", "", " ".join(card.text * 4), "", f"- {card.text[0]}", ""]
        lines += ["| Type | Cost |", "|---|---|", f"| {card.type} | {card.cost} |", ""]
    _write_lines(write_cards(folder, 9) / "rulebook.md", lines)
    return folder


def write_class(folder: Path, decks: int) -> Path:
    for number in range(decks):
        write_cards(folder / f"group-{number}", CARDS_IN_A_GROUPS_DECK)
    return folder


def _write_list_for_students(folder: Path, _students: int) -> Path:
    return write_sums(folder, 30)


GROWING = (
    Growing("cards", 1080, write_cards),
    Growing("rows of a list", 500, write_rows),
    Growing("sections of a tagged rulebook", 100, write_rulebook),
    Growing("decks", 4, write_class),
    Growing("decks of a class, checked with feedback", 4, write_class, "check --paper letter --feedback"),
    Growing("rows, as pairs, loop, dominoes and tasks", 60, write_sums, BUILD + " --as pairs,loop,dominoes,tasks"),
    Growing("students, for bingo", 30, _write_list_for_students, BUILD + " --as bingo --students {size}"),
    Growing("rows of maths", 100, write_maths),
    Growing("tokens and tiles", 100, write_tokens),
    Growing("cards from `combine`", 400, write_pattern),
    Growing("trumps cards, judged for balance", 1000, write_trumps, "playtest"),
)
