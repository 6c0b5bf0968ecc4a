"""A deck's PDFs and exports, made in memory and named after the deck."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from generator.build.job import Job
from generator.build.outputs import CHANGED, RULEBOOK
from generator.build.plan import make_plan
from generator.build.result import Result
from generator.build.run import DEFAULT_OUT, output_folder, rendered, start_job, stopping_problems
from generator.deck.load import read_deck
from generator.deck.model import Deck
from generator.diagnostics import Fault, plural, quoted
from generator.export import TargetName
from generator.options import Choices
from generator.project.library.names import safe_name
from generator.project.marks import prepare_mark
from generator.project.print_order import PrintFile, PrintOrder
from generator.source.discovery import Location
from generator.text.markup import plain_text

_MOST_LETTERS = 50  # of a title in a file's name. One letter may take four of a name's 255 bytes


class Download(NamedTuple):
    name: str
    data: bytes


class Export(NamedTuple):
    result: Result
    files: dict[str, bytes]  # none, if there are errors


class RulebookPreview(NamedTuple):
    pdf: bytes  # of the first pages
    pages: int  # in the whole rulebook


def make_pdf(location: Location, choices: Choices, file: str) -> bytes:
    """Raises a Fault if the deck has no such file, or if `build` would refuse it."""
    job = start_job(read_deck(location), DEFAULT_OUT, choices)
    wanted = [pdf for pdf in make_plan(job).printables if pdf.name == file]
    _require_printable(job)
    if not wanted:
        raise Fault("cannot-edit", f"this deck has no {quoted(file)}", "choose another file")
    return rendered(job, wanted)[file]


def preview_rulebook(location: Location, most_pages: int) -> RulebookPreview | None:
    """In reading order, whatever errors the deck has. None if there is no rulebook."""
    choices = Choices.of({"only": (RULEBOOK.product,), "booklet": False, "changed": False, "mark_printed": False})
    job = start_job(read_deck(location), DEFAULT_OUT, choices)
    book = next((pdf for pdf in make_plan(job).printables if pdf.name == RULEBOOK.file), None)
    if not book:
        return None
    pdfs = rendered(job, [book.excerpt(slice(most_pages))])
    return RulebookPreview(pdfs[book.name], len(book.pages.frames))


def download_order(location: Location, choices: Choices, file: str | None, to_mark: bool) -> Download:
    """One file, or all of them. With `to_mark`, a download that has the cards can be marked as printed later."""
    wanted = read_deck(location).print.overridden_by(choices).options
    has_whole_deck = not wanted.prints_part and (not wanted.only or "cards" in wanted.only)
    to_mark = to_mark and has_whole_deck and not wanted.draft
    order = PrintOrder.of(location, choices.overridden_by(Choices.of({"mark_printed": to_mark})))
    _require_printable(order.job)
    files = [each for each in order.files if file in (None, each.name)]
    if not files and (file or not order.swap_list):
        raise Fault("cannot-edit", "there is nothing like that to print now", "look at the list, and try again")
    deck = order.result.deck
    pdfs = {download_name(deck, _labelled(each)): order.pdf(each.name) for each in files}
    has_cards = file is None or file in order.plan.runs.whole or file == CHANGED.file
    if to_mark and has_cards:
        prepare_mark(order)
    if file or (len(pdfs) == 1 and not order.swap_list):
        return Download(*pdfs.popitem())
    name = download_name(deck, "Changes.zip" if order.reprint else "Everything to print.zip")
    return Download(name, zipped(pdfs | {"How to print.txt": _instructions(order).encode(errors="replace")}))


def make_export(location: Location, target: TargetName, *, backs: bool, url: str | None) -> Export:
    from generator.export.targets import export_deck  # slow to import

    deck = read_deck(location)
    with TemporaryDirectory() as out:
        result = export_deck(deck, target, Path(out), backs, url, None)
        folder = output_folder(deck, out) / target
        return Export(
            result, {file.path.relative_to(folder).as_posix(): file.path.read_bytes() for file in result.files}
        )


def download_name(deck: Deck, ending: str) -> str:
    """Like "Isle - Cards.pdf"."""
    title = plain_text(deck.title, deck.maths)
    return f"{safe_name(title[:_MOST_LETTERS], default='Deck')} - {ending}"


def zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def _labelled(file: PrintFile) -> str:
    return f"{file.title} (print {file.copies} copies).pdf" if file.copies > 1 else f"{file.title}.pdf"


def _instructions(order: PrintOrder) -> str:
    lines = [f'Print on {order.paper} at 100% (actual size, not "fit to page").', ""]
    lines += [f"{file.title}: {file.amount}. {file.printer}" for file in order.files]
    for heading, steps in order.swap_list:
        lines += ["", f"{heading}:", *steps]
    return "".join(f"{line}\n" for line in lines)


def _require_printable(job: Job) -> None:
    if stopping := stopping_problems(job):
        if conflict := next((problem for problem in stopping if problem.code == "bad-options"), None):
            raise Fault(conflict.code, conflict.message, "change the print options")
        raise Fault("cannot-edit", f"the deck has {plural(len(stopping), 'problem')}", "fix them, or tick Draft")
