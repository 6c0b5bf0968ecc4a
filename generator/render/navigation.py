"""Bookmarks and links."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any

from reportlab.pdfbase.pdfdoc import PDFString

from generator.frame import Bookmark, Frame, Link, Place
from generator.render.embedding import utf16
from generator.render.objects import dictionary


@dataclass
class _Entry:
    level: int
    object: Any
    children: list["_Entry"] = field(default_factory=list)


def add_navigation(frames: Sequence[Frame], document: Any) -> None:
    pages = list(zip(frames, document.Pages.pages, strict=True))
    marks = [
        (item, [document.Reference(page), "/XYZ", "null", frame.size.height - place.y, "null"])
        for frame, page in pages
        for item, place in frame.walk()
        if isinstance(item, Bookmark)
    ]
    marks.sort(key=lambda mark: int(mark[0].name))  # a booklet's pages are not in reading order
    places = {f"#{mark.name}": destination for mark, destination in marks}
    for frame, page in pages:
        page.Annots = [
            _annotation(item, place, frame.size.height, places)
            for item, place in frame.walk()
            if isinstance(item, Link)
        ]
    if marks:
        trail = [_Entry(0, dictionary(Type="/Outlines"))]
        for mark, destination in marks:
            while trail[-1].level >= mark.level:
                trail.pop()
            trail.append(_Entry(mark.level, dictionary(Title=f"<feff{utf16(mark.title)}>", Dest=destination)))
            trail[-2].children.append(trail[-1])
        _link_up(trail[0], document)
        # ReportLab's own outline needs a canvas, and being empty would remove this one.
        document.Outlines.prepare = lambda *_: None
        document.Outlines.ready = 1
        document.Catalog.Outlines = document.Reference(trail[0].object)


def _annotation(link: Link, place: Place, page_height: float, places: dict[str, list[Any]]) -> Any:
    spot = place.of(link.rect)
    rect = [spot.x, page_height - spot.bottom, spot.right, page_height - spot.y]
    action = None if link.target in places else dictionary(S="/URI", URI=PDFString(link.target))
    return dictionary(
        Type="/Annot", Subtype="/Link", Rect=rect, Border=[0, 0, 0], Dest=places.get(link.target), A=action
    )


def _link_up(entry: _Entry, document: Any) -> int:
    """Joins the entries as PDF wants them, and returns how many lie below this one."""
    references = [document.Reference(child.object) for child in entry.children]
    below = 0
    for index, child in enumerate(entry.children):
        child.object["Parent"] = document.Reference(entry.object)
        if index:
            child.object["Prev"], entry.children[index - 1].object["Next"] = references[index - 1], references[index]
        below += 1 + _link_up(child, document)
    if references:
        entry.object["First"], entry.object["Last"], entry.object["Count"] = references[0], references[-1], below
    return below
