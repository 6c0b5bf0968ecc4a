"""A content stream: the drawing instructions of a page or form. This file alone knows PDF's operators."""

from functools import lru_cache
from typing import get_args

from generator.color import Color
from generator.frame.drawing import LineCap, LineJoin
from generator.frame.outline import CurveTo, LineTo, MoveTo, Outline
from generator.geometry import Rect, Transform

_FORM_MARK = "\0"  # on both sides of a form's name. No operator holds it, because all text is written in hex
_CAPS = get_args(LineCap)
_JOINS = get_args(LineJoin)
_SHORTEST_DASH = 0.001  # some readers draw no dot for a dash of no length


class ContentStream:
    __slots__ = ("_parts",)

    def __init__(self) -> None:
        self._parts: list[str] = []

    def include(self, other: "ContentStream") -> None:
        self._parts += other._parts

    def include_at(self, x: float, y: float, other: "ContentStream") -> None:
        self._parts += (_moved_state(x, y), "".join(other._parts), "Q\n")

    def written(self) -> tuple[str, list[str]]:
        """Its operators, and the forms and pictures that they call."""
        pieces = "".join(self._parts).split(_FORM_MARK)
        return "".join(pieces), list(dict.fromkeys(pieces[1::2]))

    # Tags

    def as_marked(self, number: int) -> "ContentStream":
        """As a piece of the document, which the structure tree knows by this number."""
        return self._between(f"/Span<</MCID {number}>>BDC ", "EMC\n")

    def as_artifact(self) -> "ContentStream":
        """As something that a screen reader skips."""
        return self._between("/Artifact BMC ", "EMC\n") if self._parts else self

    def _between(self, start: str, end: str) -> "ContentStream":
        stream = ContentStream()
        stream._parts = [start, *self._parts, end]
        return stream

    # The graphics state

    def push_state(self) -> None:
        self._parts.append("q ")

    def pop_state(self) -> None:
        self._parts.append("Q\n")

    def transform(self, transform: Transform, digits: int = 3) -> None:
        """`digits` is for the move. Scaling and turning always get five."""
        self._parts.append(_matrix(transform, digits))

    def set_fill(self, color: Color) -> None:
        self._parts.append(f"{_rgb(color)} rg ")

    def set_stroke(self, color: Color, thickness: float) -> None:
        self._parts.append(f"{_rgb(color)} RG {thickness:.2f} w ")

    def set_stroke_color(self, color: Color) -> None:
        self._parts.append(f"{_rgb(color)} RG ")

    def set_line(self, thickness: float, cap: LineCap, join: LineJoin, dashes: tuple[float, ...] = ()) -> None:
        """PDF numbers the caps and joins in the order of their types. Sharp corners are cut off where SVG does it."""
        pattern = " ".join(f"{max(dash, _SHORTEST_DASH):.3f}" for dash in dashes)
        kinds = f"{_CAPS.index(cap)} J {_JOINS.index(join)} j"
        self._parts.append(f"{thickness:.3f} w {kinds} 4 M [{pattern}] 0 d ")

    def set_named_state(self, name: str) -> None:
        self._parts.append(f"/{name} gs ")

    def set_dash(self, length: float) -> None:
        self._parts.append(f"[{length:.2f}] 0 d ")

    def set_round_joins(self) -> None:
        self._parts.append("1 j ")

    # Paths: add one, then paint it or clip with it

    def rectangle(self, rect: Rect) -> None:
        self._parts.append(f"{rect.x:.3f} {rect.y:.3f} {rect.width:.3f} {rect.height:.3f} re ")

    def outline(self, outline: Outline, digits: int = 3) -> None:
        """Fewer `digits` after the decimal point make a smaller file."""
        point = f"%.{digits}f %.{digits}f "
        pattern = ""
        numbers: list[float] = []
        for step in outline.steps:
            if isinstance(step, CurveTo):
                numbers += step.first_control + step.second_control + step.end
                pattern += f"{point}{point}{point}c "
            elif isinstance(step, LineTo):
                numbers += step.end
                pattern += f"{point}l "
            elif isinstance(step, MoveTo):
                numbers += step.end
                pattern += f"{point}m "
            else:
                pattern += "h "
        path = pattern % tuple(numbers)  # all at once, because an icon has hundreds
        for _ in range(digits):  # 1.50 becomes 1.5, and 2.00 becomes 2
            path = path.replace("0 ", " ")
        self._parts.append(path.replace(". ", " "))

    def fill(self, even_odd: bool = False) -> None:
        self._parts.append("f*\n" if even_odd else "f\n")

    def stroke(self) -> None:
        self._parts.append("S\n")

    def paint(self, filled: bool, stroked: bool, even_odd: bool) -> None:
        """It must be filled or stroked, or both."""
        if not stroked:
            self.fill(even_odd)
        elif filled:
            self._parts.append("B*\n" if even_odd else "B\n")
        else:
            self.stroke()

    def clip(self, even_odd: bool = False) -> None:
        self._parts.append("W* n\n" if even_odd else "W n\n")

    def draw_form(self, name: str) -> None:
        self._parts.append(f"/{_FORM_MARK}{name}{_FORM_MARK} Do\n")

    # Text

    def begin_text(self, color: Color, font: str, size: float, slant: float, x: float, baseline: float) -> None:
        """Letters are one unit high and the matrix scales them, so a run's codes serve at every size."""
        self._parts.append(_text_start(color, font, size, slant, x, baseline))

    def plain_text(self, color: Color, font: str, size: float, slant: float, x: float, y: float, codes: str) -> None:
        """`begin_text`, `show_glyphs` and `end_text` in one step, which is all that most text needs."""
        self._parts.append(f"{_text_start(color, font, size, slant, x, y)}[<{codes}>]TJ ET\n")

    def end_text(self) -> None:
        self._parts.append("ET\n")

    def show_glyphs(self, codes: str) -> None:
        """`codes` is any number of results of `glyph_code`, one after another."""
        self._parts.append(f"[<{codes}>]TJ ")

    def set_text_rise(self, ems: float) -> None:
        self._parts.append(f"{ems:.3f} Ts ")

    def set_text_stroked(self, filled: bool) -> None:
        self._parts.append("2 Tr " if filled else "1 Tr ")

    def begin_actual_text(self, text: str) -> None:
        """What a reader copies or reads out in place of the glyphs that follow."""
        self._parts.append(f"/Span<</ActualText<feff{utf16_hex(text)}> >>BDC")

    def end_actual_text(self) -> None:
        self._parts.append("EMC ")


def glyph_code(code: int, before: int, after: int) -> str:
    """A glyph for `show_glyphs`, with moves to the right before and after it, in thousandths of an em.

    Codes are written inside a hex string, and moves between two such strings.
    """
    move_before = f">{-before}<" if before else ""
    move_after = f">{-after}<" if after else ""
    return f"{move_before}{code:04x}{move_after}"


def utf16_hex(text: str) -> str:
    return text.encode("utf-16-be", "replace").hex()


# Formatting numbers is much of the cost of painting, and a deck has few colours, sizes and places.
# The z writes -0.0 as 0.0: a cache takes them for one key, so the bytes would depend on which came first.
@lru_cache(maxsize=1024)  # depends only on three numbers
def _rgb(color: Color) -> str:
    return " ".join(f"{part / 255:.3g}" for part in color)


@lru_cache(maxsize=1024)  # depends only on seven numbers
def _matrix(transform: Transform, digits: int) -> str:
    a, b, c, d, x, y = transform
    turn = f"{b:z.5f} {c:z.5f}" if b or c else "0 0"
    return f"{a:z.5f} {turn} {d:z.5f} {x:z.{digits}f} {y:z.{digits}f} cm\n"


@lru_cache(maxsize=1024)  # depends only on two numbers
def _moved_state(x: float, y: float) -> str:
    return f"q 1 0 0 1 {x:z.3f} {y:z.3f} cm\n"


@lru_cache(maxsize=1024)  # depends only on numbers and a name like F1, never on a deck's words
def _text_start(color: Color, font: str, size: float, slant: float, x: float, baseline: float) -> str:
    return f"{_text_style(color, font, size, slant)} {x:z.2f} {baseline:z.2f} Tm "


@lru_cache(maxsize=256)  # the same, for text that starts in a new place, as after a bold word
def _text_style(color: Color, font: str, size: float, slant: float) -> str:
    return f"BT {_rgb(color)} rg /{font} 1 Tf {size:.3f} 0 {size * slant:.2g} -{size:.3f}"
