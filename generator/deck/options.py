"""The options that say how a deck is to be printed."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from generator import limits
from generator.diagnostics import Fault, quoted
from generator.geometry import MM, PAPERS, parse_length, parse_signed_length
from generator.settings import regional_paper
from generator.source.schema import Key, ListOf, Record, Value
from generator.source.values import NAME, SWITCH, one_of, parse_count


def _bleed(text: str) -> float:
    if (bleed := parse_length(text)) > 10 * MM:
        raise Fault("bad-length", f"a bleed of {quoted(text)} is more than any cutter needs", "use 10mm or less")
    return bleed


PRODUCTS = ("cards", "rulebook", "stat-sheets", "report")


def _products(text: str) -> tuple[str, ...]:
    return tuple(one_of(PRODUCTS).parse(name.replace("_", "-")) for name in text.replace(",", " ").split() or [text])


def _offset(text: str) -> tuple[float, float]:
    parts = re.split(r"(?<=[a-z])\s*[,;]\s*|(?<=^0),\s*", text.strip().lower())
    if len(parts) != 2:
        raise Fault("bad-length", f"{quoted(text)} is not an offset", "give two lengths, like 1mm,-0.5mm")
    across, down = map(parse_signed_length, parts)
    if max(abs(across), abs(down)) > 10 * MM:
        raise Fault("bad-length", f"no printer is off by {quoted(text)}", "use 10mm or less each way")
    return across, down


def _number(most: int) -> Value:
    def parse(text: str) -> int:
        if not 1 <= (number := parse_count(text)) <= most:
            raise Fault("bad-value", f"{quoted(text)} is out of range here", f"use 1 to {most:,}")
        return number

    return Value("a whole number", parse, {"type": "integer", "minimum": 1, "maximum": most})


_NAMES = ListOf("a name; may be repeated", NAME)

OPTIONS = Record(
    "a group of print options",
    {
        "only": Key(Value("names with commas", _products), "Make only these: cards, rulebook, stat-sheets, report."),
        "card": Key(_NAMES, "Print only the cards of this name, into `chosen.pdf`."),
        "pile": Key(_NAMES, "Print only this pile, into `chosen.pdf`."),
        "blank": Key(_number(1000), "Print this many cards to write on for each pile, into `chosen.pdf`."),
        "changed": Key(SWITCH, "Also write `changed.pdf`, with only the cards that need printing again."),
        "mark_printed": Key(SWITCH, "Remember these cards as printed, for `changed`."),
        "sets": Key(_number(limits.SETS), "How many sets to print, each with its letter."),
        "students": Key(_number(limits.STUDENTS), "Work out the sets from the size of the class."),
        "paper": Key(one_of(PAPERS), "The paper size. If left out, that of the computer's region."),
        "stock": Key(NAME, "A perforated sheet, like `avery-5371`. It decides the paper and the card size."),
        "ink": Key(one_of(("full", "low")), "Low is black line art, for a copier."),
        "small": Key(SWITCH, "Lay the cards out again, sixteen or more to a page."),
        "large_print": Key(SWITCH, "Larger cards and documents, in Atkinson Hyperlegible."),
        "bleed": Key(Value("a length", _bleed), "Extra colour around each card, to be cut off. None if left out."),
        "guides": Key(one_of(("lines", "corners")), "Faint lines along every cut (the default), or only crosses."),
        "booklet": Key(SWITCH, "Make the rulebook half size, in the order for folding."),
        "backs": Key(
            one_of(("none", "duplex", "fold", "separate")),
            "If left out, duplex when some card has `back` text, else none.",
        ),
        "flip": Key(one_of(("long", "short")), "The edge on which the printer turns the sheet. Long if left out."),
        "offset": Key(Value("two lengths", _offset), "Move the backs to the right and down, like `1mm,-0.5mm`."),
        "draft": Key(SWITCH, "Print even with errors, marked as a draft."),
        "strict": Key(SWITCH, "Treat warnings as errors."),
    },
)
# A deck that chose a part of itself would keep the rest from being checked.
PRINT = Record(
    OPTIONS.description, {name: key for name, key in OPTIONS.keys.items() if name not in ("card", "pile", "blank")}
)


@dataclass(frozen=True)
class Options:
    only: tuple[str, ...] = ()
    card: Sequence[str] = ()
    pile: Sequence[str] = ()
    blank: int = 0
    changed: bool = False
    mark_printed: bool = False
    sets: int = 1
    students: int = 0
    paper: str = field(default_factory=regional_paper)
    stock: str = ""
    ink: str = "full"
    small: bool = False
    large_print: bool = False
    bleed: float = 0
    guides: str = "lines"
    booklet: bool = False
    backs: str = "none"
    flip: str = "long"
    offset: tuple[float, float] = (0, 0)
    draft: bool = False
    strict: bool = False

    @property
    def chooses(self) -> bool:
        """Whether just a part of the deck is wanted."""
        return bool(self.card or self.pile or self.blank)

    @property
    def two_sided(self) -> bool:
        return self.backs in ("duplex", "separate")


def parse_options(given: Mapping[str, Any]) -> dict[str, Any]:
    """Options as a caller spells them, like bleed="3mm", to their values. Raises ValueError for a bad one."""
    parsed: dict[str, Any] = {}
    for name, value in given.items():
        if name not in OPTIONS.keys:
            raise TypeError(f"there is no option {name!r}; the options are {', '.join(OPTIONS.keys)}")
        shape, texts = OPTIONS.keys[name].shape, list(map(str, value if isinstance(value, list | tuple) else [value]))
        if value is not None and texts:
            try:
                parsed[name] = shape.parse(",".join(texts)) if isinstance(shape, Value) else texts
            except Fault as fault:
                raise ValueError(f"{name.replace('_', '-')}: {fault.message}; {fault.full_hint()}") from None
    return parsed
