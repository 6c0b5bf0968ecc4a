"""Lays out values with a deck's templates. A run is one build, one check or one preview."""

from collections import defaultdict
from collections.abc import Callable, Collection
from typing import NamedTuple, TypeVar

from generator import limits
from generator.color import WHITE
from generator.deck.model import Deck, Pile
from generator.diagnostics import Fault, Position, Problems, Severity
from generator.expressions.budget import Budget
from generator.expressions.expression import Scope
from generator.frame import Frame
from generator.geometry import Size
from generator.layout.compiled import CompiledTemplates, Design
from generator.layout.contrast import faint_texts
from generator.layout.cut_text import cut_by_edge
from generator.layout.edge import Edge
from generator.layout.place import Layouter
from generator.layout.problems import LayoutProblem
from generator.layout.same_size import Need, Steps
from generator.template.boxes import Box, SideName
from generator.template.elements import TemplateFault
from generator.template.reuse import Cache, inputs_for
from generator.template.theme import Theme
from generator.text.words import Typesetter

T = TypeVar("T")


class SideLayout(NamedTuple):
    frame: Frame
    box: Box | None  # None if the template left everything out
    problems: list[LayoutProblem]


class Designer:
    """What lasts from run to run. A LayoutRun holds all the rest, so one run cannot spoil the next."""

    def __init__(
        self,
        deck: Deck,
        typesetter: Typesetter,
        low_ink: bool = False,
        theme: Theme | None = None,
        size_of: Callable[[Pile], Size] = lambda pile: pile.format.size,
    ) -> None:
        """`size_of` gives the size on paper of a pile's cards."""
        self.size_of = size_of
        theme = theme or Theme()
        self.templates = CompiledTemplates(deck, typesetter.catalog, theme.in_low_ink() if low_ink else theme)
        self.layouter = Layouter(typesetter, deck.pictures, deck.maths)
        self.low_ink = low_ink
        self.needs: Cache[Need | None] = Cache()  # by design and card, so that typing measures only the one card again


class LayoutRun:
    """Owns the work that each design may still do, and reports each fault of a template once."""

    def __init__(self, designer: Designer, problems: Problems) -> None:
        self._designer = designer
        self._problems = problems
        self._designs: dict[tuple[str, SideName, Size, Size, Edge | None], Design | None] = {}
        self._budgets: dict[Design, Budget] = defaultdict(Budget)
        self._reported: set[tuple[str, Position]] = set()

    def design(
        self,
        template: str,
        named_at: Position,
        side: SideName,
        size: Size,
        names: Collection[str],
        declared: Size | None = None,
        edge: Edge | None = None,
    ) -> Design | None:
        """None if the template is missing or broken, which has then been reported.

        `declared` is the size that was typed, if it is laid out at another.
        """
        declared = declared or size
        key = (template, side, size, declared, edge)
        if key not in self._designs:
            with self._problems.at(named_at):
                self._designs[key] = self._designer.templates.design(
                    template, side, size, declared, names, self._problems, edge
                )
        return self._designs.get(key)

    def lay_out(self, design: Design, scope: Scope, subject: str, shared: Steps | None = None) -> SideLayout | None:
        """None if the template fails for these values. `subject` names them in the message."""

        def placed(box: Box | None) -> SideLayout:
            if box is None:
                return SideLayout(Frame(design.size, ()), None, [])
            if design.side.shares_sizes:
                box = self._designer.layouter.sizer.sized(box, design.size, shared or {})
            return self._placed(box, design, subject)

        return self._with_box(design, scope, subject, placed)

    def need(self, design: Design, scope: Scope, subject: str) -> Need | None:
        """How small its `same_size` texts must be for these values."""
        sizer = self._designer.layouter.sizer
        return self._with_box(design, scope, subject, lambda box: sizer.need(box, design.size) if box else None)

    def _with_box(self, design: Design, scope: Scope, subject: str, use: Callable[[Box | None], T]) -> T | None:
        budget = self._budgets[design]
        if budget.exhausted:  # so that an endless template is refused once, and not again for each of many cards
            return None
        budget.steps += limits.WORK_STEPS_PER_FACE
        root = design.side.root
        try:
            with budget.in_use():
                boxes = root.boxes(inputs_for(scope, design.side.inputs))
            return use(boxes[0] if boxes else None)
        except TemplateFault as failure:
            self.report_once(failure.fault, failure.position, subject)
        except Fault as fault:
            self.report_once(fault, root.origin.position, subject)
        return None

    def report_once(self, fault: Fault, at: Position, subject: str, severity: Severity = "error") -> None:
        if (fault.code, at) in self._reported:
            return
        self._reported.add((fault.code, at))
        detail = f"{fault.detail} First met on {subject}.".strip()
        # A new fault, because a cached layout may hand the given one to a later run.
        self._problems.add(Fault(fault.code, fault.message, fault.full_hint(), detail=detail), at, severity)

    def _placed(self, box: Box, design: Design, subject: str) -> SideLayout:
        size = design.size
        layouter = self._designer.layouter
        if design.edge:
            from generator.layout.pieces import place_piece  # few decks need it

            placed = place_piece(box, size, design.edge, layouter)
        else:
            placed = layouter.place(box, size.width, size.height)
        of_content = []
        problems = list(placed.problems)
        if placed.inks:
            problems += faint_texts([ink[0] for ink in placed.inks], WHITE)
        for patch in placed.patches:
            problems += patch.on(WHITE).problems()
        if placed.tilted:
            problems += cut_by_edge(box, placed.tilted, size)
        for problem in problems:
            if problem.fault.code != "low-contrast":
                of_content.append(problem)
            elif not self._designer.low_ink:  # which makes all text black on white
                self.report_once(problem.fault, problem.box.origin.position, subject, "warning")
        return SideLayout(placed.frame, box, of_content)
