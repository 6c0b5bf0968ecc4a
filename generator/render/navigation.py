"""Bookmarks and links."""

from collections.abc import Iterator

from generator.frame import Bookmark, Frame, Group, Item, Link, Spot
from generator.geometry import Rect
from generator.render.adapter import PdfCanvas


def add_links(page: Frame, canvas: PdfCanvas) -> list[Bookmark]:
    """Adds the current page's links, and the places that links can lead to. Returns its bookmarks."""
    bookmarks = []
    for item, place in _links_and_bookmarks(page):
        if isinstance(item, Bookmark):
            canvas.bookmarkPage(item.name, fit="XYZ", top=page.size.height - place.rect.y)
            bookmarks.append(item)
        elif isinstance(item, Link):
            corners = _from_bottom_left(place.of(item.rect), page.size.height)
            if item.target.startswith("#"):
                canvas.linkAbsolute("", item.target.removeprefix("#"), corners)
            else:
                canvas.linkURL(item.target, corners)
    return bookmarks


def _links_and_bookmarks(page: Frame) -> Iterator[tuple[Item, Spot]]:
    """Walks only the groups that hold any, as working out every place on a page is slow."""
    wanted = [
        item
        for item in page.items
        if not isinstance(item, Group) or not {Link, Bookmark}.isdisjoint(map(type, item.frame.all_items()))
    ]
    return page.with_items(wanted).walk()


def list_bookmarks(bookmarks: list[Bookmark], canvas: PdfCanvas) -> None:
    """Fills the reader's side panel. Headings may skip a level, but the panel's entries cannot."""
    parent_levels: list[int] = []
    for bookmark in sorted(bookmarks, key=lambda bookmark: int(bookmark.name)):
        parent_levels = [level for level in parent_levels if level < bookmark.level]
        canvas.addOutlineEntry(bookmark.title, bookmark.name, level=len(parent_levels))
        parent_levels.append(bookmark.level)


def _from_bottom_left(rect: Rect, page_height: float) -> tuple[float, float, float, float]:
    return rect.x, page_height - rect.bottom, rect.right, page_height - rect.y
