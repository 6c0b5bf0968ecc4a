"""A formula's tree to a block, by the measures of the font's MATH table.

The table's sizes for scripts are made for books. These are larger, for cards that are read across a desk.
"""

from typing import NamedTuple, assert_never

from generator.maths import tree
from generator.text.formulas.block import Block, bar, overlaid, side_by_side
from generator.text.formulas.glyphs import Glyphs
from generator.text.formulas.spacing import gap_between

_FRACTION_SIZE = 0.86  # these two are shares of the size around them
_SCRIPT_SIZE = 0.72
_SMALLEST_SIZE = 0.62
# The rest are in ems.
_BAR_OVERHANG = 0.08
_BESIDE_FRACTION = 0.08
_FRACTION_GAP = 0.13
_DIGIT_HEIGHT = 0.66
_TAIL_DEPTH = 0.06  # a numerator keeps this much room below, so that those with and without tails nearly line up
_BRACKET_SHORTFALL = 0.22  # how much lower a bracket may be than what it holds
_POWER_RISE = 0.35  # any higher, and pdftotext would read a power as a line of its own
_DEEPEST_POWER = 0.43  # how far below the top of its base a power may stand
_AFTER_SCRIPT = 0.015  # with more, pdftotext would read a space inside H2O
_AFTER_ROOT = 0.06
_ACCENT_GAP = 0.1
_BAR_INSET = 0.03  # so that the bars of two neighbours do not join
_DOT_SIZE = 1.3  # the font's dot is too faint for a recurring decimal
_BESIDE_ARROW_LABEL = 0.4
_LARGE_OPERATOR_HEIGHT = 0.9
_ACCENTS = {"dot": "\u0307", "double-dot": "\u0308", "hat": "\u0302", "tilde": "\u0303"}
_ARROWS = {"arrow": "\u20d7", "two-way-arrow": "\u20e1"}


class Style(NamedTuple):
    size: float = 1
    in_script: bool = False

    @property
    def of_script(self) -> "Style":
        return Style(max(self.size * _SCRIPT_SIZE, _SMALLEST_SIZE), True)

    @property
    def of_fraction(self) -> "Style":
        return self._replace(size=max(self.size * _FRACTION_SIZE, _SMALLEST_SIZE))


class Setter:
    def __init__(self, glyphs: Glyphs) -> None:
        self._glyphs = glyphs

    def block(self, node: tree.Node, style: Style) -> Block:
        """Raises a Fault if no font has one of its characters."""
        match node:
            case tree.Row():
                return self._row(node, style)
            case tree.Symbol():
                return self._symbol(node, style)
            case tree.Number():
                return self._glyphs.words(node.text, style.size, node.bold)
            case tree.Text():
                return self._glyphs.words(node.text, style.size, node.bold, node.italic)
            case tree.Space():
                return Block(node.ems * style.size)
            case tree.Fraction():
                return self._fraction(node, style)
            case tree.Scripts():
                return self._scripts(node, style)
            case tree.Root():
                return self._root(node, style)
            case tree.Brackets():
                return self._brackets(node, style)
            case tree.Accent():
                return self._accent(node, style)
            case tree.Arrow():
                return self._arrow(node, style)
            case _:
                assert_never(node)

    def _row(self, row: tree.Row, style: Style) -> Block:
        blocks: list[Block] = []
        for index, node in enumerate(row.items):
            if index:
                gap = gap_between(row.items[index - 1], node, style.in_script) * style.size
                is_italic = isinstance(node, tree.Symbol) and node.italic
                blocks.append(Block(gap if is_italic else gap + blocks[-1].lean))
            blocks.append(self.block(node, style))
        return side_by_side(blocks)

    def _upright(self, node: tree.Node, style: Style) -> Block:
        """Wide enough for a last letter that leans."""
        block = self.block(node, style)
        return block._replace(width=block.width + block.lean, lean=0)

    def _symbol(self, symbol: tree.Symbol, style: Style) -> Block:
        if len(symbol.text) != 1:
            return self._glyphs.words(symbol.text, style.size, symbol.bold, symbol.italic)
        if symbol.spacing == "operator" and not symbol.text.isalpha():
            return self._on_axis(self._glyphs.tall(symbol.text, style.size, _LARGE_OPERATOR_HEIGHT * style.size), style)
        return self._glyphs.symbol(symbol.text, style.size, symbol.bold, symbol.italic)

    def _on_axis(self, block: Block, style: Style) -> Block:
        """With its middle at the height of a minus sign."""
        axis = self._glyphs.constant("AXIS_HEIGHT", style.size)
        return block.moved(up=axis - (block.ascent - block.descent) / 2)

    def _fraction(self, fraction: tree.Fraction, style: Style) -> Block:
        size = style.size
        inner = style.of_fraction
        top = self._upright(fraction.numerator, inner)
        bottom = self._upright(fraction.denominator, inner)
        width = max(top.width, bottom.width) + 2 * _BAR_OVERHANG * size
        line = self._on_axis(bar(width, self._glyphs.constant("FRACTION_RULE_THICKNESS", size)), style)
        gap = _FRACTION_GAP * size
        rise = line.ascent + gap + max(top.descent - _TAIL_DEPTH * size, 0)
        drop = line.descent + gap + max(bottom.ascent, _DIGIT_HEIGHT * inner.size)
        stack = overlaid(top.centred(width, rise), bottom.centred(width, -drop))
        if not fraction.has_bar:
            return stack
        return overlaid(stack, line).centred(width + 2 * _BESIDE_FRACTION * size)

    def _scripts(self, scripts: tree.Scripts, style: Style) -> Block:
        base = self.block(scripts.base, style)
        if scripts.stacked:
            return self._stacked(base, scripts.superscript, scripts.subscript, style)

        def constant(name: str) -> float:
            return self._glyphs.constant(name, style.size)

        upper = self._upright(scripts.superscript or tree.Row(), style.of_script)
        lower = self._upright(scripts.subscript or tree.Row(), style.of_script)
        rise = max(
            _POWER_RISE * style.size,
            upper.descent + constant("SUPERSCRIPT_BOTTOM_MIN"),
            base.ascent - _DEEPEST_POWER * style.size,
        )
        drop = max(constant("SUBSCRIPT_SHIFT_DOWN"), base.descent, lower.ascent - constant("SUBSCRIPT_TOP_MAX"))
        if upper.marks and lower.marks:
            gap = (rise - upper.descent) - (lower.ascent - drop)
            lacking = max(constant("SUB_SUPERSCRIPT_GAP_MIN") - gap, 0)
            rise += lacking / 2
            drop += lacking / 2
        if not base.marks:  # an isotope's numbers end together, at its symbol
            width = max(upper.width, lower.width)
            upper = upper.moved(width - upper.width)
            lower = lower.moved(width - lower.width)
        placed = (lower.moved(base.width, -drop), upper.moved(base.width + base.lean, rise))
        whole = overlaid(base, *(script for script in placed if script.marks))
        return whole._replace(width=whole.width + _AFTER_SCRIPT * style.size)

    def _stacked(self, base: Block, above: tree.Row | None, below: tree.Row | None, style: Style) -> Block:
        upper = self._upright(above or tree.Row(), style.of_script)
        lower = self._upright(below or tree.Row(), style.of_script)
        width = max(base.width, upper.width, lower.width)
        rise = base.ascent + self._glyphs.constant("UPPER_LIMIT_GAP_MIN", style.size) + upper.descent
        drop = base.descent + self._glyphs.constant("LOWER_LIMIT_GAP_MIN", style.size) + lower.ascent
        placed = (lower.centred(width, -drop), upper.centred(width, rise))
        return overlaid(base.centred(width), *(limit for limit in placed if limit.marks))

    def _root(self, root: tree.Root, style: Style) -> Block:
        size = style.size
        body = self._upright(root.body, style)
        body = body.centred(body.width + _BAR_OVERHANG * size)
        gap = self._glyphs.constant("RADICAL_VERTICAL_GAP", size)
        thickness = self._glyphs.constant("RADICAL_RULE_THICKNESS", size)
        top = max(body.ascent, _DIGIT_HEIGHT * size) + gap + thickness
        sign = self._glyphs.tall("√", size, top + body.descent)
        top += (sign.height - top - body.descent) / 3  # most of the sign's spare height goes below
        sign = sign.moved(up=top - sign.ascent)
        roof = bar(body.width, thickness).moved(sign.width, top - thickness)
        whole = overlaid(sign, roof, body.moved(sign.width))
        whole = whole._replace(width=whole.width + _AFTER_ROOT * size)
        if not root.index:
            return whole
        index = self._upright(root.index, style.of_script.of_script)
        start = max(index.width + self._glyphs.constant("RADICAL_KERN_AFTER_DEGREE", size) + _BAR_INSET * size, 0)
        rise = top - sign.height + self._glyphs.index_height * sign.height + index.descent
        return overlaid(index.moved(up=rise), whole.moved(start))

    def _brackets(self, brackets: tree.Brackets, style: Style) -> Block:
        body = self._upright(brackets.body, style)
        axis = self._glyphs.constant("AXIS_HEIGHT", style.size)
        height = 2 * max(body.ascent - axis, body.descent + axis) - _BRACKET_SHORTFALL * style.size

        def bracket(character: str) -> Block:
            if not character:
                return Block()
            return self._on_axis(self._glyphs.tall(character, style.size, height), style)

        return side_by_side((bracket(brackets.left), body, bracket(brackets.right)))

    def _accent(self, accent: tree.Accent, style: Style) -> Block:
        size = style.size
        body = self.block(accent.body, style)
        if accent.mark in _ACCENTS:
            mark = self._glyphs.drawn(_ACCENTS[accent.mark], size * _DOT_SIZE if accent.mark == "dot" else size)
        elif accent.mark in _ARROWS:
            mark = self._glyphs.drawn(_ARROWS[accent.mark], size, body.width)
        else:
            thickness = self._glyphs.constant("OVERBAR_RULE_THICKNESS", size)
            mark = bar(max(body.width - 2 * _BAR_INSET * size, thickness), thickness)
        if accent.mark == "underline":
            return overlaid(body, mark.centred(body.width, -body.descent - _ACCENT_GAP * size - mark.ascent))
        middle = body.width / 2 if body.accent_x is None else body.accent_x
        mark = mark.moved(middle - mark.width / 2, body.ascent + _ACCENT_GAP * size + mark.descent)
        return overlaid(body, mark)._replace(width=body.width, lean=max(body.lean, mark.width - body.width))

    def _arrow(self, arrow: tree.Arrow, style: Style) -> Block:
        labels = [self._upright(label, style.of_script) for label in (arrow.above, arrow.below) if label]
        if not labels:
            return self._glyphs.symbol(arrow.text, style.size)
        width = max(label.width for label in labels) + 2 * _BESIDE_ARROW_LABEL * style.size
        return self._stacked(self._glyphs.drawn(arrow.text, style.size, width), arrow.above, arrow.below, style)
