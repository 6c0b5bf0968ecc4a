"""Reads what is inside \\ce{...}: formulas with their amounts, charges and states, and the arrows between them."""

import re

from generator.diagnostics import quoted
from generator.maths import signs
from generator.maths.cursor import BadMaths, Cursor, never_closed, never_opened
from generator.maths.pieces import as_row, symbol
from generator.maths.tree import Arrow, Brackets, Fraction, Node, Number, Row, Scripts, Space, Symbol, Text

_ARROWS = {"<=>": "⇌", "<-->": "⇄", "<->": "↔", "-->": "→", "->": "→", "<-": "←", "→": "→", "⇌": "⇌", "←": "←"}
_ARROW = re.compile("|".join(_ARROWS))
_ENDS = r"(?=\s|$|[)\],]|\((?:s|l|g|aq)\)|->|<[-=])"
_CHARGE = re.compile(rf"[-−+]{_ENDS}")
_SUPERSCRIPT = re.compile(r"\^(?:\{([^{}\\]+)\}|([0-9]*[-−+](?!>)|[0-9]+|[IVX]+))")
_SUBSCRIPT = re.compile(r"_\{([^{}\\]+)\}|_?([0-9]+)|_([a-z])|(?<=\))(n)\b")
_AMOUNT = re.compile(r"([0-9]+)/([0-9]+)|[0-9]+(?:\.[0-9]+)?")
_LETTERS = re.compile(r"\((?:s|l|g|aq)\)|[A-Z][a-z]*|[^\W\d_A-Z]+")
_BONDS = {"-": "−", "=": "=", "#": "≡", "*": "⋅", ".": "⋅", "·": "⋅"}
_BETWEEN = re.compile(r"[+=,]|-(?=\s)|(?<=\s)[v^](?=\s|$)")
_PRINTED_AS = {"^": "↑", "v": "↓", "-": "−"}  # a gas, a solid and a minus
_THIN = Space(signs.SPACES[","])
_WORD_GAP = Space(signs.SPACES[" "])


def read_chemistry(cursor: Cursor) -> Row:
    items: list[Node] = []
    follows_formula = False
    cursor.skip_spaces()
    while cursor.at < cursor.end:
        if arrow := cursor.take(_ARROW):
            items.append(Arrow(_ARROWS[arrow[0]], _label(cursor), _label(cursor)))
            follows_formula = False
        elif sign := cursor.take(_BETWEEN):
            items.append(symbol(_PRINTED_AS.get(sign[0], sign[0])))
            follows_formula = False
        else:
            if follows_formula:
                items.append(_WORD_GAP)
            items += _amount(cursor) + _formula(cursor)
            follows_formula = True
            if closer := cursor.peek(r"[)\]}]"):
                raise never_opened(closer)
        cursor.skip_spaces()
    return Row(tuple(items))


def _label(cursor: Cursor) -> Row | None:
    opener = cursor.take(r"\[")
    if not opener:
        return None
    end = cursor.text.find("]", cursor.at, cursor.end)
    if end < 0:
        raise never_closed(opener, "]")
    with cursor.up_to(end):
        return label if (label := read_chemistry(cursor)).items else None


def _amount(cursor: Cursor) -> list[Node]:
    amount = cursor.take(_AMOUNT)
    if not amount:
        return []
    number = Fraction(as_row(Number(amount[1])), as_row(Number(amount[2]))) if amount[1] else Number(amount[0])
    return [number, _THIN] if cursor.take(r" *(?=[A-Za-z(\[])(?!v\b)") else [number]


def _formula(cursor: Cursor) -> list[Node]:
    """Up to the next space, plus sign, arrow or closing bracket."""
    items: list[Node] = []
    while not cursor.peek(r"[\s+,)\]}]|$") and not cursor.peek(_ARROW):
        if bond := cursor.take(r"[-=#*.·]"):
            items += [Symbol(_BONDS[bond[0]]), *_amount(cursor)]
        else:
            items.append(_scripted(_part(cursor), cursor))
    return items


def _part(cursor: Cursor) -> Node:
    if cursor.peek(_SUPERSCRIPT) or (cursor.peek("_") and cursor.peek(_SUBSCRIPT)):
        return Row()  # an isotope's numbers come first
    if letters := cursor.take(_LETTERS):
        return Text(letters[0])
    if opener := cursor.take(r"[(\[]"):
        closer = signs.PARTNERS[opener[0]]
        with cursor.deeper():
            body = Row(tuple(_amount(cursor) + _formula(cursor)))
        if not cursor.take(re.escape(closer)):
            raise never_closed(opener, closer)
        return Brackets(opener[0], body, closer)
    if words := cursor.take(r"(?:\\text)?\{([^{}\\]+)\}|([°%/:?]|__+|[0-9]+)"):
        return Text(words[1] or words[2])
    token = cursor.take(r"\\[A-Za-z]+|.")
    assert token  # the caller has looked
    if token[0].startswith("\\") and token[0][1:] in signs.SIGNS:
        return symbol(signs.SIGNS[token[0][1:]])
    hint = "write it like \\ce{2H2 + O2 -> 2H2O} or \\ce{SO4^2-}, with any words in braces"
    raise BadMaths(f"{quoted(token[0])} means nothing at this place in \\ce", hint, token.span())


def _scripted(base: Node, cursor: Cursor) -> Node:
    above = cursor.take(_SUPERSCRIPT)
    below = cursor.take(_SUBSCRIPT)
    above = above or cursor.take(_SUPERSCRIPT) or cursor.take(_CHARGE)
    return Scripts(base, _script(above), _script(below)) if above or below else base


def _script(found: re.Match[str] | None) -> Row | None:
    if not found:
        return None
    typed = found[found.lastindex or 0].replace("-", "−")
    parts = re.findall(r"[0-9]+|[+−]|[^0-9+−]+", typed)
    return Row(tuple(_script_part(part) for part in parts))


def _script_part(part: str) -> Node:
    if part.isdecimal():
        return Number(part)
    return Symbol(part) if part in "+−" else Text(part)
