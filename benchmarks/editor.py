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
from typing import Any, NamedTuple
from urllib.parse import urljoin
from urllib.request import ProxyHandler, Request, build_opener

from workload import cards, write_deck

from generator import load_deck

GAME = Path(__file__).parent.parent / "decks" / "national-catastrophe"
STUDENTS = 30
GROUPS = 8
CLASS_SECONDS = 60
ALONE_SECONDS = 20
POLL_SECONDS = 1
KEYSTROKE_SECONDS = 0.3


class Reply(NamedTuple):
    json: Any  # None if the answer is something else
    milliseconds: float


def ask(address: str, body: object = None) -> Reply:
    sent = None if body is None else json.dumps(body).encode()
    request = Request(address, sent, {"Content-Type": "application/json"})
    start = time.perf_counter()
    with build_opener(ProxyHandler({})).open(request) as response:
        data = response.read()
    answer = json.loads(data) if data[:1] == b"{" else None
    return Reply(answer, (time.perf_counter() - start) * 1000)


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
        self.link = link
        self.place = place  # of the card, in the first pile
        self.text = ""
        self.previews: list[float] = []
        self.saves: list[float] = []

    def type_for(self, seconds: float) -> "Student":
        chance = random.Random(self.link)
        state = ask(f"{self.link}state").json["state"]
        card = state["piles"][0]["cards"][self.place]
        address = f"{self.link}cards/{card['key']}"
        saved = card["fields"]["text"]
        end = time.monotonic() + seconds
        polled_at = 0.0
        self.text = "X"
        while time.monotonic() < end:
            for _ in range(chance.randint(3, 9)):
                self.text += chance.choice("etaoinshrd")
                edits = {"edits": {"text": {"seen": saved, "typed": self.text}}}
                self.previews.append(ask(f"{address}/preview", edits).milliseconds)
                if time.monotonic() > polled_at + POLL_SECONDS:
                    polled_at = time.monotonic()
                    if news := ask(f"{self.link}state?stamp={state['stamp']}").json:
                        state = news["state"]
                time.sleep(chance.uniform(0.5, 1.5) * KEYSTROKE_SECONDS)
            self.saves.append(ask(address, edits).milliseconds)
            saved = self.text
            self.text += " "
        return self


def spread(times: list[float]) -> str:
    return f"median {statistics.median(times):.0f} ms, 95% within {statistics.quantiles(times, n=20)[-1]:.0f} ms"


def alone(root: Path) -> None:
    for number in (26, 1000):
        with editor(write_deck(root / str(number), cards(number))) as link:
            student = Student(link, number // 2).type_for(ALONE_SECONDS)
        print(f"One student, {number:,} cards: previews {spread(student.previews)}; saves {spread(student.saves)}")


def download_until(done: threading.Event, address: str) -> int:
    downloads = 0
    while not done.is_set():
        ask(address)
        downloads += 1
    return downloads


def with_a_class(root: Path) -> None:
    """All the while, someone downloads a deck of 1,000 cards again and again."""
    for group in range(GROUPS):
        shutil.copytree(GAME, root / f"group-{group}")
    write_deck(root / "heavy", cards(1000))
    with editor(root) as link, ThreadPoolExecutor(STUDENTS + 1) as pool:
        *groups, heavy = (urljoin(link, deck["open"]) for deck in ask(f"{link}decks").json["decks"])
        done = threading.Event()
        downloads = pool.submit(download_until, done, f"{heavy}pdf/cards.pdf")
        students = [Student(groups[number % GROUPS], number // GROUPS) for number in range(STUDENTS)]
        try:
            list(pool.map(lambda student: student.type_for(CLASS_SECONDS), students))
        finally:
            done.set()
        print(f"Meanwhile a deck of 1,000 cards was built {downloads.result()} times.")
    decks = [load_deck(root / f"group-{group}") for group in range(GROUPS)]
    kept = [decks[n % GROUPS].piles[0].cards[each.place].fields["text"] for n, each in enumerate(students)]
    lost = sum(str(text).strip() != each.text.strip() for text, each in zip(kept, students, strict=True))
    previews = [wait for student in students for wait in student.previews]
    saves = [wait for student in students for wait in student.saves]
    print(f"{STUDENTS} students: {len(previews):,} previews, {spread(previews)}; {len(saves):,} saves, {spread(saves)}")
    print(f"Students whose text was lost: {lost}")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        alone(Path(folder) / "alone")
        with_a_class(Path(folder) / "class")
