"""Writes the zip: whole, or not at all."""

import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

from windows.tools import CannotBuild

MEGABYTE = 1_000_000
LIMIT = 60 * MEGABYTE


def write(folder: Path, name: str, file: Path, limit: int = LIMIT) -> None:
    """In the zip, the folder is called `name`."""
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=".portable-") as beside:
        part = Path(beside, file.name)
        with ZipFile(part, "w", ZIP_DEFLATED, strict_timestamps=False) as archive:
            for path in sorted(folder.rglob("*")):
                if path.is_file():
                    archive.write(path, name / path.relative_to(folder))
        size = part.stat().st_size
        if size >= limit:
            raise CannotBuild(f"the zip has {size / MEGABYTE:.1f} MB, and must be under {limit / MEGABYTE:g} MB.")
        part.replace(file)
