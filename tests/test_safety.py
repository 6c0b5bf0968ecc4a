"""A student's deck is untrusted, and nothing of the teacher's may be lost."""

import os
from pathlib import Path

import pytest
from reading import codes, page_texts, run
from symlinks import make_link

from generator import build_deck


@pytest.mark.parametrize(
    "expression",
    [
        "{{ card.__class__ }}",
        "{{ ''.__class__.__mro__ }}",
        "{{ count.run }}",
        "{{ count }}",
        "{{ card.name.format(card) }}",
        "{{ card | attr('values') }}",
        "{{ [card] | map(attribute='__class__') | join }}",
        "{% include 'deck.yaml' %}",
        "{% macro f() %}{{ f() }}{% endmacro %}{{ f() }}",
        "{{ 9 ** (9 ** 9) }}",
        "{{ 'a' * 10 ** 10 }}",
        "{{ 'a' | center(10000000000) }}",
        "{{ '%9999999999d' % 1 }}",
        "{{ range(10 ** 12) | list }}",
        "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}",
        "{% set a = 'aa' %}" + "{% set a = a ~ a %}" * 60 + "{{ a }}",
        "{% set a = [1] %}" + "{% set a = [a, a] %}" * 60 + "{{ a }}",
        "{{ " + "(" * 3000 + "1" + ")" * 3000 + " }}",
    ],
    ids=lambda expression: expression[:40],
)
def test_templates_cannot_run_code_or_hang(scratch, expression):
    scratch.write(f'front:\n  text: "{expression}{{{{ card.name }}}}"', "templates/default.yaml")
    assert codes(scratch.check("cards: [A, B]")) in (["limit"], ["unknown-name"], ["bad-expression"])


def test_nested_template_loops_and_parts_are_bounded(scratch):
    loop = "{for: n in range(999), stack: [%s]}"
    scratch.write(f"front: {{stack: [{loop % (loop % (loop % '{icon: key}'))}]}}", "templates/default.yaml")
    assert "limit" in codes(scratch.check("cards: [A]"))
    parts = "".join(f"  p{n}: {{stack: [{{part: p{n + 1}}}, {{part: p{n + 1}}}]}}\n" for n in range(28))
    scratch.write(f"front: {{part: p0}}\nparts:\n{parts}  p28: {{icon: key}}", "templates/default.yaml")
    assert "limit" in codes(scratch.check())


def test_yaml_tags_run_nothing(scratch):
    marker = scratch.root / "ran"
    assert not scratch.check(f"cards: !!python/object/apply:os.mkdir ['{marker}']").ok
    assert not marker.exists()


@pytest.mark.parametrize(
    "name", ["../secret.yaml", "..\\secret.yaml", "{root}/secret.yaml", "link.yaml", "file://x.yaml"]
)
@pytest.mark.parametrize("use", ["cards: '{}'", "cards: [{{name: A, image: '{}'}}]", "template: '{}'\ncards: [A]"])
def test_nothing_outside_the_folder_is_read(scratch, name, use):
    (scratch.root / "secret.yaml").write_text("- Secret")
    scratch.write(use.format(name.format(root=scratch.root)))
    if name == "link.yaml":
        make_link(scratch.folder / name, scratch.root / "secret.yaml")
    assert codes(scratch.check()) == ["outside-folder"]


@pytest.mark.parametrize(
    "source",
    [
        "cards: " + "[" * 100_000,
        "values:\n  a0: &a0 [x, x]\n" + "".join(f"  a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
        "cards: [{name: A, text: " + "x" * 20_001 + "}]",
        "cards: [{name: A, count: 200001}]",
        "cards: [" + "a," * 25_001 + "]",
        "#" * 5_000_001,
    ],
    ids=["nesting", "aliases", "field", "printed", "different", "file"],
)
def test_limits_are_refused_by_name(scratch, source):
    (problem,) = scratch.check(source).problems
    assert problem.code == "limit" and "limit" in problem.message


def test_the_same_input_gives_the_same_bytes_whatever_came_before(scratch):
    first = scratch.build("cards: [{name: Ünï, text: '😀 **b** {icon:key}', count: 3}]", backs="duplex").read_bytes()
    assert scratch.build("cards: [Other]").read_bytes() != first
    assert (
        scratch.build("cards: [{name: Ünï, text: '😀 **b** {icon:key}', count: 3}]", backs="duplex").read_bytes()
        == first
    )


def test_a_failed_build_leaves_the_previous_one_alone(scratch):
    pdf = scratch.build("cards: [A]")
    before = pdf.read_bytes()
    scratch.write("total: 2\ncards: [B]")
    assert build_deck(scratch.folder, scratch.out).files == ()
    assert pdf.read_bytes() == before


def test_a_locked_pdf_gets_a_clear_message(scratch, monkeypatch):
    pdf = scratch.build("cards: [A]")
    before, files = pdf.read_bytes(), sorted(pdf.parent.iterdir())

    def locked(*_):
        raise PermissionError(13, "in use")

    monkeypatch.setattr(Path, "replace", locked)
    scratch.write("cards: [B]")
    (problem,) = build_deck(scratch.folder, scratch.out).problems
    assert problem.code == "file-locked" and "close it" in problem.hint
    assert (pdf.read_bytes(), sorted(pdf.parent.iterdir())) == (before, files)


def test_a_draft_prints_what_it_can_and_marks_every_card(scratch):
    scratch.write(f"total: 9\ncards: [{{name: Rope, icon: nope}}, {{name: Raft, text: {'word ' * 400}}}]")
    result = run("build", scratch.folder, "-o", scratch.out, "--draft")
    (text,) = page_texts(scratch.out / "game/cards.pdf")
    assert result.exit_code == 1
    assert "Rope" in text and "Raft" in text and text.replace(" ", "").count("DRAFT") == 3


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="this system has no named pipes")
def test_a_pipe_in_place_of_a_file_does_not_hang(scratch):
    scratch.write("cards: more.yaml")
    os.mkfifo(scratch.folder / "more.yaml")
    assert codes(scratch.check()) == ["missing-file"]
