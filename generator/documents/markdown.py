"""Markdown to blocks, each with its line in the file that was typed."""

import re
from collections.abc import Iterator

from markdown_it.tree import SyntaxTreeNode

from generator.art.icons import icon_name
from generator.art.pictures import Pictures
from generator.diagnostics import Fault, Position, Source, plural, quoted
from generator.documents.blocks import Block, Body, Break, Heading, ItemList, Quote, RichText, Table, plain
from generator.documents.dialect import parse_markdown
from generator.documents.figures import illustration
from generator.documents.inline import NEW_LINE, PictureName, Slots, inlines
from generator.documents.misreadings import check_markdown
from generator.documents.parts import Part
from generator.documents.pen import Pen
from generator.expressions.script import line_position
from generator.text.markup import Paragraph, Span

_DEEPEST = 8


class MarkdownReader:
    def __init__(
        self, source: Source, lines: list[tuple[str, int]], slots: Slots, pictures: Pictures, pen: Pen
    ) -> None:
        self._source = source
        self._lines = lines
        self._slots = slots
        self._pictures = pictures
        self._pen = pen
        self._problems = pen.problems

    def read(self) -> list[Block]:
        tree = parse_markdown([text for text, _ in self._lines])
        check_markdown(tree, self._source, self._lines, self._problems)
        return self._blocks(tree, 0)

    def _at(self, node: SyntaxTreeNode, further: int = 0, part: str = "") -> Position:
        while node.parent and not node.map:
            node = node.parent
        index = min(node.map[0] + further if node.map else 0, len(self._lines) - 1)
        return line_position(self._source, self._lines[index][1], part)

    def _blocks(self, parent: SyntaxTreeNode, depth: int) -> list[Block]:
        blocks: list[Block] = []
        for node in parent.children:
            with self._problems.at(self._at(node)):
                if depth > _DEEPEST:
                    message = f"lists and quotes are nested deeper here than the limit of {_DEEPEST}"
                    raise Fault("limit", message, "put fewer inside one another")
                blocks += self._block(node, depth)
        return blocks

    def _block(self, node: SyntaxTreeNode, depth: int) -> Iterator[Block]:
        match node.type:
            case "heading":
                yield Heading(self._words(node), max(int(node.tag[1]), 3 if depth else 1))
            case "paragraph":
                yield from self._inline(node)
            case "blockquote":
                yield Quote(self._blocks(node, depth + 1))
            case "bullet_list" | "ordered_list":
                first = int(node.attrs.get("start", 1))
                entries = [
                    ("•" if node.type == "bullet_list" else f"{number}.", self._blocks(item, depth + 1))
                    for number, item in enumerate(node.children, first)
                ]
                yield ItemList(entries, self._at(node))
            case "table":
                yield self._table(node)
            case "hr":
                yield Break(new_page=False)
            case _:  # code, and lines that were indented like it
                at = self._at(node)
                lines = self._slots.filled(node.content).splitlines()
                yield Body(RichText([each for text in lines for each in plain(text, at).paragraphs], at))

    def _table(self, node: SyntaxTreeNode) -> Table:
        header, *rows = (row for part in node.children for row in part.children)
        for row in rows:
            typed = self._lines[row.map[0]][0].lstrip("> \t").removeprefix("|") if row.map else ""
            if any(cell.strip() for cell in re.split(r"(?<!\\)\|", typed)[len(header.children) :]):
                columns = plural(len(header.children), "column")
                message = f"this row has more than the table's {columns}, so its end would be lost"
                self._problems.error("not-printed", message, "add a heading, or write \\| for a bar", self._at(row))
        aligns = [str(cell.attrs.get("style", "")).partition(":")[2] or "start" for cell in header.children]
        cells = [[self._words(cell) for cell in row.children] for row in (header, *rows)]
        return Table(cells[0], cells[1:], aligns)

    def _words(self, node: SyntaxTreeNode) -> RichText:
        blocks = list(self._inline(node))
        if len(blocks) > 1 or not all(isinstance(block, Body) for block in blocks):
            message = "a picture or a ready-made part cannot go in a heading or a table"
            raise Fault("bad-expression", message, "put it on a line of its own")
        return blocks[0].words if blocks and isinstance(blocks[0], Body) else RichText([], self._at(node))

    def _inline(self, node: SyntaxTreeNode) -> Iterator[Block]:
        def dead_link(address: str) -> None:
            message = f"{quoted(address)} is not a web or mail address, so it prints as text"
            hint = "start a link with https:// or mailto:"
            self._problems.warning("dead-link", message, hint, self._at(node, part=address))

        token = node.children[0].token
        paragraphs: list[list[Span]] = [[]]
        for piece, further in inlines((token and token.children) or [], self._slots, dead_link):
            if piece is NEW_LINE:
                paragraphs.append([])
            elif isinstance(piece, Span) and not piece.is_icon:
                paragraphs[-1].append(piece)
            elif isinstance(piece, Span):
                with self._problems.at(self._at(node, further, piece.text)):
                    paragraphs[-1].append(piece._replace(text=icon_name(piece.text)))
            else:
                yield from _body(paragraphs, self._at(node))
                paragraphs = [[]]
                yield from self._inserted(piece, node, further)
        yield from _body(paragraphs, self._at(node))

    def _inserted(self, piece: Part | PictureName, node: SyntaxTreeNode, further: int) -> list[Block]:
        if isinstance(piece, Part):
            return piece.blocks(self._at(node, further))
        at = self._at(node, further, piece.file)
        with self._problems.at(at):
            return [illustration(self._pictures.open(piece.file), plain(piece.caption, at), self._pen)]
        return []


def _body(lines: list[list[Span]], at: Position) -> Iterator[Body]:
    paragraphs = []
    for spans in lines:
        while spans and not spans[0].text.strip():
            spans = spans[1:]
        if spans:
            paragraphs.append(Paragraph(tuple(spans)))
    if paragraphs:
        yield Body(RichText(paragraphs, at))
