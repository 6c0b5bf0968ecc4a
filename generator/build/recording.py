"""Makes the print record of a job's cards."""

from collections.abc import Mapping, Sequence

from generator.build.card_names import details, printed_name
from generator.build.job import Job
from generator.build.record import PrintedCard, PrintedDocument, PrintRecord
from generator.build.record_file import short_path
from generator.layout.faces import CardFaces
from generator.naming import digest
from generator.text.markup import plain_text


def record_of(job: Job, cards: Sequence[CardFaces], documents: Mapping[str, PrintedDocument]) -> PrintRecord:
    """A document that this build does not make stays as it was."""
    deck = job.deck
    setup = job.setup
    printed = [
        PrintedCard(faces.pile.id, faces.card.id, faces.card.count, *job.look_of(faces), printed_name(faces), detail)
        for faces, detail in zip(cards, details(cards), strict=True)
    ]
    return PrintRecord(
        deck=short_path(deck.location),
        options=setup.to_record,
        cards=printed,
        looks=dict(deck.automatic_looks),
        documents={**(setup.record.documents if setup.record else {}), **documents},
        sizes=dict(setup.sizes),
        students=setup.students,
        set_label=job.widest_set_label,
        copies_labels={count: deck.copies_label(count) for count in sorted({card.copies for card in printed})},
        pile_titles={pile.id: plain_text(pile.title, deck.maths) for pile in deck.piles},
        title=plain_text(deck.title, deck.maths),
        fonts=_fonts(job),
        shapes={pile.id: pile.format.shape for pile in deck.piles if not pile.format.is_rectangle},
    )


def _fonts(job: Job) -> str:
    fonts = job.fingerprints.fonts
    files = job.typesetter.catalog.own_digests() if any(font.origin for font in fonts) else []
    return digest(*sorted({font.family for font in fonts}), *files)
