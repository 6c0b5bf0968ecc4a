"""Paints the pages of a tagged PDF. Each thing drawn is marked as a part of the document, or as an artifact."""

from collections.abc import Iterator
from itertools import count, zip_longest

from generator.frame import Frame, Group, Image, Item, Link, Run, Symbol, Text, roles
from generator.geometry import Rect, Transform
from generator.render.adapter import PdfCanvas, string
from generator.render.forms import Form
from generator.render.navigation import add_link
from generator.render.painter import Painter, flip_of
from generator.render.stream import ContentStream
from generator.render.structure import Annotation, Content, Mark, MarkedPage, Roles, add_metadata, add_structure
from generator.text.direction import visual_order

_WORD_BREAKS = ("-", "/")  # a line that ends in one of these ends inside a word or an address


class Tagger:
    """Serves one PDF. A frame is opened only down to its figures and decorations, which the painter draws whole."""

    def __init__(self, painter: Painter, canvas: PdfCanvas) -> None:
        self._painter = painter
        self._canvas = canvas
        self._keys = count()
        self._space: Run | None = None
        self._pages: list[MarkedPage] = []
        self._marks: list[Mark] = []

    def page(self, page: Frame) -> ContentStream:
        """For the canvas's current page."""
        self._pages.append(MarkedPage(self._canvas.page_reference(), next(self._keys)))
        self._space = self._space or _first_space(page)
        stream = self._painter.start_page(page)
        stream.include(self._frame(page, (), flip_of(page)))
        stream.pop_state()
        return stream

    def name_page_form(self, form: Form) -> str:
        """For a form that holds all that `page` last gave."""
        page = self._pages[-1]
        page.form = self._painter.forms.name(page, lambda: form._replace(key=page.key))
        return page.form

    def finish(self, title: str, language: str) -> None:
        """Call this after the last page."""
        add_structure(self._marks, self._pages, language, self._canvas)
        add_metadata(title, all(font.is_readable for font in self._painter.text.fonts.values()), self._canvas)

    def _frame(self, frame: Frame, around: Roles, to_page: Transform) -> ContentStream:
        if isinstance(frame.role, roles.Decoration):
            return self._painter.frame(frame).as_artifact()
        if frame.role:
            around = (*around, frame.role)
        if isinstance(frame.role, roles.Figure):
            return self._marked(self._painter.frame(frame), around, to_page.rect(Rect(0, 0, *frame.size)))
        if isinstance(frame.role, roles.Cell):
            self._marks.append(Mark(around, self._pages[-1], None))
        links = [item for item in frame.items if isinstance(item, Link)]
        if links and not any(isinstance(item, Text) for item in frame.items):  # the whole frame is the link
            around = (*around, roles.Link(links[0].target))
            self._annotate(links[0], _words(frame), around, to_page)
        unused_links = iter(links)
        stream = ContentStream()
        for item, after in zip_longest(frame.items, frame.items[1:]):
            if isinstance(item, Group):
                self._painter.group(item, self._frame(item.frame, around, item.transform.then(to_page)), stream)
            elif isinstance(item, Text):
                stream.include(self._text(item, after, unused_links, around, to_page))
            elif isinstance(item, Image) or (isinstance(item, Symbol) and _is_in_a_part(around)):
                stream.include(self._marked(self._painted(item), (*around, item.role), to_page.rect(item.rect)))
            else:
                stream.include(self._painted(item).as_artifact())
        return stream

    def _spaced(self, text: Text, after: Item | None) -> Text:
        """A line is laid out without its last space, but a screen reader needs one between two words."""
        goes_on = isinstance(after, Text | Symbol | Group) and abs(after.x - text.rect.right) < text.size
        if goes_on or not self._space or text.runs[-1].text.endswith(_WORD_BREAKS):
            return text
        return text._replace(runs=(*text.runs, self._space))

    def _text(
        self, line: Text, after: Item | None, links: Iterator[Link], around: Roles, to_page: Transform
    ) -> ContentStream:
        """`links` has one for each run that leads somewhere."""
        inside = around if _is_in_a_part(around) else (*around, roles.Paragraph())
        text = self._spaced(line, after)
        if not any(run.link for run in text.runs):
            if any(run.level % 2 for run in line.runs):
                inside = (*inside, roles.RightToLeft(f"{_as_read(line)} "))
            return self._marked(self._painted(text), inside)

        def mark(run: Run, shown: ContentStream) -> ContentStream:
            if not run.link:
                return self._marked(shown, inside)
            in_link = (*inside, roles.Link(run.link))
            self._annotate(next(links), run.link, in_link, to_page)
            return self._marked(shown, in_link)

        stream = ContentStream()
        self._painter.text.paint(text, stream, mark)
        return stream

    def _painted(self, item: Item) -> ContentStream:
        stream = ContentStream()
        self._painter.item(item, stream)
        return stream

    def _marked(self, content: ContentStream, inside: Roles, box: Rect | None = None) -> ContentStream:
        page = self._pages[-1]
        number = page.marks
        page.marks += 1
        self._marks.append(Mark(inside, page, Content(number, box)))
        return content.as_marked(number)

    def _annotate(self, link: Link, description: str, inside: Roles, to_page: Transform) -> None:
        key = next(self._keys)
        reference = add_link(link, to_page, self._canvas, Contents=string(description), StructParent=key)
        self._marks.append(Mark(inside, self._pages[-1], Annotation(reference, key)))


def _is_in_a_part(around: Roles) -> bool:
    """Outside any, words make a paragraph of their own, and an icon is an ornament."""
    return not all(isinstance(role, roles.Page) for role in around)


def _first_space(page: Frame) -> Run | None:
    runs = (run for item in page.all_items() if isinstance(item, Text) for run in item.runs)
    return next((run for run in runs if run.text == " " and not run.link), None)


def _as_read(text: Text) -> str:
    return "".join(run.text for run in visual_order(text.runs))  # done twice, it gives the order of reading


def _words(frame: Frame) -> str:
    return " ".join(_as_read(item) for item in frame.all_items() if isinstance(item, Text))
