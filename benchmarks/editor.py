"""How quickly the editor answers, alone and with a class: `python benchmarks/editor.py`."""

import json
import random
import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

from workload import cards, write_deck

from generator import load_deck

GAME = Path(__file__).parent.parent / "decks" / "national-catastrophe"
STUDENTS, GROUPS, SECONDS = 30, 8, 60
KEYSTROKE_SECONDS = 0.3


def ask(address: str, body: object = None) -> tuple[Any, float]:
    """The answer, and the milliseconds that it took."""
    request = Request(
        address, None if body is None else json.dumps(body).encode(), {"Content-Type": "application/json"}
    )
    start = time.perf_counter()
    with build_opener(ProxyHandler({})).open(request) as response:
        data = response.read()
    return json.loads(data) if data[:1] == b"{" else None, (time.perf_counter() - start) * 1000


@contextmanager
def editor(folder: Path) -> Iterator[str]:
    command = [sys.executable, "-m", "generator", "edit", str(folder), "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield server.stdout.readline().strip() if server.stdout else ""
        finally:
            server.terminate()


class Student:
    """Does as the page does: a preview for each keystroke, a save at each pause, and a poll each second."""

    def __init__(self, link: str, place: int) -> None:
        self.link, self.place, self.text = link, place, ""
        self.previews: list[float] = []
        self.saves: list[float] = []

    def type_for(self, seconds: float) -> "Student":
        chance, state = random.Random(self.link), ask(f"{self.link}state")[0]["state"]
        card = state["piles"][0]["cards"][self.place]
        address, saved = f"{self.link}cards/{card['key']}", card["fields"]["text"]
        end, looked, self.text = time.monotonic() + seconds, 0.0, "X"
        while time.monotonic() < end:
            for _ in range(chance.randint(3, 9)):
                self.text += chance.choice("etaoinshrd")
                edits = {"edits": {"text": {"seen": saved, "typed": self.text}}}
                self.previews.append(ask(f"{address}/preview", edits)[1])
                if time.monotonic() > looked + 1:
                    looked, state = (
                        time.monotonic(),
                        (ask(f"{self.link}state?stamp={state['stamp']}")[0] or {"state": state})["state"],
                    )
                time.sleep(chance.uniform(0.5, 1.5) * KEYSTROKE_SECONDS)
            self.saves.append(ask(address, edits)[1])
            saved, self.text = self.text, f"{self.text} "
        return self


def spread(times: list[float]) -> str:
    return f"median {statistics.median(times):.0f} ms, 95% within {statistics.quantiles(times, n=20)[-1]:.0f} ms"


def alone(root: Path) -> None:
    for number in (26, 1000):
        with editor(write_deck(root / str(number), cards(number))) as link:
            student = Student(link, number // 2).type_for(20)
        print(f"One student, {number:,} cards: previews {spread(student.previews)}; saves {spread(student.saves)}")


def with_a_class(root: Path) -> None:
    """All the while, someone downloads a deck of 1,000 cards again and again."""
    for group in range(GROUPS):
        shutil.copytree(GAME, root / f"group-{group}")
    write_deck(root / "heavy", cards(1000))
    with editor(root) as link, ThreadPoolExecutor(STUDENTS + 1) as pool:
        *groups, heavy = (link[: link.index("/", 8)] + deck["open"] for deck in ask(f"{link}decks")[0]["decks"])
        done = threading.Event()
        downloads = pool.submit(lambda: sum(bool(ask(f"{heavy}pdf/cards.pdf")) for _ in iter(done.is_set, True)))
        try:
            students = list(
                pool.map(lambda n: Student(groups[n % GROUPS], n // GROUPS).type_for(SECONDS), range(STUDENTS))
            )
        finally:
            done.set()
        print(f"Meanwhile a deck of 1,000 cards was built {downloads.result()} times.")
    decks = [load_deck(root / f"group-{group}") for group in range(GROUPS)]
    kept = [decks[n % GROUPS].piles[0].cards[each.place].fields["text"] for n, each in enumerate(students)]
    lost = sum(str(text).strip() != each.text.strip() for text, each in zip(kept, students, strict=True))
    previews, saves = ([time for each in students for time in getattr(each, kind)] for kind in ("previews", "saves"))
    print(f"{STUDENTS} students: {len(previews):,} previews, {spread(previews)}; {len(saves):,} saves, {spread(saves)}")
    print(f"Students whose text was lost: {lost}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        alone(Path(folder) / "alone")
        with_a_class(Path(folder) / "class")
