"""The `d` of an SVG path, to an outline."""

import re

from generator.frame.outline import Outline, OutlinePen

_PATH = re.compile(r"\s*(?:[Mm][-+.,0-9eE\sMmLlHhVvCcSsQqTtAaZz]*)?")


def path_outline(data: str, even_odd: bool = False) -> Outline:
    """A ValueError if it is not a path."""
    from fontTools.svgLib.path.parser import parse_path  # slow to import

    if not _PATH.fullmatch(data):  # the parser would skip what it does not know
        raise ValueError("not a path")
    pen = OutlinePen()
    try:
        parse_path(data, pen)
    except (IndexError, TypeError, ArithmeticError) as error:
        raise ValueError("not a path") from error
    return Outline(tuple(pen.steps), even_odd)
