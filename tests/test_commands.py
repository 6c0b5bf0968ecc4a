import json
import subprocess
import sys

import jsonschema
import pytest
import yaml
from reading import ROOT, run

import generator
from generator.art.icons import find_icon, icon_names
from generator.cli import progress
from generator.project import decks as decks_module


@pytest.mark.parametrize("model", [[], ["--from", "the-road"]])
def test_a_new_deck_builds_without_a_warning(tmp_path, model):
    assert run("new", tmp_path / "it's #1", *model).exit_code == 0
    result = run("build", tmp_path / "it's #1", "-o", tmp_path / "out", "--strict")
    assert (result.exit_code, result.stderr) == (0, "")
    assert "Print the cards one-sided, at 100%" in result.stdout and "of Letter paper" in result.stdout
    assert (tmp_path / "out/it's #1/cards.pdf").exists()


def test_new_never_overwrites(scratch):
    path = scratch.write("mine")
    assert run("new", scratch.folder).exit_code == 1
    assert path.read_text() == "mine"


def test_json_and_one_broken_deck_among_others(scratch):
    scratch.write("cards: [oops", "a/deck.yaml")
    scratch.write("title: B\ncards: more.yaml", "b.yaml")
    scratch.write("- {name: Rope, count: 2, cost: 010}", "more.yaml")
    result = run("build", scratch.folder, "-o", scratch.out, "--json")
    decks = {deck["title"]: deck for deck in json.loads(result.stdout)["decks"]}
    assert (result.exit_code, sorted(decks)) == (1, ["A", "B"])
    assert decks["B"]["piles"] == [
        {"id": "cards", "total": 2, "cards": [{"name": "Rope", "count": 2, "fields": {"cost": "010"}}]}
    ]
    assert decks["B"]["files"] == [{"path": str(scratch.out / "b/cards.pdf"), "pages": 1}]
    assert decks["A"]["problems"][0].keys() >= {"severity", "code", "message", "hint", "file", "line", "column"}


def test_a_crash_on_one_deck_does_not_stop_the_next(scratch, monkeypatch):
    scratch.write("cards: [A]", "a.yaml")
    scratch.write("cards: [B]", "b.yaml")
    real = decks_module.check_job
    monkeypatch.setattr(decks_module, "check_job", lambda job, *rest: 1 / 0 if job.title == "A" else real(job, *rest))
    decks = json.loads(run("check", scratch.folder, "--json").stdout)["decks"]
    assert [[problem["code"] for problem in deck["problems"]] for deck in decks] == [["internal"], []]


def test_decks_of_one_name_get_folders_of_their_own(scratch):
    scratch.write("cards: [A]", "red/game/deck.yaml")
    scratch.write("cards: [B]", "blue/game/deck.yaml")
    run("build", scratch.folder, "-o", scratch.out)
    assert sorted(path.name for path in scratch.out.iterdir()) == ["blue-game", "red-game"]


def test_a_loose_file_gets_no_neighbour_that_it_does_not_name(scratch):
    scratch.write("front: nonsense", "templates/default.yaml")
    assert run("check", scratch.write("cards: [A]", "loose.yaml")).exit_code == 0


def test_exit_statuses(scratch):
    scratch.write("cards: [{name: A, cuont: 2}]")
    assert run("check", scratch.folder).exit_code == 0
    assert run("check", scratch.folder, "--strict").exit_code == 1
    assert run("check", scratch.root / "nowhere").exit_code == 1
    assert run("check", scratch.folder, "--paper", "a9").exit_code == 2
    assert not scratch.out.exists()


def test_users_text_cannot_steer_the_terminal(scratch):
    scratch.write('title: "a\\e[2Jb [red]"\ncards: ["[bold]x"]')
    result = run("check", scratch.folder)
    assert "\x1b" not in result.output and "a?[2Jb" in result.output


def test_icons_are_found_by_word_and_can_be_drawn():
    assert run("icons", "swords").stdout.split().count("crossed-swords") == 1
    assert "flare-gun" in json.loads(run("icons", "flare", "--json").stdout)["icons"]
    assert len(icon_names()) > 4134
    assert all(find_icon(name).outline.bounds.width > 0 for name in sorted(icon_names())[::20])


def test_the_schema_accepts_all_that_is_shipped_and_refuses_a_typo():
    for kind, pattern in (("deck", "decks/*/deck.yaml"), ("template", "templates/*.yaml")):
        validator = jsonschema.Draft202012Validator(json.loads(run("schema", kind).stdout))
        for path in ROOT.glob(pattern):
            validator.validate(yaml.safe_load(path.read_text(encoding="utf-8")))
    assert not jsonschema.Draft202012Validator(json.loads(run("schema").stdout)).is_valid({"titel": "x"})


def test_long_work_shows_a_progress_bar(monkeypatch, capsys):
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    with progress.progress_bar() as show:
        show("Laying out cards", 1, 2)
    assert "Laying out cards" in capsys.readouterr().err


def test_help_loads_no_heavy_library():
    output = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "generator", "--help"], capture_output=True, text=True
    )
    assert "build" in output.stdout and generator.__version__ in run("--version").stdout
    assert not [name for name in ("reportlab", "PIL", "jinja2", "yaml", "uharfbuzz") if f" {name}\n" in output.stderr]


def test_the_public_api_neither_prints_nor_exits(scratch, capsys):
    scratch.write("cards: [{name: A, count: x}]")
    assert not generator.build_deck(generator.load_deck(scratch.folder), scratch.out).ok
    assert capsys.readouterr() == ("", "")
    assert all(getattr(generator, name) for name in generator.__all__)
    with pytest.raises(ValueError, match="paper"):
        generator.check_deck(scratch.folder, paper="a9")
