"""How a deck is to be printed. Each option is declared here once, and the commands, editor and docs follow."""

# ruff: noqa: RUF009 (_option makes a field)
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from typing import Any, Literal, NamedTuple, get_args

from generator import limits
from generator.diagnostics import Fault, listed, quoted
from generator.geometry import MM, PAPERS, parse_length, parse_signed_length
from generator.settings import regional_paper
from generator.source.schema import Key, KnownKeys, ListOf, Schema, Value
from generator.source.values import NAME, SWITCH, one_of, parse_count

Product = Literal["cards", "rulebook", "stat-sheets", "report", "box"]
Ink = Literal["full", "low"]
Guides = Literal["lines", "corners"]
Backs = Literal["none", "duplex", "fold", "separate"]
Flip = Literal["long", "short"]
HelpGroup = Literal[
    "Reading a list", "Activities", "The look", "For a class", "Paper and toner", "Backs", "Just a part", "Mistakes"
]

PRODUCTS: tuple[Product, ...] = get_args(Product)
ACTIVITIES = ("flashcards", "pairs", "loop", "dominoes", "bingo", "tasks")  # each is a module in activities/
NO_ACTIVITY = "none"
_MOST_SHUFFLES = 999_999_999
_MOST_BLEED = 10 * MM
_MOST_OFFSET = 10 * MM
_MOST_BLANKS = 1000


def _bleed(text: str) -> float:
    if (bleed := parse_length(text)) > _MOST_BLEED:
        raise Fault("bad-length", f"a bleed of {quoted(text)} is more than any cutter needs", "use 10mm or less")
    return bleed


def _products(text: str) -> tuple[str, ...]:
    names = text.replace(",", " ").split() or [text]
    return tuple(one_of(PRODUCTS).parse(name.replace("_", "-")) for name in names)


def _activities(text: str) -> tuple[str, ...]:
    if text.strip().lower() == NO_ACTIVITY:
        return (NO_ACTIVITY,)
    names = text.replace(",", " ").split() or [text]
    return tuple(dict.fromkeys(one_of(ACTIVITIES).parse(name) for name in names))


def _offset(text: str) -> tuple[float, float]:
    parts = re.split(r"(?<=[a-z])\s*[,;]\s*|(?<=^0),\s*", text.strip().lower())
    if len(parts) != 2:
        raise Fault("bad-length", f"{quoted(text)} is not an offset", "give two lengths, like 1mm,-0.5mm")
    across, down = map(parse_signed_length, parts)
    if max(abs(across), abs(down)) > _MOST_OFFSET:
        raise Fault("bad-length", f"no printer is off by {quoted(text)}", "use 10mm or less each way")
    return across, down


def _up_to(most: int, least: int = 1) -> Value:
    def parse(text: str) -> int:
        if not least <= (number := parse_count(text)) <= most:
            raise Fault("bad-value", f"{quoted(text)} is out of range here", f"use {least} to {most:,}")
        return number

    return Value("a whole number", parse, {"type": "integer", "minimum": least, "maximum": most})


ACTIVITY_NAMES = Value("names with commas", _activities, {"type": "string"})
_NAMES = ListOf("a name; may be repeated", NAME)


class Control(NamedTuple):
    """How the editor offers an option: as a menu, as a number up to `most`, or else as a tick box."""

    label: str
    menu: Mapping[str, str] = {}  # the words for each value
    most: int = 0
    least: int = 1
    is_main: bool = False  # the others are under "More"


_PAPER_MENU = Control("Paper", {name: name.title() for name in PAPERS}, is_main=True)
_INK_MENU = Control("Ink", {"full": "Full colour", "low": "Low: line art for a copier"}, is_main=True)
_BACKS_MENU = Control(
    "Backs",
    {
        "none": "No backs",
        "duplex": "On the other side of the sheet",
        "fold": "Across a fold",
        "separate": "In a file of their own",
    },
    is_main=True,
)
_STOCK_MENU = Control("Perforated sheets", {"": "None: plain paper"})  # the editor adds those that the deck knows
_BLEED_MENU = Control(
    "Bleed: extra colour to cut off",
    {"0mm": "None", "2mm": "2 mm", "3mm": "3 mm", "3.175mm": "1/8 inch", "5mm": "5 mm"},
)
_GUIDES_MENU = Control("Cutting guides", {"lines": "Lines along the cuts", "corners": "Only at the corners"})


class OptionSpec(NamedTuple):
    """All that is known of an option, but for its name, type and default."""

    schema: Schema
    group: HelpGroup
    metavar: str  # what follows its flag in --help; empty for a switch
    help: str
    meaning: str = ""  # for the docs, if they need more words than --help has room for
    in_deck: bool = True  # a deck may set it under print:
    control: Control | None = None  # if the editor offers it
    recorded: bool = False  # a reprint must share it with the cards that it joins
    saved: bool = False  # calibrate --save keeps it for this computer
    flag: str = ""  # if that is not made from its name

    @property
    def repeats(self) -> bool:
        return isinstance(self.schema, ListOf) or self.schema is ACTIVITY_NAMES

    @property
    def metadata(self) -> dict[str, "OptionSpec"]:
        return {"option": self}


def _option(default: Any, option: OptionSpec) -> Any:
    return field(default=default, metadata=option.metadata)


# fmt: off
@dataclass(frozen=True)
class Options:
    """Every print option, with its default."""

    activity: tuple[str, ...] = _option((), OptionSpec(
        ACTIVITY_NAMES, "Activities", "NAMES", f"Of {listed(ACTIVITIES, 'and')}.",
        "The [activities](activities.md) to make, in place of the deck's own `activity`. `none` gives plain cards.",
        in_deck=False, recorded=True, flag="--as",
    ))
    shuffle: int = _option(0, OptionSpec(
        _up_to(_MOST_SHUFFLES, least=0), "Activities", "N", "Another order for each number.",
        "Another order for an activity's pieces. The same number gives the same order.", recorded=True,
        control=Control("Shuffle number", most=_MOST_SHUFFLES, least=0, is_main=True),
    ))

    theme: str = _option("", OptionSpec(
        NAME, "The look", "NAME", "The look of the cards, like ash or playroom.",
        "A [theme](themes.md), in place of the deck's own `theme`.", in_deck=False, recorded=True,
    ))

    students: int = _option(0, OptionSpec(
        _up_to(limits.STUDENTS), "For a class", "N", "Work out the tables, and print a set for each.",
        "Work out the tables, and print a set for each. In activities, give each a bingo card or an answer sheet.",
        control=Control("Students", most=limits.STUDENTS, is_main=True),
    ))
    sets: int = _option(1, OptionSpec(
        _up_to(limits.SETS), "For a class", "N", "Print N sets, each with its letter.",
        "How many sets to print, each with its letter.",
        control=Control("Sets", most=limits.SETS, is_main=True), recorded=True,
    ))
    box: bool = _option(False, OptionSpec(
        SWITCH, "For a class", "", "Also write box.pdf: a box for each set.",
        "Also write `box.pdf`, with [a box](pieces.md#a-box) for each set.",
        control=Control("A box for each set", is_main=True),
    ))

    paper: str = field(default_factory=regional_paper, metadata=OptionSpec(
        one_of(PAPERS), "Paper and toner", "SIZE", "letter, a4, legal, a3 or tabloid.",
        "The paper size. If left out, that of the computer's region.",
        control=_PAPER_MENU, recorded=True, saved=True,
    ).metadata)
    ink: Ink = _option("full", OptionSpec(
        one_of(get_args(Ink)), "Paper and toner", "full|low", "Low is black line art, for a copier.",
        control=_INK_MENU, recorded=True,
    ))
    small: bool = _option(False, OptionSpec(
        SWITCH, "Paper and toner", "", "Sixteen or more cards to a page.",
        control=Control("Small cards, sixteen to a page"), recorded=True,
    ))
    large_print: bool = _option(False, OptionSpec(
        SWITCH, "Paper and toner", "", "Larger, in Atkinson Hyperlegible.",
        "Larger cards and documents, in Atkinson Hyperlegible.",
        control=Control("Large print"), recorded=True,
    ))
    stock: str = _option("", OptionSpec(
        NAME, "Paper and toner", "NAME", "A perforated sheet, like avery-5371.",
        "A perforated sheet, like `avery-5371`. It decides the paper and the card size.",
        control=_STOCK_MENU, recorded=True,
    ))
    bleed: float = _option(0, OptionSpec(
        Value("a length", _bleed), "Paper and toner", "3mm", "Extra colour around each card.",
        "Extra colour around each card, to be cut off. None if left out.", control=_BLEED_MENU, recorded=True,
    ))
    guides: Guides = _option("lines", OptionSpec(
        one_of(get_args(Guides)), "Paper and toner", "KIND", "lines along the cuts, or only corners.",
        "Faint lines along every cut (the default), or only crosses.", control=_GUIDES_MENU,
    ))
    booklet: bool = _option(False, OptionSpec(
        SWITCH, "Paper and toner", "", "A half-size rulebook, for folding.",
        control=Control("Rulebook as a folded booklet"),
    ))

    backs: Backs = _option("none", OptionSpec(
        one_of(get_args(Backs)), "Backs", "KIND", "none, duplex, fold or separate.",
        "If left out, duplex when some card has `back` text, else none.",
        control=_BACKS_MENU, recorded=True,
    ))
    flip: Flip = _option("long", OptionSpec(
        one_of(get_args(Flip)), "Backs", "long|short", "The edge on which the printer turns a sheet.",
        "The edge on which the printer turns the sheet. Long if left out.", recorded=True, saved=True,
    ))
    offset: tuple[float, float] = _option((0, 0), OptionSpec(
        Value("two lengths", _offset), "Backs", "1mm,-1mm", "Move the backs. See cardpress calibrate.",
        "Move the backs to the right and down, like `1mm,-0.5mm`.", saved=True,
    ))

    changed: bool = _option(False, OptionSpec(
        SWITCH, "Just a part", "", "Also write changed.pdf: what needs reprinting.",
        "Also write `changed.pdf`, with only the cards that need printing again.",
    ))
    mark_printed: bool = _option(False, OptionSpec(
        SWITCH, "Just a part", "", "Remember this build as printed.",
        "Remember these cards as printed, for `changed`.",
    ))
    again: bool = _option(False, OptionSpec(
        SWITCH, "Just a part", "", "Make the last reprint again.",
        "Make the last reprint again: like `changed`, but since the mark before the last.", in_deck=False,
    ))
    unmark: bool = _option(False, OptionSpec(
        SWITCH, "Just a part", "", "Take the last --mark-printed back.",
        "Take the last mark back, so that the one before it counts.", in_deck=False,
    ))
    undo_unmark: bool = _option(False, OptionSpec(
        SWITCH, "Just a part", "", "Undo the last --unmark.",
        "Bring back the mark that `unmark` last took back.", in_deck=False,
    ))
    # A deck that chose a part of itself would keep the rest from being checked.
    card: Sequence[str] = _option((), OptionSpec(
        _NAMES, "Just a part", "NAME", "Only this card. May be repeated.",
        "Print only the cards of this name, into `chosen.pdf`.", in_deck=False,
    ))
    pile: Sequence[str] = _option((), OptionSpec(
        _NAMES, "Just a part", "NAME", "Only this pile. May be repeated.",
        "Print only this pile, into `chosen.pdf`.", in_deck=False,
    ))
    blank: int = _option(0, OptionSpec(
        _up_to(_MOST_BLANKS), "Just a part", "N", "N cards to write on, for each pile.",
        "Print this many cards to write on for each pile, into `chosen.pdf`.", in_deck=False,
    ))
    only: tuple[Product, ...] = _option((), OptionSpec(
        Value("names with commas", _products), "Just a part", "FILES", f"Of {listed(PRODUCTS, 'and')}.",
        f"Make only these: {', '.join(PRODUCTS)}.",
    ))

    draft: bool = _option(False, OptionSpec(
        SWITCH, "Mistakes", "", "Print even with errors, marked DRAFT.",
        control=Control("Draft: print even with errors"),
    ))
    strict: bool = _option(False, OptionSpec(
        SWITCH, "Mistakes", "", "Treat warnings as errors.",
    ))
    # fmt: on

    @property
    def moves_mark(self) -> bool:
        """Whether another of the earlier marks is to count as the last."""
        return self.unmark or self.undo_unmark

    @property
    def prints_part(self) -> bool:
        """Whether just a part of the deck is wanted."""
        return bool(self.card or self.pile or self.blank)

    @property
    def two_sided(self) -> bool:
        return self.backs in ("duplex", "separate")


DECLARED: Mapping[str, OptionSpec] = {each.name: each.metadata["option"] for each in fields(Options)}
OPTIONS = KnownKeys(
    "options like {paper: a4}",
    {name: Key(option.schema, option.meaning or option.help) for name, option in DECLARED.items()},
)
PRINT = KnownKeys(OPTIONS.description, {name: key for name, key in OPTIONS.keys.items() if DECLARED[name].in_deck})
RECORDED = tuple(name for name, option in DECLARED.items() if option.recorded)
SAVED = tuple(name for name, option in DECLARED.items() if option.saved)
# Each group answers one question, so only one of its options can be on.
EXCLUSIVE = (("sets", "students"), ("small", "large_print", "stock"), ("mark_printed", "unmark", "undo_unmark"))


@dataclass(frozen=True)
class Choices:
    """The options that one caller, deck, print record or computer sets. The others keep their defaults."""

    options: Options = field(default_factory=Options)
    names: frozenset[str] = frozenset()

    @classmethod
    def of(cls, values: Mapping[str, Any]) -> "Choices":
        """From values that have been parsed already."""
        return cls(Options(**values), frozenset(values))

    def __contains__(self, name: str) -> bool:
        return name in self.names

    def turns_on(self, name: str) -> bool:
        return name in self.names and bool(getattr(self.options, name))

    def as_dict(self) -> dict[str, object]:
        return {name: getattr(self.options, name) for name in DECLARED if name in self.names}

    def without(self, name: str) -> "Choices":
        return Choices.of({each: value for each, value in self.as_dict().items() if each != name})

    def overridden_by(self, later: "Choices") -> "Choices":
        """Both together. The later ones win, and one that they turn on also replaces its earlier rivals."""
        replaced = {name for group in EXCLUSIVE if any(map(later.turns_on, group)) for name in group}
        kept = {name: value for name, value in self.as_dict().items() if name not in replaced}
        return Choices.of(kept | later.as_dict())


def flag_of(name: str) -> str:
    return DECLARED[name].flag or f"--{name.replace('_', '-')}"


def activities_of(in_deck: Sequence[str], options: Options) -> list[str]:
    """The caller's choice wins over the deck's."""
    return [name for name in options.activity or in_deck if name != NO_ACTIVITY]


def activity_file(name: str) -> str:
    return f"{name}.pdf"


def parse_options(given: Mapping[str, object]) -> Choices:
    """From options as a caller spells them, like bleed="3mm". None is the same as leaving one out.

    Raises ValueError for a bad value, and TypeError for an unknown name.
    """
    parsed: dict[str, object] = {}
    for name, value in given.items():
        if name not in DECLARED:
            raise TypeError(f"there is no option {name!r}; the options are {', '.join(DECLARED)}")
        schema = DECLARED[name].schema
        texts = list(map(str, value if isinstance(value, list | tuple) else [value]))
        if value is not None and texts:
            try:
                parsed[name] = schema.parse(",".join(texts)) if isinstance(schema, Value) else texts
            except Fault as fault:
                raise ValueError(f"{flag_of(name).removeprefix('--')}: {fault.message}; {fault.full_hint()}") from None
    return Choices.of(parsed)
