"""What was done to a deck between two playtests, like "Rope's heal is 3, was 2"."""

from collections.abc import Iterator, Mapping

from generator.diagnostics import listed, plural, quoted
from generator.playtest.record import CardVersion, Record

_MOST_NAMES = 6
_MOST_EDITS = 10
_LONGEST_VALUE = 30  # letters. A longer one would bury the rest
_PLAIN_NAMES = {"flavor": "story line", "image": "picture"}


def edits_between(before: Record, after: Record) -> list[str]:
    edits = list(_edits(before, after))
    if len(edits) > _MOST_EDITS:
        edits[_MOST_EDITS:] = [f"And {plural(len(edits) - _MOST_EDITS, 'more change')}."]
    return edits or ["The cards and values are the same, but something else in the deck changed."]


def _edits(before: Record, after: Record) -> Iterator[str]:
    old = {card.name: card for card in before.cards}
    new = {card.name: card for card in after.cards}
    if added := [_with_copies(card) for card in after.cards if card.name not in old]:
        yield f"Added {listed(added, 'and', _MOST_NAMES)}."
    if removed := [_with_copies(card) for card in before.cards if card.name not in new]:
        yield f"Removed {listed(removed, 'and', _MOST_NAMES)}."
    yield from _changed_fields("The deck", before.values, after.values)
    for card in after.cards:
        was = old.get(card.name, card)
        if card.copies != was.copies:
            yield f"{card.name}: {plural(card.copies, 'card')}, was {was.copies:,}."
        yield from _changed_fields(card.name, was.fields, card.fields)


def _with_copies(card: CardVersion) -> str:
    return f"{card.name} ({plural(card.copies, 'card')})"


def _changed_fields(owner: str, before: Mapping[str, str], after: Mapping[str, str]) -> Iterator[str]:
    for name in {**after, **before}:
        old = before.get(name, "")
        new = after.get(name, "")
        if old == new:
            continue
        what = f"{owner}'s {_PLAIN_NAMES.get(name, name).replace('_', ' ')}"
        if max(len(old), len(new)) > _LONGEST_VALUE:
            yield f"{what} {_rewritten(old, new)}."
        else:
            yield f"{what} is {_shown(new)}, was {_shown(old)}."


def _rewritten(old: str, new: str) -> str:
    """Only the part of a long text that differs."""
    old_words = old.split()
    new_words = new.split()
    while old_words and new_words and old_words[0] == new_words[0]:
        del old_words[0], new_words[0]
    while old_words and new_words and old_words[-1] == new_words[-1]:
        del old_words[-1], new_words[-1]
    if not old_words:
        return f"now also says {quoted(' '.join(new_words))}"
    if not new_words:
        return f"no longer says {quoted(' '.join(old_words))}"
    return f"says {quoted(' '.join(new_words))}, was {quoted(' '.join(old_words))}"


def _shown(value: str) -> str:
    if not value:
        return "empty"
    is_number = value.lstrip("+-").replace(".", "", 1).isdigit()
    return value if is_number else quoted(value)
