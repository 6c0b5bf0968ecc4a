"""Tables and lists in Markdown."""

import re

from markdown_it import MarkdownIt

from generator.diagnostics import Fault, Source
from generator.source.lists.documents import TypedTable, read_document
from generator.source.lists.excerpts import Excerpt, remark_on, whole
from generator.source.lists.html_text import HtmlCells
from generator.source.lists.lines import TypedLine, lines_of
from generator.source.reading import Reading
from generator.source.spreadsheets.cells import Worksheet

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n|\Z)")
_SETTINGS = re.compile(r"---\r?\n(?:[\w-]+:.*\n(?:[ -] .*\n)*)+---\s")  # the front matter of note-taking programs
_COMMENT = re.compile(r"^<!--[^<>]*-->", re.MULTILINE)
_QUOTE_MARK = re.compile(r"^> ?", re.MULTILINE)
_DETAILS = re.compile(r"</?details(?: open)?>")
_BAR = re.compile(r"(?<!\\)\|")
_TIMES = re.compile(r"(`[^`]*`)|(?<=[\w)])\*(?=[\w(])")
_PLAIN = re.compile(r"(?:[^\W_]|[ ,.?'()-])*")
_TOO_MANY = Fault("not-printed", "is past the last column of its table, so it is left out", "write \\| to print a bar")


def read_markdown(source: Source, reading: Reading) -> list[Worksheet]:
    parser = MarkdownIt("commonmark").enable("table")
    html = HtmlCells()

    def convert(cell: Excerpt) -> Excerpt:
        if _PLAIN.fullmatch(cell.text):  # as most are, and the parser is slow
            return cell
        # Markdown would take the stars out of 2*3*4.
        text = _TIMES.sub(lambda found: found[1] or r"\*", cell.text)
        return html.markup(cell, "<br>".join(parser.renderInline(line) for line in text.split("\n")))

    text = whole(source).saying(_without_hidden_parts(source.text))
    lines_of(text)  # it checks the limits, before the slow parser starts
    spans = [line.span() for line in _LINE.finditer(text.text)]
    rest = [text.text[start:end] for start, end in spans]
    tables = []
    extra: list[Excerpt] = []
    underlined = set()
    for token in MarkdownIt("commonmark").enable("table").disable("inline").parse(text.text):
        first, past = token.map or (0, 0)
        if token.type == "table_open":
            rows = [_cells(text.part(*span)) for span in (spans[first], *spans[first + 2 : past])]
            extra += [cell for row in rows for cell in row[len(rows[0]) :] if cell.text]
            tables.append(_table([row[: len(rows[0])] for row in rows]))
            rest[first:past] = [_blanked(line) for line in rest[first:past]]
        elif token.type == "heading_open" and token.markup == "=" and past - first == 2:
            underlined.add(text.part(*spans[first]).place)
    lines = [
        TypedLine(line.typed, line.typed, "#", "heading") if line.typed.place in underlined else line
        for line in lines_of(text.saying("".join(rest)))
    ]
    sheets = read_document(source, lines, tables, reading, convert)
    html.report(sheets[0])
    remark_on(sheets[0], extra, _TOO_MANY)
    return sheets


def _without_hidden_parts(text: str) -> str:
    """Spaces take their place, so that everything else stays where it is."""
    if settings := _SETTINGS.match(text):
        text = _blanked(settings[0]) + text[settings.end() :]
    # A question that unfolds to its answer is a heading with text under it.
    text = text.replace("<summary>", "\n######  ").replace("</summary>", "\n".ljust(len("</summary>")))
    for pattern in (_COMMENT, _QUOTE_MARK, _DETAILS):
        text = pattern.sub(lambda found: _blanked(found[0]), text)
    return text


def _blanked(text: str) -> str:
    return re.sub(r"[^\r\n]", " ", text)


def _cells(row: Excerpt) -> list[Excerpt]:
    """The parser has the cells too, but not their places, and it drops those that are too many."""
    ends = [0, *(at for bar in _BAR.finditer(row.text) for at in bar.span()), len(row.text)]
    cells = [cell.saying(cell.text.replace("\\|", "|")) for cell in map(row.part, ends[::2], ends[1::2])]
    return cells[0 if cells[0].text else 1 : None if cells[-1].text else -1]


def _table(rows: list[list[Excerpt]]) -> TypedTable:
    """Markdown wants a heading row, so people who have none leave it empty."""
    has_headings = any(cell.text for cell in rows[0])
    return TypedTable([row for row in rows if any(cell.text for cell in row)], has_headings)
