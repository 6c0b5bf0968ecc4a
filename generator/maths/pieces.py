"""Joins what was read side by side into a row: slashes become fractions, and a leading minus becomes a sign."""

import re
from dataclasses import replace
from typing import NamedTuple

from generator.maths import signs
from generator.maths.cursor import BadMaths, Cursor
from generator.maths.tree import Arrow, Brackets, Fraction, Node, Number, Row, Scripts, Space, Symbol, Text

SLASH = Symbol("/")
_ENDINGS = (Symbol("."), Symbol("?"), Symbol("…"))


class Piece(NamedTuple):
    node: Node
    span: tuple[int, int]
    after_space: bool


def symbol(character: str) -> Symbol:
    """Latin letters and small Greek ones are italic."""
    is_italic = bool(re.fullmatch("[A-Za-zα-ωϑϕϵ]", character))
    return Symbol(character, signs.SPACINGS.get(character, "ordinary"), is_italic)


def as_row(node: Node) -> Row:
    return node if isinstance(node, Row) else Row((node,))


def unwrapped(node: Node) -> Row:
    """Round brackets that only show how far a part reaches are not printed."""
    if isinstance(node, Brackets) and node.left + node.right == "()":
        return node.body
    return as_row(node)


def is_factor(node: Node) -> bool:
    if isinstance(node, Scripts):
        return is_factor(node.base)
    if isinstance(node, Symbol):
        return node.spacing in ("ordinary", "operator") and node != SLASH
    return not isinstance(node, Space | Arrow)


def joined(nodes: list[Node]) -> Row:
    items: list[Node] = []
    last: Node | None = None
    for node in nodes:
        follows_operator = isinstance(last, Symbol) and last.spacing == "operator"
        is_sign = last is None or follows_operator or not is_factor(last)
        if is_sign and isinstance(node, Symbol) and node.spacing == "binary":
            items.append(replace(node, spacing="ordinary"))
        else:
            items.append(node)
        if not isinstance(node, Space):
            last = node
    return Row(tuple(items))


def with_fractions(pieces: list[Piece], cursor: Cursor) -> list[Node]:
    """A slash stacks all that touches it on each side. But 1/2x is half of x."""
    done: list[Piece] = []
    rest = pieces[::-1]
    chained = 0  # as in a/b/c
    while rest:
        piece = rest.pop()
        if piece.node != SLASH:
            done.append(piece)
            chained = 0
            continue
        if done and rest and _is_words(done[-1].node) and _is_words(rest[-1].node):  # a unit, like m/s
            done.append(piece)
            continue
        top = _take_top(done)
        if len(top) == 1 and done and _is_mixed_number_gap(done, top[0]):
            done.pop()
        is_number = len(top) == 1 and isinstance(top[0].node, Number)
        bottom = _take_bottom(rest, is_number)
        if not top or not bottom:
            side = "after" if top else "before"
            raise BadMaths(f"this / has nothing {side} it", "write a fraction like 3/4 or (a+b)/2", piece.span)
        chained += 1
        with cursor.deeper(chained):
            done.append(top[0]._replace(node=Fraction(_part(top), _part(bottom))))
    return [piece.node for piece in done]


def _is_mixed_number_gap(done: list[Piece], top: Piece) -> bool:
    """The space in "2 1/2" only parts the numbers."""
    return isinstance(done[-1].node, Space) and done[-1].span == top.span


def _is_words(node: Node) -> bool:
    base = node.base if isinstance(node, Scripts) else node
    return isinstance(base, Text) and len(base.text.strip()) <= len("mol") and base.text.strip().isalpha()


def _take_top(done: list[Piece]) -> list[Piece]:
    top: list[Piece] = []
    while done and is_factor(done[-1].node) and not (top and top[0].after_space):
        top.insert(0, done.pop())
    return top


def _take_bottom(rest: list[Piece], is_under_number: bool) -> list[Piece]:
    sign = [rest.pop()] if rest and rest[-1].node == symbol("−") else []
    factors: list[Piece] = []
    while rest and is_factor(rest[-1].node) and not (factors and _ends_bottom(factors, rest[-1], is_under_number)):
        factors.append(rest.pop())
    return sign + factors if factors else []


def _ends_bottom(factors: list[Piece], following: Piece, is_under_number: bool) -> bool:
    last = factors[-1].node
    if isinstance(last, Symbol) and last.spacing == "operator":  # 1/sin x
        return False
    if following.after_space or isinstance(following.node, Text) or following.node in _ENDINGS:
        return True
    return is_under_number and len(factors) == 1 and isinstance(last, Number) and following.node != Symbol("!")


def _part(pieces: list[Piece]) -> Row:
    return unwrapped(pieces[0].node) if len(pieces) == 1 else joined([piece.node for piece in pieces])
