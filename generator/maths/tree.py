"""A formula as a tree of small immutable nodes. Plain typing, LaTeX and chemistry all give the same nodes."""

from dataclasses import dataclass
from typing import Literal

# What decides the space around a symbol, as in TeX. The parser has already made the sign of "-3" ordinary.
Spacing = Literal["ordinary", "operator", "binary", "relation", "open", "close", "punctuation"]
Mark = Literal["dot", "double-dot", "bar", "hat", "tilde", "arrow", "two-way-arrow", "underline"]


@dataclass(frozen=True)
class Row:
    """Nodes side by side. A whole formula is a row, and so is each part of a node. It may be empty."""

    items: tuple["Node", ...] = ()


@dataclass(frozen=True)
class Symbol:
    """A letter or sign as it prints, like x, π or ≤. An operator is a function's name, like sin, or a sign like ∑."""

    text: str
    spacing: Spacing = "ordinary"
    italic: bool = False
    bold: bool = False


@dataclass(frozen=True)
class Number:
    """Upright digits, with any decimal point or thousands mark."""

    text: str
    bold: bool = False


@dataclass(frozen=True)
class Text:
    """Upright words, a unit or a chemical element. Its spaces print, even at its ends."""

    text: str
    bold: bool = False
    italic: bool = False


@dataclass(frozen=True)
class Space:
    ems: float  # may be less than zero


@dataclass(frozen=True)
class Fraction:
    """A mixed number is a `Number` followed by a fraction."""

    numerator: Row
    denominator: Row
    has_bar: bool = True  # a binomial or a column vector has none


@dataclass(frozen=True)
class Scripts:
    base: "Node"  # an empty row if the scripts come first, as in an isotope
    superscript: Row | None = None
    subscript: Row | None = None
    stacked: bool = False  # centred above and below the base, as for ∑ and lim


@dataclass(frozen=True)
class Root:
    body: Row
    index: Row | None = None


@dataclass(frozen=True)
class Brackets:
    """They grow with what they hold. Each is one of ( ) [ ] { } | ‖ ⟨ ⟩ ⌊ ⌋ ⌈ ⌉, or empty."""

    left: str
    body: Row
    right: str


@dataclass(frozen=True)
class Accent:
    """Bars, arrows and underlines are as wide as the body. A recurring decimal has dots or a bar."""

    mark: Mark
    body: Row


@dataclass(frozen=True)
class Arrow:
    """A reaction's arrow: → ← ↔ ⇌ or ⇄. It is spaced as a relation, and is at least as long as its labels."""

    text: str
    above: Row | None = None
    below: Row | None = None


Node = Row | Symbol | Number | Text | Space | Fraction | Scripts | Root | Brackets | Accent | Arrow
