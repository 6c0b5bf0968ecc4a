"""Loop cards and dominoes: what they promise for any list, and what is really printed."""

import re
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st
from reading import codes, find, page_texts, text_of

from generator.activities import dominoes, loop
from generator.activities.activity import Settings
from generator.activities.rows import Row, Side
from generator.template.theme import theme_names

GAMES = st.sampled_from([loop, dominoes])
SHUFFLES = st.integers(0, 10**6)
WORDS = "cards:\n" + "".join(f"  - {{name: ask{n:02}, back: say{n:02}}}\n" for n in range(9))


def rows(count, spelling="{}"):
    def side(word, number):
        return Side(None, "", spelling.format(f"{word}{number}"))

    return [Row(n + 1, None, side("ask", n), side("say", n), (), Side(None, "")) for n in range(count)]


def numbers(game):
    """For each piece in print order, the rows whose answer it holds and whose question it asks."""
    return [tuple(int(re.search(r"\d+", text)[0]) for text in piece.texts) for piece in game.pieces]


def assert_one_loop(pieces, count):
    following = dict(pieces)
    assert len(pieces) == count
    visited = [0]
    for _ in range(count):
        visited.append(following[visited[-1]])
    assert visited.pop() == 0
    assert sorted(visited) == list(range(count))


@given(GAMES, st.integers(3, 80), SHUFFLES)
def test_the_pieces_form_one_loop_that_follows_neither_the_list_nor_the_print_order(activity, count, shuffle):
    pieces = numbers(activity.make(rows(count), Settings(shuffle=shuffle)))
    assert_one_loop(pieces, count)
    assert all(asked not in (held, (held + 1) % count) for held, asked in pieces)
    assert all(first[1] != second[0] for first, second in pairwise(pieces))
    if count >= 5:
        assert all(held != (asked + 1) % count for held, asked in pieces)
        assert all(second[1] != first[0] for first, second in pairwise(pieces))


@given(GAMES, st.integers(3, 60), SHUFFLES)
def test_the_key_follows_the_codes_all_the_way_round(activity, count, shuffle):
    game = activity.make(rows(count), Settings(shuffle=shuffle))
    by_code = {f"**{piece.fields['code']}**": piece.fields for piece in game.pieces}
    lines = game.key.sections[-1].parts[-1].rows
    assert sorted(line[0] for line in lines) == sorted(by_code)
    assert len(by_code) == count
    for (code, question, answer, next_code), following in zip(lines, [*lines[1:], lines[0]], strict=True):
        assert by_code[code]["question"] is question
        assert by_code[next_code]["answer"] is answer
        assert answer.text == question.text.replace("ask", "say")
        assert next_code == following[0]


@given(GAMES, st.integers(3, 40), SHUFFLES, st.text("abz é", max_size=5))
def test_the_order_does_not_depend_on_the_words_or_the_class(activity, count, shuffle, extra):
    before = activity.make(rows(count), Settings(shuffle=shuffle))
    after = activity.make(rows(count, extra + "{}"), Settings(students=28, shuffle=shuffle))
    assert numbers(before) == numbers(after)
    assert [piece.id for piece in before.pieces] == [piece.id for piece in after.pieces]


def test_another_shuffle_gives_another_loop_with_the_same_codes():
    games = [loop.make(rows(12), Settings(shuffle=shuffle)) for shuffle in range(5)]
    assert len({frozenset(numbers(game)) for game in games}) == 5
    assert {"".join(piece.fields["code"] for piece in game.pieces) for game in games} == {"ABCDEFGHIJKL"}


@given(st.integers(3, 100), st.integers(1, 100))
def test_sharing_uses_every_card_and_leaves_nobody_out(cards, students):
    advice = loop.sharing(cards, students)[0].split(": ")[1]
    said = [int(number) for number in re.findall(r"\d+", advice)]
    fewer, more = sorted([cards, students])
    assert advice.startswith("give" if students <= cards else "let")
    if len(said) == 1:
        assert said[0] * fewer == more
    else:
        larger_share, how_many, share = said
        assert 0 < how_many < fewer
        assert larger_share == share + 1
        assert larger_share * how_many + share * (fewer - how_many) == more


@pytest.mark.parametrize("kind", ["loop", "dominoes"])
def test_the_printed_pieces_form_the_loop_that_the_printed_key_gives(scratch, kind):
    pdf = scratch.build(f"activity: {kind}\n{WORDS}", name=f"{kind}.pdf")
    [page] = page_texts(pdf)
    printed = re.findall(r"say(\d+).*?ask(\d+).*?\b([A-I])\b", page)
    assert_one_loop([(int(held), int(asked)) for held, asked, _ in printed], 9)
    assert all(first[1] != second[0] for first, second in pairwise(printed))
    holder = {held: code for held, _, code in printed}
    key = text_of(pdf.with_name(f"{kind}-key.pdf"))
    assert "How to play" in key
    assert all(f"{code} ask{asked} say{asked} {holder[asked]}" in key for _, asked, code in printed)


def test_a_loop_has_its_own_words_one_question_mark_and_advice_for_the_class(scratch):
    deck = "activity: loop\nwords: {i_have: Tengo, who_has: ¿Quién tiene}\n" + WORDS.replace("ask00", "'ask00?'")
    pdf = scratch.build(deck, name="loop.pdf", students=7)
    assert len(find(pdf, 0, "Tengo")) == len(find(pdf, 0, "¿Quién tiene")) == text_of(pdf).count("?") == 9
    assert "give 2 cards to 2 students, and 1 card to everyone else" in text_of(pdf.with_name("loop-key.pdf"))


@pytest.mark.parametrize("kind", ["loop", "dominoes"])
@pytest.mark.parametrize(
    ("cards", "code"),
    [
        ("{name: a, back: x}", "too-few-rows"),
        ("{name: a, back: x}, {name: b, back: y}", "too-few-rows"),
        ("{name: a, back: x}, {name: b, back: y}, {name: c, back: x}", "ambiguous-answer"),
        ("{name: a, back: x}, {name: b, back: y}, {name: c}", "missing-answer"),
        ("{name: a, back: x}, {name: b, back: y}, {name: 7 x 8, back: 54}", "wrong-answer"),
    ],
)
def test_a_list_that_would_break_the_loop_is_caught(scratch, kind, cards, code):
    assert codes(scratch.check(f"activity: {kind}\ncards: [{cards}]")) == [code]


@pytest.mark.parametrize("kind", ["loop", "dominoes", "tasks"])
def test_a_much_longer_question_changes_only_its_own_piece(scratch, kind):
    deck = f"activity: {kind}\n{WORDS}"
    scratch.build(deck, name=f"{kind}.pdf", mark_printed=True)
    fixed = deck.replace("ask04", "ask04 in a great many more words than it had before")
    pdf = scratch.build(fixed, name="changed.pdf", changed=True)
    assert re.findall(r"ask\d+", text_of(pdf)) == ["ask04"]


@pytest.mark.parametrize(
    ("theme", "options"),
    [*((theme, {"sets": 2}) for theme in theme_names()), ("fable", {"ink": "low", "large_print": True})],
)
def test_long_texts_pictures_maths_and_choices_fit_in_every_theme(scratch, theme, options):
    deck = """
        activity: loop, dominoes, tasks
        cards:
          - {name: Photosynthesis, back: How green plants use sunlight to make sugar from water and carbon dioxide}
          - {name: "Which animal is this?", icon: 🦊, back: A fox, choices: [A fox, A wolf lost in the woods, A dog]}
          - {name: "Which planet has the shortest year?", back: Mercury, choices: [Mars, Mercury, Venus]}
          - {name: $3/4 + 1/8$, back: $7/8$}
    """
    result = scratch.check(deck, theme=theme, **options)
    assert [problem.message for problem in result.problems if problem.severity != "note"] == []


def test_wide_loop_cards_and_six_choices_fit(scratch):
    deck = """
        activity: loop, tasks
        card_size: business
        cards:
          - {name: "Which animal is this?", icon: 🦊, back: A fox}
          - {name: $3/4 + 1/8$, back: $7/8$}
          - {name: "What is steam?", back: Gas, choices: [Hydrogen and oxygen, Gas, Ice, Air, Oil, Salt]}
    """
    assert [problem.message for problem in scratch.check(deck).problems if problem.severity != "note"] == []
