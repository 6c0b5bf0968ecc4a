"""Short names made from any text, and what Windows asks of names and paths."""

import hashlib
import re
import sys
import unicodedata
from pathlib import PurePath

ON_WINDOWS = sys.platform == "win32"

_WINDOWS_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\.|$)", re.IGNORECASE)
_NOT_ON_WINDOWS = re.compile(r'[<>:"/\\|?*\x00-\x1f]')
_LONG_FORMS = {"//?/UNC/": "//", "//?/": ""}  # how Windows may spell a long path


def digest(*parts: str) -> str:
    """The same in every run and every release, so it can be stored."""
    return hashlib.blake2b("\0".join(parts).encode(errors="replace"), digest_size=8).hexdigest()


def slug(name: str) -> str:
    """For part of a file name. A whole name needs `not_a_device` too."""
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).lower()))[:40] or "card"


def not_a_device(name: str) -> str:
    """Windows allows no file or folder a name like "con"."""
    return f"_{name}" if _WINDOWS_DEVICE.match(name) else name


def output_name(name: str) -> str:
    """Only Windows gets another name, since people's scripts elsewhere rely on the plain one."""
    return not_a_device(name) if ON_WINDOWS else name


def broken_windows_rule(name: str) -> str | None:
    """Why Windows would reject or change this name of a file or folder."""
    if sign := _NOT_ON_WINDOWS.search(name):
        return f"Windows allows no {sign[0]!r} in a name"
    if _WINDOWS_DEVICE.match(name):
        return "Windows keeps that name for a device"
    if name.endswith((".", " ")):
        return "Windows allows no dot or space at the end of a name"
    return None


def file_address(folder: PurePath) -> str:
    """`folder` is a whole path. Spaces and letters stay as they are, without % codes."""
    path = folder.as_posix()
    for long_form, plain in _LONG_FORMS.items():
        if path.startswith(long_form):
            path = plain + path.removeprefix(long_form)
    is_on_a_server = bool(folder.drive) and path.startswith("//")
    return f"file:{path}" if is_on_a_server else f"file:///{path.lstrip('/')}"
