"""What placing a box gives."""

from dataclasses import dataclass

from generator.color import Color
from generator.frame import Frame, Group
from generator.layout.contrast import Ink, faint_texts
from generator.layout.patches import Patch
from generator.layout.problems import LayoutProblem
from generator.template.boxes import Box


@dataclass(slots=True, eq=False)
class Placed:
    """It is filled in while its box is placed, and never changed after that."""

    frame: Frame
    problems: list[LayoutProblem]
    inks: list[Ink]  # its texts whose background is not known yet
    patches: tuple[Patch, ...] = ()  # the same, for texts that need more than one point to judge
    has_art: bool = False  # or anything else that makes one point too few to judge a text on top of it
    tilted: tuple[Group, ...] = ()  # what is turned in it at any depth, and so may reach outside it
    cramped: tuple[tuple[Box, float], ...] = ()  # texts that a piece's edge squeezes, each with a height to try

    def judge_inks_on(self, fill: Color) -> None:
        if self.inks:
            self.problems += faint_texts([ink[0] for ink in self.inks], fill)
            self.inks = []

    def judge(self, patch: Patch, is_faded: bool) -> None:
        """Keeps it for later, if more is to come behind it or it lies in a box that will fade."""
        if is_faded or not patch.is_settled:
            self.patches += (patch,)
        else:
            self.problems += patch.problems()
