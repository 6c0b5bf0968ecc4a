"""The icons' credit, which their licence asks for. Sheets that are cut up have theirs in `imposition/marks.py`."""

from generator.art.icons import SHORT_CREDIT
from generator.documents.blocks import NOWHERE, plain
from generator.documents.pen import GREY, Pen, TextStyle
from generator.frame import Frame, Group, roles
from generator.geometry import MM
from generator.imposition.grid import MARGIN

_STYLE = TextStyle(6, GREY, line_height=1)
_LEFT = 15 * MM


def with_credit(page: Frame, pen: Pen) -> Frame:
    """It goes under the footer of a finished page, so nothing moves and a print record does not see it."""
    words = pen.frame(plain(SHORT_CREDIT, NOWHERE), page.size.width - _LEFT, _STYLE)
    credit = Group(_LEFT, page.size.height - MARGIN - words.size.height, words.with_role(roles.Decoration()))
    return Frame(page.size, (Group(0, 0, page), credit))
