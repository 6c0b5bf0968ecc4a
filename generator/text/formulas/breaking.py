"""Formulas as words of a paragraph, with the places where a line may end inside one."""

from collections.abc import Iterator

from generator.frame.roles import Formula
from generator.geometry import add_up
from generator.maths.plain import plain_form
from generator.maths.spoken import spoken
from generator.maths.tree import Node, Row
from generator.text.catalog import Catalog
from generator.text.formulas.block import Block
from generator.text.formulas.glyphs import Glyphs
from generator.text.formulas.setter import Setter, Style
from generator.text.formulas.spacing import gap_between, spacing_of
from generator.text.shaping import Typeface
from generator.text.words import InlineFormula, Word

_LONGEST_UNBROKEN = 11  # in ems. Text shrinks to keep a shorter formula on one line, and breaks it only if that fails


def formula_words(formula: Row, typeface: Typeface, level: int, catalog: Catalog) -> list[Word]:
    """Raises a Fault if no font has one of its characters."""
    setter = Setter(Glyphs(catalog, typeface))
    role = Formula(spoken(formula))
    level += level % 2  # it reads from left to right in any language
    terms = list(_terms(formula))
    parts = []
    for index, term in enumerate(terms):
        block = setter.block(Row(term), Style())
        block = block._replace(width=block.width + block.lean).with_margin()
        part = Word((InlineFormula(block, role, level, plain_form(Row(term))),), block.width)
        if index + 1 < len(terms):
            part.space_width = gap_between(term[-1], terms[index + 1][0], in_script=False)
            part.spaces = (InlineFormula(Block(part.space_width), role, level, ""),)
        parts.append(part)
    is_long = add_up(part.width + part.space_width for part in parts) > _LONGEST_UNBROKEN
    words = parts[:1]
    for before, part in zip(terms, parts[1:], strict=False):
        is_full = words[-1].width + part.width > _LONGEST_UNBROKEN
        if is_full or (is_long and spacing_of(before[-1]) == "relation"):
            words.append(part)
        else:
            words[-1] = words[-1].joined(part, may_part=True)
    return words


def _terms(formula: Row) -> Iterator[tuple[Node, ...]]:
    """The stretches that are never broken. Each but the last ends with a relation or an operator like +."""
    nodes = tuple(_opened(formula))
    start = 0
    for index in range(1, len(nodes)):
        follows_sign = spacing_of(nodes[index - 1]) in ("relation", "binary")
        if follows_sign and spacing_of(nodes[index]) not in ("relation", "punctuation", "close"):
            yield nodes[start:index]
            start = index
    yield nodes[start:]


def _opened(row: Row) -> Iterator[Node]:
    """A reaction is a row inside the formula's. A row of one is left alone: that is how {,} loses its gap."""
    for node in row.items:
        if isinstance(node, Row) and len(node.items) > 1:
            yield from _opened(node)
        else:
            yield node
