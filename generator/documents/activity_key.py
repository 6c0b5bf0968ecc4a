"""An activity's key, as blocks."""

from collections.abc import Iterator, Sequence

from generator.activities import key as keys
from generator.activities.convert import MadeActivity
from generator.activities.rows import Side
from generator.deck.model import Deck
from generator.diagnostics import Position
from generator.documents.blocks import Block, Body, Heading, ItemList, RichText, Table, english, marked, plain
from generator.documents.thumbnails import Thumbnails

_HANDWRITING = 22.0  # the height of a row to write in
_SIZE_FOR_MATHS = 12.0  # fractions and powers are smaller than the text around them


class KeyBlocks:
    def __init__(self, deck: Deck, thumbnails: Thumbnails) -> None:
        self._deck = deck
        self._thumbnails = thumbnails
        self._at = Position(deck.places.start.source)

    def key(self, made: MadeActivity, key: keys.Key) -> Iterator[Block]:
        at = self._at
        yield self._title(f"{made.activity.title}: key")
        yield Heading(english(plain("How to play", at)), 2)
        steps = enumerate(made.game.how_to_play, 1)
        yield ItemList([(f"{number}.", [Body(english(marked(step, at)))]) for number, step in steps], at)
        yield from self._sections(key.sections)

    def _title(self, subtitle: str) -> Heading:
        title = marked(self._deck.title, self._deck.places.value("title"), self._deck.maths)
        return Heading(title, 1, english(marked(subtitle, self._at)))

    def _sections(self, sections: Sequence[keys.Section]) -> Iterator[Block]:
        for heading, parts in sections:
            if heading:
                yield Heading(english(marked(heading, self._at)), 2)
            for part in parts:
                yield Body(english(marked(part, self._at))) if isinstance(part, str) else self.table(part)

    def table(self, table: keys.Table) -> Table:
        pictures = {
            (row, column): picture
            for row, cells in enumerate(table.rows)
            for column, cell in enumerate(cells)
            if isinstance(cell, Side) and (picture := self._thumbnails.of(cell.image, cell.icon))
        }
        headings = table.headings or [""] * max(map(len, table.rows), default=1)
        rows = [[self._words(cell) for cell in cells] for cells in table.rows]
        spans = (span for cells in rows for cell in cells for line in cell.paragraphs for span in line.spans)
        has_maths = any(span.formula is not None for span in spans)
        return Table(
            [english(marked(heading, self._at)) for heading in headings],
            rows,
            ["start"] * len(headings),
            has_header=bool(table.headings),
            pictures=pictures,
            shares=table.widths,
            row_height=_HANDWRITING if table.to_write_in else 0,
            text_size=_SIZE_FOR_MATHS if has_maths else Table.text_size,
        )

    def _words(self, cell: keys.Cell) -> RichText:
        if isinstance(cell, Side):
            return marked(cell.text, cell.position, self._deck.maths)
        return english(marked(cell, self._at))
