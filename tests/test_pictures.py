import io
import os

import pypdf
import pytest
from PIL import Image
from reading import codes, picture_of

RED, BLUE = (255, 0, 0), (0, 0, 255)
SVG = '<svg xmlns="http://www.w3.org/2000/svg" xmlns:x="http://www.w3.org/1999/xlink" viewBox="0 0 10 10">{}</svg>'


def saved(image, kind, **options):
    image.save(data := io.BytesIO(), kind, **options)
    return data.getvalue()


def red_over_blue():
    image = Image.new("RGB", (600, 600), BLUE)
    image.paste(RED, (0, 0, 600, 300))
    return image


def printed(scratch, data, name="a.png", fit="cover"):
    """The colours near the top and bottom of a green card that the picture covers."""
    scratch.write(data, name)
    scratch.write(f'front: {{picture: "{{{{ card.image }}}}", fill: lime, fit: {fit}}}', "templates/default.yaml")
    page = picture_of(scratch.build(f"card_size: 190x240mm\ncards: [{{image: {name.upper()}}}]"), scale=0.5)
    return [pytest.approx(page.getpixel((153, y)), abs=12) for y in (40, 356)]


@pytest.mark.parametrize(
    ("kind", "mode"), [("PNG", "RGB"), ("JPEG", "RGB"), ("JPEG", "CMYK"), ("WEBP", "RGB"), ("GIF", "P")]
)
def test_formats(scratch, kind, mode):
    assert printed(scratch, saved(red_over_blue().convert(mode), kind)) == [RED, BLUE]


def test_a_phone_photo_is_turned_upright(scratch):
    exif = Image.Exif()
    exif[274] = 6
    assert printed(scratch, saved(red_over_blue().rotate(90), "JPEG", exif=exif)) == [RED, BLUE]


def test_transparency_sixteen_bits_and_contain(scratch):
    image = red_over_blue().convert("RGBA")
    image.paste((0, 0, 0, 0), (0, 0, 600, 300))
    assert printed(scratch, saved(image, "PNG")) == [(0, 255, 0), BLUE]
    assert printed(scratch, saved(Image.new("I;16", (9, 9), 32896), "PNG")) == [(128, 128, 128)] * 2
    assert printed(scratch, saved(red_over_blue(), "PNG"), fit="contain") == [(0, 255, 0)] * 2


def test_svg(scratch):
    shapes = '<rect id="a" width="10" height="5"/><use x:href="#a" fill="red"/><use href="#a" y="5" fill="blue"/>'
    assert printed(scratch, SVG.format(shapes), "a.svg") == [RED, BLUE]


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"\0\0\0\x18ftypheic" + bytes(40), "HEIC"),
        (saved(red_over_blue(), "JPEG")[:2000], "damaged"),
        (saved(red_over_blue(), "PNG")[:-400], "damaged"),
        (SVG.format('<image x:href="../other.png"/>'), "another file"),
        (SVG.format('<image href="data:image/svg+xml;base64,PHN2Zy8+"/>'), "another file"),
        (SVG.format("<g>"), "damaged"),
        (saved(Image.new("1", (10_001, 10_000)), "PNG"), "100 megapixels"),
    ],
    ids=range(7),
)
def test_a_picture_that_cannot_be_used_is_named(scratch, data, words):
    scratch.write(data, "cat.png")
    (problem,) = scratch.check("cards: [{name: A, image: cat.png}]").problems
    assert problem.line == 1 and "cat.png" in problem.message and words in problem.message


def test_blur_and_heavy_cropping_are_pointed_out(scratch):
    scratch.write(saved(Image.new("RGB", (200, 900)), "PNG"), "a.png")
    assert codes(scratch.check("cards: [{name: A, image: a.png}]")) == ["blurry-picture", "cropped-picture"]
    assert codes(scratch.check("image_fit: contain\ncards: [{name: A, image: a.png}]")) == []


def test_a_photo_is_embedded_once_at_300_dpi(scratch):
    photo = saved(Image.frombytes("RGB", (2000, 1500), os.urandom(9_000_000)), "JPEG")
    scratch.write(photo, "a.jpg")
    scratch.write(photo, "copy.jpg")
    pdf = scratch.build("cards: [{name: A, text: a, image: a.jpg, count: 20}, {name: B, text: b, image: copy.jpg}]")
    images = {image.indirect_reference for page in pypdf.PdfReader(pdf).pages for image in page.images}
    assert [image["/Width"] for image in images] == [680]  # 57.5 mm
    assert pdf.stat().st_size < len(photo) / 4


def test_image_fit_reaches_a_users_template_and_a_folder_is_suggested(scratch):
    Image.new("RGB", (2000, 500)).save(wide := io.BytesIO(), "PNG")
    scratch.write(wide.getvalue(), "pictures/a.png")
    scratch.write('front: {picture: "{{ card.image }}"}', "templates/default.yaml")
    assert scratch.check("cards: [{image: a.png}]").problems[0].hint == "write pictures/a.png"
    assert not scratch.check("image_fit: contain\ncards: [{image: pictures/a.png}]").problems
