"""What lasts between runs is only what worked out: a failure ends with the run that met it."""

import pytest
from reading import codes
from serving import Editor

from generator import load_deck
from generator.deck.scope import DeckScope
from generator.diagnostics import Problems
from generator.expressions import library
from generator.layout.designer import Designer
from generator.layout.faces import FaceMaker
from generator.text.catalog import Catalog
from generator.text.words import Typesetter

COINS = """
    front:
      stack:
        - text: "{{ card.name }}"
        - row: [{shape: circle, for: n in range(card.cost)}]
"""


def test_a_preview_that_runs_out_of_work_does_not_blank_the_next(scratch):
    scratch.write(COINS, "templates/default.yaml")
    scratch.write("cards: [{name: Rope, cost: 2}]")
    with Editor(scratch.folder) as editor:
        key = editor.json("state")["state"]["piles"][0]["cards"][0]["key"]

        def faces(cost):
            return editor.json(f"cards/{key}/preview", {"edits": {"cost": {"seen": "2", "typed": cost}}})["faces"]

        before = faces("3")
        assert len(before) == 2
        assert faces("5000000") == []
        assert faces("3") == before
        assert faces("4")[0] != before[0]


@pytest.mark.parametrize(
    ("template", "code"),
    [
        ("front: [", "yaml-syntax"),
        ("extends: nothing", "unknown-template"),
        ("extends: default\nstyles: {titel: {bold: no}}", "near-miss"),
        ('front: {text: "{{ card.name }}", colr: red}', "unknown-key"),
        ('front: {text: "{{ card.name }}", font: Nothing}', "unknown-font"),
        ('front: {text: "{{ card.name }}{{ 1 / 0 }}"}', "bad-expression"),
        ('front: {text: "{{ card.name }}", color: white}', "low-contrast"),
        ('front: {stack: [{text: "{{ card.name }}", for: n in range(5000000)}]}', "limit"),
    ],
)
def test_every_run_hears_of_a_templates_fault_in_the_same_words(scratch, template, code):
    scratch.write(template, "templates/default.yaml")
    scratch.write("cards: [Rope]")
    deck = load_deck(scratch.folder)
    designer = Designer(deck, Typesetter(Catalog(deck.files, Problems(), "", False)))

    def run():
        problems = Problems()
        FaceMaker(DeckScope(deck), designer, problems).faces(*next(deck.cards()), with_back=True)
        return problems.in_order()

    first = run()
    assert [problem.code for problem in first] == [code]
    assert run() == first


def test_an_endless_template_is_tried_on_one_card_only(scratch, monkeypatch):
    calls = []
    real_range = library.FUNCTIONS["range"].run
    monkeypatch.setattr(library.FUNCTIONS["range"], "run", lambda *bounds: calls.append(bounds) or real_range(*bounds))
    scratch.write(COINS, "templates/default.yaml")
    scratch.write("name,cost\n" + "".join(f"c{n},{5_000_000 + n}\n" for n in range(300)), "cards.csv")
    assert codes(scratch.check("cards: cards.csv")) == ["limit"]
    assert calls == [(5_000_000,)]
