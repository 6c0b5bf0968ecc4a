"""What this computer prefers: the paper of its region."""

import os
import re
import sys
from pathlib import Path

_LETTER_REGIONS = {"BZ", "CA", "CL", "CO", "CR", "DO", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"}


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
