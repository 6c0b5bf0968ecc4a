"""A deck's templates at work: each compiled once, each fault of theirs reported once."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from generator import limits
from generator.color import WHITE
from generator.deck.model import Deck
from generator.diagnostics import Fault, Position, Problems, Severity, quoted
from generator.expressions.budget import Budget
from generator.expressions.expression import Scope
from generator.frame import Frame
from generator.geometry import CARD_SIZES, Size
from generator.layout.contrast import faint_texts
from generator.layout.place import Layouter
from generator.layout.problems import LayoutProblem
from generator.template.boxes import Box
from generator.template.compiler import Compiler, Side
from generator.template.elements import Element, TemplateFault
from generator.template.library import Library, Template
from generator.template.reuse import inputs_for
from generator.template.scaling import scaling_for
from generator.text.words import Typesetter


@dataclass(eq=False)
class Design:
    """One side of one template, at one size."""

    name: str
    side: Side
    size: Size
    budget: Budget


class SideLayout(NamedTuple):
    frame: Frame
    box: Box | None
    problems: list[LayoutProblem]


class Designer:
    def __init__(self, deck: Deck, typesetter: Typesetter, problems: Problems, low_ink: bool = False) -> None:
        self._problems, self._low_ink = problems, low_ink
        self._image_fit = deck.entries.get("image_fit", "cover")
        self._declared_size = deck.entries.get("card_size", CARD_SIZES["poker"])
        self._library = Library(deck.files, problems)
        self._layouter = Layouter(typesetter, deck.pictures)
        self._catalog = typesetter.catalog
        self._designs: dict[tuple[Template, str, Size], Design | None] = {}
        self._named: dict[tuple[str, str, Size], Design | None] = {}
        self._reported: set[tuple[str, Position]] = set()

    def design(self, template: str, named_at: Position, side: str, size: Size, names: Collection[str]) -> Design | None:
        """None if the template is missing or broken, which has then been reported."""
        if (template, side, size) in self._named:
            return self._named[template, side, size]
        with self._problems.at(named_at):
            blueprint = self._library.blueprint(template)
            if blueprint and side == "back" and side not in blueprint.sides:
                blueprint = self._library.blueprint("base")
            if blueprint and side not in blueprint.sides:
                message = f"the template {quoted(template)} has no {side}"
                raise Fault("bad-template", message, f'give it a "{side}:", or extend one that has')
            if blueprint and (blueprint, side, size) not in self._designs:
                self._designs[blueprint, side, size] = self._compile(blueprint, side, size, names)
            design = self._named[template, side, size] = self._designs[blueprint, side, size] if blueprint else None
            return design
        return None

    def lay_out(self, design: Design, scope: Scope, subject: str) -> SideLayout | None:
        """None if the template fails for these values. `subject` names them in the message."""
        if design.budget.exhausted:
            return None
        design.budget.steps += limits.WORK_STEPS_PER_FACE
        root = design.side.root
        try:
            with design.budget.in_use():
                boxes = root.boxes(inputs_for(scope, design.side.shown))
            return self._face(boxes[0], design.size, subject) if boxes else SideLayout(Frame(design.size, ()), None, [])
        except TemplateFault as failure:
            self.report_once(failure.fault, failure.position, subject)
        except Fault as fault:
            self.report_once(fault, root.origin.position, subject)
        return None

    def report_once(self, fault: Fault, at: Position, subject: str, severity: Severity = "error") -> None:
        if (fault.code, at) not in self._reported:
            self._reported.add((fault.code, at))
            fault.detail = f"{fault.detail} First met on {subject}.".strip()
            self._problems.add(fault, at, severity)

    def _face(self, box: Box, size: Size, subject: str) -> SideLayout:
        frame, problems, inks = self._layouter.place(box, *size)
        of_content = []
        for misfit in (*problems, *faint_texts(inks, WHITE)):
            if misfit.fault.code != "low-contrast":
                of_content.append(misfit)
            elif not self._low_ink:  # which makes all text black on white
                self.report_once(misfit.fault, misfit.box.origin.position, subject, "warning")
        return SideLayout(frame, box, of_content)

    def _compile(self, blueprint: Template, name: str, size: Size, names: Collection[str]) -> Design | None:
        budget = Budget()
        with budget.in_use():
            designed_for = blueprint.designed_for or (size if name == "sheet" else self._declared_size)
            compiler = Compiler(blueprint, scaling_for(size, designed_for), self._image_fit, self._problems)
            side = compiler.side(blueprint.sides[name], names)
        if side and self._fonts_exist(side.root):
            return Design(blueprint.name, side, size, budget)
        return None

    def _fonts_exist(self, element: Element) -> bool:
        try:
            self._catalog.family(element.style.font)
        except Fault as fault:
            self._problems.add(fault, _line_naming(element.style.font, element.origin.position))
            return False
        return all([self._fonts_exist(child) for child in element.children])  # noqa: C419 (report every one)


def _line_naming(font: str, near: Position) -> Position:
    """A font is often named in a style, far from the element that uses it."""
    for number, line in enumerate(near.source.lines, 1):
        if font in line and "font" in line:
            return Position(near.source, number, line.rindex(font) + 1, len(font))
    return near
