"""Blocks to finished pages: title, contents, columns and page numbers."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from generator.diagnostics import Position
from generator.documents.blocks import Block, ColumnBreak, Figure, Heading, Table, plain
from generator.documents.compose import Composer
from generator.documents.flow import GUTTER, Passage, flow
from generator.documents.pen import GREY, Pen, TextStyle
from generator.frame import Bookmark, Frame, Group, Link, line, roles
from generator.geometry import MM, Rect, Size

# A shorter document is quicker to leaf through than to look up.
_PAGES_FOR_CONTENTS = 7
_NARROWEST_COLUMN = 78 * MM
_FOOTER = TextStyle(8, GREY)


def paginate(
    blocks: Sequence[Block], page: Size, footer: str, pen: Pen, at: Position, wide_text: bool = False
) -> list[Frame]:
    """`blocks` begin with the title. With `wide_text` only tables are in columns, so each starts level in both."""
    margin = min(15 * MM, page.width / 12)
    area = Rect(margin, margin, page.width - 2 * margin, page.height - 2 * margin - 4 * MM)
    composer = Composer(pen, area.height)
    title = list(_passages(blocks[:1], area, composer))
    arrange = _passages_with_wide_text if wide_text else _passages
    body = list(arrange(blocks[1:], area, composer))
    pages = flow(_joined([*title, *body]), area, pen.problems)
    if len(pages) >= _PAGES_FOR_CONTENTS and len(_headings(pages)) > 2 and _allows_contents(blocks[0]):
        for _ in range(2):  # the contents move the pages that they name, but their own length stays
            contents = _contents(_headings(pages), pen, at)
            listed = _passages([contents], area, composer)
            pages = flow(_joined([*title, *listed]) + _joined(body), area, pen.problems)
    name = pen.frame(plain(footer, at), area.width * 0.85, _FOOTER)
    frames = []
    for number, groups in enumerate(pages, 1):
        page_number = pen.frame(plain(f"{number} / {len(pages)}", at), area.width, _FOOTER._replace(align="right"))
        foot = [Group(area.x, area.bottom + 3 * MM, each.with_role(roles.Decoration())) for each in (name, page_number)]
        frames.append(Frame(page, (*groups, *foot)))
    return frames


def _passages(blocks: Sequence[Block], area: Rect, composer: Composer) -> Iterator[Passage]:
    """A section runs across the whole page if anything in it is too wide for a column."""
    column = (area.width - GUTTER) / 2
    sections: list[list[Block]] = []
    for block in blocks:
        if not sections or _starts_section(block, sections[-1][-1]):
            sections.append([])
        sections[-1].append(block)
    for section in sections:
        if column < _NARROWEST_COLUMN:
            unbroken = [block for block in section if not isinstance(block, ColumnBreak)]
            yield Passage(composer.strips(unbroken, area.width), 1)
        elif any(composer.needs_full_width(block, column) for block in section):
            yield Passage(composer.strips(section, area.width), 1)
        else:
            yield Passage(composer.strips(section, column), 2)


def _starts_section(block: Block, previous: Block) -> bool:
    if _is_heading(block, 2) or _is_heading(previous, 1) or _spans(previous):
        return True
    return (_spans(block) or isinstance(block, ColumnBreak)) and not isinstance(previous, Heading)


def _spans(block: Block) -> bool:
    return isinstance(block, Figure) and block.spans


def _passages_with_wide_text(blocks: Sequence[Block], area: Rect, composer: Composer) -> Iterator[Passage]:
    for are_tables, alike in groupby(blocks, lambda block: isinstance(block, Table)):
        if are_tables:
            yield from _passages(list(alike), area, composer)
        else:
            yield Passage(composer.strips(list(alike), area.width), 1)


def _allows_contents(title: Block) -> bool:
    cover = title.cover if isinstance(title, Heading) else None
    return cover is None or cover.with_contents


def _is_heading(block: Block, deepest: int) -> bool:
    return isinstance(block, Heading) and block.level <= deepest


def _joined(passages: Sequence[Passage]) -> list[Passage]:
    joined: list[Passage] = []
    for strips, columns in passages:
        if not joined or joined[-1].columns != columns:
            joined.append(Passage([], columns))
        joined[-1].strips.extend(strips)
    return joined


def _headings(pages: list[list[Group]]) -> list[tuple[Bookmark, int]]:
    found = [
        (item, number)
        for number, groups in enumerate(pages, 1)
        for group in groups
        for item in group.frame.items
        if isinstance(item, Bookmark) and item.level <= 2
    ]
    return found[1:]  # without the title


def _contents(headings: list[tuple[Bookmark, int]], pen: Pen, at: Position) -> Figure:
    def draw(width: float, _: float) -> list[Frame]:
        title = pen.frame(plain("Contents", at), width, pen.titling(11.5))
        rows = [
            Frame(Size(width, title.size.height + 8), (Group(0, 6, title),), role=roles.Heading(2, is_english=True))
        ]
        contents = roles.List()
        for mark, number in headings:
            words = pen.frame(plain(mark.title or "…", at, bold=mark.level == 1), width - 24, TextStyle(9.5))
            page_number = pen.frame(plain(str(number), at), width, TextStyle(9.5, align="right"))
            height = words.size.height + 2
            rule = line((0, height - 1), (width, height - 1), GREY, 0.3, dash=1)
            link = Link(Rect(0, 0, width, height), f"#{mark.name}")
            rows.append(
                Frame(
                    Size(width, height),
                    (Group(0, 0, words), Group(0, 0, page_number), rule, link),
                    words.baseline,
                    roles.ListItem(contents),
                )
            )
        return rows

    return Figure(draw, at, gap=0.5)
