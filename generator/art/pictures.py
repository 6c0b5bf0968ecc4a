"""A deck's pictures: checked when they are named, and turned into pixels at the size that they print."""

import io
import math
import warnings
from dataclasses import dataclass
from pathlib import Path

from generator import limits
from generator.diagnostics import Fault, quoted
from generator.frame import Bitmap, Picture
from generator.geometry import INCH
from generator.source.files import Files

PRINT_DPI = 300
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_SAVE_AGAIN = "open it in a picture viewer and save it again as JPEG or PNG"


@dataclass(eq=False)
class Photo:
    name: str
    width: int
    height: int
    data: bytes

    def bitmap(self, printed_width: float) -> Bitmap:
        from PIL import Image, ImageOps

        width = min(self.width, math.ceil(printed_width / INCH * PRINT_DPI))
        size = (width, max(1, round(self.height * width / self.width)))
        with Image.open(io.BytesIO(self.data), formats=_FORMATS) as opened:
            image = ImageOps.exif_transpose(opened).convert("RGBA").resize(size, Image.Resampling.LANCZOS)
        alpha = image.getchannel("A")
        return Bitmap(
            *size, image.convert("RGB").tobytes(), False, alpha.tobytes() if image.has_transparency_data else None
        )


class Pictures:
    """Each picture of a deck, opened once."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._opened: dict[Path, Picture] = {}

    def open(self, name: str) -> Picture:
        path = self._files.find(name)
        if path not in self._opened:
            self._opened[path] = _photo(name, self._files.read_bytes(path, limits.PICTURE_FILE_BYTES))
        return self._opened[path]


def _photo(name: str, data: bytes) -> Photo:
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
            return Photo(name, *ImageOps.exif_transpose(image).size, data)
    except Image.DecompressionBombError:
        message = f"{quoted(name)} is larger than the limit of {limits.PICTURE_PIXELS // 10**6} megapixels"
        raise Fault("limit", message, "make the picture smaller") from None
    except (OSError, ValueError, SyntaxError):
        raise Fault("bad-picture", f"{quoted(name)} is damaged, or is not a picture", _SAVE_AGAIN) from None
