"""The package as users get it: outside the checkout, with nothing but its own dependencies."""

import subprocess
import sys
import venv
from urllib.request import ProxyHandler, build_opener

import pytest
from reading import ROOT, page_sizes


@pytest.mark.installed
@pytest.mark.parametrize("source", ["wheel", "git"])
def test_new_and_build_work_outside_the_checkout(tmp_path, source):
    def call(*command):
        subprocess.run([str(part) for part in command], cwd=tmp_path, check=True)

    venv.create(tmp_path / "env", with_pip=True)
    programs = tmp_path / "env" / ("Scripts" if sys.platform == "win32" else "bin")
    if source == "wheel":
        call(programs / "pip", "wheel", "--quiet", "--no-deps", ROOT)
    package = next(tmp_path.glob("*.whl")) if source == "wheel" else f"git+{ROOT.as_uri()}"
    assert source == "git" or package.stat().st_size < 12_000_000
    call(programs / "pip", "install", "--quiet", "--no-compile", package)
    call(programs / "cardpress", "new", "mine", "--from", "the-road")
    call(programs / "cardpress", "build", "mine", "--strict")
    assert len(page_sizes(tmp_path / "out/mine/cards.pdf")) == 11
    edit = [programs / "cardpress", "edit", "mine", "--no-browser", "--port", "0"]
    with subprocess.Popen(edit, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            with build_opener(ProxyHandler({})).open(server.stdout.readline().strip() + "page/editor.js") as script:
                assert b"openTab" in script.read()
        finally:
            server.terminate()
    call(programs / "cardpress", "new", "pack", "--from", "playing")
    call(programs / "cardpress", "build", "pack", "--strict")
    call(programs / "cardpress", "playtest", "mine")
    call(programs / "cardpress", "check", "mine", "--stock", "avery-5371")
