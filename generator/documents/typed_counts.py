"""Finds counts typed into a rulebook that contradict the deck."""

import re
from collections.abc import Iterator, Sequence

from generator.deck.model import Deck
from generator.diagnostics import Problems, Source, quoted
from generator.documents.count_claims import IN_PLAY, Claim, Handling, Topic, entry_claims, sentence_claims
from generator.documents.counted import DeckCounts
from generator.expressions.script import typed_position

_LONGEST = 400  # characters; a longer sentence or entry is no plain statement, and would be slow to read
_MARKER = re.compile(r"\s*(?:[-*+]\s|•|#+\s|[0-9]+[.)]\s)")
_SENTENCE = re.compile(r"(?:[^.!?|]|[.!?](?=\w))+[.!?]?")
_CONTENTS = re.compile(
    r"\W*(?:(?:the|this|our|game|box|deck) )*(?:components?|contents|materials|pieces|equipment|card list"
    r"|what(?:'s| is) (?:in the (?:box|game|deck)|included)|in the box|(?:what )?you(?: will|'ll)? need to play"
    r"|what you(?: will|'ll)? need|(?:game|box|deck) (?:has|contains|includes|comes with))\W*",
    re.IGNORECASE,
)
# Under such a heading the numbers are not those of the whole deck.
_OTHER_GAME = re.compile(r"\b(?:examples?|variants?|variations?|(?:short|quick|mini)(?:er)? game)\b", re.IGNORECASE)
_COUNT_COLUMN = re.compile(r"\s*(?:copies|count|quantity|qty|how many|number of cards)\s*", re.IGNORECASE)


def check_typed_counts(source: Source, lines: Sequence[tuple[str, int]], deck: Deck, problems: Problems) -> None:
    counts = DeckCounts(deck)
    texts = [text for text, _ in lines]
    seen = set()
    for index, claim in (*_in_sentences(texts, counts), *_in_lists(texts, counts)):
        if (index, claim.start) in seen:
            continue
        seen.add((index, claim.start))
        if claim.number in claim.real.right:
            continue
        if at := typed_position(source, lines[index][1], texts[index], claim.start, claim.typed):
            message = f"the rulebook says {quoted(claim.typed)} here, but the deck has {claim.real.right[0]:,}"
            hint = f"write {{{{ {claim.real.expression} }}}} in its place, and it will follow the deck"
            problems.warning("rulebook-count", message, hint, at)


def _words(line: str) -> str:
    """Markup becomes spaces, so that everything else keeps its column."""
    marker = _MARKER.match(line)
    start = marker.end() if marker else 0
    return " " * start + re.sub(r"[*_`>\"“”]", " ", line[start:]).replace("’", "'")


def _in_sentences(lines: Sequence[str], counts: DeckCounts) -> Iterator[tuple[int, Claim]]:
    handling = Handling()
    is_other_game = False
    for text, starts in _paragraphs(lines):
        if text and lines[starts[0][1]].startswith("#"):
            handling = Handling()
            is_other_game = lines[starts[0][1]].startswith("##") and bool(_OTHER_GAME.search(text))
        if is_other_game:
            continue
        for sentence in _SENTENCE.finditer(text):
            if len(sentence[0]) > _LONGEST:
                continue
            for claim in sentence_claims(sentence[0], counts, handling):
                offset = sentence.start() + claim.start
                start, index = next(each for each in reversed(starts) if each[0] <= offset)
                yield index, claim._replace(start=offset - start)
            handling = handling.after(sentence[0])


def _paragraphs(lines: Sequence[str]) -> Iterator[tuple[str, list[tuple[int, int]]]]:
    """Each paragraph or list entry on one line, with the offset and the index of each line in it."""
    text = ""
    starts: list[tuple[int, int]] = []
    for index, line in enumerate((*lines, "")):
        after_heading = index and lines[index - 1].startswith("#")
        if not line.strip() or _MARKER.match(line) or line.lstrip().startswith("|") or after_heading:
            yield text, starts
            text = ""
            starts = []
        starts.append((len(text), index))
        text += _words(line) + " "


def _in_lists(lines: Sequence[str], counts: DeckCounts) -> Iterator[tuple[int, Claim]]:
    """ "3 Food cards" may be the contents of the box or of a hand. The heading and the line above say which."""
    section: Topic = "unknown"
    topic = section
    inner = section  # for entries that are indented under another
    headings: list[str] = []
    for index, line in enumerate(lines):
        words = _words(line)
        if not words.strip() or len(words) > _LONGEST:
            headings = []
        elif line.lstrip().startswith("#"):
            is_title = line.startswith("# ") and not any(lines[:index]) and not IN_PLAY.search(words)
            section = topic = inner = _topic(words, "unknown" if is_title else "other")
        elif "|" in line:
            headings = headings or words.split("|")
            if topic != "other":
                yield from ((index, claim) for claim in _in_row(words, headings, counts))
        else:
            is_indented = line.startswith(("  ", "\t"))
            is_entry = _MARKER.match(line) or not line.rstrip().endswith(".")
            claims = list(entry_claims(words, inner if is_indented else topic, counts)) if is_entry else []
            yield from ((index, claim) for claim in claims)
            if not is_indented:
                inner = topic if claims else "other"
            if not claims and not _MARKER.match(line):
                topic = inner = _topic_after(words, section, topic)


def _topic(words: str, otherwise: Topic) -> Topic:
    return "contents" if _CONTENTS.fullmatch(" ".join(words.split())) else otherwise


def _topic_after(words: str, section: Topic, topic: Topic) -> Topic:
    """Of the list that follows a line of text."""
    if IN_PLAY.search(words) or words.rstrip().endswith(":"):
        return _topic(words, "other")
    if words.rstrip().endswith(".") or re.search(r"\d", words):
        return topic
    return _topic(words, "other" if section == "unknown" else topic)  # a heading that was typed without #


def _in_row(row: str, headings: list[str], counts: DeckCounts) -> Iterator[Claim]:
    cells = row.split("|")
    count = next(filter(None, map(counts.of, cells[:3])), None)
    start = 0
    for heading, cell in zip(headings, cells, strict=False):
        if count and _COUNT_COLUMN.fullmatch(heading) and (number := re.fullmatch(r"\s*([0-9]{1,9})\s*", cell)):
            yield Claim(start + number.start(1), number[1], count)
        start += len(cell) + 1
