"""Names cards by what is printed on them, so that someone can find them in a stack."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from os.path import commonprefix

from generator.deck.model import DEFAULT_FILE
from generator.layout.faces import CardFaces
from generator.template.boxes import Box
from generator.text.markup import plain_text

_FEWEST_WORDS = 8
_WORDS_BEFORE = 2  # the first that differs, so that it can be found
_LONGEST_NAME = 60
_PIECE_LABELS = frozenset(("code", "label", "number"))
_NOTHING_MORE = "with nothing more on it"


def printed_name(faces: CardFaces) -> str:
    """An activity's piece with a letter or number on it goes by that, like "Card B"."""
    is_labelled_piece = faces.pile.file != DEFAULT_FILE and not _PIECE_LABELS.isdisjoint(faces.card.values)
    return faces.card.name if faces.shows_name or is_labelled_piece else ""


def details(cards: Sequence[CardFaces]) -> list[str]:
    """For each card, what tells it from the others of its name and pile. Empty if the name is enough."""
    namesakes: dict[tuple[str, str], list[int]] = defaultdict(list)
    for index, faces in enumerate(cards):
        namesakes[faces.pile.id, printed_name(faces)].append(index)
    found = [""] * len(cards)
    for (_, name), indexes in namesakes.items():
        if len(indexes) > 1 or not name:
            for index, detail in zip(indexes, _told_apart([cards[index] for index in indexes]), strict=True):
                found[index] = detail
    return found


def full_name(name: str, detail: str, maths: bool = True) -> str:
    name = plain_text(name, maths)
    if len(name) > _LONGEST_NAME:  # the end may be all that differs
        name = f"{name[: _LONGEST_NAME // 2]}…{name[-_LONGEST_NAME // 2 :]}"
    if not detail:
        return name or "the card with no words"
    words = detail if detail == _NOTHING_MORE else f"“{plain_text(detail, maths)}”"
    return f"{name or 'the card'} {words}"


def _told_apart(cards: list[CardFaces]) -> list[str]:
    """From just before the first word that differs, up to one that none of the others has in that place."""
    shown = [[each for box in faces.boxes if box for each in _shown(box)] for faces in cards]
    shared = set(shown[0]).intersection(*shown) if len(cards) > 1 else set()
    texts = [tuple(" ".join(each for each in parts if each not in shared).split()) for parts in shown]
    different = sorted(set(texts))
    if len(different) == 1:  # they look the same, or there is just one
        return [_excerpt(_own_words(cards[0]), 0, _FEWEST_WORDS)] * len(cards)
    start = max(len(commonprefix(different)) - _WORDS_BEFORE, 0)  # noqa: RUF071 (words, not paths)
    ends = dict.fromkeys(different, start + _FEWEST_WORDS)
    for pair in pairwise(different):
        for words in pair:
            ends[words] = max(ends[words], len(commonprefix(pair)) + 1)  # noqa: RUF071
    return [_excerpt(words, start, ends[words]) or _NOTHING_MORE for words in texts]


def _own_words(faces: CardFaces) -> list[str]:
    """Those from its own fields, but for its name."""
    leaves = (leaf for box in faces.boxes if box for leaf in _leaves(box))
    own = (leaf.content for leaf in leaves if leaf.origin.field not in ("", "name", "type") and leaf.kind != "icon")
    return " ".join(own).split()


def _excerpt(words: Sequence[str], start: int, end: int) -> str:
    before = "…" if start else ""
    after = "…" if end < len(words) else ""
    return before + " ".join(words[start:end]) + after


def _shown(box: Box) -> list[str]:
    """Words first, because they are easiest to look for."""
    leaves = list(_leaves(box))
    words = [leaf.content for leaf in leaves if leaf.kind == "text"]
    return words + [f"({leaf.kind} {leaf.content})" for leaf in leaves if leaf.kind in ("picture", "icon")]


def _leaves(box: Box) -> Iterator[Box]:
    waiting = [box]
    while waiting:
        box = waiting.pop()
        if box.children:
            waiting += reversed(box.children)
        elif box.content and box.style.shows != "set" and ("copies",) not in box.origin.paths:
            yield box
