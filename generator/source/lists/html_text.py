"""The HTML inside a cell of a list, as card markup."""

import re
from collections import Counter
from html import escape
from html.parser import HTMLParser
from typing import NamedTuple

from generator.diagnostics import Fault
from generator.source.lists.excerpts import Excerpt, remark_on
from generator.source.lists.styled import StyledText, runs_as_markup
from generator.source.spreadsheets.cells import Worksheet
from generator.source.spreadsheets.superscripts import DOWN, UP

_STYLES = {"b": "bold", "strong": "bold", "u": "bold", "mark": "bold", "i": "italic", "em": "italic"}
_SHIFTS = {"sup": UP, "sub": DOWN}
_BLOCKS = ("div", "p", "li", "tr", "ul", "ol", "table", "hr", "pre", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6")
_UNSEEN = ("style", "script", "rp")
_MEDIA = ("img", "audio", "video", "svg")
_OTHERS = "a|big|br|center|code|del|details|font|kbd|path|rb|rt|ruby|s|small|source|span|summary|tbody|td|th|thead"
_NAMES = "|".join((*_STYLES, *_SHIFTS, *_BLOCKS, *_UNSEEN, *_MEDIA, _OTHERS))
TAG = re.compile(rf"</?(?:{_NAMES})(?:\s[^<>]*)?/?>|<!--[^<>]*-->", re.IGNORECASE)
_TAG_OR_SIGN = re.compile(rf"({TAG.pattern})|<", re.IGNORECASE)
MEDIA = Fault(
    "not-printed",
    "has a picture or sound, which is left out",
    'to print pictures, put the list in a spreadsheet, with their file names in a column called "image"',
)


class Converted(NamedTuple):
    markup: str
    has_media: bool


def from_html(html: str) -> Converted:
    parser = _Parser()
    # What is no tag, like List<String> or x<y, is text.
    parser.feed(_TAG_OR_SIGN.sub(lambda found: found[1] or escape(found[0]), html))
    parser.close()
    lines = (" ".join(filter(None, line.split(" "))) for line in runs_as_markup(parser.runs).split("\n"))
    return Converted("\n".join(lines).strip(), parser.has_media)


class HtmlCells:
    """Turns the cells of one list into markup, and remembers those that lose a picture or a sound."""

    def __init__(self) -> None:
        self.with_media: list[Excerpt] = []

    def markup(self, cell: Excerpt, html: str) -> Excerpt:
        converted = from_html(html)
        if converted.has_media:
            self.with_media.append(cell)
        return cell.saying(converted.markup)

    def report(self, sheet: Worksheet) -> None:
        remark_on(sheet, self.with_media, MEDIA)


class _Parser(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.runs: list[StyledText] = []
        self.has_media = False
        self._open: Counter[str] = Counter()
        self._numbers: list[int | None] = []  # the last item of each open list; None for bullets

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._open[tag] += 1
        if tag in _BLOCKS:
            self._end_line()
        if tag in _MEDIA:
            self.has_media = True
        elif tag in ("ul", "ol"):
            self._numbers.append(0 if tag == "ol" else None)
        elif tag == "li":
            self.runs.append(StyledText(self._next_marker()))
        elif text := {"br": "\n", "rt": "(", "td": " ", "th": " "}.get(tag):
            self.runs.append(StyledText(text))

    def handle_endtag(self, tag: str) -> None:
        self._open[tag] = max(self._open[tag] - 1, 0)
        if tag in _BLOCKS:
            self._end_line()
        if tag in ("ul", "ol"):
            del self._numbers[-1:]
        elif tag == "rt":
            self.runs.append(StyledText(")"))

    def handle_data(self, data: str) -> None:
        if any(self._open[tag] for tag in _UNSEEN):
            return
        styles = frozenset(style for tag, style in _STYLES.items() if self._open[tag])
        shift = next((shift for tag, shift in _SHIFTS.items() if self._open[tag]), "")
        if data.strip() or "\n" not in data:
            self.runs.append(StyledText(data.replace("\t", " "), styles, shift))

    def _next_marker(self) -> str:
        last = self._numbers[-1] if self._numbers else None
        if last is None:
            return "- "
        self._numbers[-1] = last + 1
        return f"{last + 1}. "

    def _end_line(self) -> None:
        if self.runs and self.runs[-1].text not in ("\n", "- "):
            self.runs.append(StyledText("\n"))
