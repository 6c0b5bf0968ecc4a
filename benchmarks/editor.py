"""How quickly the editor answers, alone and with a class: `python benchmarks/editor.py`."""

import shutil
import statistics
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urljoin

from students import Connection, Student
from workload import cards, write_deck

from generator import load_deck

GAME = Path(__file__).parent.parent / "decks" / "national-catastrophe"
STUDENTS = 30
GROUPS = 8
CLASS_SECONDS = 60
ALONE_SECONDS = 20
# The card and box of each student in a group. The third shares a card with the first, the fourth a box with the second.
SEATS = ((0, "text"), (1, "text"), (0, "flavor"), (1, "text"))


class Medians(NamedTuple):
    preview: float
    save: float


@contextmanager
def editor(folder: Path) -> Iterator[str]:
    command = [sys.executable, "-m", "generator", "edit", str(folder), "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield server.stdout.readline().strip() if server.stdout else ""
        finally:
            server.terminate()


def spread(times: list[float]) -> str:
    return f"median {statistics.median(times):.0f} ms, 95% within {statistics.quantiles(times, n=20)[-1]:.0f} ms"


def report(who: str, students: Sequence[tuple[Student, Path]]) -> Medians:
    """Each student comes with their deck's folder. Lost typing ends the run."""
    previews = [wait for student, _ in students for wait in student.previews]
    saves = [wait for student, _ in students for wait in student.saves]
    print(f"{who}: {len(previews):,} previews, {spread(previews)}; {len(saves):,} saves, {spread(saves)}")
    for student, folder in students:
        fields = load_deck(folder).piles[0].cards[student.place].fields
        if student.lost_words_in(str(fields.get(student.field, ""))):
            sys.exit(f"Typing was lost in {folder.name}.")
    return Medians(statistics.median(previews), statistics.median(saves))


def alone(root: Path, number: int) -> Medians:
    folder = write_deck(root / str(number), cards(number))
    with editor(folder) as link:
        student = Student(link, number // 2).type_for(ALONE_SECONDS)
    return report(f"One student, {number:,} cards", [(student, folder)])


def download_until(done: threading.Event, link: str) -> int:
    connection = Connection(link)
    downloads = 0
    while not done.is_set():
        connection.ask("pdf/cards.pdf")
        downloads += 1
    return downloads


def with_a_class(root: Path) -> Medians:
    """All the while, someone downloads a deck of 1,000 cards again and again."""
    folders = [shutil.copytree(GAME, root / f"group-{group}") for group in range(GROUPS)]
    write_deck(root / "heavy", cards(1000))
    with editor(root) as link, ThreadPoolExecutor(STUDENTS + 1) as pool:
        *groups, heavy = (urljoin(link, deck["open"]) for deck in Connection(link).ask("decks").json["decks"])
        students = [Student(groups[n % GROUPS], *SEATS[n // GROUPS], seed=n) for n in range(STUDENTS)]
        done = threading.Event()
        downloads = pool.submit(download_until, done, heavy)
        try:
            list(pool.map(lambda student: student.type_for(CLASS_SECONDS), students))
        finally:
            done.set()
        print(f"While the class typed, a deck of 1,000 cards was built {downloads.result()} times.")
    medians = report(f"{STUDENTS} students", [(each, folders[n % GROUPS]) for n, each in enumerate(students)])
    print(f"No typing was lost. {sum(each.clashes for each in students)} saves met someone else's in the same box.")
    return medians


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        small = alone(Path(scratch), 26)
        large = alone(Path(scratch), 1000)
        busy = with_a_class(Path(scratch) / "class")
    print(f"A save, 1,000 cards ÷ 26 cards: {large.save / small.save:.1f}")
    print(f"A preview, {STUDENTS} students ÷ one: {busy.preview / small.preview:.1f}")
    print(f"A save, {STUDENTS} students ÷ one: {busy.save / small.save:.1f}")
