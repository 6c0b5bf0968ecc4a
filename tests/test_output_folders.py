"""What must always hold: a file that somebody else wrote or edited keeps its bytes, a run that fails changes nothing,
no deck touches the files of another, a refusal has a real cause, and no temporary file stays."""

import json
import os
import shutil
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from random import Random

import pytest
from pypdf import PdfWriter
from reading import run

from generator import build_deck, check_deck
from generator.safe_write import replacement
from generator.source.submissions import find_submissions


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def errors(result):
    return [problem.code for problem in result.problems if problem.severity == "error"]


def as_first_release(folder):
    for manifest in folder.rglob(".written.json"):
        manifest.unlink()


@pytest.mark.parametrize("seed", range(5))
def test_random_work_never_loses_a_file(scratch, seed):
    random = Random(seed)
    decks = [scratch.write(f"name\n{group}\nB\n", f"{group}/cards.csv") for group in ("red", "blue")]
    commands = [["build"], ["build", "--backs", "separate"], ["build", "--changed"], ["check", "--feedback"]]
    commands += [["export", "--to", "csv"], ["export", "--to", "png"], ["playtest", "--report"]]
    names = ["cards.pdf", "backs.pdf", "rulebook.pdf", "changed.txt", "feedback.pdf", "csv/cards.csv", "png/003-c.png"]
    theirs = {}
    written_for = {}
    for step in range(40):
        before = contents(scratch.out)
        visible = sorted(path for path in before if not path.name.startswith("."))
        deck = random.choices(decks, [4, 1])[0]
        action = random.choices(["run", "change deck", "plant", "edit", "delete"], [8, 2, 1, 1, 2])[0]
        if action == "change deck":
            deck.write_text("\n".join(["name", deck.parent.name, *"BCD"[: random.randrange(4)]]))
        elif action == "plant" or (action == "edit" and visible):
            path = scratch.out / "cards" / random.choice(names) if action == "plant" else random.choice(visible)
            path.parent.mkdir(parents=True, exist_ok=True)
            theirs[path] = before.get(path, b"") + f"mine {step}".encode()
            path.write_bytes(theirs[path])
        elif action == "delete":
            for path in [*theirs, *visible[:1]]:
                path.unlink(missing_ok=True)
            theirs.clear()
        elif action == "run":
            result = run(*random.choice(commands), deck, "-o", scratch.out)
            after = contents(scratch.out)
            assert "[internal]" not in result.output and not list(scratch.root.rglob("*.part"))
            assert {path: after.get(path) for path in theirs} == theirs
            assert result.exit_code == 0 or after == before
            if "will not replace" in result.output:
                assert any(str(path) in result.output for path in theirs)
            if "another deck" in result.output:
                assert any(written_for.get(path, deck) != deck for path in visible)
            assert all(after.get(path) == before[path] for path in visible if written_for.get(path, deck) != deck)
            written_for = {path: owner for path, owner in written_for.items() if path in before}
            written_for |= {path: deck for path in after if after[path] != before.get(path)}


@pytest.mark.parametrize("old_folder", [False, True])
@pytest.mark.parametrize("incremental", [False, True])
def test_a_pdf_with_notes_stays(scratch, old_folder, incremental):
    pdf = scratch.build("cards: [A]")
    if old_folder:
        as_first_release(scratch.out)
    writer = PdfWriter(pdf, incremental=True) if incremental else PdfWriter(clone_from=pdf)
    writer.add_metadata({"/Subject": "my notes"})
    writer.write(pdf)
    before = contents(scratch.out)
    assert errors(build_deck(scratch.folder, scratch.out)) == ["file-in-the-way"]
    assert contents(scratch.out) == before


def test_check_warns_of_files_that_would_stop_a_build(scratch):
    def found(deck):
        return [(problem.severity, problem.code) for problem in check_deck(deck, scratch.out).problems]

    red, blue = (scratch.write(f"name\n{group}\n", f"{group}/cards.csv") for group in ("red", "blue"))
    assert found(red) == []
    assert not scratch.out.exists()
    build_deck(red, scratch.out)
    assert found(red) == []
    assert found(blue) == [("warning", "other-deck")]
    (scratch.out / "cards/cards.pdf").write_bytes(b"mine")
    before = contents(scratch.out)
    assert found(red) == [("warning", "file-in-the-way")]
    assert "file-in-the-way" in run("check", red, "-o", scratch.out).output
    assert contents(scratch.out) == before


def test_an_edited_outdated_file_stays_with_a_note(scratch):
    backs = scratch.build("cards: [A]", "backs.pdf", backs="separate")
    backs.write_bytes(b"mine")
    assert [problem.code for problem in build_deck(scratch.folder, scratch.out).problems] == ["file-kept"]
    assert backs.read_bytes() == b"mine"


def test_own_files_beside_the_deck_stay(scratch):
    scratch.write("cards: [A]")
    mine = [scratch.write("mine", name) for name in ("rulebook.pdf", "changed.txt", "calibration.pdf")]
    assert build_deck(scratch.folder, scratch.root, mark_printed=True).ok
    scratch.write("# Rules", "rulebook.md")
    assert errors(build_deck(scratch.folder, scratch.root)) == ["file-in-the-way"]
    assert run("calibrate", "-o", scratch.folder).exit_code == 1
    assert [path.read_text() for path in mine] == ["mine"] * 3


@pytest.mark.parametrize("old_folder", [False, True])
def test_another_deck_is_refused_and_a_moved_one_is_not(scratch, old_folder):
    red, blue = (scratch.write(f"name\n{group}\n", f"{group}/cards.csv") for group in ("red", "blue"))
    assert build_deck(red, scratch.folder / "out").ok
    if old_folder:
        as_first_release(scratch.folder)
    assert errors(build_deck(blue, scratch.folder / "out")) == ["other-deck"]
    copy = shutil.copytree(scratch.folder, scratch.root / "copy")
    assert errors(build_deck(copy / "blue/cards.csv", copy / "out")) == ["other-deck"]
    assert build_deck(copy / "red/cards.csv", copy / "out").ok
    renamed = red.parent.rename(scratch.folder / "green")
    assert build_deck(renamed / "cards.csv", scratch.folder / "out").ok


def test_folders_without_a_manifest_go_on_working(scratch):
    scratch.build("cards: [A, B, C]", backs="separate")
    scratch.build("cards: [A, B, D]", backs="separate", changed=True)
    for target in ("png", "tts"):
        run("export", scratch.folder, "--to", target, "-o", scratch.out)
    as_first_release(scratch.out)
    for credits in scratch.out.rglob("credits.txt"):
        credits.unlink()
    (scratch.out / "game/changed.txt").write_bytes(
        "Swap 1 × A for the new\nPrint rulebook.pdf again: it has changed\n".encode()
    )
    scratch.build("cards: [E]", backs="none", changed=True)
    for target in ("png", "tts"):
        assert run("export", scratch.folder, "--to", target, "-o", scratch.out).exit_code == 0
    assert not (scratch.out / "game/backs.pdf").exists()
    assert [path.name for path in scratch.out.glob("game/png/0*")] == ["001-e.png"]


def test_builds_at_once_take_turns(scratch):
    scratch.write("cards: [A]")
    with ThreadPoolExecutor(4) as pool:
        results = pool.map(lambda sets: build_deck(scratch.folder, scratch.out, sets=sets), [1, 2, 3, 4] * 2)
        assert [errors(result) for result in results] == [[]] * 8
    assert not build_deck(scratch.folder, scratch.out).problems


@pytest.mark.parametrize("refusal", ["one file", "from then on", "ctrl+c"])
def test_a_refusal_at_any_step_changes_nothing_or_says_what(scratch, monkeypatch, refusal):
    scratch.build("cards: [A]", backs="separate", mark_printed=True)
    scratch.write("cards: [B]")
    scratch.write("# Rules", "rulebook.md")
    before = contents(scratch.root)
    real_replace = Path.replace
    monkeypatch.setattr(replacement, "_SECONDS_BETWEEN_TRIES", 0)
    for step in count():
        moves = []

        def refusing(source, target, step=step, moves=moves):
            moves.append(target if source.suffix == ".part" else source)
            if refusal == "ctrl+c" and len(moves) == step + 1:
                raise KeyboardInterrupt
            if len(moves) > step and (
                refusal == "from then on" or (refusal == "one file" and moves[-1] == moves[step])
            ):
                raise PermissionError(13, "in use")
            return real_replace(source, target)

        monkeypatch.setattr(Path, "replace", refusing)
        result = run("build", scratch.folder, "-o", scratch.out, "--backs", "none", "--mark-printed")
        if result.exit_code == 0:
            break
        after = contents(scratch.root)
        changed = {path for path in before | after if before.get(path) != after.get(path)}
        assert refusal == "from then on" or not changed
        assert all(str(path) in result.stderr for path in changed)
        assert refusal == "ctrl+c" or ("Nothing was written" in result.output) == (not changed)
        for path in changed:
            path.unlink(missing_ok=True)
            if path in before:
                path.write_bytes(before[path])
    assert step >= 6


def test_a_search_skips_exports_and_a_named_one_still_builds(scratch):
    scratch.write("cards: [A]")
    for target in ("csv", "png"):
        run("export", scratch.folder, "--to", target, "-o", scratch.out)
    for _ in range(2):
        assert [deck.path for deck in find_submissions([scratch.root]).decks] == [scratch.folder]
        assert [deck.file for deck in find_submissions([scratch.out / "game/csv"]).decks] == [
            scratch.out / "game/csv/deck.yaml"
        ]
        as_first_release(scratch.out)
    (scratch.out / "game/csv").rename(scratch.root / "mine")
    assert len(find_submissions([scratch.root]).decks) == 2


def test_a_stray_deck_file_is_said_to_hide_the_groups(scratch):
    scratch.write("cards: data/cards.csv")
    scratch.write("name\nA\n", "data/cards.csv")
    scratch.write("cards: [A]", "old.yaml")
    assert "hides" not in run("check", scratch.folder).output
    scratch.write("cards: [A]", "red/deck.yaml")
    result = run("check", scratch.folder, "--json")
    assert "hides 2 others" in result.stderr and os.path.join("red", "deck.yaml") in result.stderr  # noqa: PTH118
    assert len(json.loads(result.stdout)["decks"]) == 1
