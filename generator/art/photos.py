"""Pixels: upright, in sRGB, and no more of them than the paper can show."""

import io
import math
import warnings
from contextlib import suppress
from dataclasses import dataclass, field, replace

from PIL import ExifTags, Image, ImageChops, ImageCms, ImageFilter, ImageOps

from generator import limits
from generator.art.paper import on_white
from generator.diagnostics import Fault, quoted
from generator.frame import Bitmap
from generator.geometry import INCH

PRINT_DPI = 300
_FORMATS = ("PNG", "JPEG", "WEBP", "GIF")
_SIDEWAYS = (5, 6, 7, 8)  # the EXIF orientations that swap width and height
_REDUCING_GAP = 3  # averaging pixels down to this many times the final size loses nothing that shows
_MOST_PIXELS_TO_COPY = 25_000_000  # a larger picture is converted in strips, to save memory
_PIXELS_IN_A_STRIP = 2_000_000
_COLORS_OF_A_DRAWING = 4096  # with more it is a photograph, which JPEG suits


@dataclass(eq=False)
class Photo:
    name: str
    width: int
    height: int
    digest: str
    data: bytes
    is_sketch: bool = False
    is_cleaned: bool = False
    _latest: Bitmap | None = field(default=None, init=False)

    def sketched(self) -> "Photo":
        return replace(self, is_sketch=True)

    def cleaned(self) -> "Photo":
        """As ink on white. It prints differently, so it has a digest of its own."""
        return replace(self, is_cleaned=True, digest=f"{self.digest} cleaned")

    def bitmap(self, printed_width: float) -> Bitmap:
        width = max(min(self.width, math.ceil(printed_width / INCH * PRINT_DPI)), 1)
        if not self._latest or self._latest.width != width:  # the editor asks again at every keystroke
            try:
                self._latest = self._scaled(width)
            except MemoryError:
                raise _out_of_memory(self.name) from None
        return self._latest

    def _scaled(self, width: int) -> Bitmap:
        size = (width, max(1, round(self.height * width / self.width)))
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(self.data), formats=_FORMATS) as opened:
            opened.draft(None, (max(size), max(size)))  # a JPEG decodes much faster at a fraction of its size
            was_jpeg = opened.format in ("JPEG", "MPO")
            orientation = _orientation(opened)
            is_huge = opened.width * opened.height > _MOST_PIXELS_TO_COPY
            image = _reduced_in_strips(opened, max(opened.size) / max(size)) if is_huge else _in_srgb(opened)
        image = _upright(image, orientation).resize(size, Image.Resampling.LANCZOS, reducing_gap=_REDUCING_GAP)
        image = on_white(image) if self.is_cleaned else image
        image = _sketch(image) if self.is_sketch else image
        alpha = image.getchannel("A").tobytes() if image.mode == "RGBA" else b""
        mask = alpha if alpha.strip(b"\xff") else None
        image = image.convert("RGB")
        if was_jpeg or not image.getcolors(_COLORS_OF_A_DRAWING):
            image.save(jpeg := io.BytesIO(), "JPEG", quality=88, subsampling=0)
            return Bitmap(*size, jpeg.getvalue(), True, mask)
        return Bitmap(*size, image.tobytes(), False, mask)


def open_photo(name: str, data: bytes, digest: str) -> Photo:
    """Decodes it once, so that `check` finds a damaged file."""
    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            width, height = image.size
            if width * height > limits.PICTURE_PIXELS:
                raise Image.DecompressionBombError
            on_its_side = _orientation(image) in _SIDEWAYS
            image.draft(None, (1, 1))
            image.load()
    except Image.DecompressionBombError:
        message = f"{quoted(name)} is larger than the limit of {limits.PICTURE_PIXELS // 10**6} megapixels"
        raise Fault("limit", message, "make the picture smaller") from None
    except MemoryError:
        raise _out_of_memory(name) from None
    except Exception:  # Pillow raises whatever a damaged file leads it to
        hint = "open it in a picture viewer, and save it again as JPEG or PNG"
        raise Fault("bad-picture", f"{quoted(name)} is damaged, or is not a picture", hint) from None
    if on_its_side:
        width, height = height, width
    return Photo(name, width, height, digest, data)


def _out_of_memory(name: str) -> Fault:
    hint = "make the picture smaller; 2000 pixels across is plenty for a card"
    return Fault("limit", f"{quoted(name)} is too large for this computer's memory", hint)


def _orientation(image: Image.Image) -> int:
    orientation = image.getexif().get(ExifTags.Base.Orientation)
    return orientation if isinstance(orientation, int) else 1


def _upright(image: Image.Image, orientation: int) -> Image.Image:
    image.info.clear()  # the rest of its EXIF data may be damaged
    image.getexif()[ExifTags.Base.Orientation] = orientation
    return ImageOps.exif_transpose(image)


def _reduced_in_strips(image: Image.Image, times_too_large: float) -> Image.Image:
    """In sRGB, with no second copy at full size."""
    factor = max(int(times_too_large / _REDUCING_GAP), 2 if times_too_large >= 2 else 1)
    rows = factor * max(_PIXELS_IN_A_STRIP // (image.width * factor), 1)
    size = (math.ceil(image.width / factor), math.ceil(image.height / factor))
    reduced = Image.new("RGBA" if image.has_transparency_data else "RGB", size)
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        reduced.paste(_in_srgb(strip).reduce(factor), (0, top // factor))
    return reduced


def _in_srgb(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):  # 16 bits of grey, which converting would clip to white
        image = image.convert("I").point(lambda value: value * (1 / 257)).convert("L")
    profile = image.info.get("icc_profile")
    mode = "RGBA" if image.has_transparency_data else "RGB"
    if profile and image.mode in ("RGB", "RGBA", "CMYK"):
        with suppress(ImageCms.PyCMSError):  # with a broken profile, the plain colours are the best there is
            profiles = io.BytesIO(profile), ImageCms.createProfile("sRGB")
            output = "RGBA" if image.mode == "RGBA" else "RGB"
            image = ImageCms.profileToProfile(image, *profiles, outputMode=output) or image
    return image.convert(mode)


def _sketch(image: Image.Image) -> Image.Image:
    """Ink only where the picture is darker than its surroundings, which is along its edges."""
    grey = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA")).convert("L")
    grey = ImageOps.autocontrast(grey).filter(ImageFilter.GaussianBlur(0.8))
    edges = ImageChops.subtract(grey.filter(ImageFilter.GaussianBlur(3)), grey)
    sketch = edges.point(lambda step: 255 - min(max(step - 4, 0) * 14, 255)).convert("RGBA")
    sketch.putalpha(image.convert("RGBA").getchannel("A"))
    return sketch
