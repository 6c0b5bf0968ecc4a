"""Bookmarks and links."""

from collections.abc import Iterator
from typing import Any

from generator.frame import Bookmark, Frame, Group, Item, Link, Spot
from generator.geometry import Transform
from generator.render.adapter import PdfCanvas, dictionary, string
from generator.render.painter import flip_of

_PRINT = 4  # the flag of an annotation that is not hidden


def add_bookmarks(page: Frame, canvas: PdfCanvas) -> list[Bookmark]:
    """Adds the places on the current page that links can lead to."""
    bookmarks = []
    for item, place in _holding(Bookmark, page):
        if isinstance(item, Bookmark):
            canvas.bookmarkPage(item.name, fit="XYZ", top=page.size.height - place.rect.y)
            bookmarks.append(item)
    return bookmarks


def add_links(page: Frame, canvas: PdfCanvas) -> None:
    """For the current page of a PDF without tags."""
    for item, place in _holding(Link, page):
        if isinstance(item, Link):
            add_link(item, place.transform.then(flip_of(page)), canvas)


def add_link(link: Link, to_page: Transform, canvas: PdfCanvas, **entries: Any) -> Any:
    """Adds it to the current page, where y runs up, and gives its reference."""
    rect = to_page.rect(link.rect)
    if link.target.startswith("#"):
        entries["Dest"] = canvas.destination(link.target.removeprefix("#"))
    else:
        entries["A"] = dictionary(S="/URI", URI=string(link.target))
    corners = [rect.x, rect.y, rect.right, rect.bottom]
    return canvas.annotate(
        dictionary(Type="/Annot", Subtype="/Link", Rect=corners, Border=[0, 0, 0], F=_PRINT, **entries)
    )


def _holding(kind: type[Item], page: Frame) -> Iterator[tuple[Item, Spot]]:
    """Walks only the groups that hold any of this kind, as working out every place on a page is slow."""
    wanted = [item for item in page.items if not isinstance(item, Group) or kind in map(type, item.frame.all_items())]
    return page.with_items(wanted).walk()


def list_bookmarks(bookmarks: list[Bookmark], canvas: PdfCanvas) -> None:
    """Fills the reader's side panel. Headings may skip a level, but the panel's entries cannot."""
    parent_levels: list[int] = []
    for bookmark in sorted(bookmarks, key=lambda bookmark: int(bookmark.name)):
        parent_levels = [level for level in parent_levels if level < bookmark.level]
        canvas.addOutlineEntry(bookmark.title, bookmark.name, level=len(parent_levels))
        parent_levels.append(bookmark.level)
