"""How large the editor's history is after a term's work on one deck: `python benchmarks/history.py`."""

import random
import shutil
import tempfile
import time
from functools import partial
from pathlib import Path
from unittest.mock import patch

from generator.edit import cards, texts
from generator.edit.saves import Answer
from generator.edit.workspace import Workspace
from generator.source.discovery import locate

LESSONS = 12  # one a week
STUDENTS = ("first", "second", "third")
RUNS_OF_TYPING = 12  # by each student in each lesson
SAVES_IN_A_RUN = 12
CARDS = 40
DAY = 24 * 60 * 60
WORDS = (Path(__file__).parent.parent / "decks/the-road/rulebook.md").read_text(encoding="utf-8").split()


def type_a_word(workspace: Workspace, author: str, key: str | None, word: str, is_first: bool) -> Answer:
    """On a card, whose text starts again with each run, or with no key in the rulebook, which only grows."""
    if key is None:
        seen = texts.read_text(workspace, "rulebook.md")
        return texts.save_text(workspace, "rulebook.md", seen, seen + ("\n" if is_first else " ") + word, author)
    seen = cards.fields_of(workspace.latest.card(key)[1]).get("text", "")
    edit = cards.Edit.of(seen, word if is_first else f"{seen} {word}")
    return {"conflicts": cards.change_card(workspace, key, {"text": edit}, author)}


def lesson(folder: Path, chance: random.Random) -> None:
    workspace = Workspace(locate(folder))
    for _ in range(RUNS_OF_TYPING):
        keys = [*chance.sample(list(workspace.latest.cards), len(STUDENTS) - 1), None]
        chance.shuffle(keys)
        for save in range(SAVES_IN_A_RUN):
            for author, key in zip(STUDENTS, keys, strict=True):
                change = partial(type_a_word, workspace, author, key, chance.choice(WORDS), save == 0)
                workspace.once(chance.randbytes(8).hex(), change)


def report(when: str, folder: Path) -> None:
    start = time.process_time()
    history = Workspace(locate(folder)).history
    seconds = time.process_time() - start
    size = sum(path.stat().st_size for path in (folder / ".cardpress/history").iterdir())
    print(
        f"{when}: {len(history.saves):,} saves in {len(history.rows):,} rows, {size:,} bytes, opens in {seconds:.2f} s"
    )


def main() -> None:
    folder = Path(tempfile.mkdtemp())
    (folder / "deck.yaml").write_text("cards:\n" + "".join(f"- name: Card {number}\n" for number in range(CARDS)))
    chance = random.Random(1)
    for _ in range(LESSONS):
        lesson(folder, chance)
    report("after the term", folder)
    with patch("time.time", return_value=time.time() + 200 * DAY):
        report("200 days later", folder)
    shutil.rmtree(folder)


if __name__ == "__main__":
    main()
