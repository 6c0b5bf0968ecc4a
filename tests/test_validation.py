import pytest
from reading import assert_problems, codes, run, text_of

from generator import load_deck


def test_every_mistake_is_found_in_one_run(scratch):
    source = """
        title: Typos
        plyers: 2-4              # error: unknown-key
        card_size: pokr          # error: bad-size
        types:
          Tool: {color: blu}     # error: bad-color
        piles:
          main:
            cards:
              - name: A
                count: two       # error: bad-count
              - name: B
                count: -1        # error: bad-count
              - name: C
                count: 2.5       # error: bad-count
                text: one
                text: two        # error: duplicate-key
              - name: D
                cuont: 3         # warning: near-miss
                icon: swrod      # error: unknown-icon
                type: Toool      # warning: near-miss
              - name: D          # warning: same-name
                image: cat.png   # error: missing-file
                text: Use {pwer}  # warning: unknown-placeholder
              - name: E
                template: itme   # error: unknown-template
              - like: Zebra      # error: unknown-card
                name: F
              - name: G
              - name: G          # note: repeated-card
              - count: 2         # error: empty-card
              - name: H
                text: [a, b]     # error: wrong-kind
          more:
            cards: gone.yaml     # error: missing-file
    """
    assert_problems(scratch.check(source), source)


@pytest.mark.parametrize(
    ("source", "meant"),
    [
        ("titel: X\ncards: [Rope]", "title"),
        ("cards: [{name: Rope, cuont: 2}]", "count"),
        ("cards: [{name: Rope, qty: 2}]", "count"),
        ("cards: [{name: Rope, icon: crossed-sords}]", "crossed-swords"),
        ("cards: [{name: Rope, text: '{icon:bicep}'}]", "biceps"),
        ("template: flashcrad\ncards: [Rope]", "flashcard"),
        ("players: 2\ndeal: {itmes: 1}\npiles: {items: [Rope, Raft]}", "items"),
        ("cards: [Rope]\nchecks: ['count(\"Roep\") == 1']", "Rope"),
        ("cards: [Rope, {like: Ropes, name: B}]", "Rope"),
        ("cards: [{name: Rope, power: 1, text: '{powre}'}]", "power"),
    ],
)
def test_did_you_mean(scratch, source, meant):
    (problem,) = scratch.check(source).problems
    assert f'did you mean "{meant}"?' in problem.hint


def test_ordinary_fields_and_declared_ones_get_no_warning(scratch):
    assert not scratch.check("fields: [cuont]\ncards: [{name: A, cost: 1, life: 2, time: 3, cuont: 4}]").problems


def test_values_print_as_typed_and_count_as_numbers(scratch):
    pdf = scratch.build("""
        values: {limit: 010}
        cards:
          - {name: No, a: 010, b: "1:30", c: +2, d: 1.50, text: "{a} {b} {c} {d} {limit} {name}"}
        checks: [values.limit == 10, count(c=2) == 1, count(a="010") == 1, values.limit + 1 > 10]
    """)
    assert "010 1:30 +2 1.50 010 No" in text_of(pdf)


def test_a_field_wins_over_a_value_and_text_is_never_run(scratch):
    pdf = scratch.build("""
        values: {n: 1, m: 5}
        cards: [{name: A, n: 2, text: '{n}-{m} \\{n} {{ 7*7 }} <b>x</b> &amp;'}]
    """)
    assert "2-5 {n} {{ 7*7 }} <b>x</b> &amp;" in text_of(pdf)


def test_like_takes_every_field_but_the_count(scratch):
    scratch.write("piles: {a: [{name: Food, count: 9, text: Eat., heal: 1}], b: [{like: Food, heal: 2}]}")
    (card,) = load_deck(scratch.folder).piles[1].cards
    assert (card.name, card.count, card.fields) == ("Food", 1, {"like": "Food", "heal": "2", "text": "Eat."})


def test_identical_entries_are_copies_and_different_ones_are_kept(scratch):
    scratch.write("- {name: A, count: 2}\n- {name: A, count: 3}\n- {name: A, text: other}")
    cards = load_deck(scratch.folder).piles[0].cards
    assert [(card.id, card.count) for card in cards] == [("A", 5), ("A #2", 1)]


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("", "no-cards"),
        ("cards: []", "no-cards"),
        ("cards: [{name: A, count: 0}]", "no-cards"),
        ("just words", "wrong-kind"),
        ("cards: [A]\npiles: {b: [B]}", "cards-and-piles"),
        ("format: 2\nfuture: yes", "newer-format"),
        ("cards: [A\n", "yaml-syntax"),
        ("cards: [A]\n---\ncards: [B]", "yaml-syntax"),
        ("cards: [A\x07]", "control-character"),
        ("cards: [{name: A, like: B}, {name: B, like: A}]", "bad-like"),
        ("players: 6-2\ncards: [A]", "bad-value"),
        ("card_size: 500x500mm\ncards: [A]", "card-too-large"),
        ("print: {bleed: 3}\ncards: [A]", "bad-length"),
    ],
)
def test_broken_decks_get_one_clear_error(scratch, source, code):
    assert codes(scratch.check(source)) == [code]


def test_a_problem_reads_like_a_compilers(scratch):
    scratch.write("piles:\n  scavenge:\n    total: 52\n    cards: [{name: Food, count: 50}, Gun]")
    result = run("check", scratch.folder)
    assert result.stderr.splitlines()[:6] == [
        "error: the scavenge pile should have 52 cards, but its counts add up to 51 [wrong-total]",
        f"  {scratch.folder / 'deck.yaml'}:3:12",
        "  3 |     total: 52",
        "    |            ^^",
        "  Food 50 + Gun 1 = 51",
        "  hint: add 1 card, or change the total to 51",
    ]


def test_combine_on_a_card_is_pointed_out(scratch):
    result = scratch.check("cards:\n  - name: Card\n    combine: {rank: [1, 2]}")
    assert [(problem.code, problem.line) for problem in result.problems] == [("unused-combine", 3)]


def test_an_emoji_given_as_an_image_is_sent_to_icon(scratch):
    (problem,) = scratch.check("cards: [{name: Dog, image: 🐕}]").problems
    assert "write icon:" in problem.hint
