"""Gathers the licence of everything in the download, and stops the build if one is missing."""

import re
import shutil
from dataclasses import dataclass
from importlib.metadata import Distribution
from pathlib import Path
from typing import Self

from windows.tools import CannotBuild

_LICENCE_NAME = re.compile(r"licen[cs]e|copying|notice", re.IGNORECASE)
_CODE = (".py", ".pyi", ".js")
_FONTS = (".ttf", ".otf", ".ttc", ".woff", ".woff2")
_PICTURE_PACKS = {
    "game-icons.zip": "LICENSE-CC-BY-3.0.txt",
    "fluent-emoji.zip": "LICENSE-fluent-emoji.txt",
    "emoji-words.zip": "LICENSE-emojibase.txt",
}
# These say who made what. A library's bill of materials lists the other libraries that were compiled into it.
_CREDITS = ("_bundled/fonts/README.md", "_bundled/templates/icons/README.md", "sboms/*", "licenses/AUTHORS*")


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    licences: dict[str, Path]  # by their names in the download
    credits: dict[str, Path]

    @classmethod
    def under(cls, folder: Path, name: str, version: str) -> Self:
        """One whose licences are all the files in a folder."""
        files = [file for file in sorted(folder.rglob("*")) if file.is_file()]
        return cls(name, version, {file.relative_to(folder).as_posix(): file for file in files}, {})


def of_wheels(site: Path) -> list[Package]:
    return [_of_wheel(Distribution.at(info), site) for info in sorted(site.glob("*.dist-info"))]


def check_bundled(bundled: Path) -> None:
    """Cardpress's own wheel holds other people's fonts and pictures, and each needs a licence of its own."""
    for file in sorted(bundled.rglob("*")):
        if file.suffix.lower() in _FONTS:
            licence = bundled / "fonts/licences" / f"{file.stem.partition('-')[0]}.txt"
            if not licence.is_file():
                raise CannotBuild(f"the font {file.name} has no licence. Add fonts/licences/{licence.name}.")
        elif file.suffix == ".zip":
            name = _PICTURE_PACKS.get(file.name)
            if not name or not file.with_name(name).is_file():
                raise CannotBuild(f"{file.name} has no licence. Put it beside it, and name it in {__file__}.")


def write(packages: list[Package], folder: Path) -> None:
    """A folder for each package."""
    if missing := [package.name for package in packages if not package.licences]:
        raise CannotBuild(f"no licence came with {', '.join(missing)}. Leave it out, or use a version that has one.")
    for package in packages:
        for name, file in (package.licences | package.credits).items():
            target = folder / f"{package.name} {package.version}" / name
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)


def _of_wheel(wheel: Distribution, site: Path) -> Package:
    licences = {}
    credits = {}
    for file in wheel.files or []:
        if file.suffix in _CODE or not (site / file).is_file():
            continue
        name = re.sub(r"^[^/]*\.dist-info/(licenses/)?|^generator/_bundled/", "", file.as_posix())
        if any(map(file.match, _CREDITS)):
            credits[name] = site / file
        elif _LICENCE_NAME.search(file.as_posix()):
            licences[name] = site / file
    return Package(wheel.name, wheel.version, licences, credits)
