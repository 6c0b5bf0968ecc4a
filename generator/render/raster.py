"""PDF to pixels. A picture of a card is always the PDF itself, so it cannot differ from the print."""

import io
import threading
from collections.abc import Iterator

import pypdfium2
from PIL import Image

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not thread-safe


def page_pictures(pdf: bytes, width: int, padded: bool = False) -> Iterator[Image.Image]:
    """Each page, exactly `width` pixels across. With `padded` it is RGBX, which Pillow takes without converting."""
    with _ONE_AT_A_TIME:
        document = pypdfium2.PdfDocument(pdf)
        pages = len(document)
    try:
        for number in range(pages):
            with _ONE_AT_A_TIME:
                page = document[number]
                across, down = page.get_size()
                scale = width / across * (1 - 1e-6)  # it rounds sizes up
                bitmap = page.render(scale=scale, rev_byteorder=True, prefer_bgrx=padded)
                picture = bitmap.to_pil().crop((0, 0, width, round(width * down / across)))
                bitmap.close()
                page.close()
            yield picture
    finally:
        with _ONE_AT_A_TIME:
            document.close()


def png_bytes(picture: Image.Image, dpi: int = 300) -> bytes:
    picture.save(data := io.BytesIO(), "PNG", dpi=(dpi, dpi))
    return data.getvalue()


def _jpeg_bytes(picture: Image.Image) -> bytes:
    """For the screen: it takes a fifth of the time of a PNG."""
    picture.save(data := io.BytesIO(), "JPEG", quality=92, subsampling=0)
    return data.getvalue()


def page_jpegs(pdf: bytes, width: int) -> list[bytes]:
    return list(map(_jpeg_bytes, page_pictures(pdf, width, padded=True)))
