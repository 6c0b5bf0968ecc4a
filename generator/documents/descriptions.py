"""What a frame says, for someone who cannot see it: its words, its maths as spoken, and its icons and pictures."""

import re
from collections.abc import Iterator
from itertools import groupby

from generator.frame import Frame, Group, Image, Region, Symbol, Text, roles
from generator.text.direction import visual_order

_PAUSES = tuple(".,:;!?…。")
_GAP_BEFORE_A_PAUSE = re.compile(r" (?=[.,:;!?](?: |$))")  # left by an icon or a formula


def described_card(face: Frame) -> Frame:
    return face.with_role(roles.Figure(f"Card: {description_of(face) or 'no words'}"))


def described_label(label: Frame, face: Frame, field: str) -> Frame:
    """A line that points at a part of a card cannot be heard, so its label also says what is there."""
    frames = [face, *(item.frame for item in face.all_items() if isinstance(item, Group))]
    part = next(frame for frame in frames if Region(field) in frame.items)
    return label.with_role(roles.Figure(": ".join(filter(None, map(description_of, (label, part))))))


def description_of(frame: Frame) -> str:
    """Separate texts become sentences, and a row of equal icons is counted."""
    phrases = []
    for phrase, equal in groupby(filter(None, _phrases(frame))):
        times = len(list(equal))
        phrases.append(f"{phrase}, {times} times" if times > 1 else phrase)
    ended = [phrase if phrase.endswith(_PAUSES) else f"{phrase}." for phrase in phrases[:-1]]
    return " ".join([*ended, *phrases[-1:]])


def _phrases(frame: Frame) -> Iterator[str]:
    if any(isinstance(item, Text) or _formula(item) for item in frame.items):
        yield _GAP_BEFORE_A_PAUSE.sub("", " ".join("".join(_words(frame)).split()))
    else:
        yield from (item.role.description for item in frame.items if isinstance(item, Symbol | Image))
    for item in frame.items:
        if isinstance(item, Group) and not _formula(item):
            yield from _phrases(item.frame)


def _words(frame: Frame) -> Iterator[str]:
    baseline = None
    last_formula = None
    for item in frame.items:
        formula = _formula(item)
        if isinstance(item, Text):
            if item.baseline != baseline:
                yield " "
            baseline = item.baseline
            yield from (run.text for run in visual_order(item.runs))  # done twice, it gives the order of reading
        elif isinstance(item, Symbol | Image):
            yield f" {item.role.description} "
        elif formula and formula is not last_formula:  # one formula can be in several pieces
            yield f" {formula.description} "
        last_formula = formula


def _formula(item: object) -> roles.Formula | None:
    return item.frame.role if isinstance(item, Group) and isinstance(item.frame.role, roles.Formula) else None
