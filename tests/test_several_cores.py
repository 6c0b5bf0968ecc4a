"""A folder's decks are shared between processes, and nothing but the time shows it."""

import os
import pickle
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from PIL import Image
from reading import ROOT

from generator.build.handouts import feedback_pdf
from generator.options import Choices, parse_options
from generator.project import pool
from generator.project.decks import Project

# It has no `if __name__ == "__main__"`, like many scripts.
SCRIPT = """
from generator.cli import main
from generator.project import pool
pool.usable_cores = lambda: 2
pool._SECONDS_WORTH_A_WORKER = 0
print("started", flush=True)
main()
"""
LONG_DECK = f"cards: {[f'Card {number}' for number in range(1500)]}"
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it finds the workers in /proc")


@pytest.fixture
def workers(monkeypatch):
    """Those that were started."""
    started = []

    class Noted(pool.Worker):
        def __init__(self):
            super().__init__()
            started.append(self._process)

    monkeypatch.setattr(pool, "Worker", Noted)
    monkeypatch.setattr(pool, "usable_cores", lambda: 2)
    return started


def leave_the_decks_to_a_worker(monkeypatch):
    """This process takes one only after the worker has ended."""
    take = pool.Pool._take

    def take_later(self):
        is_caller = pool.threading.current_thread() is pool.threading.main_thread()
        has_ended = any(worker._process.poll() is not None for worker in self._workers)
        return None if is_caller and not has_ended else take(self)

    monkeypatch.setattr(pool, "_SECONDS_WORTH_A_WORKER", 0)
    monkeypatch.setattr(pool.Pool, "_take", take_later)


def write_decks(folder, **decks):
    for name, text in decks.items():
        (folder / name).mkdir(parents=True)
        (folder / name / "deck.yaml").write_text(text, encoding="utf-8")
    return Project.find([folder])


def test_a_worker_gives_the_same_results_and_files(tmp_path, monkeypatch, workers):
    folder = tmp_path / "class"
    write_decks(
        folder,
        broken="total: 3\ncards: [{name: A, count: many}, {name: B, image: gone.png}]",
        failing="players: 2-3\ndeal: 2\nchecks: ['count(\"A\") > players']\ncards: [A]",
        photo="cards: [{name: A, image: a.png}, {name: B, image: b.svg}]",
        unreadable="cards: [",
    )
    Image.new("RGB", (900, 900), "teal").save(folder / "photo/a.png")
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle cx="4" cy="4" r="3"/></svg>'
    (folder / "photo/b.svg").write_text(drawing)
    (folder / "words.csv").write_text("question,answer\n" + "".join(f"q{n},a{n}\n" for n in range(30)))
    write_decks(folder, games="activity: [bingo, dominoes, loop]\ncards: words.csv")
    shutil.copy(folder / "words.csv", folder / "games")
    shutil.copytree(ROOT / "starters/playing", folder / "playing")
    project = Project.find([folder])
    out = tmp_path / "out"

    def observe():
        results = [run.result for run in project.build(Choices(), out)]
        results += [run.result for run in project.check(parse_options({"changed": True}), out)]
        files = {path: path.read_bytes() for path in out.rglob("*") if path.is_file()}
        shutil.rmtree(out)
        return [(result.as_json(), result.problems) for result in results], files, feedback_pdf(results)

    with monkeypatch.context() as patch:
        patch.setattr(pool, "usable_cores", lambda: 1)
        alone = observe()
    assert [result["ok"] for result, _ in alone[0]].count(False) == 6
    assert not workers
    leave_the_decks_to_a_worker(monkeypatch)
    assert observe() == alone
    assert [worker.poll() is not None for worker in workers] == [True, True]


def test_a_result_leaves_its_pictures_behind(tmp_path):
    project = write_decks(tmp_path, photo="cards: [{name: A, image: a.png}]")
    Image.effect_noise((900, 900), 50).save(tmp_path / "photo/a.png")
    (run,) = project.check(Choices())
    pickled = pickle.dumps(run)
    assert len(pickled) < 20_000
    assert pickle.loads(pickled).result.deck.pictures.open("a.png")


def test_little_work_starts_no_worker(tmp_path, monkeypatch, workers):
    monkeypatch.setattr(pool.time, "process_time", lambda: 0)
    assert len(list(write_decks(tmp_path, a="cards: [A]", b="cards: [B]").check(Choices()))) == 2
    assert not workers


def test_decks_with_one_print_record_are_built_in_turn(tmp_path, monkeypatch, workers):
    leave_the_decks_to_a_worker(monkeypatch)
    (tmp_path / "pets.yaml").write_text("cards: [Cat]")
    (tmp_path / "pets.csv").write_text("name,count\nDog,1\n")
    assert len(list(Project.find([tmp_path]).build(Choices(), tmp_path / "out"))) == 2
    assert not workers


def test_a_worker_that_dies_costs_only_its_own_deck(tmp_path, monkeypatch, workers):
    run = pool.Worker.run

    def die(self, deck, on_step):
        self._process.kill()
        self._process.wait()
        return run(self, deck, on_step)

    leave_the_decks_to_a_worker(monkeypatch)
    monkeypatch.setattr(pool.Worker, "run", die)
    runs = write_decks(tmp_path, a="cards: [A]", b="cards: [B]", c="cards: [C]").check(Choices())
    assert [[problem.code for problem in run.result.problems] for run in runs] == [["internal"], [], []]


def test_any_error_in_talking_to_a_worker_is_reported(tmp_path, monkeypatch, workers):
    def fail(self, deck, on_step):
        self._process.kill()
        self._process.wait()
        raise MemoryError

    leave_the_decks_to_a_worker(monkeypatch)
    monkeypatch.setattr(pool.Worker, "run", fail)
    runs = write_decks(tmp_path, a="cards: [A]", b="cards: [B]").check(Choices())
    assert [[problem.code for problem in run.result.problems] for run in runs] == [["internal"], []]


def test_every_deck_is_done_if_no_worker_can_start(tmp_path, monkeypatch, workers):
    monkeypatch.setattr(pool, "_SECONDS_WORTH_A_WORKER", 0)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "gone"))
    runs = write_decks(tmp_path, a="cards: [A]", b="cards: [B]").check(Choices())
    assert [run.result.ok for run in runs] == [True, True]


def children_of(process):
    return [pid for file in Path(f"/proc/{process.pid}/task").glob("*/children") for pid in file.read_text().split()]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@on_linux
@pytest.mark.parametrize("stop", ["SIGINT", "SIGKILL"])
def test_a_stopped_build_leaves_no_process_or_part_file(tmp_path, stop):
    write_decks(tmp_path / "class", **dict.fromkeys("abcdefgh", LONG_DECK))
    (tmp_path / "script.py").write_text(SCRIPT)
    process = subprocess.Popen(
        [sys.executable, "script.py", "build", "class"],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    )
    while not (tmp_path / "out/b/cards.pdf").exists():
        assert process.poll() is None
        time.sleep(0.01)
    (worker,) = children_of(process)
    os.killpg(process.pid, getattr(signal, stop))  # as a terminal does
    printed, said = process.communicate()
    assert printed.count("started") == 1
    assert "Traceback" not in said
    if stop == "SIGINT":
        assert not is_running(worker)
        assert not list(tmp_path.rglob("*.part"))
    while is_running(worker):
        time.sleep(0.01)
    assert not (tmp_path / "out/h").exists()
