"""A typed list: which pattern its lines follow, and what becomes of those that don't."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace

from generator.diagnostics import Fault, Source
from generator.source.lists.cards import Cards
from generator.source.lists.excerpts import Excerpt, add_records, add_row, joined, new_sheet, remark_on
from generator.source.lists.lines import TypedLine, unmarked
from generator.source.lists.other_maths import with_dollars
from generator.source.lists.pairs import paired_lines, parted_cards
from generator.source.lists.questions import read_questions
from generator.source.lists.separators import (
    ARROW,
    CLEAR,
    MOST,
    Separator,
    Strength,
    chosen_separator,
    cut,
    find_separator,
)
from generator.source.reading import Reading
from generator.source.spreadsheets.cells import Worksheet

Convert = Callable[[Excerpt], Excerpt]  # from the file's own way of writing to card markup

LONGEST_TITLE = 60
_HALF = 0.5
_INDENT = 4
_LAST_SEPARATOR = re.compile(r" [-–—=]$")
_BARE_NUMBER = re.compile(r"([0-9]{1,5})(?: ?[-–:])? +(?=[^\W\d])")
_SUM_OR_AMOUNT = re.compile(r"[0-9]+ +(?:(?:[xX]|times|plus|minus|divided by) ?[0-9]|[^\s=]+(?: \S+)? ?= ?[0-9])")
_EXAMPLE = re.compile(r"\W*(example|ex\.?|e\.g\.|sentence|synonyms?|antonyms?)\W*:", re.IGNORECASE)
_TITLE_WORD = re.compile(r"\b(words|list|vocab(ulary)?|spelling|(week|unit|lesson|chapter) [0-9]+)\b|:$", re.IGNORECASE)
_SURE_TITLE = re.compile(
    r"\b(?:week|unit|lesson|chapter|module|topic) [0-9]+\b|\b(?:spelling (?:words|list)|word list|study guide)\b"
    r"|\w(?<!the) (?:vocab|vocabulary|flashcards)\b",
    re.IGNORECASE,
)
_FEWEST_UNDER_TITLE = 3  # lines; with fewer, the first one does not stand out
LIKE_THE_OTHERS = "if it is a card, write it like the other cards"
_BESIDE = Fault("not-printed", "is taken as a title or a note, not as a card", LIKE_THE_OTHERS)
_LEFT_OUT = Fault("not-printed", "does not fit the pattern of the list, so it is left out", LIKE_THE_OTHERS)
_JOINED = Fault("columns", "is taken as more of the card above it", LIKE_THE_OTHERS)
_TITLE_OR_CARD = Fault(
    "columns",
    "is taken as a card, but it could be the title",
    "if it is a title, leave an empty line under it; if not, --headings none stops this warning",
)


def _from_plain(cell: Excerpt) -> Excerpt:
    return cell.saying(with_dollars(cell.text))


def read_typed(source: Source, lines: list[TypedLine], reading: Reading, convert: Convert = _from_plain) -> Worksheet:
    sheet = new_sheet(source)
    if not reading.separator and (found := read_questions(lines)):
        records, others = found
        add_records(sheet, [{name: convert(cell) for name, cell in record.items()} for record in records])
    else:
        title = lines[:1] if reading.headings is None and _is_named_like_a_title(lines) else []
        lines = _with_examples_indented(lines[len(title) :])
        cards = _cards_in(_with_true_markers(_with_bare_numbers(lines)), reading)
        cards.others[:0] = title
        sheet.has_headings = cards.has_headings
        for card in cards.cards:
            add_row(sheet, (convert(joined(side)) for side in card))
        remark_on(sheet, cards.joined_by_guess, _JOINED)
        if reading.headings is None and _may_start_with_title(cards):
            remark_on(sheet, cards.cards[0][0], _TITLE_OR_CARD)
        others = cards.others
    report_others(sheet, others, convert)
    return sheet


def read_run_on(
    source: Source, text: Excerpt, between_cards: str, reading: Reading, above: list[TypedLine]
) -> Worksheet:
    """A list with something other than a line's end between its cards."""
    sheet = new_sheet(source)
    cards = cut(text, between_cards)
    sheet.allowance.check(len(cards))
    separator = chosen_separator(reading.separator) if reading.separator else find_separator(cards, _HALF)
    for card in cards:
        add_row(sheet, map(_from_plain, (separator and separator.split(card)) or [card]))
    report_others(sheet, above, _from_plain)
    return sheet


def report_others(sheet: Worksheet, others: list[TypedLine], convert: Convert, is_prose: bool = False) -> None:
    """Takes the title from the lines that are no cards, and tells of the rest."""
    start = min((place.start for place in sheet.places.values()), default=0)
    above = [line for line in others if line.typed.place.start < start]
    title = next((line for line in above if line.kind == "heading"), next(iter(above), None))
    if title and len(title.words.text) <= LONGEST_TITLE and not title.words.text.endswith((".", "_", ":")):
        sheet.title = convert(title.words.without_bold()).text
    beside = []
    left_out = []
    for line in others:
        is_plain = not line.kind and (is_prose or (line.typed.place.start < start and len(above) <= 3))
        is_heading = line.kind == "heading" or (line.after_gap and line.typed.text.endswith((":", "**")))
        if is_plain or is_heading:
            beside.append(line)
        else:
            left_out.append(line.typed)
    shown = [line.typed for line in beside if not (sheet.title and line is title and line.kind == "heading")]
    remark_on(sheet, shown, _BESIDE, "note")
    remark_on(sheet, left_out, _LEFT_OUT)


def _with_examples_indented(lines: list[TypedLine]) -> list[TypedLine]:
    """A line like "Example: ..." belongs to the card above it. Just one may be the card for that word."""
    examples = {line for line in lines[1:] if not line.kind and _EXAMPLE.match(line.typed.text)}
    if len(examples) < 2:
        return lines
    return [replace(line, indent=line.indent + _INDENT) if line in examples else line for line in lines]


def _with_bare_numbers(lines: list[TypedLine]) -> list[TypedLine]:
    """In "1 - cat - gato" the number only counts the lines. In "1 - one" it is the front, and in "1 x 4" part of it."""
    if sum(bool(_SUM_OR_AMOUNT.match(line.typed.text)) for line in lines) >= len(lines) * MOST:
        return lines
    numbered = {}
    for line in lines:
        if not line.kind and (number := _BARE_NUMBER.match(line.typed.text)):
            numbered[line] = replace(line, words=line.typed.part(number.end()), marker=number[1], kind="number")
    counts_up = all(int(line.marker) == count for count, line in enumerate(numbered.values(), 1))
    rest = find_separator([line.words for line in numbered.values()])
    if not counts_up or len(numbered) < len(lines) * MOST or not rest or rest.strength == Strength.WEAK:
        return lines
    return [numbered.get(line, line) for line in lines]


def _with_true_markers(lines: list[TypedLine]) -> list[TypedLine]:
    """A list has more than one number, and its letters start at A."""
    counts = Counter(line.kind for line in lines)
    letters = [line.marker.strip("().").lower() for line in lines if line.kind == "letter"]
    false = {"letter"} if letters[:2] != ["a", "b"] else set()
    if counts["number"] == 1 and counts[""] > 1:
        false.add("number")
    return [unmarked(line) if line.kind in false else line for line in lines]


def _cards_in(lines: list[TypedLine], reading: Reading) -> Cards:
    body = [line for line in lines if line.kind != "heading"]
    marked = _top_level([line for line in body if line.kind])
    plain = _top_level([line for line in body if not line.kind])
    groups = sorted(filter(None, (marked, plain)), key=len, reverse=True)
    if reading.separator:
        separator = chosen_separator(reading.separator)
        items = max(groups, key=lambda group: sum(bool(separator.split(line.words)) for line in group), default=[])
        return _split(lines, items, separator)
    if parted := parted_cards(lines):
        return parted
    for items in groups:
        is_main = items is groups[0] or len(items) > 1
        if is_main and (found := find_separator([line.words for line in items])):
            is_under_terms = items is marked and len(plain) > 2 and not find_separator([line.words for line in plain])
            return (is_under_terms and found not in CLEAR and paired_lines(lines)) or _split(lines, items, found)
    if paired := paired_lines(lines):
        return paired
    items = groups[0] if groups else []
    if (found := find_separator([line.words for line in items], _HALF)) and len(items) > 2:
        return _split(lines, items, found)
    return _split(lines, marked if len(marked) > 1 and len(marked) * 2 >= len(plain) else plain, None)


def _top_level(lines: list[TypedLine]) -> list[TypedLine]:
    """Without the lines that are indented under others. Numbers may be lined up on the right."""
    if not lines:
        return []
    kind = "number" if sum(line.kind == "number" for line in lines) > 1 else lines[0].kind
    alike = [line for line in lines if line.kind == kind]
    least = min(line.indent for line in alike)
    top = [line for line in alike if line.indent <= least + (2 if kind == "number" else 1)]
    return top if len(top) > 1 else alike


def _split(lines: list[TypedLine], items: list[TypedLine], separator: Separator | None) -> Cards:
    """`items` are the lines that may start a card."""
    result = Cards()
    starts = set(items[1:] if _starts_with_title(items, separator) else items)
    is_marked = bool(items and items[0].kind)
    if separator and not is_marked:  # its first line may be "English - Spanish"
        result.has_headings = None
    is_open = False
    for line in lines:
        sides = _sides(line, separator, is_sure=is_marked or (is_open and not line.after_gap))
        follows = is_open and line.kind != "heading" and (not line.after_gap or line.indent > items[0].indent)
        is_open = True
        if line in starts and sides:
            result.add(sides)
        elif line in starts and (is_marked or (follows and separator and not separator.is_exported)):
            # It is reported later, as a card with no back.
            result.add([line.words.saying(_LAST_SEPARATOR.sub("", line.words.text))])
        elif line.kind != "heading" and sides[1:] and not line.indent and result.cards and not is_marked:
            result.add(sides)
        elif follows:
            result.add_to_last(line.typed)
            if not (line.kind or line.indent) or sides[1:]:
                result.joined_by_guess.append(line.typed)
        else:
            result.others.append(line)
            is_open = False
    return result


def _sides(line: TypedLine, separator: Separator | None, is_sure: bool) -> list[Excerpt]:
    """People mix dashes, colons and arrows, so a line that is surely a card may use another separator."""
    if not separator:
        return [line.words]
    others = (*CLEAR, ARROW) if is_sure and not separator.is_exported else ()
    return next(filter(None, (each.split(line.words) for each in (separator, *others))), [])


def _is_named_like_a_title(lines: list[TypedLine]) -> bool:
    """Whether only the first line has words like "Unit 3". With a tab it is a row of a table."""
    if len(lines) <= _FEWEST_UNDER_TITLE:
        return False
    first, *rest = lines
    if first.kind or first.is_question or "\t" in first.typed.text or len(first.typed.text) > LONGEST_TITLE:
        return False
    if rest[0].after_gap or rest[0].indent > first.indent or any(line.after_gap for line in rest[1:2]):
        return False  # the layout tells what it is
    return bool(_SURE_TITLE.search(first.typed.text)) and not any(_SURE_TITLE.search(line.typed.text) for line in rest)


def _may_start_with_title(cards: Cards) -> bool:
    """Whether the first of a list of single items is unlike all the others."""
    if len(cards.cards) < 3 or cards.others or any(len(card) > 1 for card in cards.cards):
        return False
    first, *rest = (card[0][0].text for card in cards.cards)
    signs: list[Callable[[str], object]] = [_TITLE_WORD.search, str.isupper, lambda text: text[:1].isupper()]
    is_longest = len(first.split()) > 2 and all(len(text.split()) == 1 for text in rest)
    return is_longest or any(sign(first) and not any(map(sign, rest)) for sign in signs)


def _starts_with_title(items: list[TypedLine], separator: Separator | None) -> bool:
    """A first line that is set apart from lines that are close together."""
    if len(items) < 3 or items[0].kind or (separator and separator.is_exported):
        return False
    return items[1].after_gap and not any(line.after_gap for line in items[2:4])
