"""Tells a list of questions and answers from a game's sheet, and finds its front and its back."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from generator.deck.lists.quiz import are_lettered, names_a_choice
from generator.deck.lists.table import NUMBER, CardTable, is_most
from generator.source.spreadsheets.headings import KNOWN, ROLES, field_name

_ANY_CARDS_NAME = ("name", "card_name", "card", "title", "card_title")
_FEWEST_CHOICES = 2
_USUAL_CHOICES = 4
_SHORTEST_TELLING_ANSWER = 3  # a shorter one turns up in other text by chance
_KIND_OF_QUESTION = re.compile(r"(multiple|single)(.?choice)?|mcq?|boolean|true.?false|basic|cloze", re.IGNORECASE)
_MACHINE_TEXT = re.compile(
    r"[0-9]{4}-[0-9]{2}-[0-9]{2}[T ][0-9].*|[0-9a-f-]{24,}|(https?://|data:|\[sound:).*", re.DOTALL
)


@dataclass
class Sides:
    """Columns, by what they do on a study card."""

    front: int
    back: int | None = None
    choices: list[int] = field(default_factory=list)
    wrong: list[int] = field(default_factory=list)  # choices, to which the answer must be added
    behind: list[int] = field(default_factory=list)  # under the answer, since they would give it away
    bookkeeping: list[int] = field(default_factory=list)

    @property
    def columns(self) -> set[int | None]:
        return {self.front, self.back, *self.choices, *self.wrong, *self.behind, *self.bookkeeping}


def sides_by_place(table: CardTable, free: list[int], chosen: Mapping[str, int], has_back: bool) -> Sides | None:
    """For a list with no headings. None for a game's sheet."""
    bookkeeping = [column for column in free if _is_machine_text(table, column)]
    if len(free) + len(chosen) > 2 and free and table.is_numbering(free[0]):
        bookkeeping.append(free[0])
    scores = [column for column in free if is_most([text == "0" for text in table.cells[column].values()])]
    if len(scores) > 1 and table.is_questions(free[0]):  # as a flashcard program counts right and wrong answers
        bookkeeping += scores
    rest = [column for column in free if column not in bookkeeping] or list(free)
    if "name" not in chosen and not rest:
        return None
    sides = Sides(chosen.get("name") or rest.pop(0), chosen.get("back"))
    if sides.back and len(rest) >= _FEWEST_CHOICES and names_a_choice(table, sides.back, rest):
        return Sides(sides.front, sides.back, rest, bookkeeping=bookkeeping)
    if sides.back is None and rest and has_back:
        ends = [rest[-1], rest[0]] if len(rest) > _FEWEST_CHOICES else []
        answers = [end for end in ends if names_a_choice(table, end, [each for each in rest if each != end])]
        if not answers and len(rest) >= _USUAL_CHOICES and table.is_questions(sides.front):
            return Sides(sides.front, choices=rest, bookkeeping=bookkeeping)
        sides.back = (answers or rest)[0]
        rest.remove(sides.back)
        if answers:
            sides.choices = rest
            rest = []
    if rest and "back" not in chosen and _has_figures(table, sides.front, [sides.back, *rest]):
        return None
    sides.behind = rest if sides.back else []
    sides.bookkeeping = [column for column in bookkeeping if column not in sides.columns]
    return sides


def _has_figures(table: CardTable, front: int, others: list[int | None]) -> bool:
    """Whether the names are followed by numbers, like a cost and a strength."""
    cells = [table.cells[column].values() for column in others if column]
    are_figures = [is_most([bool(NUMBER.fullmatch(text)) for text in column]) for column in cells]
    return not table.is_questions(front) and (are_figures[0] or sum(are_figures) > 1)


def sides_by_heading(table: CardTable, free: list[int], chosen: Mapping[str, int], has_back: bool) -> Sides | None:
    """None for a game's sheet, and for a spreadsheet whose headings are all keys of a card."""
    named = {column: field_name(table.headings[column]) for column in free if column in table.headings}
    is_turned_round = "name" in chosen and table.meanings[chosen["name"]].kind == "back"
    # A spreadsheet with these headings gets the standard template, since stored decks rely on that.
    is_typed_pairs = table.sheet.typed and table.of_kind(named, "front") and table.of_kind(named, "back")
    if has_back and not (is_turned_round or is_typed_pairs) and _is_all_keys(named, chosen):
        return None
    filled = [column for column in named if table.cells[column]]
    choices = _choices(table, filled)
    wrong = table.of_kind(filled, "wrong")
    rest = [column for column in filled if column not in (*choices, *wrong)]
    if not chosen.keys() & {"name", "back"} and _is_game(table, named):
        return None
    front = chosen.get("name") or _front(table, rest, named)
    if front is None:
        return None
    rest = [column for column in rest if column != front]
    back = chosen.get("back") or (_back(table, front, rest, named, choices) if has_back else None)
    if back is None and not (table.meanings[front].kind == "front" and (choices or not has_back)):
        return None
    if back is None and has_back and is_named_in_a_sheet(table, front) and not chosen:
        return None  # choices with no right one, as in "Would you rather"
    sides = Sides(front, back, choices, wrong)
    for column in free:
        if column not in sides.columns:
            _place_extra(table, sides, column, named.get(column, ""))
    return sides


def is_named_in_a_sheet(table: CardTable, front: int) -> bool:
    """Then the sheet also makes good one-sided cards, with every other column as a field."""
    return not table.sheet.typed and field_name(table.headings.get(front, "")) in ROLES["name"]


def _is_all_keys(named: Mapping[int, str], chosen: Mapping[str, int]) -> bool:
    """Each heading has a role of its own, so nothing is left to guess."""
    keys = set(chosen)
    for name in sorted(named.values(), key=lambda name: name in ROLES["text"]):
        role = next((role for role, names in ROLES.items() if name in names and role not in keys), None)
        if role is None:
            return False
        keys.add(role)
    return True


def sides_of_exported_quiz(table: CardTable, free: list[int]) -> Sides | None:
    columns = {field_name(table.headings[column]): column for column in free if column in table.headings}
    if columns.keys() >= {"name", "count", "choices"} and are_lettered(table.cells[columns["choices"]].values()):
        return Sides(columns["name"], columns.get("back"), [columns["choices"]])
    return None


def _is_game(table: CardTable, named: Mapping[int, str]) -> bool:
    names = set(named.values())
    has_plain_name = bool(names.intersection(_ANY_CARDS_NAME))
    if has_plain_name and names.intersection(ROLES["count"]):
        return True
    has_choices = bool(table.of_kind(named, "choice", "choices", "wrong"))
    titles = [table.cells[column] for column, name in named.items() if name in _ANY_CARDS_NAME]
    is_titled = any(len(cells) == len(table.body) for cells in titles)
    if is_titled and not has_choices and all(names.intersection(ROLES[role]) for role in ("text", "back")):
        return not table.of_kind(named, "bookkeeping", "explanation")
    if table.of_kind(named, "front") and (has_choices or table.of_kind(named, "back")):
        return False
    has_answers = bool(table.of_kind(named, "back")) and not any("back" in name for name in names)
    figures = [column for column in table.of_kind(named, "unknown") if table.is_numbers(column)]
    has_rules = has_plain_name and bool(names.intersection(ROLES["text"]))
    if table.of_kind(named, "game") or has_rules or (len(figures) > 1 and not has_answers):
        return True
    if has_answers or (len(table.of_kind(named, "language")) > 1 and not has_plain_name):
        return False
    if has_plain_name:
        return len(named) > 2 or not table.of_kind(named, "language")
    return any(names.intersection(ROLES[role]) for role in ("count", "flavor")) or bool(names & {"text", "effect"})


def _choices(table: CardTable, columns: list[int]) -> list[int]:
    each = table.of_kind(columns, "choice")
    if len(each) >= _FEWEST_CHOICES and len(columns) > len(each):
        return each
    together = table.of_kind(columns, "choices")
    if not together and len(table.of_kind(columns, "back")) > 1:
        together = [column for column in columns if field_name(table.headings[column]) == "answers"]
    return together[:1]


def _best(table: CardTable, columns: list[int]) -> list[int]:
    return sorted(columns, key=lambda column: table.meanings[column].rank)


def _words(table: CardTable, columns: list[int], named: Mapping[int, str]) -> list[int]:
    """Those that could be a side, though their headings do not say so."""
    found = table.of_kind(columns, "subject", "unknown", "maybe_back", "choice")
    return [column for column in found if named[column] not in KNOWN and not table.is_numbering(column)]


def _front(table: CardTable, columns: list[int], named: Mapping[int, str]) -> int | None:
    languages = table.of_kind(columns, "language")
    candidates = [
        *_best(table, table.of_kind(columns, "front")),
        *(languages if len(languages) > 1 else ()),
        *(column for column in columns if named[column] in _ANY_CARDS_NAME),
        *(column for column in columns if named[column] == "text" and table.of_kind(named, "choice", "choices")),
        *sorted([*languages, *_words(table, columns, named)]),
        *(column for column in columns if named[column] in ROLES["text"] and table.of_kind(columns, "back")),
        *(column for column in table.of_kind(columns, "extra") if column == columns[0]),
    ]
    return next(iter(candidates), None)


def _back(table: CardTable, front: int, columns: list[int], named: Mapping[int, str], choices: list[int]) -> int | None:
    languages = table.of_kind(columns, "language")
    if languages and table.meanings[front].kind == "language":
        return languages[0]
    if found := _best(table, table.of_kind(columns, "back")) or languages:
        return found[0]
    if choices:
        others = [column for column in table.of_kind(columns, "unknown") if not table.is_numbering(column)]
        return next((column for column in others if names_a_choice(table, column, choices)), None)
    if table.meanings[front].kind == "back":  # the user has turned the cards round
        return next(iter(table.of_kind(columns, "front")), None)
    words = _words(table, columns, named)
    if found := table.of_kind(words, "maybe_back") or table.of_kind(columns, "explanation"):
        return found[0]
    if len(words) == 1 and (table.is_questions(front) or not table.is_numbers(words[0])):
        return words[0]
    return None


def _place_extra(table: CardTable, sides: Sides, column: int, name: str) -> None:
    """A column that is put nowhere stays a key or a field."""
    kind = table.meanings[column].kind
    cells = table.cells[column]
    if not name:
        if table.is_numbering(column):
            sides.bookkeeping.append(column)
    elif name == "type" and cells and all(map(_KIND_OF_QUESTION.fullmatch, cells.values())):
        sides.bookkeeping.append(column)
    elif any(name in names for role, names in ROLES.items() if role not in ("name", "text", "back", "id")):
        return
    elif _is_bookkeeping(table, column) or _repeats_a_side(table, sides, column):
        sides.bookkeeping.append(column)
    elif cells and sides.back:
        is_another_answer = kind in ("back", "language", "explanation", "maybe_back")
        if is_another_answer or _gives_away(table, sides, column):
            sides.behind.append(column)


def _is_bookkeeping(table: CardTable, column: int) -> bool:
    kind = table.meanings[column].kind
    are_switches = {text.casefold() for text in table.cells[column].values()} <= {"true", "false"}
    if kind == "unknown" and (are_switches or table.is_numbering(column)):
        return True
    return kind == "bookkeeping" or _is_machine_text(table, column)


def _is_machine_text(table: CardTable, column: int) -> bool:
    return is_most([bool(_MACHINE_TEXT.fullmatch(text)) for text in table.cells[column].values()])


def _repeats_a_side(table: CardTable, sides: Sides, column: int) -> bool:
    cells = table.cells[column]
    return bool(cells) and any(cells.items() <= table.cells[side].items() for side in (sides.front, sides.back) if side)


def _gives_away(table: CardTable, sides: Sides, column: int) -> bool:
    """Whether any of its cells has its row's answer in it."""
    for row, text in table.cells[column].items():
        cells = table.sheet.rows[row]
        answer = cells.get(sides.back or 0, "").casefold()
        if len(answer) < _SHORTEST_TELLING_ANSWER or answer in cells.get(sides.front, "").casefold():
            continue
        if answer in text.casefold() and re.search(rf"(?<![a-z]){re.escape(answer)}(?![a-z])", text.casefold()):
            return True
    return False
