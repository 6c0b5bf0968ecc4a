"""Real commands that are stopped, or that cannot print."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from reading import ROOT, run

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="uses /proc and /dev/full")


def start(*arguments, stdout=subprocess.DEVNULL):
    return subprocess.Popen(
        [sys.executable, "-m", "generator", *map(str, arguments)],
        stdout=stdout,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    )


def wait_until(condition, process):
    while not condition():
        assert process.poll() is None
        time.sleep(0.01)


@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_stopped_export_leaves_no_part_files(scratch, stop):
    scratch.write(f"cards: {[f'Card {number}' for number in range(150)]}")
    process = start("export", scratch.folder, "--to", "png", "-o", scratch.out)
    wait_until(lambda: list(scratch.out.rglob("*.part")), process)
    process.send_signal(getattr(signal, stop))
    assert "Traceback" not in process.communicate()[1]
    assert bool(list(scratch.out.glob("game/png/*"))) == (stop == "SIGKILL")
    scratch.write("cards: [A]")
    assert run("export", scratch.folder, "--to", "png", "-o", scratch.out).exit_code == 0
    assert not list(scratch.out.rglob("*.part"))


@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_stopped_playtest_leaves_no_process(stop):
    process = start("playtest", ROOT / "decks/the-road", "--games", 1_000_000, "--cores", 3)
    children = Path(f"/proc/{process.pid}/task/{process.pid}/children")
    wait_until(lambda: len(children.read_text().split()) >= 3, process)
    if stop == "SIGINT":
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does
    else:
        process.send_signal(getattr(signal, stop))
    said = process.communicate(timeout=60)[1]  # this ends only when every process has let go of the pipe
    assert process.returncode != 0
    assert stop == "SIGKILL" or "Traceback" not in said


@pytest.mark.parametrize("command", ["--help", "schema", "check", "playtest"])
def test_a_full_or_closed_output_ends_plainly(scratch, command):
    arguments = [command, scratch.write("cards: [A]")] if command in ("check", "playtest") else [command]
    with Path("/dev/full").open("w") as full:
        process = start(*arguments, stdout=full)
    said = process.communicate()[1]
    assert process.returncode == 1 and "cannot show its output" in said and "Error" not in said
    process = start(*arguments, stdout=subprocess.PIPE)
    process.stdout.close()
    with process:
        assert "Error" not in process.stderr.read()
