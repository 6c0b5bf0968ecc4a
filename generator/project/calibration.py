"""Lining up this computer's printer: the test sheet, and saving what it showed."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from generator.build.handouts import calibration_pdf
from generator.build.outputs import CALIBRATION
from generator.diagnostics import Fault
from generator.documents.calibration import FOR_EDITOR
from generator.options import SAVED, Options, parse_options
from generator.safe_write import write_all
from generator.safe_write.outputs import write_outputs
from generator.settings import saved_options, settings_bytes, settings_file


class SavedSettings(NamedTuple):
    file: Path
    options: dict[str, str]  # spelled as on the command line


def write_test_sheet(out: Path, typed: Mapping[str, str]) -> Path:
    """Raises ValueError or TypeError for a bad option, and a Fault for a file."""
    paper = parse_options({**saved_options(), **typed}).options.paper
    write_outputs(out, None, [(CALIBRATION.file, calibration_pdf(paper))])
    return out / CALIBRATION.file


def editor_test_sheet(paper: str) -> bytes:
    return calibration_pdf(paper, FOR_EDITOR)


def printer_settings() -> Options:
    """The defaults, if the saved ones are damaged."""
    try:
        return parse_options(_saved_before()).options
    except ValueError:
        return Options()


def save_settings(typed: Mapping[str, str]) -> SavedSettings:
    """Adds to those saved before. Saving none forgets them all. It raises as `write_test_sheet` does."""
    parse_options(typed)
    options = {**_saved_before(), **typed} if typed else {}
    write_all([(settings_file(), settings_bytes(options))])
    return SavedSettings(settings_file(), options)


def _saved_before() -> dict[str, str]:
    """Saving is also the cure for a damaged file."""
    try:
        return {name: value for name, value in saved_options().items() if name in SAVED}
    except Fault:
        return {}
