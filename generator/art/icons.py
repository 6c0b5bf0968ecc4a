"""The bundled icons, read one at a time."""

import re
import zipfile
from functools import cache
from typing import Any

from generator.diagnostics import Fault, quoted
from generator.frame import ICON_GRID, Icon, PathStep, Point
from generator.source.files import BUNDLED

CREDIT = "Icons by Lorc, Delapouite and the other contributors to game-icons.net (CC BY 3.0)"
_FOLDER = BUNDLED / "templates" / "icons"
# Everyday words for the icons that card text needs most.
_ALIASES = {"heart": "hearts", "coin": "two-coins", "die": "dice-six-faces-five", "star": "round-star"}


@cache
def _archive() -> zipfile.ZipFile:
    return zipfile.ZipFile(_FOLDER / "game-icons.zip")


@cache
def icon_names() -> frozenset[str]:
    return frozenset((*_archive().namelist(), *(path.stem for path in _FOLDER.glob("*.svg")), *_ALIASES))


def icon_name(typed: str) -> str:
    """The proper name of an icon that exists."""
    name = re.sub(r"[\s_]+", "-", typed.strip().lower())
    if name not in icon_names():
        word = max(re.findall("[a-z]+", name), key=len, default="sword")[:20]
        hint = f"look for one with: cardpress icons {word}"
        if re.search(r"\.(png|jpe?g|gif|svg|webp)$", name):
            raise Fault("unknown-icon", f"{quoted(typed)} is a file, not an icon", "write image: in place of icon:")
        raise Fault("unknown-icon", f"there is no icon called {quoted(typed)}", hint, word=name, choices=icon_names())
    return name


def search_icons(words: list[str]) -> list[str]:
    """The names that hold every word, those that hold them as whole words first."""
    parts = [part for word in words for part in re.findall(r"[^\W_]+", word.lower())]
    stems = [part.removesuffix("s") if len(part) > 3 else part for part in parts]
    found = (name for name in icon_names() if all(stem in name for stem in stems))
    return sorted(found, key=lambda name: (not {*stems} <= {*re.split("s?-|s?$", name)}, len(name), name))


@cache
def find_icon(typed: str) -> Icon:
    name = icon_name(typed)
    if (proper := _ALIASES.get(name, name)) != typed:
        return find_icon(proper)
    drawn = _FOLDER / f"{name}.svg"
    if drawn.exists():
        return Icon(name, _steps(re.findall(r' d="([^"]*)"', drawn.read_text(encoding="utf-8"))[0]))
    return Icon(name, _steps(_archive().read(name).decode()))


def icon_svg(icon: Icon, color: str = "black") -> str:
    letters = {"m": "M", "l": "L", "c": "C", "h": "Z"}
    outline = "".join(letters[step] + " ".join(f"{n:.1f}" for n in numbers) for step, numbers in icon.steps)
    frame = f'xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {ICON_GRID} {ICON_GRID}"'
    return f'<svg {frame}><path fill="{color}" d="{outline}"/></svg>'


def _steps(outline: str) -> tuple[PathStep, ...]:
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.svgLib.path.parser import parse_path

    pen = RecordingPen()
    parse_path(outline, pen)
    steps: list[PathStep] = []
    here: Point = (0, 0)
    points: Any
    for action, points in pen.value:
        if action == "qCurveTo":  # PDF has only cubic curves
            control, end = points
            points = (*(((x + 2 * control[0]) / 3, (y + 2 * control[1]) / 3) for x, y in (here, end)), end)
        operator = {"moveTo": "m", "lineTo": "l", "curveTo": "c", "qCurveTo": "c"}.get(action, "h")
        steps.append((operator, tuple(coordinate for point in points for coordinate in point)))
        here = points[-1] if points else here
    return tuple(steps)
