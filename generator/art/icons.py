"""The bundled icons, read one at a time. They never change, so each is kept for as long as the process runs."""

import re
from functools import cache

from generator.art.archive import Archive
from generator.art.emoji import FOLDER, PREFIX, emoji_name, emoji_svg, is_emoji
from generator.art.svg_path import path_data, path_outline
from generator.diagnostics import Fault, quoted
from generator.frame import ICON_GRID, Drawing, Icon

LICENCE_ADDRESS = "https://creativecommons.org/licenses/by/3.0/"  # the licence asks for it with every copy
CREDIT = f"Icons by Lorc, Delapouite and the other contributors to game-icons.net (CC BY 3.0, {LICENCE_ADDRESS})"
SHORT_CREDIT = f"Icons: Lorc, Delapouite and others, game-icons.net, CC BY 3.0 {LICENCE_ADDRESS}"
# Everyday words for the icons that card text needs most.
_ALIASES = {"heart": "hearts", "coin": "two-coins", "die": "dice-six-faces-five", "star": "round-star"}


@cache
def _archive() -> Archive:
    return Archive(FOLDER / "game-icons.zip")


@cache
def icon_names() -> frozenset[str]:
    return frozenset((*_archive().names(), *(path.stem for path in FOLDER.glob("*.svg")), *_ALIASES))


def icon_name(typed: str) -> str:
    """The proper name of an icon or colour picture that exists."""
    if typed in icon_names():
        return typed
    if is_emoji(typed):
        return emoji_name(typed)
    name = re.sub(r"[\s_]+", "-", typed.strip().lower())
    if name not in icon_names():
        word = max(re.findall("[a-z]+", name), key=len, default="sword")[:20]
        hint = f"look for one with: cardpress icons {word}"
        if re.search(r"\.(png|jpe?g|gif|svg|webp)$", name):
            raise Fault("unknown-icon", f"{quoted(typed)} is a file, not an icon", "write image: in place of icon:")
        raise Fault("unknown-icon", f"there is no icon called {quoted(typed)}", hint, word=name, choices=icon_names())
    return name


def search_icons(words: list[str]) -> list[str]:
    """The one-colour icons, then the colour pictures."""
    from generator.art.emoji_search import search_emoji

    return search_one_color(words) + search_emoji(words)


def search_one_color(words: list[str]) -> list[str]:
    """The names that hold every word, those that hold them as whole words first."""
    parts = [part for word in words for part in re.findall(r"[^\W_]+", word.lower())]
    if not parts and is_emoji("".join(words)):
        return []
    stems = [part.removesuffix("s") if len(part) > 3 else part for part in parts]
    found = (name for name in icon_names() if all(stem in name for stem in stems))
    return sorted(found, key=lambda name: (not {*stems} <= {*re.split("s?-|s?$", name)}, len(name), name))


def find_icon(typed: str) -> Icon | Drawing:
    name = icon_name(typed)
    if name.startswith(PREFIX):
        return _read_emoji(name)
    return _read_icon(_ALIASES.get(name, name))


@cache
def _read_emoji(name: str) -> Drawing:
    from generator.art.vector import read_drawing  # most decks have no colour pictures

    return read_drawing(name, emoji_svg(name))


@cache
def _read_icon(name: str) -> Icon:
    drawn = FOLDER / f"{name}.svg"
    if drawn.exists():
        data = re.findall(r' d="([^"]*)"', drawn.read_text(encoding="utf-8"))[0]
    else:
        data = _archive().read(name)
    return Icon(name, path_outline(data, closed=True))  # so that low ink can draw a line all round each part


def icon_svg(icon: Icon | Drawing, color: str = "black") -> str:
    if isinstance(icon, Drawing):
        return emoji_svg(icon.name)
    path = path_data(icon.outline)
    rule = ' fill-rule="evenodd"' if icon.outline.even_odd else ""
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {ICON_GRID} {ICON_GRID}"'
    return f'<svg {frame}><path fill="{color}"{rule} d="{path}"/></svg>'
