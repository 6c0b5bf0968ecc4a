"""Tables and lists in Markdown."""

import re
from html import escape

from markdown_it import MarkdownIt

from generator.diagnostics import Fault, Source
from generator.dollars import keeping_formulas
from generator.source.lists.documents import read_document
from generator.source.lists.excerpts import Excerpt, remark_on, whole
from generator.source.lists.html_text import HtmlCells
from generator.source.lists.lines import TypedLine, lines_of
from generator.source.lists.markdown_tables import FoundTable, bar_table, pandoc_tables
from generator.source.lists.other_maths import with_dollars
from generator.source.reading import Reading
from generator.source.spreadsheets.cells import Offsets, Worksheet

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n|\Z)")
_SETTINGS = re.compile(r"---\r?\n(?:[\w-]+:.*\n(?:[ -] .*\n)*)+---\s")  # the front matter of note-taking programs
_COMMENT = re.compile(r"^<!--[^<>]*-->", re.MULTILINE)
_QUOTE_MARK = re.compile(r"^> ?", re.MULTILINE)
_DETAILS = re.compile(r"</?details(?: open)?>")
_SPLIT_COMMENT = re.compile(r"^<!-- *(?:md2apkg )?split *-->", re.MULTILINE)
_TIMES = re.compile(r"(`[^`]*`)|(?<=[\w)])\*(?=[\w(])")
_PLAIN = re.compile(r"(?:[^\W_]|[ ,.?'()-])*")
_TOO_MANY = Fault("not-printed", "is past the last column of its table, so it is left out", "write \\| to print a bar")


def read_markdown(source: Source, reading: Reading) -> list[Worksheet]:
    parser = MarkdownIt("commonmark").enable("table")
    html = HtmlCells()

    def as_html(text: str) -> str:
        # Markdown would take the stars out of 2*3*4.
        text = _TIMES.sub(lambda found: found[1] or r"\*", text)
        return "<br>".join(parser.renderInline(line) for line in text.split("\n"))

    def convert(cell: Excerpt) -> Excerpt:
        if _PLAIN.fullmatch(cell.text):  # as most are, and the parser is slow
            return cell
        text = with_dollars(cell.text, is_markdown=True)
        return html.markup(cell, keeping_formulas(text, as_html, formula=escape))

    text = whole(source).saying(_without_hidden_parts(source.text))
    lines_of(text)  # it checks the limits, before the slow parser starts
    raw_lines = [Excerpt(line[0], Offsets(*line.span())) for line in _LINE.finditer(text.text)]
    found = list(pandoc_tables(raw_lines))
    underlined = set()
    for token in MarkdownIt("commonmark").enable("table").disable("inline").parse(_outside(found, raw_lines)):
        first, past = token.map or (0, 0)
        if token.type == "table_open":
            found.append(FoundTable(range(first, past), bar_table(raw_lines[first:past])))
        elif token.type == "heading_open" and token.markup == "=" and past - first == 2:
            underlined.add(raw_lines[first].part(0).place)
    lines = [
        TypedLine(line.typed, line.typed, "#", "heading") if line.typed.place in underlined else line
        for line in lines_of(text.saying(_outside(found, raw_lines)))
    ]
    tables = [each.table for each in sorted(found, key=lambda each: each.lines.start)]
    extra = [cell for table in tables for cell in table.cut_to_width()]
    sheets = read_document(source, lines, tables, reading, convert)
    html.report(sheets[0])
    remark_on(sheets[0], extra, _TOO_MANY)
    return sheets


def _outside(tables: list[FoundTable], lines: list[Excerpt]) -> str:
    """The text, with spaces in place of the tables."""
    inside = {index for table in tables for index in table.lines}
    return "".join(_blanked(line.text) if index in inside else line.text for index, line in enumerate(lines))


def _without_hidden_parts(text: str) -> str:
    """Spaces take their place, so that everything else stays where it is."""
    if settings := _SETTINGS.match(text):
        text = _blanked(settings[0]) + text[settings.end() :]
    # A question that unfolds to its answer is a heading with text under it.
    text = text.replace("<summary>", "\n######  ").replace("</summary>", "\n".ljust(len("</summary>")))
    text = _SPLIT_COMMENT.sub(lambda found: "%".ljust(len(found[0])), text)  # both stand between a card's sides
    for pattern in (_COMMENT, _QUOTE_MARK, _DETAILS):
        text = pattern.sub(lambda found: _blanked(found[0]), text)
    return text


def _blanked(text: str) -> str:
    return re.sub(r"[^\r\n]", " ", text)
