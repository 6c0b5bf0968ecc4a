"""Finds a deck's templates, its own before the bundled ones, and follows `extends`."""

from collections.abc import Collection
from dataclasses import dataclass, field
from pathlib import Path

from generator import limits
from generator.diagnostics import Fault, Problems, listed, quoted
from generator.geometry import Size
from generator.source.discovery import YAML_ENDINGS, stem_of
from generator.source.files import BUNDLED, Files
from generator.source.nodes import Node
from generator.source.repair import read_yaml
from generator.source.schema import Entries
from generator.template.schema import TEMPLATE_FILE

BUNDLED_TEMPLATES = BUNDLED / "templates"


@dataclass(eq=False)
class Template:
    """A template's nodes, merged with those of the templates that it extends."""

    name: str = ""
    designed_for: Size | None = None
    styles: dict[str, dict[str, Node]] = field(default_factory=dict)
    parts: dict[str, Node] = field(default_factory=dict)
    sides: dict[str, Node] = field(default_factory=dict)

    def extended(self, name: str, entries: Entries) -> "Template":
        styles = {key: self.styles.get(key, {}) | style for key, style in entries.get("styles", {}).items()}
        return Template(
            name,
            entries.get("designed_for", self.designed_for),
            self.styles | styles,
            self.parts | entries.get("parts", {}),
            self.sides | {side: entries[side] for side in ("front", "back", "sheet") if side in entries},
        )


class Library:
    def __init__(self, files: Files, problems: Problems) -> None:
        self._files, self._problems = files, problems
        self._bundled = {path.stem: path for path in sorted(BUNDLED_TEMPLATES.glob("*.yaml"))}
        names = [name for name in files.names_in("templates") if name.lower().endswith(YAML_ENDINGS)]
        self._own = {stem_of(Path(name).name).lower(): name for name in names}
        self._loaded: dict[Path, Template | None] = {}

    def blueprint(self, name: str, chain: tuple[Path, ...] = ()) -> Template | None:
        """Raises a Fault if there is no such template. None if it has been reported as broken."""
        path = self._find(name, chain)
        if path in chain or len(chain) > limits.NESTING:
            raise Fault("bad-template", f"extending {quoted(name)} leads round in a circle", "extend base instead")
        if path not in self._loaded:
            self._loaded[path] = self._load(path, (*chain, path))
        return self._loaded[path]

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

    def _load(self, path: Path, chain: tuple[Path, ...]) -> Template | None:
        root = read_yaml(self._files.read_source(path, self._problems), self._problems)
        entries = TEMPLATE_FILE.read(root, "a template", self._problems) if root else None
        if entries is None:
            return None
        parent: Template | None = Template()
        if "extends" in entries:
            parent = None
            with self._problems.at(entries.at("extends")):
                parent = self.blueprint(entries["extends"], chain)
        if not parent:
            return None
        self._look_for_unused("styles", entries, parent.styles)
        self._look_for_unused("parts", entries, parent.parts)
        return parent.extended(stem_of(path.name), entries)

    def _look_for_unused(self, section: str, entries: Entries, inherited: Collection[str]) -> None:
        """A style or part that replaces nothing, and is named nowhere else, is a typo for an inherited one."""
        for name in entries.get(section, ()) if inherited else ():
            if name not in inherited and entries.node.source.text.count(name) == 1:
                message = f"nothing uses {quoted(name)}, and it replaces none of the {section} that are extended"
                fault = Fault("near-miss", message, f"use {listed(inherited)}", word=name, choices=inherited)
                self._problems.add(fault, entries[section].key_at(name), "warning")
