"""Reads history in format 1: a numbered JSON file for each row, and a packed file for each version."""

import json
import re
import zlib
from contextlib import suppress
from pathlib import Path

from generator import limits
from generator.diagnostics import Fault
from generator.edit.saves import DAMAGE, Save, read_save
from generator.edit.versions import digest_of
from generator.source.files import Files, entries_of


def first_saves(folder: Path) -> list[Save]:
    """Damaged files are left out, and left as they are."""
    files = Files(folder, loose=False)
    saves = []
    for path in entries_of(folder):
        if re.fullmatch(r"[0-9]{6}\.json", path.name):
            with suppress(Fault, *DAMAGE):
                saves.append(read_save(json.loads(_read(files, path.name)) | {"row": int(path.stem)}))
    return saves


def first_version(folder: Path, digest: str) -> bytes | None:
    with suppress(Fault, zlib.error):
        data = zlib.decompressobj().decompress(_read(Files(folder, loose=False), digest), limits.WORKBOOK_BYTES)
        if digest_of(data) == digest:
            return data
    return None


def _read(files: Files, name: str) -> bytes:
    return files.read_bytes(files.find(name), limits.TEXT_FILE_BYTES)
