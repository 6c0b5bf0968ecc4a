"""Card text with one way to write each sign, whether it was typed plainly, as maths, or with signs like ½ and ²."""

import re
import unicodedata

from generator.maths import tree
from generator.text.markup import Span, parse_markup

_NOT_ARITHMETIC = "\N{REPLACEMENT CHARACTER}"
_SIGNS = str.maketrans({
    **dict.fromkeys("x*∗·⋅✕", "×"),
    **dict.fromkeys("−–", "-"),
    **dict.fromkeys("⁄∕", "/"),
    "∶": ":",
    "’": "'",
})  # fmt: skip


def sum_text(markup: str) -> str:
    lines = ["".join(map(_of_span, paragraph.spans)) for paragraph in parse_markup(markup)]
    text = _NOT_ARITHMETIC.join(lines)  # two lines are never one number
    text = re.sub("[⁰¹²³⁴-⁹]+(?=[⁄/][₀-₉])|[¼-¾⅐-⅞]", r" \g<0>", text)
    text = re.sub("⁻?[⁰¹²³⁴-⁹]+(?![⁰¹²³⁴-⁹]*[⁄/][₀-₉])", r"^(\g<0>)", text)
    text = re.sub("(?<=[0-9])[₀-₉]", _NOT_ARITHMETIC, text)  # another base
    return " ".join(unicodedata.normalize("NFKC", text).lower().translate(_SIGNS).split())


def _of_span(span: Span) -> str:
    if span.formula is not None:
        return _of_maths(span.formula)
    return _NOT_ARITHMETIC if span.is_object else span.text


def _of_maths(node: tree.Node) -> str:
    match node:
        case tree.Row(items):
            return "".join(map(_of_maths, items))
        case tree.Symbol(text, "binary" | "relation"):
            return f" {text} "
        case tree.Symbol(text) | tree.Number(text) | tree.Text(text):
            return text
        case tree.Space():
            return " "
        case tree.Fraction(numerator, denominator, has_bar=True):
            return _of_fraction(_of_maths(numerator), _of_maths(denominator))
        case tree.Scripts(base, tree.Row() as power, subscript=None) if not isinstance(base, tree.Fraction):
            return f"{_of_maths(base)}^({_of_maths(power)})"
        case tree.Brackets(left, body, right):
            return f"{left}{_of_maths(body)}{right}"
    return _NOT_ARITHMETIC


def _of_fraction(numerator: str, denominator: str) -> str:
    if numerator.isdecimal() and denominator.isdecimal():
        return f" {numerator}/{denominator}"  # after a whole number, the space makes a mixed number
    return f"(({numerator})/({denominator}))"
