import pytest
from reading import assert_problems, codes, page_texts, picture_of, run, text_of

from generator import build_deck

CARDS = "cards:\n  - {name: Rope, icon: rope-coil, text: Climb.}\n  - {name: Lamp, text: See.}\n"
OWN_FOOTER = "parts:\n  footer: {text: From the theme, padding: 3mm}\n"


def look(scratch, content=None, **options):
    return picture_of(scratch.build(content, **options), scale=0.5).tobytes()


def test_the_option_wins_over_the_deck(scratch):
    classic = look(scratch, CARDS)
    ash = look(scratch, theme="ash")
    assert ash != classic
    assert look(scratch, "theme: Ash\n" + CARDS) == ash
    assert look(scratch, theme="classic") == classic


def test_a_typo_gets_the_nearest_theme(scratch):
    source = "theme: alret  # error: unknown-theme\n" + CARDS
    result = scratch.check(source)
    assert_problems(result, source)
    assert 'did you mean "alert"' in result.problems[0].hint.lower()
    scratch.write(CARDS)
    assert "there is no theme called" in run("check", scratch.folder, "--theme", "alret").output


def test_a_reprint_keeps_the_theme_that_was_printed(scratch):
    scratch.build(CARDS, theme="ash", mark_printed=True)
    changed = text_of(scratch.build(CARDS.replace("Climb.", "Tie."), name="changed.pdf", changed=True))
    assert "ROPE" in changed  # ash has capitals, and classic has not
    assert "lamp" not in changed.lower()


def test_a_new_theme_in_the_deck_changes_every_card(scratch):
    scratch.build("theme: ash\n" + CARDS, mark_printed=True)
    changed = text_of(scratch.build("theme: alert\n" + CARDS, name="changed.pdf", changed=True))
    assert "ROPE" in changed
    assert "LAMP" in changed


@pytest.mark.parametrize("name", ["mine", "ash"])
def test_a_decks_own_theme_extends_a_bundled_one(scratch, name):
    scratch.write("extends: ash\n" + OWN_FOOTER, f"themes/{name}/theme.yaml")
    text = text_of(scratch.build(CARDS, theme=name))
    assert "ROPE" in text
    assert text.count("From the theme") == 2


def test_a_decks_own_template_wins_over_the_theme(scratch):
    scratch.write(OWN_FOOTER, "themes/mine/theme.yaml")
    scratch.write("extends: default\n" + OWN_FOOTER.replace("theme", "template"), "templates/own.yaml")
    text = text_of(scratch.build("theme: mine\ntemplate: own\n" + CARDS))
    assert "From the template" in text
    assert "From the theme" not in text


def test_low_ink_has_parts_of_its_own(scratch):
    scratch.write(
        OWN_FOOTER + "low_ink: {parts: {footer: {text: For the copier, padding: 3mm}}}", "themes/mine/theme.yaml"
    )
    assert "For the copier" not in text_of(scratch.build(CARDS, theme="mine"))
    assert "For the copier" in text_of(scratch.build(theme="mine", ink="low"))


@pytest.mark.parametrize(
    "theme",
    [
        "extends: mine  # error: bad-template",
        "extends: asj  # error: unknown-theme",
        "stiles: {}  # error: unknown-key",
    ],
)
def test_a_mistake_in_a_theme_is_shown_at_its_line(scratch, theme):
    scratch.write(theme, "themes/mine/theme.yaml")
    assert_problems(scratch.check(CARDS, theme="mine"), theme)


def test_a_theme_folder_needs_its_file(scratch):
    scratch.write("", "themes/mine/notes.txt")
    assert codes(scratch.check(CARDS, theme="mine")) == ["missing-file"]


@pytest.mark.parametrize("card", ["{name: A, icon: ICON}", "{name: A, text: 'Roll {icon:ICON}'}"])
@pytest.mark.parametrize(("typed", "drawn"), [("die", "cube-die"), ("coin", "star-coin")])
def test_themes_draw_a_clearer_die_and_coin(scratch, card, typed, drawn):
    one, other = (f"cards: [{card.replace('ICON', icon)}]" for icon in (typed, drawn))
    assert look(scratch, one, theme="ash") == look(scratch, other, theme="ash")
    assert look(scratch, one) != look(scratch, other)


def test_a_guessed_corner_prints_once(scratch):
    scratch.write("name,cost,text\nRope,73,Climb.\n", "list.csv")
    assert not build_deck(scratch.folder / "list.csv", scratch.out, theme="alert").problems
    assert page_texts(scratch.out / "list" / "cards.pdf")[0].count("73") == 1


def test_a_themes_folder_may_have_a_dot_in_its_name(scratch):
    scratch.write("extends: ash", "themes/mine.v2/theme.yaml")
    assert not scratch.check("theme: mine.v2\ncards: [A]").problems
