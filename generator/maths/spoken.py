"""A formula as it is read aloud in English, like "three over four"."""

import unicodedata

from generator.maths import signs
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

_SMALL_NUMBERS = signs.words("""
    zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen
    seventeen eighteen nineteen twenty
""")
_SIGNS = """
    + plus; − minus; × times; ⋅ times; ÷ divided by; / over; ± plus or minus; = equals; ≠ is not equal to;
    < is less than; > is greater than; ≤ is at most; ≥ is at least; ≈ is about; : to; ∞ infinity; ° degrees; % percent;
    ! factorial; ′ prime; ∠ angle; △ triangle; □ blank; ∑ the sum of; ∏ the product of; ∫ the integral of; → to;
    ⇒ implies; ⇔ if and only if; ∈ is in; ∉ is not in; ∥ is parallel to; ∣ given; ⊥ is perpendicular to; … and so on;
    ↑ as a gas; ↓ as a solid; sin sine; cos cosine; tan tangent; ln natural log; lim the limit
"""
_WORDS = (
    {str(number): word for number, word in enumerate(_SMALL_NUMBERS)}
    | {letter: name.removeprefix("var").lower() for name, letter in signs.GREEK.items()}
    | dict(entry.strip().split(" ", 1) for entry in _SIGNS.split(";"))
)
_POWERS = {"two": "squared", "three": "cubed"}
_ROOTS = {"": "the square root", "two": "the square root", "three": "the cube root"}
_ARROWS = {"→": "gives", "←": "comes from"}
_ACCENTS: dict[Mark, str] = {
    "dot": "{} dot",
    "double-dot": "{} double dot",
    "bar": "{} bar",
    "hat": "{} hat",
    "tilde": "{} tilde",
    "arrow": "vector {}",
    "two-way-arrow": "line {}",
    "underline": "{} underlined",
}


def spoken(node: Node) -> str:
    return " ".join(_spoken(node).split()).replace(" ,", ",").strip(", ")


def _spoken(node: Node) -> str:
    match node:
        case Row(items):
            return " ".join(_in_row(items[index - 1] if index else None, item) for index, item in enumerate(items))
        case Symbol(text) | Number(text):
            is_sign = len(text) == 1 and unicodedata.category(text) == "Sm"
            return _WORDS.get(text) or (unicodedata.name(text).lower() if is_sign else text)
        case Text(text):
            return "blank" if text.startswith("__") else text
        case Space():
            return ""
        case Fraction(top, bottom, has_bar):
            said = f"{spoken(top)} {'over' if has_bar else 'above'} {spoken(bottom)}"
            return said if len(top.items) == len(bottom.items) == 1 else f"the fraction {said}, end of fraction,"
        case Scripts():
            return _scripts(node)
        case Root(body, index):
            degree = spoken(index) if index else ""
            return f"{_ROOTS.get(degree, f'root {degree}')} of {_ended(body, 'root')}"
        case Brackets("|", body, "|"):
            return f"the absolute value of {_ended(body, 'absolute value')}"
        case Brackets(_, body):
            return f"open bracket {spoken(body)} close bracket"
        case Accent("dot" | "bar", Row((Number(digits),))):
            return f"{' '.join(_WORDS.get(digit, digit) for digit in digits)} recurring"
        case Accent(mark, body):
            return _ACCENTS[mark].format(spoken(body))
        case Arrow(text, above, below):
            labels = " and ".join(spoken(label) for label in (above, below) if label)
            return _ARROWS.get(text, "is in balance with") + (f", with {labels}," if labels else "")


def _in_row(before: Node | None, node: Node) -> str:
    if isinstance(node, Number) and node.text.endswith("."):
        return f"{spoken(Number(node.text[:-1]))} point"
    is_mixed_number = (
        isinstance(before, Number)
        and isinstance(node, Fraction)
        and all(isinstance(item, Number) for item in node.numerator.items + node.denominator.items)
    )
    return f"and {_spoken(node)}" if is_mixed_number else _spoken(node)


def _scripts(node: Scripts) -> str:
    above = spoken(node.superscript) if node.superscript else ""
    below = spoken(node.subscript) if node.subscript else ""
    is_unit = isinstance(node.base, Text) and node.base.text.islower() and above in _POWERS
    if (isinstance(node.base, Text) and not is_unit) or node.base == Row():  # chemistry, as in "H two O"
        return f"{spoken(node.base)} {below} {above}"
    if node.stacked or node.base == Symbol("∫", "operator"):
        reach = f"from {below} to {above}" if above else f"for {below}"
        return f"{spoken(node.base).removesuffix(' of')} {reach} of"
    said = f"{spoken(node.base)} sub {below}" if below else spoken(node.base)
    if node.superscript:
        return f"{said} {_POWERS.get(above) or 'to the power of ' + _ended(node.superscript, 'power')}"
    return said


def _ended(row: Row, kind: str) -> str:
    return f"{spoken(row)}, end of {kind}," if len(row.items) > 1 else spoken(row)
