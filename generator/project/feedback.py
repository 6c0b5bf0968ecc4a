"""A page of feedback for each group, and all the pages in one file for the teacher."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from generator.build.handouts import feedback_pdf
from generator.build.outputs import FEEDBACK
from generator.build.result import Output, Result
from generator.build.run import output_folder
from generator.diagnostics import Fault
from generator.safe_write.outputs import write_outputs


class Feedback(NamedTuple):
    results: list[Result]  # each with its own page as its file
    file: Path  # the one that has every page


def write_feedback(results: Sequence[Result], out: Path) -> Feedback:
    """Raises a Fault for the files that cannot be written, after writing the others."""
    faults: list[Fault] = []

    def write(folder: Path, deck: Path | None, pages: Sequence[Result]) -> Path:
        try:
            write_outputs(folder, deck, [(FEEDBACK.file, feedback_pdf(pages))])
        except Fault as fault:
            faults.append(fault)
        return folder / FEEDBACK.file

    own_pages = [write(output_folder(result.deck, out), result.deck.location.file, [result]) for result in results]
    with_every_page = write(out, None, results) if len(results) > 1 else own_pages[0]
    if faults:
        hints = dict.fromkeys(fault.hint for fault in faults)
        raise Fault(faults[0].code, "; ".join(fault.message for fault in faults), "; ".join(hints))
    with_files = [replace(result, files=(Output(path, 1),)) for result, path in zip(results, own_pages, strict=True)]
    return Feedback(with_files, with_every_page)
