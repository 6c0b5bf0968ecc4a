"""Whatever is typed, it comes out of the PDF or is reported, and there is never a traceback."""

import io
import json
import tempfile
import unicodedata
import zipfile
from pathlib import Path

import workbooks
from hypothesis import given, settings
from hypothesis import strategies as st
from reading import ROOT, text_of

from generator import build_deck, check_deck
from generator.text.markup import escape

LETTERS = st.characters(codec="utf-8", categories=("L", "N", "P", "S", "Zs"), max_codepoint=0x1F6FF) | st.characters(
    min_codepoint=32, max_codepoint=126
)
SCRAPS = [
    *" \n\t:#-*&!|>{}[]\"'\\,;.0%",
    "{{",
    "}}",
    "{% ",
    "99999",
    "-1",
    "é",
    "漢",
    "\x00",
    "count",
    "like: Food",
    "\n  - ",
]
EDITS = st.lists(st.tuples(st.floats(0, 1), st.integers(0, 12), st.sampled_from(["", *SCRAPS])), min_size=1, max_size=4)
CSV = 'Loot\npile,Name,Qty,Effect,cost\na,Rope,3,"Climb, {cost}.",2\nb,Raft,,Float.,\n,Total,4,,\n'


def mutated(text, edits):
    for place, length, scrap in edits:
        start = int(place * 7919 * 7907) % (len(text) + 1)
        text = text[:start] + scrap + text[start + length :]
    return text


def check_files(files, deck="", **options):
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            (Path(folder) / name).parent.mkdir(exist_ok=True)
            (Path(folder) / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        result = check_deck(Path(folder) / deck, draft=True, **options)
    assert all(problem.hint and problem.file for problem in result.problems)
    assert result.deck.total or not result.ok


def shipped(path):
    return (ROOT / path).read_text(encoding="utf-8")


@settings(max_examples=60)
@given(st.text(LETTERS, min_size=1, max_size=40).filter(str.strip))
def test_any_text_comes_back_out_or_is_reported(text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "deck.yaml"
        path.write_text(f"cards: [{{name: Q, text: {json.dumps(escape(text), ensure_ascii=False)}}}]", encoding="utf-8")
        result = build_deck(path, folder)
        if result.ok:
            printed = unicodedata.normalize("NFKD", text_of(result.files[0].path))
            mirrored = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in text)
            wanted = [
                c
                for c in unicodedata.normalize("NFKD", text)
                if not c.isspace() and not (mirrored and unicodedata.mirrored(c))
            ]
            assert all(printed.count(letter) >= wanted.count(letter) for letter in wanted)
        else:
            assert {problem.code for problem in result.problems} & {"missing-character", "text-overflow"}


@given(EDITS)
def test_mutated_decks(edits):
    check_files({"deck.yaml": mutated(shipped("decks/the-road/deck.yaml"), edits)})


@settings(max_examples=60)
@given(EDITS)
def test_mutated_templates(edits):
    deck = "template: item\ncards: [{name: A, icon: key, text: Hi, cost: 1}]"
    template = shipped("templates/base.yaml") + "front: {part: illustrated}"
    check_files({"deck.yaml": deck, "templates/item.yaml": mutated(template, edits)}, backs="duplex")


@settings(max_examples=30)
@given(EDITS)
def test_mutated_rulebooks(edits):
    rulebook = mutated(shipped("decks/the-road/rulebook.md"), edits)
    check_files({"deck.yaml": shipped("decks/the-road/deck.yaml"), "rulebook.md": rulebook}, only="rulebook")


@given(EDITS, st.sampled_from(["csv", "xlsx", "ods"]))
def test_mutated_spreadsheets(edits, kind):
    content = mutated(CSV, edits)
    if kind != "csv":
        original = zipfile.ZipFile(
            io.BytesIO(getattr(workbooks, kind)({"S": [row.split(",") for row in CSV.split("\n")]}))
        )
        with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
            for name in original.namelist():
                text = original.read(name).decode()
                archive.writestr(name, mutated(text, edits) if name.endswith(("sheet1.xml", "content.xml")) else text)
        content = data.getvalue()
    check_files({f"cards.{kind}": content}, f"cards.{kind}")
