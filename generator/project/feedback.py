"""A page of feedback for each group, and all the pages in one file for the teacher."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.build.handouts import feedback_pdf
from generator.build.outputs import FEEDBACK
from generator.build.result import Output, Result
from generator.build.run import output_folder
from generator.safe_write import write_all


class Feedback(NamedTuple):
    results: list[Result]  # each with its own page as its file
    file: Path  # the one that has every page


def write_feedback(results: Sequence[Result], out: Path) -> Feedback:
    """Raises a Fault if a file cannot be written."""
    own_pages = {output_folder(result.deck, out) / FEEDBACK.file: result for result in results}
    files = {path: feedback_pdf([result]) for path, result in own_pages.items()}
    if len(results) > 1:
        with_every_page = out / FEEDBACK.file
        files[with_every_page] = feedback_pdf(results)
    else:
        (with_every_page,) = own_pages
    write_all(files.items())
    return Feedback([replace(result, files=(Output(path, 1),)) for path, result in own_pages.items()], with_every_page)
