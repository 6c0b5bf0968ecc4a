"""What follows from the one list of options, and from the one list of outputs."""

import json

import pytest
from reading import run
from serving import Editor

from generator.build.outputs import OUTPUTS
from generator.build.record_file import read_records, records_as_bytes
from generator.options import ACTIVITIES, DECLARED, PRODUCTS, flag_of, parse_options
from generator.web.print_panel import control_values, order_choices

GAME = """
title: Isle
players: 2-4
report: yes
stat_sheets: [{title: Sailor, sections: [{label: Notes, lines: 3}]}]
cards: [{name: Rope, count: 2}]
"""


def files_in(scratch):
    return {path.name for path in (scratch.out / "game").iterdir() if not path.name.startswith(".")}


def test_every_declared_output_can_be_made(scratch):
    scratch.write("Sail away.", "rulebook.md")
    scratch.build(GAME, backs="separate", sets=2, changed=True, box=True)
    scratch.build(backs="separate", card="Rope")
    assert files_in(scratch) == {kind.file for kind in OUTPUTS if not kind.file.startswith(ACTIVITIES)}


@pytest.mark.parametrize("product", PRODUCTS)
def test_only_makes_the_files_of_its_product(scratch, product):
    scratch.write("Sail away.", "rulebook.md")
    scratch.build(GAME, only=product, backs="separate", sets=2)
    assert f"{product}.pdf" in files_in(scratch)
    assert files_in(scratch) <= {kind.file for kind in OUTPUTS if kind.product == product}


def test_outdated_files_go_and_the_others_stay(scratch):
    rulebook = scratch.write("Sail away.", "rulebook.md")
    scratch.build(GAME, backs="separate", sets=2, changed=True, box=True)
    rulebook.unlink()
    scratch.build("cards: [Rope]", only="cards", mark_printed=True)
    assert files_in(scratch) == {"cards.pdf", "rulebook.pdf", "stat-sheets.pdf", "report.pdf", "box.pdf"}
    scratch.build()
    assert files_in(scratch) == {"cards.pdf", "report.pdf"}


@pytest.mark.parametrize("command", ["check", "build"])
def test_help_shows_each_option_under_its_group(command):
    sections = {part.split(":")[0]: part for part in run(command, "--help").stdout.split("\n\n")}
    assert all(f"{flag_of(name)} " in sections[option.group] for name, option in DECLARED.items())


def test_later_choices_win_and_replace_their_rivals():
    deck = parse_options({"students": 30, "small": True, "ink": "low", "paper": "a4"})
    caller = parse_options({"sets": 2, "large_print": False, "paper": "legal", "ink": None})
    assert deck.overridden_by(caller).as_dict() == {
        "sets": 2,
        "paper": "legal",
        "ink": "low",
        "small": True,
        "large_print": False,
    }


def test_the_editor_offers_values_that_its_options_accept(scratch):
    scratch.write("cards: [A]")
    with Editor(scratch.folder) as editor:
        panel = editor.json("print/panel")
        paper = editor.json("paper?backs=separate&sets=2&bleed=nonsense")  # this route does not read bleed
    names = [control["name"] for control in panel["controls"]]
    assert names == [
        "class_size",
        "sets",
        "per_set",
        "paper",
        "ink",
        "backs",
        "box",
        "small",
        "large_print",
        "stock",
        "bleed",
        "guides",
        "draft",
    ]
    assert [need["file"] for need in paper["paper"]] == ["cards.pdf", "backs.pdf", "packing-lists.pdf"]
    for control in panel["controls"]:
        for value in control.get("menu", []):
            shown = control_values(order_choices({control["name"]: [value]}).options)
            assert shown[control["name"]] == value


def test_a_print_record_is_read_and_written_key_by_key(scratch):
    stored = {
        "format": 1,
        "deck": "class/game/deck.yaml",
        "options": {"sets": 3, "paper": "a4", "ink": "low", "small": True, "backs": "fold", "flip": "short"},
        "cards": [["items", "Rope", 2, "0a1b"]],
        "looks": {"Tool": ["#23587a", "anchor"]},
        "documents": {"rulebook.pdf": "2c3d"},
    }
    scratch.write("cards: [Rope]")
    scratch.write(json.dumps(stored), "printed.json")
    (record,) = read_records(scratch.folder / "printed.json", "printed")
    assert (record.since, record.sets, record.cards[0].copies) == ("printed", 3, 2)
    assert record.options.as_dict() == stored["options"]
    assert read_records(scratch.write(records_as_bytes([record]), "again.json"), "built") == [record]
