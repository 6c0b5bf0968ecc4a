"""Reads the YAML of a template or a theme."""

from pathlib import Path

from generator.diagnostics import Problems
from generator.source.files import BUNDLED, Files
from generator.source.nodes import Node
from generator.source.repair import read_yaml
from generator.source.yaml_nodes import compose

BUNDLED_TEMPLATES = BUNDLED / "templates"


def read_template_yaml(path: Path, files: Files, problems: Problems) -> Node | None:
    """Looking for typos takes longer than reading, and a test shows that the bundled files have none."""
    source = files.read_source(path, problems)
    return compose(source, problems) if path.is_relative_to(BUNDLED_TEMPLATES) else read_yaml(source, problems)
