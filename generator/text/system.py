"""The fonts that are installed on this computer."""

import os
import sys
from functools import cache
from pathlib import Path

import uharfbuzz as hb

from generator.text.fonts import FONT_ENDINGS, Font, fonts_in

# One character has different shapes in these regions, and a font's name tells which it draws.
_REGIONAL = {
    "ja": (" jp", "hiragino", "yu gothic", "meiryo", "ms gothic"),
    "ko": (" kr", "malgun", "apple sd gothic", "nanum"),
    "zh-hant": (" tc", " hk", "jhenghei"),
    "zh": (" sc", "yahei", "simsun", "wenquanyi"),
}


def font_folders() -> list[Path]:
    if chosen := os.environ.get("CARDPRESS_FONTS"):
        return [Path(folder) for folder in chosen.split(os.pathsep)]
    if sys.platform == "win32":
        folders = ["%WINDIR%/Fonts", "%LOCALAPPDATA%/Microsoft/Windows/Fonts"]
    elif sys.platform == "darwin":
        folders = ["/System/Library/Fonts", "/Library/Fonts", "~/Library/Fonts"]
    else:
        folders = ["/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts"]
    return [Path(os.path.expandvars(folder)).expanduser() for folder in folders]


@cache  # for as long as the process runs: reading every font on a computer is slow
def installed_fonts(folders: tuple[Path, ...]) -> list[Font]:
    from generator.text.font_files import is_cut_short

    fonts = []
    for path in sorted(path for folder in folders for path in folder.rglob("*") if path.suffix.lower() in FONT_ENDINGS):
        try:
            with path.open("rb") as file:
                if is_cut_short(file):
                    continue
            fonts += fonts_in(hb.Blob.from_file_path(str(path)), str(path))
        except (hb.HarfBuzzError, OSError):
            continue  # an unreadable font of the system's is just not there
    # These two draw a placeholder for every character.
    return [font for font in fonts if not any(name in font.name.lower() for name in ("lastresort", "adobeblank"))]


def preference(family: str, language: str) -> tuple[bool, bool, bool, int, str]:
    """Sorts first the families that suit the language, and that look like the bundled text font."""
    name = family.lower()
    code = language.lower()
    region = "zh-hant" if code in ("zh-tw", "zh-hk") or code.startswith("zh-hant") else code.partition("-")[0]
    suits = any(mark in name for mark in _REGIONAL.get(region, _REGIONAL["zh"]))
    is_plain = "sans" in name or name.endswith(" ui")
    return "mono" in name or "serif" in name, not suits, not is_plain, len(name), name
