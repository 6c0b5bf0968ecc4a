"""Comparing with a print record of format 1. No other build pays for this."""

from collections.abc import Iterable, Iterator

from generator.build.job import Job
from generator.diagnostics import Position, Problems, listed
from generator.layout.faces import CardFaces, FaceMaker
from generator.naming import digest
from generator.text.markup import escape

USUAL_BLEEDS = ("3mm", "0.125in", "2mm", "1mm", "1.5mm", "4mm", "5mm", "0")


def first_fingerprints(job: Job, cards: Iterable[CardFaces]) -> Iterator[str]:
    from generator.layout.first_fingerprint import Format1Fingerprints

    deck = job.deck
    options = job.options
    fonts = job.typesetter.catalog.own_digests()
    fingerprints = Format1Fingerprints(deck.pictures)
    for faces in cards:
        size = job.setup.size_of(faces.pile)
        shared_look = digest(deck.declared_language, options.ink, str(options.large_print), str(size), *fonts)
        copies = deck.copies_label(faces.card.count)
        yield digest(shared_look, *(fingerprints.of(box, copies) if box else "" for box in faces.boxes))


def lacks_size(job: Job) -> bool:
    """Format 1 has no size, and the bleed that it followed from is missing too. One card that matches proves it."""
    record = job.setup.record
    if not record or record.format != 1 or not (record.options.options.small or record.options.options.large_print):
        return False
    maker = FaceMaker(job.scope, job.designer, Problems(), escape(job.widest_set_label))
    laid_out = (maker.faces(pile, card, job.setup.has_backs(pile.id)) for pile, card in job.deck.cards())
    return {card.front for card in record.cards}.isdisjoint(first_fingerprints(job, filter(None, laid_out)))


def check_size_is_known(job: Job) -> None:
    if lacks_size(job):
        sizes = listed(map(str, job.setup.sizes.values()), "and")
        message = (
            "an older Cardpress made the print record, which does not say how large the printed cards are, "
            f"so these cards of {sizes} may not match them"
        )
        hint = "measure a printed card; if it differs, give the same --bleed as when you printed it"
        job.problems.warning("bad-record", message, hint, Position(job.deck.places.start.source))
