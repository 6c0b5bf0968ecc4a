"""Making a class, and renaming or copying a deck or a class."""

from pathlib import Path

from generator.diagnostics import Fault, quoted
from generator.naming import slug
from generator.project.library.disk import copy_files, explained, files_of, hidden_folder, is_print_record, move_item
from generator.project.library.items import Item
from generator.project.library.names import free_path, is_taken, safe_name


def add_class(home: Path, title: str) -> Item:
    folder = _class_path(home, title)
    with explained("the class could not be made"):
        folder.mkdir(parents=True)
    return Item.at(folder)


def rename(item: Item, title: str) -> Item:
    """Renames the folder or file. A title that is written in a deck is for the caller to change."""
    new = _path_for(item, title, but_for=item.path)
    if new.name == item.path.name:  # on Windows, whole paths are equal whatever their capitals
        return item
    with explained(f"the {item.kind} could not be renamed"):
        return move_item(item, new)


def copy(item: Item, title: str) -> Item:
    """The copy has never been printed or edited. That of a loose deck shares its pictures."""
    new = _path_for(item, title)
    with explained(f"the {item.kind} could not be copied"), hidden_folder(item.path.parent) as folder:
        if item.is_loose:
            copy_files({new.name: item.path}, folder)
            return move_item(Item.at(folder / new.name), new)
        copy_files({name: path for name, path in files_of(item).items() if not is_print_record(path)}, folder)
        return move_item(Item.at(folder), new)


def _path_for(item: Item, title: str, but_for: Path | None = None) -> Path:
    """Decks may share a title. A class is known only by its folder's name."""
    if item.kind == "class":
        return _class_path(item.path.parent, title, but_for)
    return free_path(item.path.parent, safe_name(title if item.is_loose else slug(title)), item.ending, but_for)


def _class_path(home: Path, title: str, but_for: Path | None = None) -> Path:
    name = safe_name(title)
    if is_taken(home, name, but_for):
        raise Fault("bad-options", f"the name {quoted(name)} is taken", "choose another one")
    return home / name
