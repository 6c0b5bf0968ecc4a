"""A two-sided test sheet. One pinprick through it shows the printer's flip edge and its offset.

The target is on the back, in the back page's own measures, so what is read there is the offset, however it turned.
"""

from collections.abc import Iterator
from typing import NamedTuple

from generator.color import BLACK, Color
from generator.documents.blocks import NOWHERE, marked
from generator.documents.pen import Pen, TextStyle
from generator.frame import Frame, Group, Item, Rectangle, line
from generator.geometry import MM, Point, Rect, Size

PIN = (50 * MM, 50 * MM)
_REACH = 10  # millimetres each way
_FAINT = Color(150, 150, 150)
_FRONT = """
1. Print this file **two-sided** and at **100%** (actual size), with the settings that you will use for cards. \
If your printer does one side at a time, print page 1, put the sheet back in, and print page 2.
2. Push a pin through the middle of the cross above.
3. Turn the sheet over. The hole is in one of two grids, and that side says what to do.
"""
_BACK_FOR_COMMANDS = """
1. Find the grid with the hole in it. Its heading is your **--flip**.
2. Hold the sheet so that these words are upright. Each square is 1 mm. Read the hole's place **across**, on the scale \
above the grid, and then **down**, on the scale beside it. Guess the halves.
3. Those two numbers are your **--offset**. Say the hole is in the long grid, at +2 across and −1.5 down. \
This command then saves that for every build on this computer:

**cardpress calibrate --save --flip long --offset=2mm,-1.5mm**

If the hole is at 0 and 0, leave the offset out. If it misses both grids, the page was not printed at 100% on the \
right paper. If it moves from one test sheet to the next, use **--backs fold**, which needs no second pass.
"""
_BACK_FOR_EDITOR = """
1. Find the grid with the hole in it. Its heading says on which edge your printer turns the sheet.
2. Hold the sheet so that these words are upright. Each square is 1 mm. Read the hole's place **across**, on the scale \
above the grid, and then **down**, on the scale beside it. Guess the halves.
3. Under **Line up the backs** in the Print tab, choose the grid, type the two numbers, and press **Save**.

If the hole misses both grids, the page was not printed at 100% on the right paper. If it moves from one test sheet \
to the next, set **Backs** to **Across a fold**, which needs no second pass.
"""


class Wording(NamedTuple):
    """How the back of the sheet says to save what it shows."""

    heading: str  # of each grid, with {} for its edge
    steps: str


FOR_COMMANDS = Wording("--flip {}", _BACK_FOR_COMMANDS)
FOR_EDITOR = Wording("{} edge", _BACK_FOR_EDITOR)


def _grid_line(step: int) -> tuple[Color, float]:
    """Its colour and thickness: every fifth is dark, and the middle one is thick."""
    if step % 5:
        return _FAINT, 0.25
    return BLACK, 0.4 if step else 0.8


def calibration_pages(paper: Size, pen: Pen, wording: Wording = FOR_COMMANDS) -> list[Frame]:
    def words(markup: str, x: float, y: float, width: float, style: TextStyle) -> Group:
        return Group(x, y, pen.frame(marked(markup, NOWHERE), width, style))

    def target(middle: Point, flip: str) -> Iterator[Item]:
        x, y = middle
        reach = _REACH * MM
        yield words(
            wording.heading.format(flip),
            x - 20 * MM,
            y - reach - 17 * MM,
            40 * MM,
            TextStyle(15, bold=True, align="center"),
        )
        yield words("across", x - 20 * MM, y - reach - 9 * MM, 40 * MM, TextStyle(8, italic=True, align="center"))
        yield words("down", x - reach - 29 * MM, y - 5, 20 * MM, TextStyle(8, italic=True, align="right"))
        for step in range(-_REACH, _REACH + 1):
            paint = _grid_line(step)
            by = step * MM
            yield line((x + by, y - reach), (x + by, y + reach), *paint)
            yield line((x - reach, y + by), (x + reach, y + by), *paint)
            if not step % 5:
                number = f"{step:+}".replace("-", "−") if step else "0"
                yield words(number, x + by - 10, y - reach - 12, 20, TextStyle(7.5, align="center"))
                yield words(number, x - reach - 23, y + by - 5, 20, TextStyle(7.5, align="right"))

    def page(title: str, text: str, *items: Item) -> Frame:
        left = 30 * MM
        top = 90 * MM
        width = paper.width - 2 * left
        heading = words(title, left, top, width, pen.titling(22))
        return Frame(paper, (*items, heading, words(text, left, top + 34, width, TextStyle(12))))

    x, y = PIN
    cross = (
        line((x - 8 * MM, y), (x + 8 * MM, y), BLACK, 0.4),
        line((x, y - 8 * MM), (x, y + 8 * MM), BLACK, 0.4),
        Rectangle(Rect(x - 4 * MM, y - 4 * MM, 8 * MM, 8 * MM), None, BLACK, 0.6, 4 * MM),
        words("**← pin here**", x + 10 * MM, y - 7.5, 50 * MM, TextStyle(12)),
    )
    targets = (*target((paper.width - x, y), "long"), *target((x, paper.height - y), "short"))
    return [page("Line up the backs: front", _FRONT, *cross), page("Line up the backs: back", wording.steps, *targets)]
