import pytest
from reading import ROOT, codes, run

from generator import check_deck


def deck(line):
    return f"cards:\n  - name: Rope\n    {line}\n  - name: Raft\n"


@pytest.mark.parametrize(
    "text",
    ["Roll 1: you die", "You are #1 now", "#1 fan", "Choose:", "*Run* now", "**Bold** start", "{icon:heart} Heal",
     "{count}", "[Action] Run", "[Action]", "&more to come", "& more", "> 5 wins", "- 2 HP", '"Run!" she said',
     "'Tis 'fine' now", "!important thing", "@home", "% of luck", "It's 1: \"go\""],
)  # fmt: skip
def test_text_that_yaml_would_misread_is_taken_as_typed_and_can_be_fixed(scratch, text):
    result = scratch.check(deck(f"text: {text}"))
    assert [(p.severity, p.code, p.line) for p in result.problems] == [("warning", "needs-quotes", 3)]
    run("check", scratch.folder, "--fix")
    fixed = scratch.check()
    assert not fixed.problems
    assert result.deck.piles[0].cards[0].fields == fixed.deck.piles[0].cards[0].fields == {"text": text}


@pytest.mark.parametrize(
    ("source", "found"),
    [
        ("cards:\n\t- name: Rope\n\t  count: 2\n\t- name: Raft\n", {"indent"}),
        ("cards:\n  - name: Rope\n\tcount: 2\n  - name: Raft\n", {"indent"}),
        ("cards:\n\u00a0 - name: Rope\n\u00a0\u00a0\u00a0 count: 2\n  - name: Raft\n", {"indent"}),
        ("cards:\n  - name: Rope\n     count: 2\n  - name: Raft\n", {"indent"}),
        ("cards:\n  - name: Rope\n   count: 2\n  - name: Raft\n", {"indent"}),
        ("cards:\n  - name: Rope\n  count: 2\n  - name: Raft\n", {"indent"}),
        ("cards:\n  - name: Rope\n    count: 2\n   - name: Raft\n", {"indent"}),
        ("cards:\n  - name:Rope\n    count:2\n  -name: Raft\n", {"missing-space"}),
        (deck("count: “2”"), {"curly-quotes"}),
        ("Cards:\n  - Name: Rope\n    COUNT: 2\n  - name: Raft\n", set()),
        (deck("count: 2 #how many").encode("utf-16"), set()),
        (deck("count: 2  # café").encode("cp1252"), {"encoding"}),
    ],
)
def test_untidy_files_give_the_same_cards(scratch, source, found):
    result = scratch.check(source)
    assert (result.ok, set(codes(result))) == (True, found)
    assert [(card.name, card.count, card.fields) for _, card in result.deck.cards()] == [
        ("Rope", 2, {}),
        ("Raft", 1, {}),
    ]


def test_colours_and_windows_paths(scratch):
    result = scratch.check(
        "types:\n  A:\n    color: #ff0000\n  B: {color: #0f0, icon: key}\n" + deck('image: "art\\new.png"')
    )
    assert [str(look.color) for look in result.deck.types.values()] == ["#ff0000", "#00ff00"]
    assert result.deck.piles[0].cards[0].fields == {"image": "art\\new.png"}


@pytest.mark.parametrize(
    ("source", "severity", "code", "line"),
    [
        (deck("text: Draw # of cards"), "warning", "needs-quotes", 3),
        (deck("text: “Run”"), "warning", "curly-quotes", 3),
        (deck('text: "Run'), "error", "needs-quotes", 3),
        (deck('text: "Run') + '    text: "Float"\n', "error", "needs-quotes", 3),
        (deck("text: Pick\n      - one\n      - two"), "warning", "indent", 4),
        ("cards:\n  - {name: Rope, text: Climb, then rest}", "error", "needs-quotes", 2),
        ("cards:\n  - Rope: 4", "warning", "empty-card", 2),
        ("cards:\n  - name: Rope\ncount: 2", "error", "unknown-key", 3),
        ("{\\rtf1\\ansi cards:}", "error", "not-plain-text", None),
    ],
)
def test_a_typo_with_two_meanings_is_named_and_left_alone(scratch, source, severity, code, line):
    path = scratch.write(source.encode())
    assert [(p.severity, p.code, p.line) for p in scratch.check().problems] == [(severity, code, line)]
    run("check", scratch.folder, "--fix")
    assert path.read_bytes() == source.encode()


def test_proper_yaml_is_left_alone(scratch):
    result = scratch.check("""
        values: &shared {a: 1}
        cards:
          - &rope
            name: Rope   # a note: with a colon
            text: |
              name:Rope and Roll 1: you die
              * #1
            flavor: "one: two
              three"
          - <<: *rope
            name: &other Raft
            tags: [a,
              b]
            link: http://x.test/#1
          - {name: Oar,
             text: *other}
    """)
    assert not result.problems
    assert [card.fields["text"][:9] for _, card in result.deck.cards()] == ["name:Rope", "name:Rope", "Raft"]
    assert not any(check_deck(path).problems for path in (ROOT / "decks").iterdir())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_fix_shows_its_changes_keeps_a_backup_and_touches_no_other_byte(scratch, encoding):
    before = "# café  \r\ncards:\n  - name:Rope\r\n    text: Roll 1: you die  # sad\r\n\r\n  - Raft"
    path = scratch.write(before.encode(encoding), "deck.yaml.txt")
    older = scratch.write("older", "deck.yaml.txt.bak")
    result = run("check", scratch.folder, "--fix", "--strict")
    after = before.replace("name:R", "name: R").replace("Roll 1: you die", '"Roll 1: you die"')
    assert (result.exit_code, path.read_bytes()) == (0, after.encode(encoding))
    assert ((scratch.folder / "deck.yaml.txt.2.bak").read_bytes(), older.read_text()) == (
        before.encode(encoding),
        "older",
    )
    assert "3 -   - name:Rope" in result.stderr and "3 +   - name: Rope" in result.stderr
