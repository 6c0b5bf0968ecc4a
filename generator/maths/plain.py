"""A formula on one line of plain text, for names in messages, bookmarks and exports."""

import re

from generator.maths.tree import (
    Accent,
    Arrow,
    Brackets,
    Fraction,
    Mark,
    Node,
    Number,
    Root,
    Row,
    Scripts,
    Space,
    Symbol,
    Text,
)

_RAISED = dict(zip("0123456789+−n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿ", strict=True))
_LOWERED = dict(zip("0123456789+−", "₀₁₂₃₄₅₆₇₈₉₊₋", strict=True))
_COMBINING: dict[Mark, str] = {
    "dot": "\u0307",
    "double-dot": "\u0308",
    "bar": "\u0305",
    "hat": "\u0302",
    "tilde": "\u0303",
    "arrow": "\u20d7",
    "two-way-arrow": "\u20e1",
    "underline": "\u0332",
}
_ONE_THING = re.compile(r"[0-9.,]+|[^\W\d][⁰¹²³⁴-⁹]*|.")


def plain_form(node: Node) -> str:
    return " ".join(_plain(node).split())


def _plain(node: Node) -> str:
    match node:
        case Row(items):
            return "".join(
                _gap(items[index - 1] if index else None, item) + _plain(item) for index, item in enumerate(items)
            )
        case Symbol(text, "binary" | "relation"):
            return f" {text} "
        case Symbol(text, "punctuation"):
            return f"{text} "
        case Symbol(text) | Number(text) | Text(text):
            return text
        case Space(ems):
            return " " if ems > 0 else ""
        case Fraction(top, bottom, has_bar):
            return f"{_grouped(top)}/{_grouped(bottom)}" if has_bar else f"{plain_form(top)}; {plain_form(bottom)}"
        case Scripts(base, above, below):
            shown = _grouped(base) if isinstance(base, Fraction | Root) else _plain(base)
            return shown + _script(below, "_", _LOWERED) + _script(above, "^", _RAISED)
        case Root(body, index):
            return f"{_script(index, '^', _RAISED)}√{_grouped(body)}"
        case Brackets(left, body, right):
            return left + plain_form(body) + right
        case Accent(mark, body):
            return "".join(character + _COMBINING[mark] for character in plain_form(body))
        case Arrow(text, above, below):
            return f" {text}{''.join(f'[{plain_form(label)}]' for label in (above, below) if label)} "


def _gap(before: Node | None, after: Node) -> str:
    """So that 2 1/2 does not read as 21/2, nor sin x as sinx."""
    base = before.base if isinstance(before, Scripts) else before
    if isinstance(base, Symbol) and base.spacing == "operator":
        return "" if isinstance(after, Brackets) else " "
    if isinstance(after, Symbol) and not after.text.isalpha():
        return ""
    is_apart = isinstance(before, Fraction | Root) or (isinstance(after, Fraction) and not isinstance(before, Symbol))
    return " " if is_apart else ""


def _grouped(node: Node) -> str:
    text = plain_form(node)
    return text if _ONE_THING.fullmatch(text) else f"({text})"


def _script(row: Row | None, mark: str, small: dict[str, str]) -> str:
    if row is None:
        return ""
    text = plain_form(row).replace(" ", "")
    return "".join(small[each] for each in text) if set(text) <= small.keys() else mark + _grouped(row)
