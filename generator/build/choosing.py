"""The part of a deck that --card, --pile and --blank ask for."""

from generator.build.job import Job
from generator.deck.model import Card, Pile
from generator.deck.scope import require_known
from generator.diagnostics import Position
from generator.layout.faces import CardFaces


def chosen_faces(job: Job) -> list[tuple[CardFaces, int]]:
    """Each with its number of copies."""
    options, deck = job.options, job.deck
    piles: list[Pile] = []
    cards: list[Card] = []
    for name in options.pile:
        with job.problems.at(Position(deck.entries.node.source)):
            named = [pile for pile in deck.piles if name.casefold() in (pile.id.casefold(), pile.title.casefold())]
            piles += named
            require_known("pile", named[0].id if named else name, [pile.id for pile in deck.piles])
    within = [pile for pile in deck.piles if pile in piles or not options.pile]
    in_print = [card for pile in within for card in pile.cards if card.count]
    for name in options.card:
        with job.problems.at(Position(deck.entries.node.source)):
            known = dict.fromkeys(each for card in in_print for each in (card.name, card.id) if each)
            require_known("card", name, known, "this pile" if options.pile else "this deck")
            cards += [card for card in in_print if name.casefold() in (card.name.casefold(), card.id.casefold())]
    wanted = list(dict.fromkeys(cards)) if options.card or options.blank else in_print
    blanks = [job.face_maker.blank(pile, options.backs != "none") for pile in within if options.blank]
    return [
        *((faces, faces.card.count) for faces in job.all_faces(wanted)),
        *((faces, options.blank) for faces in blanks if faces),
    ]
