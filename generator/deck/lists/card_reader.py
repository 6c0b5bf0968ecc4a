"""Makes a card of each row, once it is known what the columns are for."""

from generator.deck.lists.columns import Columns
from generator.deck.lists.guide import STUDY, Guide
from generator.deck.lists.quiz import Question, read_quiz
from generator.deck.lists.table import CardTable, start_of
from generator.deck.schema import CARD
from generator.diagnostics import Problems, quoted
from generator.source.nodes import Node, Row, Scalar, Sequence
from generator.source.schema import Entries

_Cells = dict[str, tuple[Scalar, Node]]


class CardReader:
    def __init__(self, table: CardTable, columns: Columns, guide: Guide, problems: Problems) -> None:
        self._table = table
        self._sheet = table.sheet
        self._columns = columns
        self._problems = problems
        # Other templates print every field on the front.
        self._behind_key = "explanation" if guide.template in ("", STUDY) else "back"
        self._quiz: dict[int, Question] = {}
        if (sides := columns.sides) and (sides.choices or sides.wrong):
            self._quiz = read_quiz(table, sides.back, sides.choices, sides.wrong, guide.reading, problems)
        self._pictures: dict[int, list[int]] = {}
        for row, column in sorted(self._sheet.pictures):
            self._pictures.setdefault(row, []).append(column)

    def cards(self) -> dict[int, Entries]:
        """By row. A picture alone in its row is a card too."""
        top = self._table.heading_row
        alone = [row for row in self._pictures if row > top and row not in self._sheet.rows]
        for row in self._pictures:
            at = self._sheet.at(row, self._pictures[row][0])
            if row <= top:
                hint = "move it onto the row of its card, or remove it"
                self._problems.warning("not-printed", "the picture here is on no card", hint, at)
            elif row not in self._sheet.rows and self._table.body:
                hint = "move it onto the row of its card, or type a name in this row"
                self._problems.warning("columns", "the picture here is alone in its row, so it is a card", hint, at)
        cards = {row: self._card(row) for row in sorted([*self._table.body, *alone])}
        return {row: card for row, card in cards.items() if card is not None}

    def _is_bad(self, row: int, column: int) -> bool:
        return (row, column) in self._sheet.troubles and self._sheet.troubles[row, column][1] == "error"

    def _card(self, row: int) -> Entries | None:
        keys = self._columns.keys
        typed = self._sheet.rows.get(row, {})
        good = [column for column in typed if not self._is_bad(row, column)]
        cells: _Cells = {}
        for column in good:
            if column in keys and keys[column] != "pile":
                cells[keys[column]] = self._entry(keys[column], row, column, self._sheet.scalar(row, column))
            elif column in self._columns.unnamed:
                message = f"{quoted(typed[column])} is in a column with no heading"
                hint = (
                    "give the column a heading, or empty the cell; "
                    "in a CSV file, text with a comma needs quotes around it"
                )
                self._problems.error("bad-cell", message, hint, self._sheet.at(row, column))
        self._add_choices(row, cells)
        self._add_what_is_behind(row, good, cells)
        self._add_picture(row, cells)
        at = start_of(self._sheet, row)
        if not cells and not self._columns.unnamed.intersection(good):
            if not any(self._is_bad(row, column) and column in keys for column in typed):
                message = "this row has nothing in the columns that print, so it makes no card"
                self._problems.warning("not-printed", message, "fill it in, or remove it", at)
            return None
        node = Row(at.source, at.line, at.column, cells, heading_row=self._table.heading_row, columns=keys)
        card: Entries = CARD.read(node, "a card", self._problems)
        return card

    def _text(self, row: int, column: int, text: str) -> Scalar:
        """Text that was made from this cell."""
        at = self._sheet.at(row, column)
        return Scalar(at.source, at.line, at.column, text)

    def _entry(self, key: str, row: int, column: int, value: Node) -> tuple[Scalar, Node]:
        return self._text(row, column, self._table.headings.get(column, key)), value

    def _add_choices(self, row: int, cells: _Cells) -> None:
        sides = self._columns.sides
        if not sides or row not in self._quiz:
            return
        question = self._quiz[row]
        places = [column for column in sides.choices or sides.wrong if column in self._sheet.rows[row]]
        places += [places[-1]] * len(question.choices)  # one cell may hold several
        items: list[Node] = [
            self._text(row, column, text) for column, text in zip(places, question.choices, strict=False)
        ]
        key = self._text(row, places[0], "choices")
        cells["choices"] = (key, Sequence(key.source, key.line, key.column, items))
        if sides.back and "back" in cells:
            cells["back"] = self._entry("back", row, sides.back, self._text(row, sides.back, question.answer))

    def _add_what_is_behind(self, row: int, good: list[int], cells: _Cells) -> None:
        sides = self._columns.sides
        behind = [column for column in good if sides and column in sides.behind]
        # Each kind of question may have its answer in another column.
        if "back" not in cells and (answers := self._table.of_kind(behind, "back")):
            cells["back"] = self._entry("back", row, answers[0], self._sheet.scalar(row, answers[0]))
            behind.remove(answers[0])
        if not behind:
            return
        lines = [self._sheet.rows[row][column] for column in behind]
        if self._behind_key in cells and isinstance(first := cells[self._behind_key][1], Scalar):
            lines.insert(0, first.text)
        key = self._text(row, behind[0], self._behind_key)
        cells[self._behind_key] = (key, self._text(row, behind[0], "\n".join(lines)))

    def _add_picture(self, row: int, cells: _Cells) -> None:
        for column in self._pictures.get(row, ()):
            if "image" in cells:
                message = "a card has room for one picture, so this one is left out"
                self._problems.warning("not-printed", message, "remove one of them", self._sheet.at(row, column))
            else:
                name = self._text(row, column, self._sheet.pictures[row, column])
                cells["image"] = (self._text(row, column, "image"), name)
