"""How a deck is to be printed. The command line wins over the deck's `print:` section, and that over the defaults."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from generator.diagnostics import Fault, quoted
from generator.geometry import MM, PAPERS, parse_length
from generator.settings import regional_paper
from generator.source.shapes import Key, Record, Value
from generator.source.values import SWITCH, one_of


def _bleed(text: str) -> float:
    if (bleed := parse_length(text)) > 10 * MM:
        raise Fault("bad-length", f"a bleed of {quoted(text)} is more than any cutter needs", "use 10mm or less")
    return bleed


PRODUCTS = ("cards", "rulebook", "stat-sheets", "report")


def _products(text: str) -> tuple[str, ...]:
    return tuple(one_of(PRODUCTS).parse(name.replace("_", "-")) for name in text.replace(",", " ").split() or [text])


PRINT = Record(
    "a group of print options",
    {
        "only": Key(Value("names with commas", _products), "Make only these: cards, rulebook, stat-sheets, report."),
        "paper": Key(one_of(PAPERS), "The paper size. If left out, that of the computer's region."),
        "backs": Key(one_of(("none", "duplex")), "If left out, duplex when some card has `back` text, else none."),
        "flip": Key(one_of(("long", "short")), "The edge on which the printer turns the sheet. Long if left out."),
        "bleed": Key(Value("a length", _bleed), "Extra colour around each card, to be cut off. None if left out."),
        "guides": Key(one_of(("lines", "corners")), "Faint lines along every cut (the default), or only crosses."),
        "booklet": Key(SWITCH, "Make the rulebook half size, in the order for folding."),
        "draft": Key(SWITCH, "Print even with errors, marked as a draft."),
        "strict": Key(SWITCH, "Treat warnings as errors."),
    },
)


@dataclass(frozen=True)
class Options:
    paper: str = field(default_factory=regional_paper)
    backs: str = "none"
    flip: str = "long"
    bleed: float = 0
    guides: str = "lines"
    only: tuple[str, ...] = ()
    booklet: bool = False
    draft: bool = False
    strict: bool = False


def parse_options(given: Mapping[str, Any]) -> dict[str, Any]:
    """Options as a caller spells them, like bleed="3mm", to their values. Raises ValueError for a bad one."""
    parsed = {}
    for name, value in given.items():
        if name not in PRINT.keys:
            raise TypeError(f"there is no option {name!r}; the options are {', '.join(PRINT.keys)}")
        shape = PRINT.keys[name].shape
        if value is not None and isinstance(shape, Value):
            try:
                parsed[name] = shape.parse(",".join(value) if isinstance(value, list | tuple) else str(value))
            except Fault as fault:
                raise ValueError(f"{name}: {fault.message}; {fault.full_hint()}") from None
    return parsed
