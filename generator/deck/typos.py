"""Spots a field of the user's that is probably a typo for a known one."""

from functools import lru_cache

from generator.deck.schema import CARD

_OTHER_WORDS = {
    "count": ("qty", "quantity", "copies", "amount", "counts", "how many"),
    "name": ("title", "card name"),
    "text": ("description", "desc"),
    "flavor": ("flavour", "flavor text", "flavour text", "flavor_text", "flavour_text"),
    "image": ("picture", "photo", "img"),
}
_MEANT = {word: known for known, words in _OTHER_WORDS.items() for word in words}
# Ordinary words that lie one letter from a known key.
_REAL_WORDS = ("life", "line", "link", "lake", "bike", "game", "fame", "same", "tame", "next", "pack", "rack", "sack",
             "bank", "black", "court", "mount", "county", "iron", "ion", "favor", "effect", "hype", "mage")  # fmt: skip


@lru_cache(maxsize=4096)
def probably_meant(field: str) -> str | None:
    word = field.lower()
    if word in _MEANT or word in _REAL_WORDS or not 3 <= len(word) <= 10:
        return _MEANT.get(word)
    for known in CARD.keys:
        if len(known) > 2 and _within(word, known, typos=2 if len(known) > 7 else 1):
            return known
    return None


def _within(typed: str, known: str, typos: int) -> bool:
    """Whether so many letters added, dropped, changed or swapped turn one word into the other."""
    while typed and known and typed[0] == known[0]:
        typed = typed[1:]
        known = known[1:]
    if typed == known or not typos:
        return typed == known
    rests = [(typed[1:], known), (typed, known[1:]), (typed[1:], known[1:])]
    if typed[:2] == known[1::-1]:
        rests.append((typed[2:], known[2:]))
    return any(_within(*rest, typos - 1) for rest in rests)
