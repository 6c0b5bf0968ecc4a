"""A user's SVG as pixels. It is checked first, since the renderer would follow its references to any file."""

import re
from xml.etree import ElementTree

from generator import limits
from generator.art.svg_colors import UnknownColor, simplify_colors
from generator.art.svg_renderer import draw_svg
from generator.diagnostics import Fault, quoted

_SELF_CONTAINED = re.compile(r"\s*(#|$|data:image/(png|jpe?g|gif|webp);base64,\s*(iVBOR|/9j/|R0lGO|UklGR))")
_BEYOND_THE_FONTS = re.compile("[\u0700-\u1cff\u2e80-\ud7ff]")


def svg_as_png(name: str, data: bytes) -> bytes:
    def refusal(reason: str, hint: str = "export it as PNG instead") -> Fault:
        return Fault("bad-picture", f"{quoted(name)} {reason}", hint)

    if len(data) > limits.TEXT_FILE_BYTES:
        message = f"{quoted(name)} is larger than the limit of {limits.TEXT_FILE_BYTES // limits.MEGABYTE} MB for SVG"
        raise Fault("limit", message, "export it as PNG instead")
    try:
        root = ElementTree.fromstring(data)
        simplify_colors(root)
        checked = ElementTree.tostring(root)  # the renderer gets just what was looked at
    except UnknownColor as unknown:
        hint = "give that part a plain colour, or export it as PNG"
        raise refusal(f"has a colour that cannot be printed, {quoted(str(unknown))}", hint) from None
    except (ElementTree.ParseError, RecursionError, ValueError, LookupError):
        raise refusal("is damaged, or is not a picture") from None
    with_fallback = {child for switch in root.iterfind(".//{*}switch") for child in switch}
    for element in root.iter():
        tag = element.tag.rpartition("}")[2]
        for key, value in element.attrib.items():
            if key.endswith("href") and tag != "a" and not _SELF_CONTAINED.match(value):
                raise refusal(f"refers to another file, {quoted(value)}", "embed that in the SVG, or export it as PNG")
        if tag in ("foreignObject", "flowRoot") and element not in with_fallback:
            raise refusal("has text in a form that only some programs can draw")
        if tag == "text" and _BEYOND_THE_FONTS.search("".join(element.itertext())):
            raise refusal("has text that the bundled fonts lack", "convert its text to paths, or export it as PNG")
    return draw_svg(name, checked)
