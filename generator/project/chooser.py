"""A deck's own cards in each activity, layout and theme, to choose from."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal, NamedTuple

from generator.activities.catalog import find_activity
from generator.activities.convert import convert
from generator.build.gallery import richest_card
from generator.build.job import Job
from generator.build.setup import Setup
from generator.deck.load import read_deck
from generator.deck.model import Card, Deck
from generator.diagnostics import Problem, Problems
from generator.frame import Frame
from generator.imposition.marks import cut_line
from generator.options import ACTIVITIES, NO_ACTIVITY, Options, activities_of
from generator.render.pdf import render_pdf
from generator.template.library import Library
from generator.template.theme import CLASSIC, Theme, theme_names

Kind = Literal["activity", "template", "theme"]  # each is also the deck's key for it


class Example(NamedTuple):
    name: str  # as the deck's key takes it
    title: str
    about: str
    pdf: bytes  # a front, then its back or another piece. Empty if this cannot be made of the deck
    problem: Problem | None  # why not, or what would go wrong


_PLAIN_CARDS = "Just the cards"
_ACTIVITIES = {
    NO_ACTIVITY: "Each card as it is",
    "flashcards": "Turn it over to check",
    "pairs": "Memory, snap and matching",
    "loop": "I have… Who has…?",
    "dominoes": "Tiles that join in a loop",
    "bingo": "A different card for everyone",
    "tasks": "Numbered, with answer sheets",
}
_SHOW_THE_CARDS = (NO_ACTIVITY, "flashcards")
# The most useful first. A deck's own templates follow them.
LAYOUT_TITLES = {
    "study": "Question and answer",
    "default": "Game card",
    "flashcard": "Word card",
    "trumps": "Trumps",
    "trading": "Trading card",
    "forbidden": "Forbidden words",
    "item": "Item",
    "scenario": "Event",
    "scavenge": "Item with dice",
    "playing": "Playing card",
    "token": "Token",
}


def chosen(deck: Deck, kind: Kind) -> list[str]:
    """What the deck has now. It may have several activities, or piles with different templates."""
    if kind == "theme":
        return [deck.theme.lower() or CLASSIC]
    if kind == "activity":
        return activities_of(deck.activity, Options()) or [NO_ACTIVITY]
    return list(dict.fromkeys(deck.template_of(pile, pile.blank_card()).name for pile in deck.piles))


def examples(deck: Deck, kind: Kind) -> list[Example]:
    """Each changes that one thing, and leaves the rest as the deck has it."""
    makers = {"activity": _activities, "template": _layouts, "theme": _themes}
    return list(makers[kind](deck))


def card_pdf(job: Job, card: Card, *, with_back: bool) -> bytes:
    """Empty if the card cannot be drawn."""
    return _pdf(_sides(job, card, with_back=with_back))


def plain_job(deck: Deck, problems: Problems) -> Job:
    """For showing cards on screen: with backs, and whatever the deck's print options are."""
    return Job(deck, Setup(Options(backs="duplex")), problems)


def cover_pdf(deck: Deck, card_name: str = "") -> bytes:
    """One front that shows what the deck is like: the named card's, or else the fullest. Empty if there is none."""
    job = plain_job(_as_it_prints(deck), Problems())
    named = (card for _, card in job.deck.cards() if card_name and card.name == card_name)
    card = next(named, None) or richest_card(job.deck)
    return card_pdf(job, card, with_back=False) if card else b""


def _activities(deck: Deck) -> Iterator[Example]:
    yield Example(NO_ACTIVITY, _PLAIN_CARDS, _ACTIVITIES[NO_ACTIVITY], *_drawn(plain_job(deck, Problems())))
    for name in ACTIVITIES:
        problems = Problems()
        pieces, _ = convert(deck, Options(activity=(name,)), problems)
        error = _first_error(problems)
        pdf, problem = (b"", error) if error else _drawn(plain_job(pieces, Problems()))
        yield Example(name, find_activity(name).title, _ACTIVITIES[name], pdf, problem)


def _layouts(deck: Deck) -> Iterator[Example]:
    """None, if the deck prints only pieces, since those have their activity's layout."""
    if not set(chosen(deck, "activity")).intersection(_SHOW_THE_CARDS):
        return
    names = Library(deck.files, Theme()).card_templates()
    for name in dict.fromkeys([*(name for name in LAYOUT_TITLES if name in names), *names]):
        # The template guides how a list is read.
        read = read_deck(deck.location, overrides=replace(deck.overrides, template=name))
        job = plain_job(replace(read, title=deck.title, theme=deck.theme), Problems())
        yield Example(name, LAYOUT_TITLES.get(name, name.capitalize()), "", *_drawn(job))


def _themes(deck: Deck) -> Iterator[Example]:
    shown = _as_it_prints(deck)
    for name in theme_names(deck.files):
        job = plain_job(replace(shown, theme=name), Problems())
        yield Example(name, name.capitalize(), job.theme.about, *_drawn(job))


def _as_it_prints(deck: Deck) -> Deck:
    """The pieces of its first activity, if that can be made."""
    first, *_ = chosen(deck, "activity")
    if first == NO_ACTIVITY:
        return deck
    pieces, _ = convert(deck, Options(activity=(first,)), Problems())
    return pieces if pieces.total else deck


def _drawn(job: Job) -> tuple[bytes, Problem | None]:
    card = richest_card(job.deck)
    if not card:
        return b"", None
    is_piece = card.template in ACTIVITIES
    frames = _sides(job, card, with_back=not is_piece)
    others = (other for _, other in job.deck.cards() if other is not card)
    if frames and is_piece and (other := next(others, None)):
        frames += _sides(job, other, with_back=False)
    left_out = (problem for problem in job.problems.in_order() if problem.code == "not-printed")
    return _pdf(frames), _first_error(job.problems) or next(left_out, None)


def _sides(job: Job, card: Card, *, with_back: bool) -> list[Frame]:
    faces = job.faces_of(card)
    if not faces:
        return []
    piece = faces.pile.format
    sides = [faces.front, faces.back] if with_back and faces.back else [faces.front]
    frames = [job.cut_out(side, piece, bleed=0) for side in sides]
    if piece.is_rectangle:
        return frames
    return [frame.with_items((*frame.items, *cut_line(piece).items)) for frame in frames]


def _pdf(frames: list[Frame]) -> bytes:
    return render_pdf(frames, "") if frames else b""


def _first_error(problems: Problems) -> Problem | None:
    return next((problem for problem in problems.in_order() if problem.severity == "error"), None)
