"""One card in every theme and template: a deck's own, or a sample."""

from dataclasses import replace

from generator.build.handouts import plain_pen
from generator.build.job import Job
from generator.build.outputs import GALLERY
from generator.build.setup import Setup
from generator.deck.load import read_deck
from generator.deck.model import DEFAULT_TEMPLATE, Card, Deck
from generator.diagnostics import Problems
from generator.documents.credit import with_credit
from generator.documents.gallery import Example, gallery_blocks
from generator.documents.pages import paginate
from generator.geometry import PAPERS
from generator.options import Options, parse_options
from generator.render.pdf import render_pdf
from generator.settings import saved_options
from generator.source.discovery import Location, locate
from generator.source.overrides import Overrides
from generator.template.library import Library
from generator.template.reading import BUNDLED_TEMPLATES
from generator.template.theme import Theme, theme_names
from generator.text.markup import plain_text

_SAMPLES = BUNDLED_TEMPLATES / "samples"


def gallery_pdf(deck: Deck | None) -> bytes:
    """A page of themes, then a page for each template. With no deck, each of them has a sample that suits it."""
    shown = deck or sample(DEFAULT_TEMPLATE)
    themes = theme_names(shown.files)
    pages = {"Every theme": [example(deck or sample(theme), theme) for theme in themes]}
    for template in Library(shown.files, Theme()).card_templates():
        location = deck.location if deck else _sample_file(template)
        read = read_deck(location, overrides=Overrides(template=template))  # the template guides how a list is read
        pages[f"The {template} template"] = [example(read, theme) for theme in themes]
    pen = plain_pen(shown.files)
    subject = plain_text(deck.title) if deck else "Sample cards"
    paper = PAPERS[parse_options(saved_options()).options.paper]
    first, *rest = paginate(list(gallery_blocks(subject, pages, pen)), paper, GALLERY.title, pen, shown.places.start)
    return render_pdf([with_credit(first, pen), *rest], GALLERY.title, language=shown.language, navigable=True)


def sample(name: str) -> Deck:
    """The deck that shows off this theme. Its template counts as typed, so that its label names it."""
    deck = read_deck(_sample_file(name))
    return replace(deck, overrides=Overrides(template=deck.template))


def example(deck: Deck, theme: str) -> Example:
    """Whatever goes wrong is told in the example, and stops nothing."""
    problems = Problems(problem for problem in deck.problems if problem.severity == "error")
    job = Job(deck, Setup(Options(theme=theme, backs="duplex")), problems)
    card = richest_card(deck)
    faces = job.faces_of(card) if card else None
    sides = [side for side in (faces.front, faces.back) if side] if faces else []
    troubles = (each.message for each in problems.in_order() if each.severity == "error" or each.code == "not-printed")
    return Example(theme, deck.overrides.template, sides, next(troubles, ""))


def richest_card(deck: Deck) -> Card | None:
    return max((card for _, card in deck.cards() if card.count), key=_richness, default=None)


def _richness(card: Card) -> tuple[bool, int]:
    """The card with the most on it shows the most. One that names its own template would show no other."""
    return not card.template, len(card.values)


def _sample_file(name: str) -> Location:
    path = _SAMPLES / f"{name}.yaml"
    return locate(path if path.exists() else _SAMPLES / f"{DEFAULT_TEMPLATE}.yaml")
