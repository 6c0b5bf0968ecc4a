"""A tagged PDF's structure tree: its headings, lists, tables and figures, in the order that a screen reader takes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from html import escape
from typing import Any, NamedTuple

from generator.frame import roles
from generator.geometry import Rect
from generator.render.adapter import PdfCanvas, array, dictionary, stream, string

_METADATA = """<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>
<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
<rdf:Description rdf:about="" xmlns:dc="http://purl.org/dc/elements/1.1/" xmlns:pdfuaid="http://www.aiim.org/pdfua/ns/id/">
<dc:title><rdf:Alt><rdf:li xml:lang="x-default">{title}</rdf:li></rdf:Alt></dc:title>{claim}
</rdf:Description></rdf:RDF></x:xmpmeta>
<?xpacket end="r"?>"""
_CLAIM = "<pdfuaid:part>1</pdfuaid:part>"
_NOT_IN_XML = re.compile("[\x00-\x1f\ud800-\udfff\ufffe\uffff]")
_BODY = roles.ListBody()  # an item has just one, so all items can share its role
_TAGS: dict[type, str] = {
    roles.Paragraph: "P",
    roles.RightToLeft: "Span",
    roles.Quote: "BlockQuote",
    roles.Link: "Link",
    roles.List: "L",
    roles.ListItem: "LI",
    roles.Label: "Lbl",
    roles.ListBody: "LBody",
    roles.Table: "Table",
    roles.Row: "TR",
    roles.Figure: "Figure",
    roles.Formula: "Formula",
}

Roles = tuple[roles.Role, ...]  # from the outermost to the innermost


@dataclass(eq=False)
class MarkedPage:
    reference: Any
    key: int  # in the PDF's parent tree, which leads from what is drawn back to its tags
    marks: int = 0
    form: str = ""  # the name of the form that holds its marks, if the page itself does not


class Content(NamedTuple):
    number: int  # among the marks of its page
    box: Rect | None  # of a figure, with y running up


class Annotation(NamedTuple):
    reference: Any
    key: int


class Mark(NamedTuple):
    roles: Roles
    page: MarkedPage
    what: Content | Annotation | None  # None keeps the place of a cell, which may be empty


@dataclass(eq=False)
class _Element:
    role: roles.Role | None
    tag: str
    children: list["_Element | Mark"] = field(default_factory=list)


def add_structure(marks: Sequence[Mark], pages: Sequence[MarkedPage], language: str, canvas: PdfCanvas) -> None:
    writer = _Writer(pages, language, canvas)
    root = dictionary(Type="/StructTreeRoot")
    root["K"] = writer.element(_tree(marks), canvas.reference(root))
    root["ParentTree"] = canvas.reference(writer.parent_tree())
    canvas.setCatalogEntry("StructTreeRoot", root)
    canvas.setCatalogEntry("MarkInfo", dictionary(Marked="true"))
    for number, page in enumerate(pages):
        canvas.add_to_page(number, Tabs="/S", StructParents=None if page.form else page.key)


def add_metadata(title: str, conforms: bool, canvas: PdfCanvas) -> None:
    """If it `conforms`, it says that it keeps to PDF/UA-1."""
    xml = _METADATA.format(title=escape(_NOT_IN_XML.sub(" ", title)), claim=_CLAIM if conforms else "")
    canvas.setCatalogEntry("Metadata", stream(xml.encode(), Type="/Metadata", Subtype="/XML"))


def _tree(marks: Sequence[Mark]) -> _Element:
    """A part goes on for as long as marks with its role follow each other. If the role comes back, that is a copy."""
    document = _Element(None, "Document")
    levels: list[int] = []  # of the headings that lead to this place
    for mark in sorted(marks, key=_page_number):
        parent = document
        for role in _with_containers(mark.roles):
            last = parent.children[-1] if parent.children else None
            if not (isinstance(last, _Element) and last.role == role):
                if isinstance(role, roles.Heading):
                    levels = [*(level for level in levels if level < role.level), role.level]
                last = _Element(role, _tag(role, len(levels)))
                parent.children.append(last)
            parent = last
        if mark.what:
            parent.children.append(mark)
    return document


def _page_number(mark: Mark) -> int:
    return mark.roles[0].number if isinstance(mark.roles[0], roles.Page) else 0


def _with_containers(nested: Roles) -> Iterator[roles.Role]:
    """Adds the parts that have no frame of their own, and leaves out the page, which cuts through them."""
    for role, inner in zip(nested, (*nested[1:], None), strict=True):
        if isinstance(role, roles.ListItem):
            yield role.list
            yield role
            if not isinstance(inner, roles.Label):
                yield _BODY
        elif isinstance(role, roles.Row):
            yield role.table
            yield role
        elif not isinstance(role, roles.Page):
            yield role


def _tag(role: roles.Role, depth: int) -> str:
    """A heading is numbered by its `depth` among the others, so that no level is skipped."""
    if isinstance(role, roles.Heading):
        return f"H{depth}"
    if isinstance(role, roles.Cell):
        return "TH" if role.is_header else "TD"
    return _TAGS[type(role)]


class _Writer:
    def __init__(self, pages: Sequence[MarkedPage], language: str, canvas: PdfCanvas) -> None:
        self._canvas = canvas
        self._all_in_english = language.lower().partition("-")[0] == "en"  # then its own accent is kept
        self._content_parents: dict[MarkedPage, list[Any]] = {page: [None] * page.marks for page in pages}
        self._annotation_parents: dict[int, Any] = {}

    def element(self, element: _Element, parent: Any) -> Any:
        """Writes it and all that is in it, and gives its reference."""
        role = element.role
        marks = [child for child in element.children if isinstance(child, Mark)]
        page = marks[0].page if marks else None
        written = dictionary(
            S=f"/{element.tag}",
            P=parent,
            Pg=page.reference if page else None,
            A=_attributes(role, marks),
            Alt=string(role.description) if isinstance(role, roles.Figure) else None,
            ActualText=string(role.text) if isinstance(role, roles.RightToLeft) else None,
            Lang=string("en") if _is_english(role) and not self._all_in_english else None,
        )
        reference = self._canvas.reference(written)
        written["K"] = array(
            self.element(child, reference) if isinstance(child, _Element) else self._mark(child, reference, page)
            for child in element.children
        )
        return reference

    def parent_tree(self) -> Any:
        by_key = {page.key: array(parents) for page, parents in self._content_parents.items()}
        by_key |= self._annotation_parents
        return dictionary(Nums=[each for key in sorted(by_key) for each in (key, by_key[key])])

    def _mark(self, mark: Mark, parent: Any, parents_page: MarkedPage | None) -> Any:
        _, page, what = mark
        if isinstance(what, Annotation):
            self._annotation_parents[what.key] = parent
            return dictionary(Type="/OBJR", Pg=page.reference, Obj=what.reference)
        assert what
        self._content_parents[page][what.number] = parent
        if page is parents_page and not page.form:
            return what.number
        form = self._canvas.form_reference(page.form) if page.form else None
        return dictionary(Type="/MCR", Pg=page.reference, Stm=form, MCID=what.number)


def _is_english(role: roles.Role | None) -> bool:
    if isinstance(role, roles.Formula):
        return True
    return isinstance(role, roles.Heading | roles.Paragraph | roles.Cell | roles.Figure) and role.is_english


def _attributes(role: roles.Role | None, marks: Sequence[Mark]) -> Any:
    if isinstance(role, roles.Cell) and role.is_header:
        return dictionary(O="/Table", Scope="/Column")
    if isinstance(role, roles.List) and role.is_numbered:
        return dictionary(O="/List", ListNumbering="/Decimal")
    if isinstance(role, roles.Figure) and len({mark.page for mark in marks}) == 1:
        boxes = [mark.what.box for mark in marks if isinstance(mark.what, Content) and mark.what.box]
        left = min(box.x for box in boxes)
        low = min(box.y for box in boxes)
        right = max(box.right for box in boxes)
        high = max(box.bottom for box in boxes)
        return dictionary(O="/Layout", BBox=[round(edge) for edge in (left, low, right, high)])
    return None
