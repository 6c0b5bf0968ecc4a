"""The part of a deck that --card, --pile and --blank ask for."""

from generator.build.card_sheets import Copies
from generator.build.job import Job
from generator.deck.model import Card, Pile
from generator.deck.scope import require_known
from generator.diagnostics import Position


def chosen_cards(job: Job) -> list[Copies]:
    options = job.options
    whole_file = Position(job.deck.places.start.source)
    piles = _named_piles(job, whole_file) if options.pile else list(job.deck.piles)
    cards = [card for pile in piles for card in pile.cards if card.count]
    if options.card or options.blank:
        cards = _named_cards(job, cards, whole_file)
    chosen = [Copies(faces, faces.card.count) for faces in job.all_faces(cards)]
    if options.blank:
        blanks = (job.face_maker.blank(pile, job.setup.has_backs(pile.id)) for pile in piles)
        chosen += [Copies(faces, options.blank) for faces in blanks if faces]
    return chosen


def _named_piles(job: Job, at: Position) -> list[Pile]:
    """In the deck's order."""
    piles = job.deck.piles
    found: list[Pile] = []
    for name in job.options.pile:
        named = [pile for pile in piles if name.casefold() in (pile.id.casefold(), pile.title.casefold())]
        found += named
        if not named:
            with job.problems.at(at):
                require_known("pile", name, [pile.id for pile in piles])
    return [pile for pile in piles if pile in found]


def _named_cards(job: Job, cards: list[Card], at: Position) -> list[Card]:
    """In the order in which they were asked for, each once."""
    known = dict.fromkeys(name for card in cards for name in (card.name, card.id) if name)
    found: list[Card] = []
    for name in job.options.card:
        with job.problems.at(at):
            require_known("card", name, known, "this pile" if job.options.pile else "this deck")
            found += [card for card in cards if name.casefold() in (card.name.casefold(), card.id.casefold())]
    return list(dict.fromkeys(found))
