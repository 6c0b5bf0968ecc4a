"""Names for files and folders that Windows, macOS and Linux all take."""

import re
import unicodedata
from itertools import count
from pathlib import Path

from generator.diagnostics import Fault
from generator.naming import broken_windows_rule, not_a_device
from generator.source.discovery import NOT_SEARCHED, stem_of
from generator.source.files import entries_of, folded

MOST_LETTERS = 80
# What loose decks keep beside them. A folder with such a name is neither a deck nor a class.
SUPPORTING_FOLDERS = (*NOT_SEARCHED, "pictures", "themes", "out", "output")

_MOST_BYTES = 255
_SPARE_BYTES = 55  # for a number, and the endings of a list and its print record
_FORBIDDEN = re.compile(r'[<>:"/\\|?*\x00-\x1f\x7f\ud800-\udfff\u202a-\u202e\u2066-\u2069]')


def is_safe(name: str) -> bool:
    if not name or _FORBIDDEN.search(name) or broken_windows_rule(name):
        return False
    return len(name.encode()) <= _MOST_BYTES


def tidy_title(typed: str) -> str:
    """Raises a Fault if it will not do as the name of a deck or class."""
    title = " ".join(unicodedata.normalize("NFC", typed).split())
    title = "".join(letter for letter in title if unicodedata.category(letter) not in ("Cc", "Cs"))
    if not any(letter.isalnum() for letter in title):
        raise Fault("bad-options", "a name needs at least one letter or number", "type another name")
    if len(title) > MOST_LETTERS:
        raise Fault("limit", f"a name can have at most {MOST_LETTERS} letters", "choose a shorter one")
    return title


def safe_name(title: str, default: str = "cards") -> str:
    """As near to the title as a file's name can be. It keeps the letters of any language."""
    words = _FORBIDDEN.sub(" ", title).split()
    name = " ".join(words).encode()[: _MOST_BYTES - _SPARE_BYTES].decode(errors="ignore")
    return not_a_device(name.lstrip(". ~$").rstrip(". ") or default)


def is_taken(folder: Path, name: str, but_for: Path | None = None) -> bool:
    """Capitals and the way that accents are stored make no difference, as on a Mac."""
    others = (entry.name for entry in entries_of(folder) if entry != but_for)
    return folded(name) in (*SUPPORTING_FOLDERS, *map(folded, others))


def free_path(folder: Path, stem: str, ending: str = "", but_for: Path | None = None) -> Path:
    """With a number if the name is taken. A loose file is never called "deck", since that would claim its folder."""
    names = (f"{stem}{ending}" if number == 1 else f"{stem}-{number}{ending}" for number in count(1))
    usable = (name for name in names if not (ending and stem_of(name).lower() == "deck"))
    return folder / next(name for name in usable if not is_taken(folder, name, but_for))
