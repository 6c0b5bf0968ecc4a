"""Cards that say "I have … Who has …?" and form one closed loop."""

from collections.abc import Sequence

from generator.activities.activity import Activity, Game, Piece, PieceValue, Settings
from generator.activities.chain import FEWEST_TO_KEEP_APART, Link, chain_of, check_chain, in_print_order, solution
from generator.activities.key import Key, Section
from generator.activities.rows import Row
from generator.deck.settings import Labels
from generator.diagnostics import plural
from generator.geometry import CARD_SIZES

_QUESTION_MARKS = "?？؟"
_HOW_TO_PLAY = (
    "Hand out every card. The loop breaks if one is left over.",
    "Anyone can start, by reading out the question at the bottom of their card.",
    "Whoever has the answer at the top of their card reads it out, and then asks their own question.",
    "The loop is done when the first player gives the last answer. Time it, swap cards, and try to beat your time.",
)


def make(rows: Sequence[Row], settings: Settings) -> Game:
    chain = chain_of(rows, settings, "loop")
    pieces = [_piece(link, settings.words) for link in in_print_order(chain)]
    sections = [
        Section("Sharing the cards", sharing(len(chain), settings.students)),
        Section("The loop", ["Each card has its letter in a bottom corner.", solution(chain, "card")]),
    ]
    return Game(pieces, "loop", CARD_SIZES["poker"], _HOW_TO_PLAY, Key(sections))


def _piece(link: Link, words: Labels) -> Piece:
    has_mark = any(mark in link.question.text for mark in _QUESTION_MARKS)
    fields: dict[str, PieceValue] = {
        "answer": link.answer,
        "question": link.question,
        "code": link.code,
        "i_have": words.i_have,
        "who_has": words.who_has,
        "mark": "" if has_mark else "?",
    }
    return Piece(str(link.place), f"{words.card} {link.code}", fields, link.texts)


def sharing(cards: int, students: int) -> list[str]:
    """Paragraphs on how to use every card and leave nobody out. `students` is 0 if it is not known."""
    if not (students and cards):
        advice = (
            f"There are {cards} cards. With fewer students than that, give some of them two or more. "
            "With more students, let two share a card."
        )
    elif students <= cards:
        advice = f"For {plural(students, 'student')} and {cards} cards: {_cards_each(cards, students)}."
    else:
        advice = f"For {students} students and {cards} cards: {_students_each(cards, students)}."
    if students < cards and cards >= FEWEST_TO_KEEP_APART:
        return [
            advice,
            "If a student gets two cards, pick letters in a row, like A and B. Those never follow each other.",
        ]
    return [advice]


def _cards_each(cards: int, students: int) -> str:
    each, spare = divmod(cards, students)
    if not spare:
        return f"give each student {plural(each, 'card')}"
    return f"give {each + 1} cards to {plural(spare, 'student')}, and {plural(each, 'card')} to everyone else"


def _students_each(cards: int, students: int) -> str:
    each, spare = divmod(students, cards)
    if not spare:
        return f"let {each} students share each card"
    shared = f"each of {spare} cards" if spare > 1 else "1 card"
    return f"let {each + 1} students share {shared}, and give each of the rest to {plural(each, 'student')}"


ACTIVITY = Activity("loop", "Loop cards", check_chain, make)
