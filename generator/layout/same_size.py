"""Texts with `same_size`: as large as fits, and the same on nearly every card.

Sizes go down from `size` to `shrink_to` in coarse steps, so a small edit seldom changes one. Each face finds how many
steps it needs, and the deck takes as many as the bulk of its faces need.
"""

import math
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from generator.geometry import TOLERANCE, Size
from generator.layout.arrange import ARRANGERS
from generator.layout.measure import Measurer, size_and_room
from generator.layout.texts import MOST_SHRINK, Texts, smallest_size
from generator.template.boxes import Box, Style
from generator.text.lines import wrap

_STEP = 2 ** (1 / 4)  # four steps halve the size
_SHORTEST_WRAPPED_LINE = 7  # in ems. Any shorter, and a sentence turns into a column of single words
_TYPICAL_SHARE = 0.75
_BULK_SHARE = 0.9
_STILL_LARGE = 5  # steps
_MOST_SPARE_STEPS = 3
_MOST_KEPT = 4096

Steps = Mapping[str, int]  # for each `same_size` name, how many steps its texts are below their `size`


class Need(NamedTuple):
    """What one face needs."""

    names: tuple[str, ...]
    steps: int


def shared_steps(needs: Iterable[Need]) -> Steps:
    by_name = defaultdict(list)
    for need in needs:
        for name in need.names:
            by_name[name].append(need.steps)
    return {name: _enough_for_the_bulk(sorted(steps)) for name, steps in by_name.items()}


def _enough_for_the_bulk(steps: list[int]) -> int:
    """Leaves out the longest tenth, and any that is far longer than is typical, which a small deck may have too."""
    last = len(steps) - 1
    typical = steps[math.floor(last * _TYPICAL_SHARE)]
    bulk = steps[: math.ceil(last * _BULK_SHARE) + 1]
    spare = max(min(_STILL_LARGE - typical, _MOST_SPARE_STEPS), 1)  # small text has less to give up
    return max(each for each in bulk if each <= typical + spare)


class Sizer:
    """Its caches go by the box, which never changes."""

    def __init__(self, texts: Texts, measurer: Measurer) -> None:
        self._texts = texts
        self._measurer = measurer
        self.need = lru_cache(_MOST_KEPT)(self._need)
        self._styles_in = lru_cache(_MOST_KEPT)(self._find_styles)
        self._stepped = lru_cache(_MOST_KEPT)(self._step_box)
        self._stepped_style = lru_cache(_MOST_KEPT)(_step_style)

    def sized(self, face: Box, size: Size, shared: Steps) -> Box:
        """The face with its texts at the shared sizes, or smaller if they do not fit at those."""
        fewest = min((shared.get(style.same_size, 0) for style in self._styles_in(face)), default=0)
        return self._at(face, self._steps_to_fit(face, size, shared, fewest), shared)

    def _need(self, face: Box, size: Size) -> Need:
        names = dict.fromkeys(style.same_size for style in self._styles_in(face))
        return Need(tuple(names), self._steps_to_fit(face, size, {}, 0))

    def _steps_to_fit(self, face: Box, size: Size, shared: Steps, fewest: int) -> int:
        most = max(map(_steps_to_smallest, self._styles_in(face)), default=0)

        def is_enough(steps: int) -> bool:
            # Over the second half of the steps the other texts shrink too, so that they stay the smaller ones.
            shrink = max(2 * MOST_SHRINK * steps // most - MOST_SHRINK, 0)
            return self._fits(self._at(face, steps, shared), size.width, size.height, shrink)

        if fewest >= most or is_enough(fewest):
            return fewest
        return bisect_left(range(most), True, lo=fewest + 1, key=is_enough)

    def _at(self, face: Box, steps: int, shared: Steps) -> Box:
        names = [style.same_size for style in self._styles_in(face)]
        return self._stepped(face, frozenset((name, max(steps, shared.get(name, 0))) for name in names))

    def _fits(self, box: Box, width: float, height: float, shrink: int) -> bool:
        _, room = size_and_room(box.style, width, height)
        if self._measurer.content_height(box, room.width, shrink) > room.height + TOLERANCE:
            return False
        if box.kind == "text":
            return self._wraps_well(box, room.width)
        children = ARRANGERS[box.kind](box, room, shrink, self._measurer) if box.children else ()
        return all(
            self._fits(child, child_width, child_height, shrink)
            for child, (_, _, child_width, child_height) in children
            if self._styles_in(child)
        )

    def _wraps_well(self, box: Box, width: float) -> bool:
        style = box.style
        text = self._texts.measured(box)
        if text.unwrapped_width * style.size <= width + TOLERANCE:
            return True
        if style.one_line or width < style.size * _SHORTEST_WRAPPED_LINE:
            return False
        return not wrap(text, width, style.size, style.line_height, split_words=False).too_wide

    def _find_styles(self, box: Box) -> tuple[Style, ...]:
        """Those of the texts in it that have `same_size`."""
        if box.style.same_size:
            return (box.style,)
        return tuple(dict.fromkeys(style for child in box.children for style in self._styles_in(child)))

    def _step_box(self, box: Box, steps: frozenset[tuple[str, int]]) -> Box:
        if not self._styles_in(box):
            return box
        if name := box.style.same_size:
            return replace(box, style=self._stepped_style(box.style, dict(steps)[name]))
        return replace(box, children=tuple([self._stepped(child, steps) for child in box.children]))


def _steps_to_smallest(style: Style) -> int:
    return math.ceil(math.log(style.size / smallest_size(style), _STEP))


def _step_style(style: Style, steps: int) -> Style:
    """Rounded, because computers differ in the last digit of a power, and a PDF's bytes must not."""
    return replace(style, size=max(round(style.size / _STEP**steps, 1), smallest_size(style)), shrink_to=0)
