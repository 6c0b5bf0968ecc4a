"""Files that people send. Each is decoded, and only what was understood is kept. These run in other processes."""

import hashlib
import io
import tempfile
from pathlib import Path

from PIL import Image

from generator.art.pictures import read_picture
from generator.deck import load_deck
from generator.diagnostics import Fault, quoted
from generator.edit.cards import fields_of
from generator.geometry import INCH
from generator.source.decoding import OFFICE_STARTS

_LONGEST_SIDE = 6 * INCH  # at the printer's resolution, which is enough for the largest preset


def tidy_picture(name: str, data: bytes) -> tuple[str, bytes]:
    """A name made from its contents, and its pixels alone: a phone photo's place and time are not kept."""
    picture = read_picture(name, data)
    width, height, pixels, is_jpeg, alpha = picture.bitmap(_LONGEST_SIDE * min(picture.width / picture.height, 1))
    if alpha or not is_jpeg:
        image = Image.open(io.BytesIO(pixels)) if is_jpeg else Image.frombytes("RGB", (width, height), pixels)
        if alpha:
            image.putalpha(Image.frombytes("L", (width, height), alpha))
        image.save(png := io.BytesIO(), "PNG")
        pixels = png.getvalue()
        is_jpeg = False
    return f"pictures/{hashlib.sha256(pixels).hexdigest()[:12]}.{'jpg' if is_jpeg else 'png'}", pixels


def cards_in_spreadsheet(name: str, data: bytes, pile: str) -> tuple[list[dict[str, str]], list[str]]:
    """The cards for one pile, and what the reader had to say about them."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / ("cards.xlsx" if data.startswith(OFFICE_STARTS) else "cards.csv")
        path.write_bytes(data)
        deck = load_deck(path)
    # What a card names, like a picture or a value, is looked for once the card is in its deck.
    found_later = ("missing-file", "unknown-placeholder", "unknown-card", "unknown-icon", "near-miss")
    problems = [problem for problem in deck.problems if problem.code not in found_later]
    said = [f"{f'{each.cell}: ' if each.cell else ''}{each.message.replace(path.name, name)}" for each in problems]
    for problem, words in zip(problems, said, strict=True):
        if problem.severity == "error":
            raise Fault(problem.code, f"nothing was replaced, because of {quoted(name)}: {words}", problem.hint)
    piles = [each for each in deck.piles if each.id.casefold() == pile.casefold() or len(deck.piles) == 1]
    if not piles:
        message = f"{quoted(name)} has several sheets or piles, and none is called {quoted(pile)}"
        raise Fault("unknown-pile", message, "rename the right one, or send it alone")
    return [
        {"name": ""} | fields_of(card) if "name" in card.places else fields_of(card) for card in piles[0].cards
    ], said
