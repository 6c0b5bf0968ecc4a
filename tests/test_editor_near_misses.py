"""A type or a field that looks like a typo can be fixed, or kept, with one button."""

import pytest
from test_editor_remedies import Student

TYPED = "cards:\n- {name: Pie, type: Fod}\n- {name: Bun, type: Fod}\n- {name: Tart, like: Pie}\n"
MISSPELLED = "cards:\n- name: Pie\n  txet: Eat.  # kept\n"


@pytest.mark.parametrize("types", ["types: {Food: {}}\n", "Types:\n  Food:\n    color: red\n"])
@pytest.mark.parametrize(("label", "wanted"), [('Change it to "Food"', "Food"), ("Keep it as a new type", "Fod")])
def test_a_type(scratch, types, label, wanted):
    student = Student(scratch.write(types + TYPED))
    (problem,) = student.problems
    assert "types:" not in problem["message"] + problem["hint"]
    student.press(label)
    assert student.problems == []
    assert {card["fields"]["type"] for card in student.cards.values()} == {wanted}


@pytest.mark.parametrize("fields", ["", "fields:\n", "fields: [a]\n", "fields:\n  - a\n", "fields:\n  a: {label: A}\n"])
def test_a_field_is_kept(scratch, fields):
    path = scratch.write(fields + MISSPELLED)
    student = Student(path)
    assert "key" not in student.problems[0]["message"]
    student.press("Keep it as my own field")
    assert student.problems == []
    assert MISSPELLED in path.read_text()


@pytest.mark.parametrize(("file", "text"), [("deck.yaml", MISSPELLED), ("cards.csv", "name,txet\nBun,\nPie,Eat.\n")])
def test_a_field_is_fixed(scratch, file, text):
    scratch.write("cards: cards.csv\n")
    path = scratch.write(text, file)
    student = Student(scratch.folder)
    assert student.problems[0]["card"] == ["cards", "Pie"]
    student.press('Change it to "text"')
    assert path.read_text() == text.replace("txet", "text")
