"""Reads real PDFs back, and compares problems with those noted beside the faulty lines."""

import re
import textwrap
from pathlib import Path

import pypdfium2
from click.testing import CliRunner
from PIL import ImageStat

from generator.cli import main

ROOT = Path(__file__).parent.parent
MM = 72 / 25.4


def run(*arguments):
    return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False)


def page_texts(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def text_of(pdf):
    return " ".join(page_texts(pdf))


def page_sizes(pdf):
    with pypdfium2.PdfDocument(pdf) as document:
        return [page.get_size() for page in document]


def find(pdf, number, word):
    """Each place where the word stands on a page: its middle from the top left, and whether it is upside down."""
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[number]
        text = page.get_textpage()
        search, places = text.search(word, match_case=True), []
        while found := search.get_next():
            boxes = [text.get_charbox(found[0] + index, loose=True) for index in range(found[1])]
            x = (min(box[0] for box in boxes) + max(box[2] for box in boxes)) / 2
            y = (min(box[1] for box in boxes) + max(box[3] for box in boxes)) / 2
            places.append((x, page.get_height() - y, boxes[0][0] > boxes[-1][0]))
        return places


def picture_of(pdf, number=0, scale=2):
    with pypdfium2.PdfDocument(pdf) as document:
        return document[number].render(scale=scale).to_pil().convert("RGB")


def codes(result):
    return [problem.code for problem in result.problems]


def assert_problems(result, source):
    """The result has just the problems that `source` notes as "# error: code", each on its own line."""
    lines = textwrap.dedent(source).lstrip("\n").split("\n")
    noted = [
        (number, severity, code)
        for number, line in enumerate(lines, 1)
        for severity, code in re.findall(r"# (error|warning|note): ([a-z-]+)", line)
    ]
    assert noted
    assert sorted((p.line, p.severity, p.code) for p in result.problems) == sorted(noted), result.problems
    assert all(problem.hint and problem.quote == lines[problem.line - 1] for problem in result.problems)


def ink_on(pdf):
    """The mean darkness of all its pages in grey, from 0 for white to 1 for black."""
    with pypdfium2.PdfDocument(pdf) as document:
        greys = [page.render(scale=300 / 72, grayscale=True).to_pil() for page in document]
        return sum(1 - ImageStat.Stat(grey).mean[0] / 255 for grey in greys) / len(greys)
