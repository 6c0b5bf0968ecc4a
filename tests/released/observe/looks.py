"""How the PDFs look, and what else a viewer shows of them."""

from collections.abc import Iterator
from contextlib import closing
from functools import reduce
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple

import pypdfium2
from PIL import Image, ImageChops, ImageFilter
from pypdf import PdfReader

from .command import DECKS, copy_deck, run

_PIXELS_PER_POINT = 2
_SHRINK = 2  # a stored pixel is the average of 2 by 2 drawn ones
_LEVEL_STEP = 8  # stored colours are rounded to this, which halves the files
_SPOT_TOLERANCE = 40  # of 255, for one pixel: room for another way of smoothing edges
_AREA_TOLERANCE = 6  # for the average of an area, so that a slightly different colour shows
_AREA_SIDE = 8


class Printout(NamedTuple):
    deck: str
    options: str
    most_pages: int | None = None  # of each PDF, whose look is kept


PRINTOUTS = {deck: Printout(deck, "--backs duplex") for deck in DECKS} | {
    "game-report-a4": Printout("game", "--only report --paper a4"),
    "low-ink": Printout("national-catastrophe", "--ink low --only cards,stat-sheets", 1),
    "low-ink-pictures": Printout("gallery", "--ink low", 2),
    "bleed": Printout("gallery", "--bleed 3mm --only cards", 2),
    "small": Printout("national-catastrophe", "--small --only cards", 1),
    "large-print": Printout("the-road", "--large-print", 1),
    "fold": Printout("spanish-flashcards", "--backs fold", 2),
    "draft": Printout("overflow", "--draft"),
    "sets": Printout("game", "--sets 2 --only cards"),
    "booklet": Printout("the-road", "--booklet --only rulebook", 2),
}


def build(work: Path, name: str) -> list[Path]:
    printout = PRINTOUTS[name]
    copy_deck(printout.deck, work)
    answer = run(work, "build", printout.deck, printout.options)
    assert answer["json"]["decks"][0]["files"], answer["json"]["decks"][0]["problems"]
    return sorted(work.glob("out/*/*.pdf"))


def describe(pdf: Path) -> dict[str, Any]:
    reader = PdfReader(pdf)
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        words = [" ".join(page.get_textpage().get_text_range().split()) for page in document]
    pages = [
        {"size": _points(page.mediabox), "rotation": page.rotation, "text": text, "links": _links(reader, page)}
        for page, text in zip(reader.pages, words, strict=True)
    ]
    preferences = {key: str(value) for key, value in (reader.viewer_preferences or {}).items()}
    return {
        "title": reader.metadata and reader.metadata.title,
        "preferences": preferences,
        "page_mode": reader.page_mode,
        "bookmarks": _bookmarks(reader, reader.outline),
        "pages": pages,
    }


def drawn_pages(pdf: Path | bytes, most: int | None = None) -> Iterator[Image.Image]:
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        for number in range(len(document))[:most]:
            yield document[number].render(scale=_PIXELS_PER_POINT).to_pil().convert("RGB")


def shrunk(drawn: Image.Image) -> Image.Image:
    return drawn.reduce(_SHRINK).point(lambda level: min(255, round(level / _LEVEL_STEP) * _LEVEL_STEP))


def changed_area(stored: Image.Image, drawn: Image.Image) -> tuple[int, int, int, int] | None:
    """The box, in stored pixels, where the page looks different. None if it looks the same."""
    now = drawn.reduce(_SHRINK)
    if now.size != stored.size:
        return (0, 0, *stored.size)
    if not _too_far(ImageChops.difference(stored, now)):
        return None
    # PDFium snaps letters and boxes to whole pixels, so anything may land one drawn pixel (0.18 mm) away.
    # A pixel and its neighbours must all match after the same nudge, or a 3 could pass for an 8.
    nudged = (ImageChops.offset(drawn, x, y).reduce(_SHRINK) for x, y in product((-1, 0, 1), repeat=2))
    misses = (ImageChops.difference(stored, each).filter(ImageFilter.MaxFilter(3)) for each in nudged)
    return _too_far(reduce(ImageChops.darker, misses, ImageChops.difference(stored, now)))


def _too_far(difference: Image.Image) -> tuple[int, int, int, int] | None:
    spots = difference.point(lambda level: max(0, level - _SPOT_TOLERANCE))
    areas = difference.reduce(_AREA_SIDE).point(lambda level: max(0, level - _AREA_TOLERANCE))
    return spots.getbbox() or areas.resize(difference.size, Image.Resampling.NEAREST).getbbox()


def _points(lengths: Any) -> list[float]:
    return [round(float(length), 1) for length in lengths]


def _links(reader: PdfReader, page: Any) -> list[dict[str, Any]]:
    links = []
    for annotation in page.annotations or ():
        link = annotation.get_object()
        target = link["/A"]["/URI"] if "/A" in link else reader.get_page_number(link["/Dest"][0].get_object())
        links.append({"box": [round(float(edge)) for edge in link["/Rect"]], "to": target})
    return links


def _bookmarks(reader: PdfReader, outline: Any) -> list[Any]:
    return [
        _bookmarks(reader, entry)
        if isinstance(entry, list)
        else {"title": entry.title, "page": reader.get_destination_page_number(entry)}
        for entry in outline
    ]
