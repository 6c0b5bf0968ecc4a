"""The maths and science starters are ready to print."""

import pytest
from reading import run


@pytest.mark.parametrize("name", ["maths", "science"])
def test_a_starter_passes_a_strict_check_as_every_activity(name, tmp_path):
    assert run("new", tmp_path / name, "--from", name).exit_code == 0
    result = run("check", tmp_path / name, "--strict", "--as", "flashcards,pairs,loop,dominoes,bingo,tasks")
    assert result.exit_code == 0, result.output
