"""What stops the Windows download from being built, and how its launcher keeps users' files out of it."""

import json
import os
import runpy
import subprocess
import sys
from importlib import import_module

import pytest
from reading import ROOT


@pytest.fixture
def step(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    return lambda name: import_module(f"windows.{name}")


@pytest.fixture
def launch(monkeypatch, tmp_path):
    main = runpy.run_path(str(ROOT / "scripts/windows/files/launcher.py"))["main"]

    def launch(download, *arguments, cwd):
        download.mkdir(parents=True, exist_ok=True)
        monkeypatch.chdir(cwd)
        monkeypatch.setattr(sys, "argv", ["launcher", *arguments])
        with pytest.raises(SystemExit) as ending:
            main(download, list(arguments))
        return ending.value.code

    return launch


@pytest.mark.skipif(sys.platform == "win32", reason="the download is built on Linux")
@pytest.mark.parametrize(
    ("micromamba", "message"),
    [(None, "micromamba is needed"), ("#!/bin/sh\necho no route; exit 1", "then try again.\nno route")],
)
def test_a_failed_build_says_why_and_keeps_the_last_zip(tmp_path, micromamba, message):
    if micromamba:
        (tmp_path / "micromamba").write_text(micromamba)
        (tmp_path / "micromamba").chmod(0o755)
    file = tmp_path / "last.zip"
    file.write_text("as it was")
    command = [sys.executable, ROOT / "scripts/portable.py", file]
    done = subprocess.run(command, env=os.environ | {"PATH": str(tmp_path)}, capture_output=True, text=True)
    assert done.returncode == 1 and message in done.stderr and "Traceback" not in done.stderr
    assert file.read_text() == "as it was"


def test_a_zip_that_is_too_large_is_not_written(step, scratch):
    scratch.write("cards: [A]")
    with pytest.raises(step("tools").CannotBuild, match="must be under"):
        step("archive").write(scratch.folder, "Cardpress", scratch.root / "large.zip", limit=10)
    assert list(scratch.root.iterdir()) == [scratch.folder]


def test_a_wheel_without_a_licence_stops_the_build(step, scratch):
    licences = step("licences")
    for name, file in [("fine", "fine-1.dist-info/licenses/MIT.txt"), ("bare", "bare/license.py")]:
        scratch.write(f"Name: {name}\nVersion: 1\n", f"{name}-1.dist-info/METADATA")
        scratch.write(f"{file},,\n", f"{name}-1.dist-info/RECORD")
        scratch.write("words", file)
    with pytest.raises(step("tools").CannotBuild, match=r"no licence came with bare\."):
        licences.write(licences.of_wheels(scratch.folder), scratch.out)


def write_bill(scratch, licence):
    parts = [
        {"name": "curves", "version": "2", "author": "The curves team", "licenses": [{"expression": licence}]},
        {"name": "build-tool", "scope": "excluded", "licenses": [{"license": {"id": "GPL-3.0-only"}}]},
    ]
    scratch.write(json.dumps({"bomFormat": "CycloneDX", "components": parts}), "resvg_py 1/sboms/bill.json")
    scratch.write("words", "resvg_py 1/LICENSE")


def test_the_index_points_to_a_text_for_each_library_inside_a_wheel(step, scratch):
    write_bill(scratch, "(Unlicense OR MIT) AND Zlib")
    scratch.write("words", "libzlib 1/LICENSE")
    step("inner_libraries").write_index(scratch.folder)
    index = (scratch.folder / step("inner_libraries").INDEX).read_text()
    assert "The curves team\n    MIT: see resvg_py 1\\LICENSE\n    Zlib: see libzlib 1\\LICENSE\n" in index
    assert "Rust's standard library" in index and "build-tool" not in index


@pytest.mark.parametrize("licence", ["MPL-2.0", "MIT AND Zlib"])
def test_a_library_inside_a_wheel_with_no_licence_text_stops_the_build(step, scratch, licence):
    write_bill(scratch, licence)
    with pytest.raises(step("tools").CannotBuild, match="no text was found for the licence of curves 2"):
        step("inner_libraries").write_index(scratch.folder)


@pytest.mark.parametrize("name", ["fonts/New-Bold.ttf", "templates/icons/new.zip", "templates/icons/game-icons.zip"])
def test_a_font_or_picture_pack_without_a_licence_stops_the_build(step, scratch, name):
    file = scratch.write("", name)
    with pytest.raises(step("tools").CannotBuild, match=f"{file.name} has no licence"):
        step("licences").check_bundled(scratch.folder)


def test_a_command_typed_in_the_download_works_in_the_home_folder(launch, tmp_path, capsys):
    download = tmp_path / "download"
    assert launch(download, "new", "mine", cwd=download) == 0
    assert (tmp_path / "home/mine/deck.yaml").is_file() and not any(download.iterdir())
    assert f"working in {tmp_path / 'home'}" in capsys.readouterr().err


@pytest.mark.parametrize("line", ["new download/mine", "gallery --out=download", "gallery -odownload/out"])
def test_a_path_into_the_download_is_refused(launch, tmp_path, line):
    assert "is in the program's folder" in launch(tmp_path / "download", *line.split(), cwd=tmp_path)
    assert not any((tmp_path / "download").iterdir())


@pytest.mark.parametrize("place", [".", "home", "home/download"])
def test_the_download_and_the_home_folder_must_be_apart(launch, tmp_path, place):
    assert "needs a separate place" in launch(tmp_path / place, "new", "mine", cwd=tmp_path)
