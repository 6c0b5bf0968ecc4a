"""What this computer prefers: the paper of its region, how many cores to use, and what was saved about its printer."""

import json
import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path

from generator.diagnostics import Fault

_LETTER_REGIONS = {"BZ", "CA", "CL", "CO", "CR", "DO", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}
_MOST_CORES = 8  # each process holds a deck in memory


def usable_cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _MOST_CORES)


def settings_file() -> Path:
    """Other files of the user's, like stock.yaml, go beside it."""
    if chosen := os.environ.get("CARDPRESS_SETTINGS"):
        return Path(chosen) / "settings.json"
    default = "~/Library/Application Support" if sys.platform == "darwin" else "~/.config"
    folder = os.environ.get("APPDATA" if sys.platform == "win32" else "XDG_CONFIG_HOME") or default
    return Path(os.path.expanduser(folder)) / "cardpress" / "settings.json"  # noqa: PTH111 (this one never raises)


def home_folder() -> Path:
    """Where the editor's home page keeps the user's decks and classes."""
    chosen = os.environ.get("CARDPRESS_HOME") or "~/Cardpress"
    return Path(os.path.expanduser(chosen)).absolute()  # noqa: PTH111 (this one never raises)


def saved_options() -> dict[str, str]:
    """Print options, spelled as on the command line. Raises a Fault if the file is damaged."""
    try:
        return {name: str(value) for name, value in json.loads(settings_file().read_bytes())["print"].items()}
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError, LookupError, TypeError, AttributeError):
        hint = "delete the file, then save them again with: cardpress calibrate --save"
        raise Fault("bad-record", "the saved printer settings cannot be read", hint) from None


def settings_bytes(options: Mapping[str, str]) -> bytes:
    return json.dumps({"format": 1, "print": options}, indent=2).encode()


def regional_paper() -> str:
    """Letter or A4, by the region in the first locale that names one. Letter if none does."""
    names = [os.environ.get(variable, "") for variable in ("LC_ALL", "LC_PAPER", "LANG")]
    # A Mac's terminal often says en_US wherever it is, so there the system's own setting comes first.
    names.insert(2 if sys.platform == "darwin" else 3, _system_locale())
    for name in names:
        if region := re.search(r"@rg=([a-z]{2})", name) or re.search(r"[_-]([A-Z]{2})\b", name):
            return "letter" if region[1].upper() in _LETTER_REGIONS else "a4"
    return "letter"


def _system_locale() -> str:
    try:
        if sys.platform == "win32":
            import winreg

            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, r"Control Panel\International") as key:
                return str(winreg.QueryValueEx(key, "LocaleName")[0])
        if sys.platform == "darwin":
            import plistlib

            preferences = Path.home() / "Library/Preferences/.GlobalPreferences.plist"
            return str(plistlib.loads(preferences.read_bytes()).get("AppleLocale", ""))
    except (OSError, ValueError):
        pass
    return ""
