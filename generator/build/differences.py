"""How the deck as it is now differs from a print record."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from generator.build.card_names import full_name
from generator.build.first_record import first_fingerprints
from generator.build.job import Job
from generator.build.record import PrintedCard, PrintedDocument, PrintRecord
from generator.build.reprint import Stack, Swap, compare
from generator.diagnostics import Problems, listed
from generator.layout.faces import CardFaces, FaceMaker
from generator.text.markup import escape


class Differences(NamedTuple):
    before: PrintRecord | None
    needed: list[int]  # of each present card, for each set that exists
    changes: list[Swap]
    added_sets: int  # less than 0 if there are fewer now
    documents: list[str]  # the files that have changed
    extra_stat_sheets: int
    reason: str  # why every card differs, if it does

    @property
    def found(self) -> bool:
        return bool(self.changes or self.added_sets or self.documents or self.extra_stat_sheets)


def differences(job: Job, cards: Sequence[CardFaces], now: PrintRecord, before: PrintRecord | None) -> Differences:
    if before is None:
        needed, changes = compare([], _stacks(now, now.cards, [card.front for card in now.cards], job.deck.maths))
        return Differences(
            before=None, needed=needed, changes=changes, added_sets=0, documents=[], extra_stat_sheets=0, reason=""
        )
    old_cards = before.cards
    if before.format == 1:
        old_cards = _with_present_names(before, now)
        old_looks: Sequence[Hashable] = [card.front for card in before.cards]
        looks = zip(now.cards, first_fingerprints(job, cards), strict=True)
        new_looks: Sequence[Hashable] = [look + now.shapes.get(card.pile, "") for card, look in looks]
    else:
        # If no backs are printed now, the printed ones do not matter.
        old_looks = [(card.front, card.back if job.setup.has_backs(card.pile) else "") for card in before.cards]
        new_looks = list(_looks_with_printed_labels(job, cards, now, before, set(old_looks)))
    titles = replace(before, pile_titles=now.pile_titles | before.pile_titles)
    needed, changes = compare(
        _stacks(titles, old_cards, old_looks, job.deck.maths), _stacks(now, now.cards, new_looks, job.deck.maths)
    )
    documents = [file for file in now.documents if _has_changed(job, file, now, before)]
    all_differ = len(cards) > 1 and set(old_looks).isdisjoint(new_looks)
    return Differences(
        before=before,
        needed=needed,
        changes=changes,
        added_sets=now.sets - before.sets,
        documents=documents,
        extra_stat_sheets=sum(_extra_copies(now, before, file) for file in now.documents if file not in documents),
        reason=_reason(now, before) if all_differ else "",
    )


def _stacks(record: PrintRecord, cards: Sequence[PrintedCard], looks: Sequence[Hashable], maths: bool) -> list[Stack]:
    titles = {"cards": ""} | record.pile_titles
    return [
        Stack(
            card.pile,
            card.id,
            card.copies,
            look,
            full_name(card.name, card.detail, maths),
            titles.get(card.pile, card.pile),
        )
        for card, look in zip(cards, looks, strict=True)
    ]


def _with_present_names(before: PrintRecord, now: PrintRecord) -> list[PrintedCard]:
    """Format 1 has only ids. Where cards share a name, an id may have moved to another, so it stays as it is."""
    names = {(card.pile, card.id): card.name for card in now.cards if not card.detail}
    return [card._replace(name=names.get((card.pile, card.id)) or escape(card.id)) for card in before.cards]


def _looks_with_printed_labels(
    job: Job, cards: Sequence[CardFaces], now: PrintRecord, before: PrintRecord, printed: set[Hashable]
) -> Iterator[tuple[str, str]]:
    """The copies label and the room for a set's letter can move other things, so leaving them out would not do.

    Instead, a card that differs is laid out again with the labels that its printed namesakes have.
    """
    labels: dict[str, dict[str, None]] = defaultdict(dict)
    for old in before.cards:
        for name in (old.id, old.name, old.detail):
            if name:
                labels[name][before.copies_labels.get(old.copies, "")] = None
    maker = FaceMaker(job.scope, job.designer, Problems(), escape(before.set_label))
    for faces, card in zip(cards, now.cards, strict=True):
        look = (card.front, card.back)
        own_label = now.copies_labels[card.copies]
        to_try = {own_label: None} | labels[card.id] | labels[card.name] | labels[card.detail]
        if before.set_label == now.set_label:
            del to_try[own_label]
        if look not in printed:
            again = (maker.faces(faces.pile, faces.card, faces.back is not None, copies=label) for label in to_try)
            looks = (job.look_of(each) for each in again if each)
            look = next((each for each in looks if each in printed), look)
        yield look


def _has_changed(job: Job, file: str, now: PrintRecord, before: PrintRecord) -> bool:
    old = before.documents.get(file)
    new: PrintedDocument | None = now.documents[file]
    if not old or not new:
        return True
    if old.words != new.words and old.paper and (old.paper, old.booklet) != (new.paper, new.booklet):
        new = _as_printed(job, file, old)
    return not new or old.words != new.words or (bool(old.pictures) and old.pictures != new.pictures)


def _as_printed(job: Job, file: str, old: PrintedDocument) -> PrintedDocument | None:
    """On other paper the pages end in other places, which is no reason to print it again."""
    from generator.build.documents import contents_of  # most decks have none, and it is slow to import

    options = replace(job.options, paper=old.paper, booklet=old.booklet)
    return contents_of(Job(job.list_job.deck, replace(job.list_job.setup, options=options), Problems())).get(file)


def _extra_copies(now: PrintRecord, before: PrintRecord, file: str) -> int:
    printed = before.documents[file].copies
    if not printed:  # not a stat sheet, or format 1
        return 0
    return sum(max(new - old, 0) for new, old in zip_longest(now.documents[file].copies, printed, fillvalue=0))


def _reason(now: PrintRecord, before: PrintRecord) -> str:
    old = before.options.options
    new = now.options.options
    reasons = []
    if before.sizes and list(before.sizes.values()) != list(now.sizes.values()):
        old_sizes = listed(map(str, before.sizes.values()), "and")
        reasons.append(f"the size was {old_sizes}, and is now {listed(map(str, now.sizes.values()), 'and')}")
    if before.shapes != now.shapes:
        reasons.append("the shape has changed")
    if old.ink != new.ink:
        reasons.append(f"the ink was {old.ink}, and is now {new.ink}")
    if old.theme != new.theme:
        reasons.append("the theme has changed")
    if before.format == 1:
        return "; ".join(reasons) or "an older Cardpress made the record, and it cannot say why"
    if any(card.back for card in now.cards) and not any(card.back for card in before.cards):
        reasons.append("the printed cards have no backs")
    elif {card.front for card in now.cards} <= {card.front for card in before.cards}:
        reasons.append("the backs have changed")
    elif before.fonts != now.fonts:
        reasons.append("a font has changed")
    if before.title != now.title:
        reasons.append("the deck's title has changed")
    return "; ".join(reasons) or "the template has changed, or the words or colours of every card"
