"""Renames and deletes decks and classes that may be open. Their links, codes and unsaved typing go with them."""

from pathlib import Path

from generator.project.library import changes
from generator.project.library.bin import Deleted, delete, find_deleted, put_back
from generator.project.library.items import Item
from generator.web.site import Site


def rename(site: Site, item: Item, title: str) -> Item:
    with site.paused(item.path):
        renamed = changes.rename(item, title)
        site.moved(item.path, renamed.path)
    return renamed


def to_bin(site: Site, item: Item, title: str = "") -> Deleted:
    """Its nicknames are erased, since nobody would think of them there."""
    with site.paused(item.path):
        deleted = delete(item, title)
        site.moved(item.path, _links_in_bin(deleted))
    site.erase_nicknames([deleted.folder])
    return deleted


def from_bin(site: Site, folder: Path, wanted: str) -> Item:
    """`folder` is the home folder or a class. Each has its own bin."""
    deleted = find_deleted(folder, wanted)
    with site.paused(deleted.folder):
        item = put_back(folder, deleted)
        site.moved(_links_in_bin(deleted), item.path)
    return item


def _links_in_bin(deleted: Deleted) -> Path:
    """No file is there, so the links open nothing until the deck is put back."""
    return deleted.folder / ".links"
