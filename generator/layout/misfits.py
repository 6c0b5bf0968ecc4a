"""What does not fit, whose doing it is, and how much would have to go."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from generator.diagnostics import Fault, Severity, plural, quoted
from generator.geometry import MM
from generator.layout.measure import Measurer
from generator.layout.texts import TIGHTEST, Texts
from generator.template.boxes import Box
from generator.text.lines import Block


class Misfit(NamedTuple):
    """`needle` is typed text that leads to the place."""

    box: Box
    fault: Fault
    needle: str = ""
    severity: Severity = "error"


def too_wide(box: Box, block: Block, word: str, word_width: float) -> Misfit:
    extra = math.ceil(len(word) * (1 - max(block.width, 0) / max(word_width * block.size, 1)))
    message = f"{quoted(word)} is too wide for one line, even at {block.size:.3g} pt"
    hint = f"cut about {plural(max(extra, 1), 'letter')}, or put a space or hyphen where it may break"
    return Misfit(box, Fault("text-overflow", message, hint), word)


def too_large(box: Box, excess: float, direction: str) -> Misfit:
    message = f"what is inside this {box.kind} is {max(excess / MM, 0.1):.1f} mm too {direction} for it"
    return Misfit(box, Fault("box-overflow", message, "make the things inside it smaller, or the card larger"))


def too_tall(box: Box, width: float, excess: float, measurer: Measurer, texts: Texts) -> Misfit:
    """Blames the tallest text inside the box, if cutting that could help."""
    blocks = [(text, texts.block(text, room, TIGHTEST)) for text, room in _texts_in(box, width, measurer)]
    blocks = [(text, block) for text, block in blocks if block.lines]
    if not blocks:
        return too_large(box, excess, "tall")
    text, block = max(blocks, key=lambda pair: pair[1].height)
    if len(block.lines) < 2:
        return too_large(box, excess, "tall")
    fits = (block.height - excess) / block.size - block.line_height
    spilled = [line for line in block.lines if line.top > fits + 1e-6]
    words = sum(len(line.words) for line in spilled)
    letters = sum(len(word.text) for line in spilled for word in line.words)
    message = f"the text is {plural(len(spilled), 'line')} too long, even at {block.size:.3g} pt"
    hint = f"cut about {plural(words, 'word')} ({plural(letters, 'letter')}), or choose a larger card_size"
    if len(spilled) == len(block.lines):
        message, hint = "there is no room left for the text", "put fewer fields on it, or choose a larger card_size"
    return Misfit(text, Fault("text-overflow", message, hint))


def _texts_in(box: Box, width: float, measurer: Measurer) -> Iterator[tuple[Box, float]]:
    """The texts that make the box as tall as it is, with their widths."""
    if box.kind == "text":
        yield box, width
        return
    if box.kind == "row":
        children = [pair for row in measurer.rows(box, width) for pair in row]
    elif box.kind == "layers":
        children = [(child, measurer.layer_width(child, width)) for child in box.children]
    else:
        children = [(child, child.style.width or width) for child in box.children]
    for child, room in children:
        if child.style.height is None:
            yield from _texts_in(child, room - child.style.padding.left - child.style.padding.right, measurer)
