import textwrap

import pytest
from browsing import browser, editor, visit  # noqa: F401 (fixtures)
from classroom import clock  # noqa: F401
from hypothesis import HealthCheck, settings

from generator import build_deck, check_deck

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


class Scratch:
    """A scratch folder with one deck in it."""

    def __init__(self, root):
        self.root, self.folder, self.out = root, root / "game", root / "out"

    def write(self, content, name="deck.yaml"):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else textwrap.dedent(content).lstrip("\n").encode())
        return path

    def check(self, content=None, **options):
        if content is not None:
            self.write(content)
        return check_deck(self.folder, self.out, **options)

    def build(self, content=None, name="cards.pdf", **options):
        """The path of a PDF, from a deck that must have no errors."""
        if content is not None:
            self.write(content)
        result = build_deck(self.folder, self.out, **options)
        assert result.ok, result.problems
        return self.out / "game" / name


@pytest.fixture
def scratch(tmp_path):
    return Scratch(tmp_path)


@pytest.fixture(autouse=True)
def plain_computer(monkeypatch, tmp_path):
    monkeypatch.setenv("CARDPRESS_SETTINGS", str(tmp_path / "settings"))
    monkeypatch.setenv("CARDPRESS_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("LC_ALL", "en_US.UTF-8")
