"""A deck's compiled templates. They last until the deck's templates or fonts change, through many previews."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import NamedTuple

from generator.art.folders import ArtFolders
from generator.deck.model import Deck
from generator.diagnostics import Fault, Problem, Problems, quoted
from generator.expressions.budget import Budget
from generator.geometry import Size
from generator.layout.edge import Edge
from generator.template.boxes import SideName
from generator.template.compiler import Compiler, Side
from generator.template.elements import Element
from generator.template.library import Library, Template
from generator.template.scaling import scaling_for
from generator.template.theme import Theme
from generator.text.catalog import Catalog


@dataclass(eq=False)
class Design:
    """One side of one template, at one size."""

    name: str
    side: Side
    size: Size
    edge: Edge | None = None  # of a round or hexagonal piece


class _Compiled(NamedTuple):
    design: Design | None
    problems: tuple[Problem, ...]


class CompiledTemplates:
    """Each side is compiled once. Its problems are kept with it, and given to every run that asks for it."""

    def __init__(self, deck: Deck, catalog: Catalog, theme: Theme) -> None:
        self._image_fit = deck.image_fit
        self._maths = deck.maths
        self._library = Library(deck.files, theme)
        self._art = ArtFolders(deck.files)
        self._catalog = catalog
        self._compiled: dict[tuple[Template, SideName, Size, Size, Edge | None], _Compiled] = {}

    def design(
        self,
        name: str,
        side: SideName,
        size: Size,
        declared: Size,
        names: Collection[str],
        problems: Problems,
        edge: Edge | None = None,
    ) -> Design | None:
        """None if the template is broken; a Fault if it or this side of it is missing.

        A template that names no size of its own was designed for the `declared` one.
        """
        template = self._library.template(name, problems)
        if template and side == "back" and side not in template.sides:
            template = self._library.template("base", problems)
        if not template:
            return None
        if side not in template.sides:
            message = f"the template {quoted(name)} has no {side}"
            raise Fault("bad-template", message, f'give it a "{side}:", or extend one that has')
        designed_for = template.designed_for or declared
        key = (template, side, size, designed_for, edge)
        if key not in self._compiled:
            self._compiled[key] = self._compile(template, side, size, designed_for, names, edge)
        problems.extend(self._compiled[key].problems)
        return self._compiled[key].design

    def _compile(
        self,
        template: Template,
        side_name: SideName,
        size: Size,
        designed_for: Size,
        names: Collection[str],
        edge: Edge | None,
    ) -> _Compiled:
        problems = Problems()
        scaling = scaling_for(size, designed_for)
        compiler = Compiler(template, names, scaling, self._image_fit, self._art, problems, self._maths)
        with Budget().in_use():
            side = compiler.compile(template.sides[side_name])
        if side and self._fonts_exist(side.root, problems):
            return _Compiled(Design(template.name, side, size, edge), problems.in_order())
        return _Compiled(None, problems.in_order())

    def _fonts_exist(self, element: Element, problems: Problems) -> bool:
        """Reports every one that does not."""
        try:
            self._catalog.family(element.style.font)
        except Fault as fault:
            problems.add(fault, element.origin.settings.get("font", element.origin.position))
            return False
        inside = [self._fonts_exist(child, problems) for child in element.children]
        return all(inside)
