"""Right-to-left text, by Unicode's bidirectional algorithm: levels for a paragraph, then the order within a line."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import Any, Protocol, TypeVar

_RIGHT_TO_LEFT = "[\u0590-\u08ff\u200f\u202b\u202e\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
# python-bidi knows embeddings but not isolates, which do the same job for ordinary text.
_AS_EMBEDDINGS = str.maketrans("\u2066\u2067\u2068\u2069", "\u202a\u202b\u200b\u202c")
_CLOSERS = {"(": ")", "[": "]", "{": "}", "（": "）", "⟨": "⟩"}
_DEEPEST_BRACKETS = 63
_Character = dict[str, Any]


class Leveled(Protocol):
    @property
    def level(self) -> int: ...


T = TypeVar("T", bound=Leveled)


def has_right_to_left(text: str) -> bool:
    return bool(re.search(_RIGHT_TO_LEFT, text))  # compiled only when needed, as that is slow


def runs_backwards(text: str) -> bool:
    """Whether a paragraph's first letter is of a right-to-left script."""
    return next((kind for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL")), "L") != "L"


def resolve_levels(text: str) -> tuple[int, list[int]]:
    """The paragraph's own level and each character's. Odd levels run from right to left."""
    from bidi import algorithm

    storage = algorithm.get_empty_storage()
    storage["base_level"] = base = int(runs_backwards(text))
    known = "".join(character if unicodedata.bidirectional(character) else "a" for character in text)
    algorithm.get_embedding_levels(known.translate(_AS_EMBEDDINGS), storage)
    characters = list(storage["chars"])
    algorithm.explicit_embed_and_overrides(storage)
    algorithm.resolve_weak_types(storage)
    for run in storage["runs"]:
        _resolve_brackets(storage["chars"][run["start"] : run["start"] + run["length"]], run["sor"])
    algorithm.resolve_neutral_types(storage, False)
    algorithm.resolve_implicit_levels(storage, False)
    levels: list[int] = []
    for character in characters:  # joiners and the like, which the algorithm sets aside, follow the letter before
        set_aside = character["type"] in algorithm.X9_REMOVED
        levels.append(levels[-1] if set_aside and levels else character["level"])
    return base, levels


def _resolve_brackets(characters: list[_Character], start_direction: str) -> None:
    """Rule N0, which python-bidi lacks: the two brackets of a pair take one direction."""
    for opening, closing in _bracket_pairs(characters):
        outer = "R" if characters[opening]["level"] % 2 else "L"
        inside = {_strong(character) for character in characters[opening:closing]} - {None}
        if inside:
            before = next(filter(None, map(_strong, reversed(characters[:opening]))), start_direction)
            characters[opening]["type"] = characters[closing]["type"] = outer if outer in inside else before


def _bracket_pairs(characters: list[_Character]) -> list[tuple[int, int]]:
    pairs = []
    waiting: list[tuple[str, int]] = []
    for index, character in enumerate(characters):
        if character["ch"] in _CLOSERS and len(waiting) < _DEEPEST_BRACKETS:
            waiting.append((_CLOSERS[character["ch"]], index))
        elif depths := [depth for depth, (closer, _) in enumerate(waiting) if closer == character["ch"]]:
            pairs.append((waiting[depths[-1]][1], index))
            del waiting[depths[-1] :]
    return sorted(pairs)


def _strong(character: _Character) -> str | None:
    return {"L": "L", "R": "R", "EN": "R", "AN": "R"}.get(character["type"])


def visual_order(inlines: Sequence[T]) -> list[T]:
    """Rule L2: one line's inlines from left to right."""
    ordered = list(inlines)
    for level in range(max((inline.level for inline in inlines), default=0), 0, -1):
        groups = groupby(ordered, key=lambda inline: inline.level >= level)
        ordered = [inline for turned, group in groups for inline in list(group)[:: -1 if turned else 1]]
    return ordered
