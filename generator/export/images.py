"""Cards as picture files, plain or at a print shop's exact size, with a list of quantities."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, islice

from PIL import Image, ImageOps

from generator import limits
from generator.build.job import Job
from generator.color import BLACK
from generator.deck.format import Format
from generator.deck.to_spreadsheet import csv_bytes
from generator.export.shops import Shop
from generator.frame import Frame, Group, Path
from generator.geometry import INCH, Size
from generator.imposition.bleed import with_bleed
from generator.imposition.outlines import with_bleed_around
from generator.layout.faces import CardFaces
from generator.naming import slug
from generator.render.pdf import render_pdf
from generator.render.raster import page_pictures, png_bytes

DPI = 300
OWN_PICTURES = re.compile(r"([0-9]{3,}-.*|(back|sheet)-[0-9]+)\.png")  # the names that exports give
CLOCKWISE = Image.Transpose.ROTATE_270
_ANTICLOCKWISE = Image.Transpose.ROTATE_90
_FACES_AT_A_TIME = 200


def check_picture_size(job: Job) -> None:
    message = f"a picture of this card would pass the limit of {limits.PICTURE_PIXELS // 10**6} megapixels"
    for pile in job.deck.piles:
        width, height = pile.format.size
        if pile.total and width * height * (DPI / INCH) ** 2 > limits.PICTURE_PIXELS:
            job.problems.error("limit", message, "choose a smaller card_size", job.deck.size_place(pile))


def image_files(job: Job, faces: Sequence[CardFaces], shop: Shop | None) -> Iterator[tuple[str, bytes]]:
    """One picture for each design, and one for each different back."""
    backs = dict.fromkeys((each.back, each.pile.format) for each in faces if each.back)
    names = {back: f"back-{number}.png" for number, back in enumerate(backs, 1)}
    fronts = [f"{number:03}-{slug(each.card.id)}.png" for number, each in enumerate(faces, 1)]
    rows = [
        [front, names[each.back, each.pile.format] if each.back else "", each.pile.id, each.card.name, each.card.count]
        for front, each in zip(fronts, faces, strict=True)
    ]
    yield "quantities.csv", csv_bytes([["front", "back", "pile", "name", "count"], *rows])
    frames = [*((each.front, each.pile.format) for each in faces), *names]
    bleed = shop.bleed if shop else 0
    advance = job.stage("Drawing pictures", len(frames))
    # Shops take upright pictures. Turning a back the other way keeps its top behind the front's top, as on paper.
    turns = dict.fromkeys(fronts, CLOCKWISE) | dict.fromkeys(names.values(), _ANTICLOCKWISE)
    for (name, turn), (frame, _), picture in zip(turns.items(), frames, _at_full_size(job, frames, bleed), strict=True):
        stands_up = shop and frame.size.landscape
        yield name, png_bytes(picture.transpose(turn) if stands_up else picture)
        advance()


def _at_full_size(job: Job, faces: Sequence[tuple[Frame, Format]], bleed: float) -> Iterator[Image.Image]:
    for piece, group in groupby(faces, key=lambda pair: pair[1]):
        frames = [frame for frame, _ in group]
        width = round((piece.size.width + 2 * bleed) / INCH * DPI)
        if piece.is_rectangle:
            yield from pictures_of(job, frames, width, bleed)
            continue
        mask = _mask(piece, width)
        for picture in pictures_of(job, [with_bleed_around(frame, piece, 0) for frame in frames], width):
            picture.putalpha(mask)
            yield picture


def _mask(piece: Format, width: int) -> Image.Image:
    """White inside the outline, and black in the corners."""
    page = Frame(piece.size, (Path(piece.outline(), fill=BLACK),))
    (drawn,) = page_pictures(render_pdf([page], ""), width)
    return ImageOps.invert(drawn.convert("L"))


def pictures_of(job: Job, faces: Sequence[Frame], width: int, bleed: float = 0) -> Iterator[Image.Image]:
    """The faces are all of one size."""
    size = Size(*(side + 2 * bleed for side in faces[0].size))
    pages = (Frame(size, (Group(bleed, bleed, job.finished(with_bleed(face, bleed))),)) for face in faces)
    while batch := list(islice(pages, _FACES_AT_A_TIME)):
        yield from page_pictures(render_pdf(batch, job.title), width)
