"""Card text's markup: **bold**, *italic*, {icon:name}, $maths$, line breaks and lists. All else is plain text."""

import re
from typing import TYPE_CHECKING, NamedTuple

from generator.dollars import MASK, formula_spans, masked, needed_escapes, without_maths
from generator.frame import Frame
from generator.text.breaks import NO_BREAK_SPACE, SOFT_HYPHEN
from generator.text.stars import paired_stars

if TYPE_CHECKING:
    from generator.maths.tree import Row

INLINE_EM = 10.0  # a frame in a span is drawn to suit text of this size, and is scaled with the text
ESCAPE = r"\\(?:[\\*{}.)$-]|#(?=[# ])|<(?=/?[A-Za-z])|&(?=#?[A-Za-z0-9]+;))"
ICON = r"\{ *icon *: *([^{}\n]*?) *\}"
_TOKEN = re.compile(rf"({ESCAPE})|{ICON}|(\*\**)|(\n)|{MASK}")
_LINE_END = re.compile(r"\r\n|[\r\v\f\x85\u2028\u2029]")
_LIST_MARKER = re.compile(r"^[ \t\u00a0]*(?:[-*•]|([0-9]{1,2}[.)]))[ \t\u00a0]+(?=\S)")
# Text with no markup but **bold words** that start after a space. Most is like that, and its stars are never a sum.
_ONLY_BOLD = re.compile(r"[^*{\\$]*(?:(?<!\S)\*\*(?=\w)[^*{\\$]+(?<=\S)\*\*[^*{\\$]*)*")
_STARS = {"italic": 1, "bold": 2}


class Span(NamedTuple):
    """Text in one style. An icon's `text` is its name. A frame's or formula's says the same in plain text."""

    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False
    link: str = ""
    frame: Frame | None = None  # stands on the baseline in place of the text, and makes its line as tall as it needs
    formula: "Row | None" = None  # maths, which is typeset in place of the text
    typed: str = ""  # the formula, with its dollar signs

    @property
    def is_object(self) -> bool:
        return self.is_icon or self.frame is not None or self.formula is not None


class Paragraph(NamedTuple):
    spans: tuple[Span, ...]
    marker: str = ""  # a list item's bullet or number
    after_blank_line: bool = False


def escape(text: str) -> str:
    """Markup that prints `text` as it is."""
    return without_maths(re.sub(r"[\\*{}]", r"\\\g<0>", text))


def parse_markup(markup: str, maths: bool = True) -> list[Paragraph]:
    if markup.isprintable():  # one line, as most text is
        line = markup.strip()
        if _ONLY_BOLD.fullmatch(line):
            spans = [Span(part, index % 2 == 1) for index, part in enumerate(line.split("**")) if part]
        else:
            spans = _spans_by_line(line, maths)[0]
        return [Paragraph(tuple(spans))] if spans else []
    lines = _LINE_END.sub("\n", markup).strip().split("\n")
    markers = [""] * len(lines)
    if len(lines) > 1:  # alone, "- 5" or "1. May" is a value and no list
        for index, line in enumerate(lines):
            if match := _LIST_MARKER.match(line):
                markers[index] = match[1] or "•"
                lines[index] = line[match.end() :]
    paragraphs = []
    after_blank_line = False
    for marker, spans in zip(markers, _spans_by_line("\n".join(line.strip() for line in lines), maths), strict=True):
        if spans:
            paragraphs.append(Paragraph(tuple(spans), marker, after_blank_line))
        after_blank_line = not spans
    return paragraphs


def plain_text(markup: str, maths: bool = True) -> str:
    """The words alone, on one line."""
    lines = ("".join(span.text for span in line.spans if not span.is_icon) for line in parse_markup(markup, maths))
    return " ".join(" ".join(lines).replace(SOFT_HYPHEN, "").split())


def formula_span(typed: str, bold: bool = False, italic: bool = False) -> Span:
    """Maths with a mistake prints as typed. The mistake is reported where the text is read."""
    from generator.maths.cursor import BadMaths
    from generator.maths.parser import parse_formula
    from generator.maths.plain import plain_form

    try:
        formula = parse_formula(typed)
    except BadMaths:
        return Span(typed, bold, italic)
    return Span(plain_form(formula), bold, italic, formula=formula, typed=typed)


def with_formulas_as_typed(paragraph: Paragraph) -> Paragraph:
    spans = (
        Span(span.typed, span.bold, span.italic, link=span.link) if span.typed else span for span in paragraph.spans
    )
    return paragraph._replace(spans=tuple(spans))


def _spans_by_line(text: str, maths: bool) -> list[list[Span]]:
    formula_ends = dict(formula_spans(text)) if maths else {}
    words = masked(text) if maths else text
    dollar_escapes = needed_escapes(words) if maths else set()
    tokens = list(_TOKEN.finditer(words))
    switches = paired_stars(words, [token for token in tokens if token[3]])
    lines: list[list[Span]] = [[]]
    active: set[str] = set()
    pending = ""
    done = 0

    def add(text: str, is_icon: bool = False) -> None:
        if text or is_icon:
            lines[-1].append(Span(text, "bold" in active, "italic" in active, is_icon))

    for token in tokens:
        if token.start() in formula_ends:
            add(pending + text[done : token.start()])
            pending = ""
            done = formula_ends[token.start()]
            lines[-1].append(formula_span(text[token.start() : done], "bold" in active, "italic" in active))
        if token[0] == MASK:
            continue
        escaped, icon, stars, line_end = token.groups()
        pending += text[done : token.start()]
        done = token.end()
        styles = switches.get(token.start(), set())
        if escaped == "\\$" and token.start() not in dollar_escapes:
            pending += escaped  # a backslash that is not needed prints, so that stored decks keep their look
        elif escaped:
            pending += escaped[1]
        elif stars:
            used = sum(_STARS[style] for style in styles)
            pending += stars[used:]
        if styles or line_end or icon is not None:
            add(pending)
            pending = ""
            active ^= styles
            if line_end:
                lines.append([])
            elif icon is not None:
                add(icon.replace(NO_BREAK_SPACE, " ").strip(), is_icon=True)
    add(pending + text[done:])
    return lines
