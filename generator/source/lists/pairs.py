"""Typed lists with each front on one line and its back under it."""

from collections.abc import Callable
from itertools import pairwise

from generator.source.lists.cards import Cards
from generator.source.lists.lines import TypedLine, blocks_of, line_from
from generator.source.lists.separators import MOST

_FEWEST_BY_LENGTH = 4  # pairs; fewer can be short and long in turn by chance
_FEWEST_EXPLAINED = 3  # headings; a title and a section can each have an introduction
_NEARLY_ALL = 0.85
_MUCH_LONGER = 1.5
_BETWEEN_SIDES = ("?", "??", "%")


def paired_lines(lines: list[TypedLine]) -> Cards | None:
    """Tries each way of telling a front from a back, and gives None if none fits."""
    blocks = list(blocks_of(lines))
    tests: list[Callable[[TypedLine], bool]] = [
        _questions(lines).__contains__,
        lambda line: line.kind == "number",
        lambda line: line.kind == "bullet" and not line.indent,
        lambda line: line.words.without_bold() != line.words,
    ]
    if sum(len(block) == 2 for block in blocks) >= max(len(blocks) / 2, 2):
        firsts = {block[0] for block in blocks if len(block) > 1 and block[0].kind != "heading"}
        tests.append(firsts.__contains__)
    if any(line.gap == 1 for line in lines):  # one empty line between the sides, and more between the cards
        tests.append(lambda line: line.gap > 1 or line is lines[0])
    tests.append(_short_before_long(lines).__contains__)
    deepest = max((line.marker for line in lines if line.kind == "heading"), default=None)
    by_heading = [lambda line: line.marker == deepest, _explained_headings(lines).__contains__]
    for is_front in (*tests, *by_heading):
        result = _fronts_and_backs(lines, is_front)
        backs = [card[1] for card in result.cards if len(card) > 1]
        is_sections = is_front in by_heading and any(len(back) > 2 and line_from(back[0]).kind for back in backs)
        if len(backs) >= max(len(result.cards) * MOST, 2) and len(result.others) <= len(backs) and not is_sections:
            return result
    return None


def parted_cards(lines: list[TypedLine]) -> Cards | None:
    """Cards with a line that has only "?" or "%" between their sides, as note-taking programs write them."""
    return _parted_sections(lines) or _parted_blocks(lines)


def _parted_sections(lines: list[TypedLine]) -> Cards | None:
    """A heading starts each card. With no sign under it, the heading alone is the front."""
    sections: list[list[TypedLine]] = []
    for line in lines:
        if line.kind == "heading" or not sections:
            sections.append([])
        sections[-1].append(line)
    parted = [section for section in sections if _middle(section)]
    signs = sum(line.typed.text in _BETWEEN_SIDES for line in lines)
    if not parted or signs > len(parted) or any(section[0].kind != "heading" for section in parted):
        return None
    level = min(len(section[0].marker) for section in parted)
    result = Cards()
    for section in sections:
        heading = section[0]
        typed = [heading.words, *(line.typed for line in section[1:])]
        if middle := _middle(section):
            result.cards.append([typed[:middle], typed[middle + 1 :]])
        elif heading.kind == "heading" and len(heading.marker) >= level and typed[1:]:
            result.cards.append([typed[:1], typed[1:]])
        else:
            result.others += section
    return result if len(result.cards) > 1 or len(result.others) <= 1 else None


def _parted_blocks(lines: list[TypedLine]) -> Cards | None:
    result = Cards()
    for block in blocks_of(lines):
        typed = [line.typed for line in block]
        if middle := _middle(block):
            result.cards.append([typed[:middle], typed[middle + 1 :]])
        else:
            result.others += block
    return result if len(result.cards) > max(len(result.others) / 2, 1) else None


def _middle(lines: list[TypedLine]) -> int | None:
    return next((index for index, line in enumerate(lines[1:-1], 1) if line.typed.text in _BETWEEN_SIDES), None)


def _questions(lines: list[TypedLine]) -> set[TypedLine]:
    """Among numbered questions, a task like "4. Name three metals." has a number that none of them has."""
    asked = {line for line in lines if line.is_question}
    if any(line.kind != "number" for line in asked):
        return asked
    numbers = {line.marker for line in asked}
    indents = {line.indent for line in asked}
    tasks = [line for line in lines if line.kind == "number" and line.indent in indents and line.marker not in numbers]
    return asked.union(tasks)


def _explained_headings(lines: list[TypedLine]) -> set[TypedLine]:
    """The headings of any level with text under them, if that text is mostly a paragraph and not a list."""
    under = {line: below for line, below in pairwise(lines) if line.kind == "heading" and below.kind != "heading"}
    paragraphs = sum(not below.kind for below in under.values())
    return set(under) if paragraphs >= max(len(under) / 2, _FEWEST_EXPLAINED) else set()


def _fronts_and_backs(lines: list[TypedLine], is_front: Callable[[TypedLine], bool]) -> Cards:
    result = Cards()
    front: TypedLine | None = None
    for line in lines:
        if is_front(line):
            result.add([line_from(line.words).words.without_bold()])
            front = line
        elif front and line.kind != "heading" and (not line.after_gap or _takes_more(front, result)):
            result.add_to_last(line.typed)
        else:
            result.others.append(line)
            front = None
    for card in result.cards:
        if len(card) > 1 and len(card[1]) == 1:  # one line needs no bullet
            card[1] = [line_from(card[1][0]).words if line_from(card[1][0]).kind == "bullet" else card[1][0]]
    return result


def _takes_more(front: TypedLine, result: Cards) -> bool:
    return front.kind == "heading" or len(result.cards[-1]) == 1


def _short_before_long(lines: list[TypedLine]) -> set[TypedLine]:
    """The terms, if terms and their longer meanings take turns with nothing else to tell them apart."""
    plain = [line for line in lines if not line.kind]
    del plain[: len(plain) % 2]  # a title
    pairs = list(zip(plain[::2], plain[1::2], strict=True))
    longer = sum(len(back.typed.text) > len(front.typed.text) * _MUCH_LONGER for front, back in pairs)
    return set(plain[::2]) if longer >= max(len(pairs) * _NEARLY_ALL, _FEWEST_BY_LENGTH) else set()
