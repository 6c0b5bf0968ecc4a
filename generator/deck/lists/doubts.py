"""Warnings for a list that can be read, but may not mean what it seems to."""

from generator.deck.lists.columns import Columns
from generator.deck.lists.guide import STUDY, Guide
from generator.deck.lists.table import CardTable
from generator.deck.lists.words import may_be_count
from generator.diagnostics import Problems, plural, quoted
from generator.source.lists.separators import BRACKETS
from generator.source.schema import Entries
from generator.source.spreadsheets.headings import field_name

_MOST_USUAL_COPIES = 12
_ROWS_FOR_A_SECTION = 3
_NEARLY_ALL = 0.75


def look_for_doubts(table: CardTable, columns: Columns, guide: Guide, cards: list[Entries], problems: Problems) -> None:
    said = {table.find(name) for _, name in guide.reading.columns}
    if count := columns.of("count"):
        _look_for_section_headings(cards, problems)
        if count not in said:
            _look_for_money(table, count, columns, cards, problems)
    else:
        _look_for_missed_count(table, columns, said, problems)
    _look_for_missing_sides(table, columns, problems)
    if not guide.keeps_fields:
        _look_for_answers_in_front(table, columns, guide, said, problems)
        _look_for_answers_in_brackets(table, columns, guide, problems)


def _look_for_missed_count(table: CardTable, columns: Columns, said: set[int | None], problems: Problems) -> None:
    for column, key in columns.keys.items():
        cells = table.cells[column].values()
        if column in said or not cells or not all(map(str.isdecimal, cells)) or table.is_numbering(column):
            continue
        if table.headings:
            is_likely = may_be_count(table.headings[column]) and len(cells) == len(table.body)
        else:  # words, each with a small number
            fronts = table.cells.get(columns.of("name") or 0, {}).values()
            are_names = all(text.replace(" ", "").isalpha() for text in fronts)
            is_likely = key == "back" and are_names and all(len(text) <= 2 for text in cells)
        if is_likely:
            message = f"{table.label(column)} is not taken as the number of copies, so each card prints once"
            hint = f'if it is, give it the heading "count", or use --column count={column}'
            problems.warning("columns", message, hint, table.top_of(column))


def _look_for_money(table: CardTable, count: int, columns: Columns, cards: list[Entries], problems: Problems) -> None:
    if field_name(table.headings[count]) != "amount":
        return
    counts = [card.get("count", 1) for card in cards]
    if not columns.of("name") or max(counts, default=0) > _MOST_USUAL_COPIES:
        message = f"{table.label(count)} is taken as the number of copies, which makes {plural(sum(counts), 'card')}"
        hint = f'if it is, rename the heading to "count"; if not, rename it to "value", or use --column value={count}'
        problems.warning("columns", message, hint, table.top_of(count))


def _look_for_section_headings(cards: list[Entries], problems: Problems) -> None:
    """A few rows with just a name in capitals, among rows that all have a count."""
    bare = [card for card in cards if len(card.typed) == 1 and card.get("name", "").isupper()]
    are_few = len(cards) >= _ROWS_FOR_A_SECTION * len(bare)
    if are_few and all("count" in card for card in cards if card not in bare):
        for card in bare:
            message = f"{quoted(card['name'])} looks like the heading of a section, but will print as a card"
            problems.warning("columns", message, "remove the row, or give it a count", card.at("name"))


def _look_for_missing_sides(table: CardTable, columns: Columns, problems: Problems) -> None:
    front = columns.of("name")
    back = columns.of("back")
    if not front or not back or not table.cells[back]:
        return
    # In a game, just a few cards may have backs of their own.
    if not columns.sides and table.meanings[front].kind != "front" and field_name(table.headings[back]) == "back":
        return
    pictured = {row for row, _ in table.sheet.pictures} | table.cells.get(columns.of("image") or 0, {}).keys()
    worded = table.cells.get(columns.of("text") or 0, {})
    answers = {back, *table.of_kind(columns.sides.behind if columns.sides else (), "back")}
    for row in table.body:
        cells = table.sheet.rows[row]
        if front in cells and answers.isdisjoint(cells) and row not in pictured:
            message = f"{quoted(cells[front])} has no answer for its back"
            hint = "type its answer, or remove it; if it is the rest of the card above, join the two"
            problems.warning("columns", message, hint, table.sheet.at(row, front))
        elif back in cells and front not in cells and row not in pictured and row not in worded:
            message = f"{quoted(cells[back])} has nothing for its front"
            problems.warning("columns", message, "type its question, or remove it", table.sheet.at(row, back))


def _look_for_answers_in_front(
    table: CardTable, columns: Columns, guide: Guide, said: set[int | None], problems: Problems
) -> None:
    fields = [column for column, key in columns.keys.items() if key not in ("back", "name") and column not in said]
    answers = table.of_kind(fields, "back")
    if columns.of("back") and not columns.sides and guide.template != STUDY:
        answers += table.of_kind(fields, "explanation")
    languages = table.of_kind(columns.keys, "language")
    if not columns.sides and not columns.of("back") and len(languages) == len(columns.keys):
        answers += [column for column in languages[1:] if column in fields and not guide.reading.columns]
    for column in answers:
        is_game_word = "back" in field_name(table.headings.get(column, "back"))  # like "Card back"
        if table.cells[column] and not is_game_word:
            message = f"{table.label(column)} looks like the answer, but will print on the front"
            hint = f"to put it on the back use --back {column}, or leave it out with --ignore {column}"
            problems.warning("columns", message, hint, table.top_of(column))


def _look_for_answers_in_brackets(table: CardTable, columns: Columns, guide: Guide, problems: Problems) -> None:
    """Like "der Hund (dog)". It is not split unasked, since "Paris (France)" may be meant as it is."""
    front = columns.of("name")
    if not front or len(table.cells) > 1 or "back" in dict(guide.reading.columns):
        return
    if table.headings and table.meanings[front].kind == "key":  # the names of a game's cards
        return
    cells = table.cells[front]
    bracketed = [row for row, text in cells.items() if BRACKETS.pattern.search(text)]
    if len(bracketed) > 1 and len(bracketed) >= len(cells) * _NEARLY_ALL:
        message = f"the words in brackets, as in {quoted(cells[bracketed[0]])}, will print on the front"
        hint = "if they are the answers, use --separator brackets; if not, --back none stops this warning"
        problems.warning("columns", message, hint, table.sheet.at(bracketed[0], front))
