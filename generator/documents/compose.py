"""Blocks to strips."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.art.icons import find_icon
from generator.documents.blocks import (
    NOWHERE,
    Block,
    Body,
    Break,
    ColumnBreak,
    Cover,
    Figure,
    Heading,
    ItemList,
    Quote,
    Table,
    plain,
    text_of,
)
from generator.documents.cover import cover_frame
from generator.documents.pen import Pen, TextStyle
from generator.documents.strips import Strip, held_together
from generator.documents.style import band_items
from generator.documents.tables import column_needs, table_strips
from generator.frame import Bookmark, Frame, Group, Item, Rectangle, Symbol, line, roles
from generator.geometry import Rect, Size, add_up
from generator.text.direction import runs_backwards

_BODY = TextStyle()
_QUOTE_PADDING = 7.0
_HEADING_SIZES = {2: 15, 3: 12}
_TABLE_SQUEEZE = 1.15  # a table that would like this much more than a column still gets only a column
_LONGEST_INTRODUCTION = 3  # lines of a paragraph that stays with the table under it
_FIGURE_SHARE = 0.6  # the most of a page's height that one row of a figure takes


class Composer:
    def __init__(self, pen: Pen, page_height: float) -> None:
        self._pen = pen
        self._page_height = page_height
        self._headings = 0

    def needs_full_width(self, block: Block, column: float) -> bool:
        if isinstance(block, Table):
            needs = column_needs(block, self._pen)
            least = add_up(need.least for need in needs)
            most = add_up(need.most for need in needs)
            enlarged = block.text_size / Table.text_size  # larger text may wrap more, so it takes no more paper
            return least > column or most > _TABLE_SQUEEZE * column * enlarged
        return (isinstance(block, Figure) and block.wide) or (isinstance(block, Heading) and block.level == 1)

    def strips(self, blocks: Sequence[Block], width: float, style: TextStyle = _BODY) -> list[Strip]:
        made: list[Strip] = []
        for index, block in enumerate(blocks):
            strips = list(self._block(block, width, style))
            if strips and made and isinstance(blocks[index - 1], Heading) and not isinstance(block, Heading):
                strips[0] = replace(strips[0], before=4)
            is_above_table = index + 1 < len(blocks) and isinstance(blocks[index + 1], Table)
            introduces = is_above_table and len(strips) <= _LONGEST_INTRODUCTION
            if strips and isinstance(block, Body) and (introduces or text_of(block.words).endswith(":")):
                strips[-1] = replace(strips[-1], with_next=True)
            made += strips
        return made

    def _block(self, block: Block, width: float, style: TextStyle) -> Iterator[Strip]:
        pen = self._pen
        match block:
            case Heading():
                yield self._heading(block, width)
            case Body(words):
                paragraph = roles.Paragraph(words.is_english)
                lines = [Strip(each.with_role(paragraph), words.at) for each in pen.lines(words, width, style)]
                yield from held_together(lines, 5)
            case ItemList():
                yield from self._item_list(block, width, style)
            case Quote(blocks):
                yield from self._quote(blocks, width, style)
            case Table():
                yield from table_strips(block, width, pen)
            case Figure(draw, at):
                frames = draw(width, self._page_height * _FIGURE_SHARE)
                rows = [Strip(frame, at, before=block.gap) for frame in frames]
                yield from held_together(rows, block.gap, block.together)
            case Cover():
                hint = "put it once, on a line of its own under the first # heading"
                pen.problems.error("bad-expression", "a cover must come right after the title", hint, block.at)
            case ColumnBreak(new_page):
                yield Strip(Frame(Size(width, 0), ()), NOWHERE, with_next=True, new_page=new_page, new_column=True)
            case Break(new_page=True):
                yield Strip(Frame(Size(width, 0), ()), NOWHERE, with_next=True, new_page=True)
            case Break():
                rule = line((0, 2), (width, 2), pen.color, 0.5)
                yield Strip(Frame(Size(width, 5), (rule,), role=roles.Decoration()), NOWHERE, before=7)

    def _heading(self, heading: Heading, width: float) -> Strip:
        pen = self._pen
        level = heading.level
        self._headings += 1
        mark = Bookmark(str(self._headings), text_of(heading.words), level)
        if heading.cover:
            return Strip(cover_frame(heading, heading.cover, width, mark, pen), heading.words.at, new_page=True)
        if level == 1:
            return Strip(self._band(heading, width, mark), heading.words.at, with_next=True, new_page=True)
        words = pen.frame(heading.words, width, pen.titling(_HEADING_SIZES.get(level, _BODY.size)))
        height = words.size.height + (2.5 if level == 2 else 0)
        rule = (line((0, height - 0.5), (width, height - 0.5), pen.color, 0.9),) if level == 2 else ()
        role = roles.Heading(level, heading.words.is_english)
        frame = Frame(Size(width, height), (mark, Group(0, 0, words), *rule), words.baseline, role)
        return Strip(frame, heading.words.at, before=12 if level == 2 else 8, with_next=True)

    def _band(self, heading: Heading, width: float, mark: Bookmark) -> Frame:
        pen = self._pen
        is_title = heading.subtitle is not None
        side = 46.0 if is_title else 26.0  # of the icon
        padding = 12.0 if is_title else 8.0
        room = width - side - 42
        ink = pen.style.band.title_color
        title = pen.frame(heading.words, room, pen.titling(28 if is_title else 19, ink))
        lines = [title.with_role(roles.Heading(1, heading.words.is_english))]
        if heading.subtitle:
            subtitle = pen.frame(heading.subtitle, room, TextStyle(10.5, ink, bold=True))
            lines.append(subtitle.with_role(roles.Paragraph(heading.subtitle.is_english)))
        used = add_up(each.size.height for each in lines)
        height = max(used, side) + 2 * padding
        items: list[Item] = [mark, *band_items(pen.style.band, Size(width, height))]
        y = (height - used) / 2
        for each in lines:
            items.append(Group(14, y, each))
            y += each.size.height
        items.append(Symbol(width - side - 14, (height - side) / 2, side, ink, find_icon(pen.style.icon)))
        return Frame(Size(width, height), tuple(items))

    def _item_list(self, item_list: ItemList, width: float, style: TextStyle) -> Iterator[Strip]:
        longest = max(len(marker) for marker, _ in item_list.items)
        indent = style.size * (0.55 + 0.45 * longest)
        marking = style._replace(color=self._pen.color, bold=True, italic=False)
        first_marker, _ = item_list.items[0]
        whole_list = roles.List(is_numbered=first_marker[0].isdigit())
        for number, (marker, blocks) in enumerate(item_list.items):
            opening = blocks[0].words if blocks and isinstance(blocks[0], Body) else None
            backwards = opening is not None and runs_backwards(text_of(opening))
            bullet = self._pen.frame(plain(f"\u200f{marker}" if backwards else marker, item_list.at), indent, marking)
            shift = 0.0 if backwards else indent
            bullet_x = width - indent if backwards else 0.0
            first, *rest = self.strips(blocks, width - indent, style) or [Strip(Frame(bullet.size, ()), item_list.at)]
            # Something tall in the first line lowers its baseline, and the bullet goes down with it.
            bullet_y = max(first.frame.ascent - bullet.ascent, 0) if opening else 0
            item = roles.ListItem(whole_list)
            first = first.inside(item, shift, width, Group(bullet_x, bullet_y, bullet.with_role(roles.Label())))
            yield replace(first, before=2.2 if number else 3.5)
            yield from (strip.inside(item, shift, width) for strip in rest)

    def _quote(self, blocks: list[Block], width: float, style: TextStyle) -> Iterator[Strip]:
        """A box to read aloud. Each strip carries its own part of the box, so it can go on over a page."""
        inner = self.strips(blocks, width - 2 * _QUOTE_PADDING - 3, style._replace(italic=True))
        quote = roles.Quote()
        boxed = []
        for index, strip in enumerate(inner):
            above = strip.before if index else _QUOTE_PADDING
            is_last = index == len(inner) - 1
            height = above + strip.height + (_QUOTE_PADDING if is_last else 0)
            drawn = height if is_last else height + 0.4  # overlapping, so that no seam shows
            items = (
                Rectangle(Rect(0, 0, width, drawn), self._pen.tint),
                line((1.25, 0), (1.25, drawn), self._pen.color, 2.5),
                Group(_QUOTE_PADDING + 3, above, strip.frame),
            )
            boxed.append(Strip(Frame(Size(width, height), items, role=quote), strip.at, with_next=strip.with_next))
        return held_together(boxed, 8, ends=5)
