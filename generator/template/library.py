"""Finds a deck's templates, its own before the bundled ones, and follows `extends`."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple, get_args

from generator import limits
from generator.diagnostics import Fault, Problem, Problems, listed, quoted
from generator.geometry import Size
from generator.options import ACTIVITIES
from generator.source.discovery import YAML_ENDINGS, stem_of
from generator.source.files import Files
from generator.source.nodes import Node, Sequence
from generator.source.schema import Entries
from generator.template.boxes import SideName
from generator.template.reading import BUNDLED_TEMPLATES, read_template_yaml
from generator.template.schema import CONTAINERS, ELEMENT, TEMPLATE_FILE, style_names
from generator.template.theme import StylesAndParts, Theme

_FOR_BLANKS = "blank"  # only --blank uses this template


@dataclass(eq=False)
class Template:
    """A template's nodes, merged with those of the templates that it extends."""

    name: str = ""
    designed_for: Size | None = None
    styles: dict[str, dict[str, Node]] = field(default_factory=dict)
    parts: dict[str, Node] = field(default_factory=dict)
    sides: dict[SideName, Node] = field(default_factory=dict)

    def extended(self, name: str, given: Entries) -> "Template":
        return replace(
            self.under(StylesAndParts.of(given)),
            name=name,
            designed_for=given.get("designed_for", self.designed_for),
            sides=self.sides | {side: given[side] for side in get_args(SideName) if side in given},
        )

    def under(self, later: StylesAndParts) -> "Template":
        merged = StylesAndParts(self.styles, self.parts).under(later)
        return replace(
            self, styles={name: dict(style) for name, style in merged.styles.items()}, parts={**merged.parts}
        )

    def elements(self) -> Iterator[Entries]:
        """Every element of its sides and parts, as far as it can be read. The compiler reports what cannot."""
        waiting = [*self.sides.values(), *self.parts.values()]
        seen = set()  # a YAML alias gives one node many times
        while waiting:
            node = waiting.pop()
            if node not in seen and (element := ELEMENT.read(node, "an element", Problems())):
                seen.add(node)
                yield element
                for kind in CONTAINERS:
                    if isinstance(children := element.get(kind), Sequence):
                        waiting += children.items


class _LoadedFile(NamedTuple):
    template: Template | None
    problems: tuple[Problem, ...]


class Library:
    """Each file is read once. Its problems are kept with it, and given to everyone who asks for it."""

    def __init__(self, files: Files, theme: Theme) -> None:
        self._files = files
        self._theme = theme
        self._themed: dict[Path, Template] = {}
        self._bundled = {path.stem: path for path in sorted(BUNDLED_TEMPLATES.glob("*.yaml"))}
        names = [name for name in files.names_in("templates") if name.lower().endswith(YAML_ENDINGS)]
        self._own = {stem_of(Path(name).name).lower(): name for name in names}
        self._loaded: dict[Path, _LoadedFile] = {}

    def template(self, name: str, problems: Problems, chain: tuple[Path, ...] = ()) -> Template | None:
        """None if it is broken; a Fault if there is none. `chain` holds the files that extend it."""
        path = self._find(name, chain)
        if path in chain or len(chain) > limits.NESTING:
            raise Fault("bad-template", f"extending {quoted(name)} leads round in a circle", "extend base instead")
        if path not in self._loaded:
            found = Problems()
            template = self._load(path, (*chain, path), found)
            self._loaded[path] = _LoadedFile(template, found.in_order())
        problems.extend(self._loaded[path].problems)
        template = self._loaded[path].template
        is_last_bundled = self._is_bundled(path) and not (chain and self._is_bundled(chain[-1]))
        return self._with_theme(path, template) if template and is_last_bundled else template

    def card_templates(self) -> list[str]:
        """The names that a deck can choose for its cards, `default` first. A broken one of its own is among them."""
        not_for_cards = {_FOR_BLANKS, *ACTIVITIES}  # an activity's template needs its pieces
        names = sorted({*self._bundled, *self._own} - not_for_cards, key=lambda name: (name != "default", name))
        return [name for name in names if self._may_draw_cards(name)]

    def _may_draw_cards(self, name: str) -> bool:
        try:
            template = self.template(name, Problems())
        except Fault:
            return True
        return template is None or "front" in template.sides

    def _is_bundled(self, path: Path) -> bool:
        return path in self._bundled.values()

    def _with_theme(self, path: Path, template: Template) -> Template:
        """The theme goes over the bundled templates, and so under the deck's own."""
        if path not in self._themed:
            self._themed[path] = template.under(self._theme.layer_for(template.sides))
        return self._themed[path]

    def _find(self, name: str, chain: tuple[Path, ...]) -> Path:
        key = name.lower()
        if key.endswith(YAML_ENDINGS):
            key = stem_of(key)
            if key not in self._own and key not in self._bundled:
                return self._files.find(name)
        if key in self._own and not (self._files.loose and key in self._bundled):
            own = self._files.find(self._own[key])
            if own not in chain or key not in self._bundled:  # a deck's own "item" may extend the bundled "item"
                return own
        if key in self._bundled:
            return self._bundled[key]
        names = sorted({*self._bundled, *self._own})
        hint = f"use {listed(names)}, or put a file of that name in a templates folder beside deck.yaml"
        raise Fault("unknown-template", f"there is no template called {quoted(name)}", hint, word=name, choices=names)

    def _load(self, path: Path, chain: tuple[Path, ...], problems: Problems) -> Template | None:
        root = read_template_yaml(path, self._files, problems)
        given = TEMPLATE_FILE.read(root, "a template", problems) if root else None
        if given is None:
            return None
        parent: Template | None = Template()
        if "extends" in given:
            parent = None
            with problems.at(given.at("extends")):
                parent = self.template(given["extends"], problems, chain)
        if not parent:
            return None
        template = parent.extended(stem_of(path.name), given)
        if (parent.styles or parent.parts) and not self._is_bundled(path):
            elements = list(template.elements())
            styles = {name for element in elements for name in style_names(element.get("style", ""))}
            parts = {element["part"] for element in elements if "part" in element}
            _warn_of_unused("styles", given, styles, parent.styles, problems)
            _warn_of_unused("parts", given, parts, parent.parts, problems)
        return template


def _warn_of_unused(
    section: str, given: Entries, used: Collection[str], inherited: Collection[str], problems: Problems
) -> None:
    """A style or part that replaces nothing, and that no element names, is a typo for an inherited one."""
    if not inherited:
        return
    for name in given.get(section, ()):
        if name not in inherited and name not in used:
            message = f"nothing uses {quoted(name)}, and it replaces none of the {section} that are extended"
            fault = Fault("near-miss", message, f"use {listed(inherited)}", word=name, choices=inherited)
            problems.add(fault, given[section].key_at(name), "warning")
