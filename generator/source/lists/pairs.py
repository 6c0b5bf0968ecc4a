"""Typed lists with each front on one line and its back under it."""

from collections.abc import Callable

from generator.source.lists.cards import Cards
from generator.source.lists.lines import TypedLine, blocks_of, line_from
from generator.source.lists.separators import MOST

_FEWEST_BY_LENGTH = 4  # pairs; fewer can be short and long in turn by chance
_NEARLY_ALL = 0.85
_MUCH_LONGER = 1.5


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
    tests.append(lambda line: line.marker == deepest)
    for is_front in tests:
        result = _fronts_and_backs(lines, is_front)
        backs = [card[1] for card in result.cards if len(card) > 1]
        is_sections = is_front is tests[-1] and any(len(back) > 2 and line_from(back[0]).kind for back in backs)
        if len(backs) >= max(len(result.cards) * MOST, 2) and len(result.others) <= len(backs) and not is_sections:
            return result
    return None


def parted_blocks(lines: list[TypedLine]) -> Cards | None:
    """Cards with a line that has only "?" between their sides, as note-taking programs write them."""
    result = Cards()
    for block in blocks_of(lines):
        typed = [line.typed for line in block]
        middle = next((index for index, line in enumerate(typed[1:-1], 1) if line.text in ("?", "??")), None)
        if middle:
            result.cards.append([typed[:middle], typed[middle + 1 :]])
        else:
            result.others += block
    return result if len(result.cards) > max(len(result.others) / 2, 1) else None


def _questions(lines: list[TypedLine]) -> set[TypedLine]:
    """Among numbered questions, a task like "4. Name three metals." has a number that none of them has."""
    asked = {line for line in lines if line.is_question}
    if any(line.kind != "number" for line in asked):
        return asked
    numbers = {line.marker for line in asked}
    indents = {line.indent for line in asked}
    tasks = [line for line in lines if line.kind == "number" and line.indent in indents and line.marker not in numbers]
    return asked.union(tasks)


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
