"""What does not fit, what causes it, and how much would have to go."""

import math
import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

from generator.art.crop import Crop
from generator.art.pictures import BLURRY_DPI
from generator.diagnostics import Fault, Severity, plural, quoted
from generator.frame import Image
from generator.geometry import INCH, MM
from generator.layout.measure import Measurer
from generator.layout.texts import MOST_SHRINK, Texts
from generator.template.boxes import Box
from generator.text.lines import WrappedText
from generator.text.words import TOO_WIDE_FORMULA_HINT, Word

_MOST_CROPPED = 1 / 3  # of a picture, before the user is told
_MOST_CROPPED_ON_A_BACK = 1 / 7  # it is often a logo. A photo that is upright like the card loses less than this
_ROUNDING = 1e-6


class LayoutProblem(NamedTuple):
    """Something wrong with a box. Its origin says which values it shows, and so where the cause was typed."""

    box: Box
    fault: Fault
    characters: str = ""  # those of the box's content that are at fault; none if it is the box as a whole
    severity: Severity = "error"
    excess: float = 0  # how much more height it would take


def _as_in_content(box: Box, printed: str) -> str:
    """The characters of the box that print as these, which with `upper` are in capitals."""
    found = re.search(re.escape(printed), box.content, re.IGNORECASE) if box.style.upper else None
    return found[0] if found else printed


def unprintable(box: Box, fault: Fault) -> LayoutProblem:
    return LayoutProblem(box, fault, _as_in_content(box, fault.word))


def too_wide(box: Box, wrapped: WrappedText, widest: Word) -> LayoutProblem:
    word = widest.text.strip()
    share_that_fits = max(wrapped.width, 0) / max(widest.width * wrapped.size, 1)
    extra = math.ceil(len(word) * (1 - share_that_fits))
    message = f"{quoted(word)} is too wide for one line, even at {wrapped.size:.3g} pt"
    hint = f"cut about {plural(max(extra, 1), 'letter')}, or put a space or hyphen where it may break"
    if widest.has_formula:
        hint = TOO_WIDE_FORMULA_HINT
    return LayoutProblem(box, Fault("text-overflow", message, hint), _as_in_content(box, word))


def picture_problems(box: Box, image: Image, crop: Crop) -> Iterator[LayoutProblem]:
    inches = image.rect.width / INCH
    if (dpi := image.picture.width / inches) < BLURRY_DPI:
        message = f"{quoted(box.content)} has only {int(dpi)} dots per inch here, so it will look blurry"
        hint = f"use a picture at least {math.ceil(inches * BLURRY_DPI)} pixels wide; twice that is best"
        if dpi * crop.zoom >= BLURRY_DPI:
            hint = f"zoom in less, or {hint}"
        yield LayoutProblem(box, Fault("blurry-picture", message, hint), box.content, "warning")
    if crop != Crop():  # the user chose what is cut off
        return
    lost = 1 - image.window.width * image.window.height / (image.rect.width * image.rect.height)
    is_back = ("back", "image") in box.origin.paths
    if lost > (_MOST_CROPPED_ON_A_BACK if is_back else _MOST_CROPPED):
        message = f"{lost:.0%} of {quoted(box.content)} is cut off so that it fills its space"
        hint = (
            "to show pictures whole, write image_fit: contain in the deck; "
            "to choose the part, give it a focus under pictures:"
        )
        yield LayoutProblem(box, Fault("cropped-picture", message, hint), box.content, "note")


def too_large(box: Box, excess: float, direction: Literal["wide", "tall"]) -> LayoutProblem:
    kind = "box" if box.kind == "layers" else box.kind
    message = f"what is inside this {kind} is {max(excess / MM, 0.1):.1f} mm too {direction} for it"
    return LayoutProblem(box, Fault("box-overflow", message, "make the things inside it smaller, or the card larger"))


def too_tall(box: Box, width: float, excess: float, measurer: Measurer, texts: Texts) -> LayoutProblem:
    """Blames the tallest text inside the box, if cutting that could help."""
    wrapped_texts = [(text, texts.wrapped(text, room, MOST_SHRINK)) for text, room in _texts_in(box, width, measurer)]
    wrapped_texts = [(text, wrapped) for text, wrapped in wrapped_texts if wrapped.lines]
    if not wrapped_texts:
        return too_large(box, excess, "tall")
    text, wrapped = max(wrapped_texts, key=lambda pair: pair[1].height)
    if len(wrapped.lines) < 2:
        return too_large(box, excess, "tall")
    room = wrapped.height - excess + _ROUNDING
    spilled = [line for line in wrapped.lines if line.top * wrapped.size + wrapped.height_of(line) > room]
    words = sum(len(line.words) for line in spilled)
    letters = sum(len(word.text) for line in spilled for word in line.words)
    message = f"the text is {plural(len(spilled), 'line')} too long, even at {wrapped.size:.3g} pt"
    hint = f"cut about {plural(words, 'word')} ({plural(letters, 'letter')}), or choose a larger card_size"
    if len(spilled) == len(wrapped.lines):
        message = "there is no room left for the text"
        hint = "put fewer fields on it, or choose a larger card_size"
    return LayoutProblem(text, Fault("text-overflow", message, hint))


def _texts_in(box: Box, width: float, measurer: Measurer) -> Iterator[tuple[Box, float]]:
    """The texts that make the box as tall as it is, with their widths."""
    if box.kind == "text":
        yield box, width
        return
    if box.kind == "table":
        box = measurer.as_stack(box, width)
    if box.kind == "row":
        children = [pair for line in measurer.lines(box, width) for pair in line]
    elif box.kind == "layers":
        children = [(child, measurer.layer_width(child, width)) for child in box.children]
    else:
        children = [(child, child.style.width or width) for child in box.children]
    for child, room in children:
        if child.style.height is None and not child.style.is_sideways:
            yield from _texts_in(child, room - child.style.padding.left - child.style.padding.right, measurer)
