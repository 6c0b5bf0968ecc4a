"""The oldest version that pyproject.toml allows of each dependency installs from a wheel, and has all that we use."""

import json
import re
import subprocess
import sys
import tomllib
import venv

import pytest
from reading import ROOT, text_of
from released.observe.command import RELEASED
from released.observe.routes import observe_routes
from workbooks import xls, xlsx

ROWS = [["name", "count"], ["Lantern", 2]]
PICTURE = """\
<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
  <style>circle { fill: oklch(60% 0.1 200) }</style>
  <filter id="soft"><feGaussianBlur stdDeviation="0.2"/></filter>
  <circle cx="4" cy="4" r="3" filter="url(#soft)"/>
</svg>"""
DECK = """\
cards:
  - {name: Moon, image: moon.svg}
  - {name: Hebrew, text: שלום (1)}
  - {name: Thai, text: วันนี้อากาศดีมากและฉันอยากไปเดินเล่นที่สวนสาธารณะ}
"""
READ_ICONS = "from generator.art.icons import *; [find_icon(name) for name in sorted(icon_names())[::20]]"


def lowest_versions():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return ["{}=={}".format(*re.match(r"([\w-]+)>=([\d.]+)", each).groups()) for each in project["dependencies"]]


@pytest.mark.installed
@pytest.mark.skipif(sys.version_info[:2] != (3, 11), reason="old versions have no wheels for a newer Python")
def test_the_lowest_versions_install_and_work(tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each process would compile everything
    venv.create(tmp_path / "env")
    python = tmp_path / "env" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
    install = [sys.executable, "-m", "pip", "--python", python, "install", "--quiet", "--no-compile"]
    subprocess.run([*install, "--only-binary", ":all:", *lowest_versions(), ROOT], check=True)
    subprocess.run([python, "-c", READ_ICONS], cwd=tmp_path, check=True)

    (tmp_path / "mine/moon").mkdir(parents=True)
    (tmp_path / "mine/moon/deck.yaml").write_text(DECK, encoding="utf-8")
    (tmp_path / "mine/moon/moon.svg").write_text(PICTURE, encoding="utf-8")
    (tmp_path / "mine/new.xlsx").write_bytes(xlsx({"Cards": ROWS}))
    (tmp_path / "mine/old.xls").write_bytes(xls({"Cards": ROWS}))
    subprocess.run([python, "-m", "generator", "build", ROOT / "decks", "mine"], cwd=tmp_path, check=True)
    for workbook in ("new", "old"):
        assert text_of(tmp_path / "out" / workbook / "cards.pdf").count("Lantern") == 2

    monkeypatch.setattr(sys, "executable", str(python))  # it starts the editor
    released = json.loads((RELEASED / "expected/routes.json").read_bytes())
    statuses = {name: answer.get("status") for name, answer in observe_routes(tmp_path).items()}
    assert statuses == {name: answer.get("status") for name, answer in released.items()}
