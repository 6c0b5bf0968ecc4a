"""Lists the libraries that are compiled into wheels, and points to the text of each one's licence."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath

from windows.tools import CannotBuild

INDEX = "Libraries inside other libraries.txt"
_INTRODUCTION = """\
Some packages here have other libraries built into them. Each is listed below, with a file in
this folder that has the terms of its licence. Where there is a choice, one licence is shown.
That file may have come with another package. Then its copyright line is not this library's.
Pillow and pypdfium2 have more libraries, whose licences are in their own folders.
"""
# Where the Licences folder has each licence's terms, by its SPDX name.
_TEXTS = {
    "0BSD": "liblzma */COPYING.0BSD",
    "Apache-2.0": "pypdfium2 */**/Apache-2.0.txt",
    "BSD-2-Clause": "[Pp]ygments */LICENSE",
    "BSD-3-Clause": "pypdfium2 */**/BSD-3-Clause.txt",
    "IJG": "pillow */LICENSE",
    "MIT": "resvg_py */LICENSE",
    "MIT-CMU": "pillow */LICENSE",
    "MIT-Modern-Variant": "pypdfium2 */**/harfbuzz.txt",
    "Unicode-3.0": "pypdfium2 */**/icu.txt",
    "Zlib": "libzlib */LICENSE",
}
_WITHOUT_TEXT = ("Unicode-DFS-2016",)  # no package brings it; see docs/windows.md


@dataclass(frozen=True)
class Library:
    name: str
    licence: str  # an SPDX expression, like "(MIT OR Apache-2.0) AND Unicode-3.0"
    authors: str = ""
    source: str = ""


_RUST = Library("Rust's standard library", "MIT OR Apache-2.0")
# What these wheels do not list themselves.
_UNLISTED = {
    "python-bidi": [_RUST],
    "pyyaml": [Library("LibYAML", "MIT")],
    "resvg_py": [_RUST],
    "uharfbuzz": [Library("HarfBuzz", "MIT-Modern-Variant")],
}


def write_index(licences: Path) -> None:
    """`licences` has a folder for each package already. A licence with no text there stops the build."""
    lines = [_INTRODUCTION]
    for package in sorted(filter(Path.is_dir, licences.iterdir())):
        unlisted = _UNLISTED.get(package.name.split()[0].lower(), [])
        if libraries := [*_listed_by(package), *unlisted]:
            lines.append(f"IN {package.name}\n")
        for library in libraries:
            details = [library.authors, library.source, *_texts_for(library, licences)]
            lines.append(f"{library.name}: {library.licence}")
            lines.extend(f"    {detail}" for detail in details if detail)
            lines.append("")
    (licences / INDEX).write_text("\n".join(lines), encoding="utf-8", newline="\r\n")


def _listed_by(package: Path) -> Iterator[Library]:
    """From its bills of materials, without the tools that only built it and the parts that it may not have."""
    for file in sorted(package.glob("sboms/*.json")):
        bill = json.loads(file.read_bytes())
        if bill.get("bomFormat") != "CycloneDX":
            raise CannotBuild(
                f"{file.name} of {package.name} is not in the CycloneDX format. Teach {__file__} to read it."
            )
        for part in bill.get("components", []):
            if part.get("scope", "required") != "required":
                continue
            names = [
                each.get("expression") or each["license"].get("id") or each["license"]["name"]
                for each in part.get("licenses", [])
            ]
            sources = [link["url"] for link in part.get("externalReferences", []) if link["type"] == "vcs"]
            yield Library(
                name=f"{part['name']} {part.get('version', '')}".strip(),
                licence=" AND ".join(names) or "not named",
                authors=part.get("author", ""),
                source=" ".join(sources),
            )


def _texts_for(library: Library, licences: Path) -> Iterator[str]:
    for needed in re.sub(r"[()]", "", library.licence).split(" AND "):
        choices = sorted(set(needed.split(" OR ")) & set(_TEXTS))  # Apache's text names nobody, and sorts early
        texts = [(name, file) for name in choices for file in sorted(licences.glob(_TEXTS[name]))]
        if texts:
            name, file = texts[0]
            yield f"{name}: see {PureWindowsPath(file.relative_to(licences))}"
        elif needed in _WITHOUT_TEXT:
            yield f"{needed}: not in this download; see https://spdx.org/licenses/{needed}.html"
        else:
            raise CannotBuild(
                f"no text was found for the licence of {library.name} ({needed}). Name one in {__file__}."
            )
