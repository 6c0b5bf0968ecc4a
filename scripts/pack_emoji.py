"""Pack the colour pictures, and the words that find them.

Usage: python scripts/pack_emoji.py FLUENT_FOLDER EMOJIBASE_FOLDER
(The folders are the two npm packages named in templates/icons/README.md.)
"""

import json
import re
import sys
from pathlib import Path
from typing import Any
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from generator.art.archive import write_archive
from generator.art.emoji import CHARACTERS, GRID, PICTURES_FILE, WORDS_FILE, without_variants
from generator.art.emoji_search import LANGUAGES
from generator.color import Color, parse_color

SKIN_TONE = re.compile(r"-(medium-)?(light|dark|medium)$")
NOT_DRAWN = ("clip-path", "clip-rule", "filter", "stroke-miterlimit", "id")


def read(path: Path) -> Any:
    return json.loads(path.read_text(encoding="utf-8"))


def bodies_in(iconify: Any) -> dict[str, str]:
    """Each picture's SVG elements, in the middle of a square."""
    bodies = {}
    for name, icon in iconify["icons"].items():
        lower = (GRID - icon.get("height", GRID)) / 2
        bodies[name] = f'<g transform="translate(0 {lower})">{icon["body"]}</g>' if lower else icon["body"]
    for name, alias in iconify["aliases"].items():
        if alias.get("hFlip"):
            bodies[name] = f'<g transform="matrix(-1 0 0 1 {GRID} 0)">{bodies[alias["parent"]]}</g>'
    toned = {name for name in bodies if SKIN_TONE.search(name) and SKIN_TONE.sub("", name) in bodies}
    return {name: body for name, body in bodies.items() if name not in toned}


def simplified(body: str) -> str:
    """With a flat colour for each gradient, and without clips and shadows."""
    root = ElementTree.fromstring(f"<g>{body}</g>")
    gradients = {f"url(#{each.get('id')})": each for each in root.iter() if each.tag.endswith("Gradient")}
    used = {each.attrib["href"].lstrip("#") for each in root.iter("use")}
    for parent in list(root.iter()):
        parent[:] = [child for child in parent if is_drawn(child)]
    for element in root.iter():
        if gradient := gradients.get(element.get("fill", "")):
            element.set("fill", mean_color(gradient))
        for attribute in NOT_DRAWN:
            if element.get(attribute) not in used:
                element.attrib.pop(attribute, None)
    return "".join(ElementTree.tostring(child, encoding="unicode") for child in root)


def mean_color(gradient: Element) -> str:
    stops = [parse_color(stop.attrib["stop-color"]) for stop in gradient]
    return str(Color(*(sum(channel) // len(stops) for channel in zip(*stops, strict=True))))


def is_drawn(element: Element) -> bool:
    return not element.tag.endswith(("Gradient", "clipPath", "filter"))


def characters(code: str) -> str:
    """From numbers like 1f422."""
    return without_variants("".join(chr(int(number, 16)) for number in code.split("-")))


def pack(fluent: Path, emojibase: Path) -> None:
    bodies = bodies_in(read(fluent / "icons.json"))
    write_archive(PICTURES_FILE, {name: simplified(body) for name, body in bodies.items()})
    names = {characters(code): name for code, name in read(fluent / "chars.json").items() if name in bodies}
    for entry in read(emojibase / "en" / "data.json"):  # chars.json lacks a few
        name = "-".join(re.findall("[a-z0-9]+", entry["label"].lower()))
        if name in bodies:
            names.setdefault(characters(entry["hexcode"]), name)
    tables: dict[str, Any] = {CHARACTERS: names}
    for language in LANGUAGES:
        entries = sorted(read(emojibase / language / "data.json"), key=lambda entry: entry.get("order", 0))
        tables[language] = {
            names[characters(entry["hexcode"])]: [entry["label"], *entry.get("tags", [])]
            for entry in entries
            if characters(entry["hexcode"]) in names
        }
    write_archive(WORDS_FILE, {name: json.dumps(table, ensure_ascii=False) for name, table in tables.items()})


if __name__ == "__main__":
    pack(Path(sys.argv[1]), Path(sys.argv[2]))
