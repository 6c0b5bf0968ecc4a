"""Cards as picture files, plain or at a print shop's exact size, with a list of quantities."""

import re
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from PIL import Image

from generator import limits
from generator.build.job import Job
from generator.deck.to_spreadsheet import csv_bytes
from generator.diagnostics import Fault, listed
from generator.frame import Frame, Group, Text
from generator.geometry import CARD_SIZES, INCH, MM, TOLERANCE, Rect, Size
from generator.imposition.bleed import with_bleed
from generator.layout.faces import CardFaces
from generator.naming import slug
from generator.render.pdf import render_pdf
from generator.render.raster import page_pictures, png_bytes

DPI = 300
OWN_PICTURES = re.compile(r"([0-9]{3,}-.*|(back|sheet)-[0-9]+)\.png")  # the names that exports give
CLOCKWISE = Image.Transpose.ROTATE_270
_ANTICLOCKWISE = Image.Transpose.ROTATE_90
_SHOP_SIZES = ("poker", "bridge", "tarot", "mini", "square")
_FACES_AT_A_TIME = 200


class Shop(NamedTuple):
    name: str
    bleed: float  # in pixels. The safe zone lies as far inside the cut.


def check_picture_size(job: Job) -> None:
    if job.deck.card_size.width * job.deck.card_size.height * (DPI / INCH) ** 2 > limits.PICTURE_PIXELS:
        message = f"a picture of this card would pass the limit of {limits.PICTURE_PIXELS // 10**6} megapixels"
        job.problems.error("limit", message, "choose a smaller card_size", job.deck.places.value("card_size"))


def check_for_shop(job: Job, faces: Sequence[CardFaces], shop: Shop) -> None:
    size = job.deck.card_size
    safe = shop.bleed / DPI * INCH
    if not any(
        max(abs(a - b) for a, b in zip(sorted(size), CARD_SIZES[name], strict=True)) < 0.1 for name in _SHOP_SIZES
    ):
        fault = Fault("bad-size", f"{shop.name} has no known card of {size}", f"set card_size to {listed(_SHOP_SIZES)}")
        job.problems.add(fault, job.deck.places.value("card_size"))
    zone = Rect(0, 0, *size).inset(safe - TOLERANCE)
    for each in faces:
        items = (pair for face in (each.front, each.back) if face for pair in face.walk())
        texts = [place.of(item.rect) for item, place in items if isinstance(item, Text)]
        if not all(zone.holds(rect.x, rect.y) and zone.holds(rect.right, rect.bottom) for rect in texts):
            message = f"on {each.card.label}, text is within {safe / MM:.1f} mm of the edge, where {shop.name} may cut"
            job.problems.warning("safe-zone", message, "give the template more padding", each.card.places.start)


def image_files(job: Job, faces: Sequence[CardFaces], shop: Shop | None) -> Iterator[tuple[str, bytes]]:
    """One picture for each design, and one for each different back."""
    backs = dict.fromkeys(each.back for each in faces if each.back)
    names = {back: f"back-{number}.png" for number, back in enumerate(backs, 1)}
    fronts = [f"{number:03}-{slug(each.card.id)}.png" for number, each in enumerate(faces, 1)]
    rows = [
        [front, names[each.back] if each.back else "", each.pile.id, each.card.name, each.card.count]
        for front, each in zip(fronts, faces, strict=True)
    ]
    yield "quantities.csv", csv_bytes([["front", "back", "pile", "name", "count"], *rows])
    frames = [*(each.front for each in faces), *names]
    bleed = shop.bleed / DPI * INCH if shop else 0
    width = round((job.deck.card_size.width + 2 * bleed) / INCH * DPI)
    advance = job.stage("Drawing pictures", len(frames))
    # Shops take upright pictures. Turning a back the other way keeps its top behind the front's top, as on paper.
    turns = dict.fromkeys(fronts, CLOCKWISE) | dict.fromkeys(names.values(), _ANTICLOCKWISE)
    stands_up = shop and job.deck.card_size.landscape
    for (name, turn), picture in zip(turns.items(), pictures_of(job, frames, width, bleed), strict=True):
        yield name, png_bytes(picture.transpose(turn) if stands_up else picture)
        advance()


def pictures_of(job: Job, faces: Sequence[Frame], width: int, bleed: float = 0) -> Iterator[Image.Image]:
    size = Size(*(side + 2 * bleed for side in job.deck.card_size))
    pages = (Frame(size, (Group(bleed, bleed, job.finished(with_bleed(face, bleed))),)) for face in faces)
    while batch := list(islice(pages, _FACES_AT_A_TIME)):
        yield from page_pictures(render_pdf(batch, job.title), width)
