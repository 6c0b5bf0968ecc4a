"""Wraps text inside a shape, where each line has its own length."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from generator.text.lines import Line, WrappedText, gap_between, hyphenated, room_for_frames, split_to_fit, wrap
from generator.text.words import MeasuredParagraph, MeasuredText, Word

_SLACK = 1e-6
_STARTS_IN_A_LINE = 3  # how finely it looks for a place to start
_MOST_STARTS = 40
_NARROWER = (0.92, 0.84, 0.76, 0.68, 0.6)
_OVERHANG = 0.08  # in ems. Some letters lean out of their line, like an italic f


class Room(NamedTuple):
    """In points, from its top left corner."""

    width: float
    height: float
    span: Callable[[float, float], tuple[float, float]]  # the shape's left and right ends between two heights


class Flow:
    """One text at one size."""

    def __init__(self, text: MeasuredText, room: Room, size: float, line_height: float, split_words: bool) -> None:
        self._text = text
        self._room = room
        self._size = max(size, text.least_size)
        self._line_height = line_height
        self._split_words = split_words

    def wrapped(self, share_above: float, is_balanced: bool) -> WrappedText | None:
        """None if it fits nowhere. Of the spare height, as near to `share_above` as can be goes above it."""
        height = self._room.height / self._size

        def off_place(lines: list[Line]) -> float:
            return round(abs(lines[0].top - (height - self._height_of(lines)) * share_above), 2)

        plain = wrap(self._text, self._room.width, self._size, self._line_height, self._split_words)
        if plain.too_wide or plain.height > self._room.height:
            return None  # a shape only takes room away
        fitting = []
        for top in self._starts(height, share_above):
            if lines := self._lines(top, 1):
                fitting.append(lines)
                if not off_place(lines):
                    break
        if not fitting:
            return None
        best = min(fitting, key=off_place)
        if is_balanced and len(best) > len(self._text.paragraphs):
            for share in _NARROWER:
                narrower = self._lines(best[0].top, share)
                if len(narrower) != len(best):
                    break
                best = narrower
        return WrappedText(best, self._size, self._line_height, self._text.cap_height, self._room.width, None)

    def _starts(self, height: float, share_above: float) -> list[float]:
        """Tops for the first line: the right one for each number of lines, then others from top to bottom."""
        count = min(int(height / self._line_height + _SLACK), _MOST_STARTS)
        exact = [(height - self._line_height * lines) * share_above for lines in range(1, count + 1)]
        steps = min(count * _STARTS_IN_A_LINE, _MOST_STARTS)
        return list(dict.fromkeys([*exact, *(height * step / steps for step in range(steps))]))

    def _height_of(self, lines: list[Line]) -> float:
        return self._bottom(lines[-1]) - lines[0].top

    def _bottom(self, line: Line) -> float:
        return line.top + self._line_height + line.extra_above + line.extra_below

    def _lines(self, top: float, share: float) -> list[Line]:
        """Each takes at most this share of its room. There are none if a word finds no room."""
        lines: list[Line] = []
        for paragraph in self._text.paragraphs:
            if lines:
                top += gap_between(lines[-1].paragraph, paragraph)
            words = split_to_fit(paragraph.words, 0) if self._split_words else paragraph.words
            is_first = True
            while words:
                line = self._longest_line(paragraph, words, top, share)
                if line is None:
                    return []
                words = words[len(line.words) :]
                line = replace(line, first=is_first)
                lines.append(hyphenated(line) if words else line)
                top = self._bottom(line)
                is_first = False
        return lines

    def _longest_line(self, paragraph: MeasuredParagraph, words: list[Word], top: float, share: float) -> Line | None:
        longest = None
        x = 0.0
        for count, word in enumerate(words, 1):
            line = Line(paragraph, words[:count], x + word.width, top, first=False)
            if paragraph.has_objects:
                line.extra_above, line.extra_below = room_for_frames(line, self._line_height, self._text.cap_height)
            needed = paragraph.indent + line.width + (word.hyphen.width if word.hyphen else 0)
            if needed > self._narrow(line) * share + _SLACK:
                break
            longest = line
            x = line.width + word.space_width
        return longest

    def _narrow(self, line: Line) -> float:
        """Moves the line's ends inside the shape, and gives the length that is left."""
        room = self._room
        size = self._size
        if self._bottom(line) > room.height / size + _SLACK:
            return -1
        left, right = room.span(line.top * size, self._bottom(line) * size)
        line.left_inset = max(left / size + _OVERHANG, 0)
        line.right_inset = max((room.width - right) / size + _OVERHANG, 0)
        return room.width / size - line.left_inset - line.right_inset
