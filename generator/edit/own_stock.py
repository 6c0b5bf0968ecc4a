"""The teacher's own perforated sheets, as a form has them. They go in this computer's stock.yaml, for every deck."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from pathlib import Path

from generator.diagnostics import Fault, Problems, Source, quoted
from generator.geometry import INCH, MM, PAPERS, TOLERANCE, Size, parse_card_size
from generator.imposition.grid import Grid
from generator.imposition.stock import STOCK, find_stock
from generator.safe_write import write_all
from generator.settings import settings_file
from generator.source import nodes
from generator.source.files import Files
from generator.source.repair import read_yaml

Typed = Mapping[str, str]  # by the name of each box

_UNITS = {"mm": MM, "in": INCH}
_COUNTS = ("columns", "rows")
_SIDES = ("width", "height")
_GAPS = ("column_gap", "row_gap")
_SPACES = ("left", "top", *_GAPS)
_MOST_IN_A_LINE = 50
_MOST_LETTERS = 40
_DECIMALS = 4  # enough for sixteenths of an inch
_DECIMAL = re.compile(r"[0-9]{1,4}([.,][0-9]*)?|[.,][0-9]+")
_FRACTION = re.compile(r"(?:([0-9]{1,2}) +)?([0-9]{1,2}/[1-9][0-9]?)")


@dataclass
class Measured:
    """What a form's boxes come to."""

    name: str
    paper: str
    unit: str
    numbers: dict[str, float] = field(default_factory=dict)  # those that can be read, in the unit
    errors: dict[str, str] = field(default_factory=dict)  # by box

    @property
    def grid(self) -> Grid | None:
        """As soon as a card's size is known, so that it can be drawn."""
        if not all(side in self.numbers for side in _SIDES):
            return None
        columns, rows = (int(self.numbers.get(count, 1)) for count in _COUNTS)
        card = Size(*map(self._points, _SIDES))
        gap = Size(*map(self._points, _GAPS))
        return Grid(PAPERS[self.paper], card, 0, columns, rows, gap, corner=(self._points("left"), self._points("top")))

    def as_yaml(self) -> str:
        number = {box: f"{value:.{_DECIMALS}f}".rstrip("0").rstrip(".") for box, value in self.numbers.items()}
        parts = [f"paper: {self.paper}", f"card: {number['width']}x{number['height']}{self.unit}"]
        parts += [f"{box}: {number[box]}" for box in _COUNTS]
        parts += [f"{box}: {number[box]}{self.unit}" for box in _SPACES]
        return f"{json.dumps(self.name, ensure_ascii=False)}: {{{', '.join(parts)}}}"

    def _points(self, box: str) -> float:
        return self.numbers.get(box, 0) * _UNITS[self.unit]


def own_sheets() -> list[dict[str, str]]:
    """Each as the form shows it. Raises a Fault if the file cannot be read."""
    return [_as_typed(name, value) for name, (_, value) in _entries(_text()).items()]


def measure(typed: Typed, deck_files: Files) -> Measured:
    """The box `was` names the sheet that is being changed, if any."""
    measured = Measured(" ".join(typed.get("name", "").split()), typed.get("paper", ""), typed.get("unit", ""))
    if measured.paper not in PAPERS or measured.unit not in _UNITS:
        raise Fault("bad-value", "the sheet's paper or unit is not known", "choose them from the lists")
    if error := _name_error(measured.name, typed.get("was", ""), deck_files):
        measured.errors["name"] = error
    for box in (*_SIDES, *_COUNTS, *_SPACES):
        try:
            measured.numbers[box] = _number(box, typed.get(box, "").strip(), measured.unit)
        except ValueError as wrong:
            measured.errors[box] = str(wrong)
    measured.errors = _overhangs(measured) | measured.errors
    return measured


def save_sheet(typed: Typed, deck_files: Files) -> Measured:
    """Nothing is saved if there are errors."""
    measured = measure(typed, deck_files)
    if not measured.errors:
        _replace(typed.get("was", ""), measured.name, measured.as_yaml())
    return measured


def remove_sheet(name: str) -> None:
    _replace(name, "", "")


def _name_error(name: str, was: str, deck_files: Files) -> str:
    if not any(map(str.isalnum, name)) or not name.isprintable():
        return "Type a name, like the one on the packet."
    if len(name) > _MOST_LETTERS:
        return f"Use {_MOST_LETTERS} letters or fewer."
    try:
        taken = find_stock(name, deck_files, Problems())
    except Fault:
        return ""
    other = taken.name if taken else name
    return "" if other == was else f"There is a sheet called {quoted(other)} already. Choose another name."


def _number(box: str, text: str, unit: str) -> float:
    """Raises ValueError, with words for the form."""
    if box in _COUNTS:
        if text not in map(str, range(1, _MOST_IN_A_LINE + 1)):
            raise ValueError(f"Type a whole number from 1 to {_MOST_IN_A_LINE}.")
        return int(text)
    text = text.removesuffix(unit).strip()
    if box in _GAPS and not text:
        return 0
    if fraction := _FRACTION.fullmatch(text):
        number = float(int(fraction[1] or 0) + Fraction(fraction[2]))
    elif _DECIMAL.fullmatch(text):
        number = float(text.replace(",", "."))
    else:
        raise ValueError("Type millimetres, like 18.5." if unit == "mm" else "Type inches, like 2.5 or 2 1/2.")
    number = round(number, _DECIMALS)
    if box in _SIDES:
        try:
            parse_card_size(f"{number}x{number}{unit}")
        except Fault as fault:
            raise ValueError(f"Too small: {fault.hint}.") from None
    return number


def _overhangs(measured: Measured) -> dict[str, str]:
    grid = measured.grid
    if not grid:
        return {}
    edges = {
        "columns": ("right", grid.area.right - grid.page.width),
        "rows": ("bottom", grid.area.bottom - grid.page.height),
    }
    unit = measured.unit
    return {
        box: f"The cards go {round(past / _UNITS[unit], _DECIMALS):g} {unit} past the {edge} edge of the paper."
        for box, (edge, past) in edges.items()
        if past > TOLERANCE
    }


def _as_typed(name: str, node: nodes.Node) -> dict[str, str]:
    """A box whose value cannot be read is left out, so that the form asks for it."""
    typed = {"name": name, "unit": "in" if re.search(r"\d *in\b", node.source.text[node.start : node.end]) else "mm"}
    entries = STOCK.read(node, name, Problems())
    if not entries:
        return typed
    lengths = {box: entries[box] for box in _SPACES if box in entries}
    lengths |= dict(zip(_SIDES, entries.get("card", ()), strict=False))
    typed |= {box: str(entries[box]) for box in ("paper", *_COUNTS) if box in entries}
    return typed | {box: f"{round(points / _UNITS[typed['unit']], _DECIMALS):g}" for box, points in lengths.items()}


def _file() -> Path:
    return settings_file().with_name("stock.yaml")


def _text() -> str:
    files = Files(_file().parent, loose=False)
    return files.read_source(files.find(_file().name), Problems()).text if files.has(_file().name) else ""


def _entries(text: str) -> Mapping[str, tuple[nodes.Scalar, nodes.Node]]:
    if not re.sub(r"#.*", "", text).strip():
        return {}
    root = read_yaml(Source(str(_file()), text), Problems())
    if not isinstance(root, nodes.Mapping):
        raise _unusable()
    return root.entries


def _replace(old: str, new: str, line: str) -> None:
    """The other sheets and the comments stay as they were typed."""
    text = _text()
    before = _entries(text)
    if old in before:
        key, value = before[old]
        rest = text[len(text[: value.end].rstrip()) :]
        text = text[: key.start] + line + (rest if line else rest.removeprefix("\n"))
    else:
        text = f"{text.rstrip()}\n{line}\n".lstrip("\n")
    if set(_entries(text)) != {*(set(before) - {old}), new} - {""}:
        raise _unusable()
    write_all([(_file(), text.encode())])


def _unusable() -> Fault:
    message = "the file of your perforated sheets was written in a way that this form cannot change"
    return Fault("cannot-edit", message, f"fix or delete {_file()}")
