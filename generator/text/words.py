"""Paragraphs as measured words. Widths are in ems, so one measuring serves every size."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from typing import TYPE_CHECKING, NamedTuple

from generator.art.icons import find_icon, icon_name
from generator.capitals import capitals
from generator.diagnostics import Fault
from generator.frame import Drawing, Frame, Icon, Run
from generator.frame.roles import Formula
from generator.geometry import add_up
from generator.text.breaks import (
    NO_BREAK_SPACE,
    SOFT_HYPHEN,
    SPACES,
    is_thai_edge,
    may_break_between,
    split_at_breaks,
    split_word,
    strands_quote,
)
from generator.text.catalog import Catalog
from generator.text.direction import has_right_to_left, resolve_levels
from generator.text.latin import is_plain_latin
from generator.text.markup import INLINE_EM, Paragraph, Span, with_formulas_as_typed
from generator.text.shaping import Typeface, shape

if TYPE_CHECKING:
    from generator.maths.tree import Row
    from generator.text.formulas.block import Block

_OBJECT = "\ufffc"  # stands for an icon, frame or formula while directions and breaks are worked out
_UNPRINTABLE = "\ufffd"
_JOINER = "\u200d"
_MARKER_GAP = 0.35  # in ems, after a list's bullet or number
_LEAST_INDENT = 0.9
_MOST_FAULTS = 20
TOO_WIDE_FORMULA_HINT = "make it shorter, or write it as two formulas. Maths only breaks after a sign like = or +"
_SMALLEST_MATHS = 5.0  # in points, for powers and the parts of fractions


class InlineIcon(NamedTuple):
    icon: Icon | Drawing
    level: int
    width: float = 1.1
    text: str = ""


class InlineFrame(NamedTuple):
    """A frame among the words. Measures are in ems."""

    frame: Frame
    level: int
    text: str

    @property
    def width(self) -> float:
        return self.frame.size.width / INLINE_EM

    @property
    def ascent(self) -> float:
        return self.frame.ascent / INLINE_EM

    @property
    def descent(self) -> float:
        return self.frame.descent / INLINE_EM


class InlineFormula(NamedTuple):
    """A formula, or a part of one that a line may end after. Measures are in ems."""

    block: "Block"
    role: Formula  # all the parts of a formula share it
    level: int
    text: str

    @property
    def width(self) -> float:
        return self.block.width

    @property
    def ascent(self) -> float:
        return self.block.ascent

    @property
    def descent(self) -> float:
        return self.block.descent


Inline = Run | InlineIcon | InlineFrame | InlineFormula


@dataclass(slots=True, eq=False)  # quicker to read than a named tuple, and every line reads many
class Word:
    """What stays on one line if it can, and the spaces after it."""

    inlines: tuple[Inline, ...]
    width: float
    spaces: tuple[Inline, ...] = ()
    space_width: float = 0
    parts: tuple["Word", ...] = ()  # what it breaks into if it is wider than a line
    hyphen: "Word | None" = None  # follows this part if a line ends with it

    @property
    def text(self) -> str:
        return "".join(inline.text for inline in self.inlines + self.spaces)

    @property
    def has_formula(self) -> bool:
        return any(isinstance(inline, InlineFormula) for inline in self.inlines)

    def joined(self, other: "Word", may_part: bool = False) -> "Word":
        """With `may_part`, the two still break apart if together they are wider than a line."""
        word = self._followed_by(other)
        if may_part:
            word.parts = (self.parts or (self,)) + (other.parts or (other,))
        elif self.parts or other.parts:
            *before, last = self.parts or (self,)
            first, *after = other.parts or (other,)
            word.parts = (*before, replace(last._followed_by(first), hyphen=first.hyphen), *after)
        return word

    def _followed_by(self, other: "Word") -> "Word":
        if not other.inlines:
            return Word(self.inlines, self.width, self.spaces + other.spaces, self.space_width + other.space_width)
        width = self.width + self.space_width + other.width
        return Word(self.inlines + self.spaces + other.inlines, width, other.spaces, other.space_width)


class MeasuredParagraph(NamedTuple):
    words: list[Word]
    marker: Word | None
    after_blank_line: bool
    level: int  # 1 if the paragraph runs from right to left
    mixed: bool  # some of it does, so its lines need reordering
    has_objects: bool  # icons, frames or formulas
    indent: float


@dataclass(slots=True, eq=False)
class MeasuredText:
    """Measured text. What cannot be drawn is in `faults`, and a draft shows a question mark in its place."""

    paragraphs: list[MeasuredParagraph]
    cap_height: float
    faults: list[Fault]
    least_size: float = 0  # any smaller, and its maths could not be read

    @property
    def unwrapped_width(self) -> float:
        widest = 0.0
        for paragraph in self.paragraphs:
            width = paragraph.indent - paragraph.words[-1].space_width
            for word in paragraph.words:
                width += word.width + word.space_width
            widest = max(widest, width)
        return widest


class Typesetter:
    """Measures text with one deck's fonts, shaping each different word once."""

    def __init__(self, catalog: Catalog, icons: Mapping[str, str] | None = None, maths: bool = True) -> None:
        """`icons` are those that the theme draws in place of others."""
        self._maths = maths
        self.catalog = catalog
        self._icons = icons or {}
        self._words: dict[tuple[Typeface, int], dict[str, Word]] = defaultdict(dict)
        self._formulas: dict[tuple[Row, Typeface, int], list[Word]] = {}
        self._cap_heights: dict[str, float] = {}

    def icon_for(self, typed: str) -> str:
        """The name of the icon to draw. A Fault if there is none."""
        name = icon_name(typed)
        return self._icons.get(name, name)

    def measure(self, paragraphs: Sequence[Paragraph], typeface: Typeface, upper: bool = False) -> MeasuredText:
        if typeface.family not in self._cap_heights:
            self._cap_heights[typeface.family] = self.catalog.best(typeface.family, False, False).cap_height
        if not self._maths:
            paragraphs = list(map(with_formulas_as_typed, paragraphs))
        faults: list[Fault] = []
        measured = [self._paragraph(paragraph, typeface, upper, faults) for paragraph in paragraphs]
        text = MeasuredText([each for each in measured if each.words], self._cap_heights[typeface.family], faults)
        if self._formulas:
            text.least_size = _least_size(measured)
        return text

    def _paragraph(self, paragraph: Paragraph, base: Typeface, upper: bool, faults: list[Fault]) -> MeasuredParagraph:
        texts = [_OBJECT if span.is_object else self._tidy(span.text, upper) for span in paragraph.spans]
        if len(texts) > 1 and not all(map(is_plain_latin, texts)):
            _keep_letters_whole(paragraph.spans, texts)
        whole = "".join(texts)
        is_mixed = not is_plain_latin(whole) and has_right_to_left(whole)
        level, levels = resolve_levels(whole) if is_mixed else (0, [])
        words: list[Word] = []
        last = ""
        for span, text, text_level in _by_level(paragraph.spans, texts, levels):
            typeface = _styled(base, span)
            if span.formula is not None:
                tokens = [text]
                new = self._formula(span.formula, typeface, text_level, faults)
            elif span.is_object:
                tokens = [text]
                new = [self._object(span, typeface, text_level, faults)]
            else:
                tokens = split_at_breaks(text)
                known = self._words[typeface, text_level]
                new = [known.get(token) or self._word(token, typeface, text_level, faults) for token in tokens]
            if words and not may_break_between(last, tokens[0]):
                new[0] = words.pop().joined(new[0], may_part=is_thai_edge(last, tokens[0]))
            words += new
            last = tokens[-1]
        if not whole.isascii() and any(mark in whole for mark in "«»‹›"):
            words = _with_quotes_attached(words)
        marker = self._marker(paragraph.marker, base, level) if paragraph.marker else None
        indent = max(marker.width + _MARKER_GAP, _LEAST_INDENT) if marker else 0
        return MeasuredParagraph(words, marker, paragraph.after_blank_line, level, is_mixed, _OBJECT in whole, indent)

    def _tidy(self, text: str, upper: bool) -> str:
        if upper:
            text = capitals(text, self.catalog.language)
        return unicodedata.normalize("NFC", text.replace("\t", " "))

    def _word(self, token: str, typeface: Typeface, level: int, faults: list[Fault]) -> Word:
        known = self._words[typeface, level]
        letters = token.rstrip(SPACES)
        if letters and letters != token:
            spaces = token[len(letters) :]
            first = known.get(letters) or self._word(letters, typeface, level, faults)
            word = first.joined(known.get(spaces) or self._word(spaces, typeface, level, faults))
            if letters in known:
                known[token] = word
            return word
        visible = token.replace(SOFT_HYPHEN, "")  # so that a search of the PDF finds the word
        try:
            runs = shape(visible, typeface, level, self.catalog) if visible else ()
        except Fault as fault:
            faults.append(fault)
            marked = token.replace(fault.word, _UNPRINTABLE) if fault.word != _UNPRINTABLE else "?"
            return self._word(marked if len(faults) < _MOST_FAULTS else "?", typeface, level, faults)
        width = add_up(run.width for run in runs)
        word = Word(runs, width) if letters else Word((), 0, runs, width)
        if len(parts := split_word(token)) > 1:
            word.parts = tuple(self._part(part, typeface, level) for part in parts)
        known[token] = word
        return word

    def _part(self, text: str, typeface: Typeface, level: int) -> Word:
        """The whole word has been shaped, so a part has no faults of its own to report."""
        letters = text.rstrip(NO_BREAK_SPACE + SOFT_HYPHEN)
        part = self._word(letters, typeface, level, []) if letters else Word((), 0)
        if spaces := text.count(NO_BREAK_SPACE):
            return part.joined(self._word(" " * spaces, typeface, level, []))
        if text.endswith(SOFT_HYPHEN) and not letters.endswith("-"):
            return replace(part, parts=(), hyphen=self._word("-", typeface, level, []))
        return replace(part, parts=())

    def _object(self, span: Span, typeface: Typeface, level: int, faults: list[Fault]) -> Word:
        if span.frame:
            inline = InlineFrame(span.frame, level, span.text)
            return Word((inline,), inline.width)
        try:
            icon = InlineIcon(find_icon(self.icon_for(span.text)), level)
        except Fault as fault:
            faults.append(fault)
            return self._word(_UNPRINTABLE, typeface, level, faults)
        return Word((icon,), icon.width)

    def _formula(self, formula: "Row", typeface: Typeface, level: int, faults: list[Fault]) -> list[Word]:
        from generator.text.formulas.breaking import formula_words

        key = (formula, typeface, level)
        if key not in self._formulas:
            try:
                self._formulas[key] = formula_words(formula, typeface, level, self.catalog)
            except Fault as fault:
                faults.append(fault)
                return [self._word(_UNPRINTABLE, typeface, level, faults)]
        return list(self._formulas[key])

    def _marker(self, marker: str, typeface: Typeface, level: int) -> Word:
        if level and len(marker) > 1:  # the number still reads from left to right, with its full stop to the left
            return self._word(marker[-1], typeface, 1, []).joined(self._word(marker[:-1], typeface, 2, []))
        return self._word(marker, typeface, level, [])


def _least_size(paragraphs: list[MeasuredParagraph]) -> float:
    inlines = (inline for paragraph in paragraphs for word in paragraph.words for inline in word.inlines)
    sizes = (_SMALLEST_MATHS / inline.block.smallest_letters for inline in inlines if isinstance(inline, InlineFormula))
    return max(sizes, default=0)


def _styled(base: Typeface, span: Span) -> Typeface:
    """Italic inside italic text turns upright, so that it still stands out."""
    if not (span.bold or span.italic or span.link):
        return base
    return Typeface(base.family, base.bold or span.bold, base.italic != span.italic, base.tracking, span.link)


def _with_quotes_attached(words: list[Word]) -> list[Word]:
    attached = words[:1]
    for before, word in pairwise(words):
        if strands_quote(before.text, word.text):
            attached[-1] = attached[-1].joined(word)
        else:
            attached.append(word)
    return attached


def _keep_letters_whole(spans: Sequence[Span], texts: list[str]) -> None:
    """Where the style changes inside a word, an accent stays with its letter, and Arabic letters still join."""
    import regex

    for index in range(1, len(texts)):
        if spans[index - 1].is_object or not texts[index - 1]:
            continue
        if marks := regex.match(r"\p{M}+", texts[index]):
            texts[index - 1] += marks[0]
            texts[index] = texts[index][marks.end() :]
        joins_next = regex.search(r"\p{Joining_Type=D}\p{M}*$", texts[index - 1])
        if joins_next and regex.match(r"[\p{Joining_Type=D}\p{Joining_Type=R}]", texts[index]):
            texts[index - 1] += _JOINER
            texts[index] = _JOINER + texts[index]


def _by_level(spans: Sequence[Span], texts: list[str], levels: list[int]) -> Iterator[tuple[Span, str, int]]:
    """Each span's text, cut wherever its direction changes."""
    start = 0
    for span, text in zip(spans, texts, strict=True):
        if levels:
            pairs = zip(text, levels[start : start + len(text)], strict=True)
            for level, group in groupby(pairs, key=lambda pair: pair[1]):
                yield span, "".join(character for character, _ in group), level
        elif text:
            yield span, text, 0
        start += len(text)
