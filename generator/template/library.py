"""Finds a deck's templates, its own before the bundled ones, and follows `extends`."""

from dataclasses import dataclass, field
from pathlib import Path

from generator import limits
from generator.diagnostics import Fault, Problems, listed, quoted
from generator.geometry import Size
from generator.source.discovery import YAML_ENDINGS
from generator.source.files import BUNDLED, Files
from generator.source.nodes import Node
from generator.source.shapes import Entries
from generator.source.yaml_nodes import read_yaml
from generator.template.schema import TEMPLATE_FILE

BUNDLED_TEMPLATES = BUNDLED / "templates"


@dataclass(eq=False)
class Blueprint:
    """A template's nodes, merged with those of the templates that it extends."""

    name: str = ""
    designed_for: Size | None = None
    styles: dict[str, dict[str, Node]] = field(default_factory=dict)
    parts: dict[str, Node] = field(default_factory=dict)
    sides: dict[str, Node] = field(default_factory=dict)

    def extended(self, name: str, entries: Entries) -> "Blueprint":
        styles = {key: self.styles.get(key, {}) | style for key, style in entries.get("styles", {}).items()}
        return Blueprint(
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
        self._own = {Path(name).stem.lower(): name for name in names}
        self._loaded: dict[Path, Blueprint | None] = {}

    def blueprint(self, name: str, chain: tuple[Path, ...] = ()) -> Blueprint | None:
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
            key = key.rpartition(".")[0]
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

    def _load(self, path: Path, chain: tuple[Path, ...]) -> Blueprint | None:
        root = read_yaml(self._files.read_source(path), self._problems)
        entries = TEMPLATE_FILE.read(root, "a template", self._problems) if root else None
        if entries is None:
            return None
        parent: Blueprint | None = Blueprint()
        if "extends" in entries:
            parent = None
            with self._problems.at(entries.at("extends")):
                parent = self.blueprint(entries["extends"], chain)
        return parent.extended(path.stem, entries) if parent else None
