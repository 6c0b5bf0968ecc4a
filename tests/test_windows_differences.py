"""What differs on Windows. Each test runs on every system."""

import errno
import json
import os
import socket
import subprocess
import sys
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest
from click.testing import CliRunner

from generator import limits, naming
from generator.art import svg_renderer
from generator.art.svg import svg_as_png
from generator.cli import main
from generator.diagnostics import Fault
from generator.safe_write.replacement import write_fault
from generator.web import ports
from generator.web.connections import Connections

SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">{}</svg>'
SQUARE = SVG.format('<rect width="5" height="5"/>').encode()


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.setattr(naming, "ON_WINDOWS", True)
    monkeypatch.chdir(tmp_path)
    for name in ("Game [1]", "Game 1", "Whats"):
        Path(f"{name}.csv").write_text("name,text\nWhat?,a\nŁódź,b\n", "utf-8")
    return lambda *words: CliRunner().invoke(main, words, catch_exceptions=False)


@pytest.mark.parametrize(("words", "stream"), [(["new", "Łódź"], "stdout"), (["Łódź"], "stderr")])
def test_redirected_output_keeps_every_letter(tmp_path, words, stream):
    environment = os.environ | {"PYTHONIOENCODING": "cp1252", "PYTHONPATH": str(Path(__file__).parents[1])}
    done = subprocess.run(
        [sys.executable, "-m", "generator", *words], cwd=tmp_path, env=environment, capture_output=True, check=False
    )
    assert "Łódź".encode() in getattr(done, stream)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Game [1].csv", {"Game [1]"}), ("Game [1]*", {"Game [1]"}), ("G*.csv", {"Game 1", "Game [1]"})],
)
def test_only_stars_and_question_marks_match_names(run, typed, meant):
    result = run("build", typed)
    assert result.exit_code == 0
    assert {folder.name for folder in Path("out").iterdir()} == meant


def test_a_missing_name_with_brackets_is_not_another_deck(run):
    Path("Game [1].csv").unlink()
    assert run("check", "Game [1].csv").exit_code != 0


def test_a_command_for_one_deck_refuses_several(run):
    assert "fits 3 files" in run("gallery", "*.csv").stderr


def test_option_values_are_not_expanded(run, monkeypatch, capsys):
    Path("Whats").touch()
    monkeypatch.setattr(sys, "argv", ["cardpress", "check", "Whats.csv", "--card", "What?"])
    monkeypatch.setattr("click.core.os", type("Windows", (), {**vars(os), "name": "nt"}))
    main(prog_name="cardpress", standalone_mode=False)
    assert "1 card on 1 sheet" in capsys.readouterr().out


def test_a_path_may_start_at_the_home_folder(run, monkeypatch, tmp_path):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(tmp_path / "me"))
    run("new", "~/game")
    run("build", "~/game", "--out", "~/prints")
    assert (tmp_path / "me/prints/game/cards.pdf").is_file()


@pytest.mark.parametrize("command", [["new"], ["build", "Whats.csv", "--out"], ["calibrate", "--out"]])
@pytest.mark.parametrize(
    ("name", "reason"),
    [("con", "device"), ("NUL.x/a", "device"), ("what?", "no '?'"), ("end.", "dot or space"), ("a /b", "dot or space")],
)
def test_a_folder_name_that_windows_forbids_is_explained(run, command, name, reason):
    result = run(*command, name)
    assert result.exit_code != 0
    assert reason in result.stderr
    assert "choose another name" in result.stderr
    assert not any(path.is_dir() for path in Path().iterdir())


def test_an_export_is_not_named_after_a_device(run):
    Path("a.yaml").write_text("title: Con\ncards:\n  - name: One\n", "utf-8")
    run("export", "a.yaml", "--to", "tts")
    assert json.loads(Path("out/a/tts/_con.json").read_bytes())["SaveName"] == "Con"


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot write this name")
def test_other_systems_keep_a_name_that_is_a_device_on_windows(run, monkeypatch):
    monkeypatch.setattr(naming, "ON_WINDOWS", False)
    Path("aux.yaml").write_text("title: Con\ncards:\n  - name: One\n", "utf-8")
    assert run("export", "aux.yaml", "--to", "tts").exit_code == 0
    assert Path("out/aux/tts/con.json").is_file()


def test_a_path_that_is_too_long_is_explained(run):
    assert "too long" in run("new", "x" * 300).stderr
    missing = FileNotFoundError(errno.ENOENT, "No such file")
    assert "too long" in write_fault(Path(*["folder"] * 40), missing).message
    assert "too long" not in write_fault(Path("folder"), missing).message


@pytest.mark.parametrize(
    ("folder", "address"),
    [
        (PureWindowsPath(r"\\school\share\My Game"), "file://school/share/My Game"),
        (PureWindowsPath(r"\\?\UNC\school\share\a"), "file://school/share/a"),
        (PureWindowsPath(r"\\?\C:\a"), "file:///C:/a"),
        (PureWindowsPath(r"C:\a"), "file:///C:/a"),
        (PurePosixPath("/home/a"), "file:///home/a"),
    ],
)
def test_a_file_address_keeps_its_server(folder, address):
    assert naming.file_address(folder) == address


def svg_fault(svg):
    with pytest.raises(Fault) as raised:
        svg_as_png("a.svg", svg)
    return raised.value


def test_a_renderer_that_cannot_start_is_not_blamed_on_the_picture(monkeypatch, tmp_path):
    monkeypatch.setattr(svg_renderer, "_RENDER", "import no_renderer")
    fault = svg_fault(SQUARE)
    assert fault.code == "cannot-draw"
    assert "no_renderer" in fault.message
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    assert "cannot start" in svg_fault(SQUARE).message


def test_a_renderer_that_stops_is_not_blamed_on_the_picture(monkeypatch):
    monkeypatch.setattr(svg_renderer, "_RENDER", "print(1, flush=True); raise MemoryError")
    assert "stopped before" in svg_fault(SQUARE).message


def test_a_bad_picture_and_a_slow_one_are_told_apart(monkeypatch):
    assert svg_fault(SQUARE.replace(b'"9"', b'"0"')).code == "bad-picture"
    monkeypatch.setattr(limits, "SVG_SECONDS", 0.2)
    noise = '<filter id="f"><feTurbulence baseFrequency="1" numOctaves="9"/></filter>'
    assert svg_fault(SVG.format(noise + '<rect width="9" height="9" filter="url(#f)"/>' * 99).encode()).code == "limit"


def test_starting_and_waiting_do_not_count_as_drawing(monkeypatch):
    slow_start = "import time\nwhile time.process_time() < 1.6: pass\n"
    waiting = svg_renderer._RENDER.replace("try:", "time.sleep(1.6)\ntry:")
    monkeypatch.setattr(svg_renderer, "_RENDER", slow_start + waiting)
    monkeypatch.setattr(limits, "SVG_SECONDS", 1.5)
    assert svg_as_png("a.svg", SQUARE).startswith(b"\x89PNG")


def test_a_port_that_a_program_has_on_all_addresses_is_refused(monkeypatch):
    monkeypatch.setattr(ports, "_LETS_ADDRESSES_OVERLAP", True)
    monkeypatch.setattr("generator.web.connections.listener_at", lambda *_: pytest.fail("it took the port"))
    with socket.socket() as other:
        other.bind(("", 0))
        with pytest.raises(Fault, match="cannot be used"):
            Connections([other.getsockname()[1]])


def test_a_port_is_ours_alone_and_can_be_taken_again(monkeypatch):
    only_ours = getattr(socket, "SO_EXCLUSIVEADDRUSE", socket.SO_KEEPALIVE)  # any option will do as a stand-in
    monkeypatch.setattr(ports, "_ONLY_OURS", only_ours)
    with ports.listener_at("127.0.0.1", 0) as listener:
        place = listener.getsockname()
        assert listener.getsockopt(socket.SOL_SOCKET, only_ours)
        with pytest.raises(OSError):
            ports.listener_at(*place)
    ports.listener_at(*place).close()
