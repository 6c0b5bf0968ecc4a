"""Draws one card as it is being typed. Only that card is drawn again, so a large deck is quick too."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from generator.build.run import DEFAULT_OUT, start_job
from generator.deck.edited_card import edited_card
from generator.deck.format import Format, Shape
from generator.deck.model import Card, Deck, Pile
from generator.deck.scope import DeckScope
from generator.diagnostics import Problem, Problems
from generator.frame import Frame, Group, Image
from generator.imposition.marks import cut_line
from generator.imposition.set_marks import SetMarks
from generator.layout.faces import FaceMaker
from generator.options import NO_ACTIVITY, Choices
from generator.render.pdf import render_pdf
from generator.text.markup import escape

_KEPT_PDFS = 8
_PLAIN_CARDS = Choices.of({"changed": False, "draft": False, "activity": (NO_ACTIVITY,)})


class FieldProblem(NamedTuple):
    field: str  # empty if no one field is to blame
    problem: Problem


class DrawnCard(NamedTuple):
    pdfs: list[bytes]  # the front, then the back; none if the template fails
    problems: list[FieldProblem]
    images: list[Image]  # on both sides


class CardDrawer:
    """It owns the compiled templates, the shaped words and the latest PDFs, and is for one thread at a time.

    Make a new one when the deck's templates, fonts, pictures or print options change.
    """

    def __init__(self, deck: Deck) -> None:
        self._job = start_job(deck, DEFAULT_OUT, _PLAIN_CARDS)
        self._cached_pdf = lru_cache(maxsize=_KEPT_PDFS)(self._pdf)  # the back is usually the same frame as last time

    def draw(self, deck: Deck, pile: Pile, card: Card, changes: Mapping[str, str], *, with_back: bool) -> DrawnCard:
        """`deck` is the deck as it is now, and `changes` are fields that have not been saved yet."""
        job = self._job
        problems = Problems()
        edited = edited_card(deck, pile, card, changes, job.deck.pictures, problems)
        scope = DeckScope(edited.deck)
        set_label = job.set_labels[0]
        maker = FaceMaker(scope, job.designer, problems, escape(set_label), edited={card: edited.card})
        faces = maker.faces(pile, edited.card, with_back=True)
        pdfs = []
        images = []
        if faces:
            sides = filter(None, (faces.front, faces.back))
            images = [item for side in sides for item in side.all_items() if isinstance(item, Image)]
            pdfs.append(self._cached_pdf(faces.front, pile.format.shape, set_label))
            if with_back and faces.back:
                pdfs.append(self._cached_pdf(faces.back, pile.format.shape))
        blamed = [FieldProblem(_field_of(problem, edited.names), problem) for problem in problems.in_order()]
        return DrawnCard(pdfs, blamed, images)

    def _pdf(self, face: Frame, shape: Shape, set_label: str = "") -> bytes:
        piece = Format(face.size, shape)
        page = self._job.cut_out(face, piece, bleed=0)
        if not piece.is_rectangle:
            page = page.with_items((*page.items, *cut_line(piece).items))
        if set_label:
            marks = SetMarks(self._job.set_labels, self._job.typesetter)
            spot, _ = marks.spot(face, shape)
            page = Frame(page.size, (Group(0, 0, page), marks.mark(set_label, spot)))
        return render_pdf([page], "")


def _field_of(problem: Problem, names: list[str]) -> str:
    """A problem that has a file lies outside the form, in a template for example."""
    return names[problem.line - 1] if problem.line and not problem.file else ""
