"""Pictures that people send. Each is decoded, and only what was understood is kept. Other processes do that."""

import hashlib
import io

from PIL import Image

from generator.art.pictures import read_picture
from generator.frame import Picture
from generator.geometry import INCH

_LONGEST_SIDE = 6 * INCH  # at the printer's resolution, which is enough for the largest preset


def tidy_picture(name: str, data: bytes) -> tuple[str, bytes]:
    """A name made from its contents, and its pixels alone: a phone photo's place and time are not kept."""
    ending, pixels = picture_file(read_picture(name, data), _LONGEST_SIDE)
    return f"pictures/{hashlib.sha256(pixels).hexdigest()[:12]}.{ending}", pixels


def picture_file(picture: Picture, longest_side: float) -> tuple[str, bytes]:
    """The file's ending, and its bytes."""
    width, height, pixels, is_jpeg, alpha = picture.bitmap(longest_side * min(picture.width / picture.height, 1))
    if is_jpeg and not alpha:
        return "jpg", pixels
    image = Image.open(io.BytesIO(pixels)) if is_jpeg else Image.frombytes("RGB", (width, height), pixels)
    if alpha:
        image.putalpha(Image.frombytes("L", (width, height), alpha))
    png = io.BytesIO()
    image.save(png, "PNG")
    return "png", png.getvalue()
