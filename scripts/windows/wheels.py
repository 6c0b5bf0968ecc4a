"""Cardpress and its libraries, as wheels for Windows."""

import shutil
import sys
from importlib.metadata import Distribution
from pathlib import Path

from windows.interpreter import VERSION
from windows.tools import fetch

_PIP = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
_ONLY_ON_WINDOWS = ("colorama",)  # pip judges a requirement's "only on Windows" by the computer that it runs on
# Commands for Linux, manual pages, and ReportLab's own fonts, some of which come without a licence.
_UNUSED_FOLDERS = ("bin", "share", "reportlab/fonts")
_UNUSED_FILES = (
    "*.dist-info/direct_url.json",  # it names a folder of this computer
    "PIL/_avif.*.pyd",  # 4 MB for a kind of picture that Cardpress refuses
)


def install(project: Path, site: Path, scratch: Path) -> str:
    """Returns Cardpress's version."""
    fetch("a wheel of Cardpress", *_PIP, "wheel", "--no-deps", "--wheel-dir", scratch, project)
    (wheel,) = scratch.glob("*.whl")
    windows = ("--platform", "win_amd64", "--python-version", VERSION, "--only-binary", ":all:")
    where = ("--no-compile", "--target", str(site))
    fetch("the libraries for Windows", *_PIP, "install", *windows, *where, wheel, *_ONLY_ON_WINDOWS)
    for name in _UNUSED_FOLDERS:
        shutil.rmtree(site / name, ignore_errors=True)
    for pattern in _UNUSED_FILES:
        for file in site.glob(pattern):
            file.unlink()
    (own,) = site.glob("cardpress-*.dist-info")
    return Distribution.at(own).version
