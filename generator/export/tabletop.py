"""Tabletop Simulator: sheets of faces, and a saved object with one deck for each pile."""

import json
import math
from collections.abc import Iterator, Sequence
from itertools import count, groupby
from typing import Any

from PIL import Image

from generator.build.job import Job
from generator.export.images import CLOCKWISE, DPI, pictures_of
from generator.frame import Frame
from generator.geometry import INCH
from generator.layout.faces import CardFaces
from generator.naming import output_name, slug
from generator.render.raster import png_bytes
from generator.text.markup import plain_text

_COLUMNS = 10
_ROWS = 7
_LARGEST_SIDE = 4096
_TO_A_SHEET = _COLUMNS * _ROWS - 1  # the last slot is kept for the hidden face
_PILE_SPACING = 3.5
_CARD_TYPES = {"hexagon": 3, "circle": 4}  # its own numbers. With none, a card is a rounded rectangle

Json = dict[str, Any]


def tabletop_files(job: Job, faces: Sequence[CardFaces], address: str) -> Iterator[tuple[str, bytes]]:
    """`address` is where the pictures will be found."""
    objects = []
    keys = count(1)
    longest = max((max(each.front.size) for each in faces), default=0)
    advance = job.stage("Drawing sheets", len(faces))
    for place, (pile, group) in enumerate(groupby(faces, key=lambda each: each.pile)):
        designs = list(group)
        transform = _transform(place, max(designs[0].front.size) / longest)
        cards = []
        for start in range(0, len(designs), _TO_A_SHEET):
            key = next(keys)
            batch = designs[start : start + _TO_A_SHEET]
            sheet, files = _sheet(job, batch, key, address.rstrip("/"))
            yield from files
            for slot, each in enumerate(batch):
                name = plain_text(each.card.name, job.deck.maths)
                cards += [_card(each, name, key, slot, sheet, transform)] * each.card.count
                advance()
        title = plain_text(pile.title, job.deck.maths) or job.title
        objects.append(_deck(title, cards, transform) if len(cards) > 1 else cards[0])
    file = f"{output_name(slug(job.title))}.json"
    yield file, json.dumps({"SaveName": job.title, "ObjectStates": objects}, indent=1).encode()


def _sheet(job: Job, batch: Sequence[CardFaces], key: int, address: str) -> tuple[Json, list[tuple[str, bytes]]]:
    size = batch[0].front.size
    sideways = size.landscape  # such a card is stored upright, and turned back when it is looked at
    if sideways:
        size = size.turned()
    slots = len(batch) + 1
    shapes = [(across, max(math.ceil(slots / across), 2)) for across in range(2, _COLUMNS + 1)]
    columns, rows = min(
        (shape for shape in shapes if shape[1] <= _ROWS),
        key=lambda shape: max(shape[0] * size.width, shape[1] * size.height),
    )
    width = int(
        min(size.width / INCH * DPI, _LARGEST_SIDE // columns, _LARGEST_SIDE // rows * size.width / size.height)
    )

    def upright(frames: list[Frame]) -> list[Image.Image]:
        if not sideways:
            return list(pictures_of(job, frames, width))
        longer_side = int(width * size.height / size.width)
        return [picture.transpose(CLOCKWISE) for picture in pictures_of(job, frames, longer_side)]

    def drawn(frames: list[Frame]) -> bytes:
        pictures = upright(frames)
        across, down = pictures[0].size
        sheet = Image.new("RGB", (columns * across, rows * down), "white")
        for slot, picture in enumerate(pictures):
            sheet.paste(picture, (slot % columns * across, slot // columns * down))
        return png_bytes(sheet)

    backs = [each.back for each in batch if each.back]
    unique = len(set(backs)) > 1
    files = [
        (f"sheet-{key}.png", drawn([each.front for each in batch])),
        (f"back-{key}.png", drawn(backs) if unique else png_bytes(upright(backs[:1])[0])),
    ]
    sheet = {
        "FaceURL": f"{address}/{files[0][0]}",
        "BackURL": f"{address}/{files[1][0]}",
        "NumWidth": columns,
        "NumHeight": rows,
        "BackIsHidden": True,
        "UniqueBack": unique,
    }
    if card_type := _CARD_TYPES.get(batch[0].pile.format.shape):
        sheet["Type"] = card_type
    return sheet, files


def _card(faces: CardFaces, name: str, key: int, slot: int, sheet: Json, transform: Json) -> Json:
    return _object("Card", name, transform) | {
        "CardID": key * 100 + slot,
        "SidewaysCard": faces.front.size.landscape,
        "CustomDeck": {str(key): sheet},
    }


def _deck(title: str, cards: list[Json], transform: Json) -> Json:
    return _object("Deck", title, transform) | {
        "SidewaysCard": cards[0]["SidewaysCard"],
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }


def _object(kind: str, name: str, transform: Json) -> Json:
    """Square brackets in a name would be read as formatting there, so they are made round."""
    return {"Name": kind, "Nickname": name.replace("[", "(").replace("]", ")"), "Transform": transform}


def _transform(place: int, scale: float) -> Json:
    """Face down. All cards there are equally long, so smaller ones are scaled to keep in proportion."""
    across = round(scale, 3) if scale < 1 else 1
    measures = {"pos": (place * _PILE_SPACING, 1, 0), "rot": (0, 180, 180), "scale": (across, 1, across)}
    return {
        f"{what}{axis}": value for what, values in measures.items() for axis, value in zip("XYZ", values, strict=True)
    }
