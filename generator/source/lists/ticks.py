"""The marks that people put on the right choice of a quiz question."""

import re
from dataclasses import replace

from generator.diagnostics import lettered
from generator.source.lists.excerpts import Excerpt
from generator.source.lists.lines import TypedLine, line_from

_TICK = re.compile(r"\s*(?:[✓✔✅]\ufe0f?|\(correct\)|(?<![*\\])\\?\*)$", re.IGNORECASE)
_TICKED_BOX = re.compile(r". +\[[xX]\]")
_STAR_BEFORE_LETTER = re.compile(r"\*[A-Za-z][.)] [^*]+")
_MOST_CHOICES = 8


def without_tick(choice: Excerpt) -> Excerpt:
    is_italic = choice.text.startswith("*") and not choice.text.startswith("**")
    return choice if is_italic else choice.saying(_TICK.sub("", choice.text))


def with_choices_lettered(lines: list[TypedLine]) -> list[TypedLine]:
    """Lines under a question are its choices, even without letters, if some of them are ticked."""
    lines = [_with_tick_behind(line) for line in lines]
    under: list[list[TypedLine]] = []
    is_open = False
    for line in lines:
        if line.is_question or line.kind == "number":
            under.append([])
            is_open = True
        elif is_open and line.kind in ("", "bullet") and not (line.after_gap and under[-1]):
            under[-1].append(line)
        else:
            is_open = False
    groups = [group for group in under if 0 < sum(map(_is_ticked, group)) < len(group) <= _MOST_CHOICES]
    if len(groups) * 2 <= len(under):
        return lines
    choices = {line: _as_choice(line, place) for group in groups for place, line in enumerate(group, 1)}
    return [choices.get(line, line) for line in lines]


def _with_tick_behind(line: TypedLine) -> TypedLine:
    """As in "*b) Lima"."""
    if not _STAR_BEFORE_LETTER.fullmatch(line.typed.text):
        return line
    choice = line_from(line.typed.part(1), line.indent, line.gap)
    return replace(choice, words=_ticked(choice.words))


def _is_ticked(line: TypedLine) -> bool:
    is_bold_bullet = line.kind == "bullet" and line.words.without_bold() != line.words
    return is_bold_bullet or bool(_TICKED_BOX.match(line.typed.text)) or without_tick(line.words) != line.words


def _as_choice(line: TypedLine, place: int) -> TypedLine:
    words = _ticked(without_tick(line.words)) if _is_ticked(line) else line.words
    return replace(line, words=words, marker=f"{lettered(place)}.", kind="letter")


def _ticked(words: Excerpt) -> Excerpt:
    return words.saying(f"{words.text} ✓")
