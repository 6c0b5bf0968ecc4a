"""`cardpress gallery`."""

import pytest
from reading import page_texts, run

from generator.build.gallery import example, sample
from generator.template.theme import theme_names

ANIMALS = "name,text,speed\nOtter,It holds hands while it sleeps.,11\nHare,,56\n"


def pages_of(folder):
    return [" ".join(text.split()) for text in page_texts(folder / "gallery.pdf")]


def test_samples_show_every_theme_in_every_template(tmp_path):
    result = run("gallery", "-o", tmp_path)
    assert result.exit_code == 0, result.output
    text = " ".join(pages_of(tmp_path))
    for theme in theme_names():
        for template in ("default", "flashcard", "study", "trumps", "trading", "playing", "forbidden", "token"):
            assert f"--theme {theme} --template {template}" in text
    assert "Does not suit" not in text


@pytest.mark.parametrize("theme", theme_names())
def test_each_theme_suits_its_sample(theme):
    shown = example(sample(theme), theme)
    assert len(shown.faces) == 2
    assert not shown.trouble


def test_a_deck_shows_its_fullest_card_and_its_own_templates_and_themes(scratch):
    scratch.write(ANIMALS, "cards.csv")
    scratch.write("front: {text: '{{ card.name }} only'}", "templates/bare.yaml")
    scratch.write("front: {text: '{{ card.wings }}'}", "templates/winged.yaml")
    scratch.write("extends: field", "themes/meadow/theme.yaml")
    scratch.write("title: Animals\ncards: cards.csv")
    out = scratch.root / "out"
    result = run("gallery", scratch.folder, "-o", out)
    assert result.exit_code == 0, result.output
    pages = pages_of(out)
    assert not any("Hare" in page for page in pages)

    bare = next(page for page in pages if "--theme classic --template bare" in page)
    assert "Otter only" in bare
    assert 'Does not suit: the template "bare" does not print "text"' in bare
    winged = next(page for page in pages if "--theme classic --template winged" in page)
    assert "Does not suit" in winged
    assert "Otter" not in winged
    assert any("--theme meadow --template default" in page for page in pages)


def test_a_deck_with_mistakes_gets_them_listed(scratch):
    scratch.write("cards:\n  - {name: Otter, count: many}")
    result = run("gallery", scratch.folder, "-o", scratch.root / "out")
    assert result.exit_code == 1
    assert "bad-count" in result.output
    assert not (scratch.root / "out").exists()


def test_a_file_of_the_users_own_is_not_replaced(scratch):
    scratch.write(ANIMALS, "cards.csv")
    (scratch.root / "gallery.pdf").write_text("my paintings")
    result = run("gallery", scratch.folder / "cards.csv", "-o", scratch.root)
    assert result.exit_code == 1
    assert (scratch.root / "gallery.pdf").read_text() == "my paintings"
