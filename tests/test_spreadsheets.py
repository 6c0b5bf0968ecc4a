import csv
import datetime
import io
import os
import zipfile

import pytest
import workbooks
import xlwt
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from reading import ROOT, codes, page_texts, run, text_of

from generator import build_deck, check_deck
from generator.source.spreadsheets.numbers import as_shown

CLEAN = [("Rope", 3, {"text": "Climb, café.\nRest.", "code": "001"}), ("Raft", 1, {})]
CSV = 'name,count,text,code\nRope,3,"Climb, café.\nRest.",001\nRaft,,,\n'


def cards(result):
    return [(card.name, card.count, card.fields) for _, card in result.deck.cards()]


def check(scratch, content, name="cards.csv"):
    return check_deck(scratch.write(content if isinstance(content, bytes) else content.encode(), name))


@pytest.mark.parametrize(
    "content",
    [
        CSV.encode("utf-8-sig"),
        CSV.encode("utf-16"),
        CSV.encode("utf-16-le"),
        CSV.encode("cp1252"),
        CSV.replace("\n", "\r\n"),
        CSV.replace("\n", "\r"),
        'sep=;\nname;count;text;code\nRope;3,0;"Climb, café.\nRest.";001\nRaft',
        'name\tcount\ttext\tcode\nRope\t3.0\t"Climb, café.\nRest."\t001\nRaft',
        'My cards\n\n, TITLE ,,Qty\u00a0,Effect,Code\n,\u00a0Rope ,,x3, "Climb, café.\nRest." ,001\n'
        ",,,,,\n,Raft\n,Total,,4",
        'Card,@count,Description,code\nRope,2,"Climb, café.\nRest.",001\nRaft\nRope,,"Climb, café.\nRest.","=""001"""',
    ],
)
def test_untidy_csv_gives_the_same_cards(scratch, content):
    result = check(scratch, content)
    assert cards(result) == CLEAN
    assert {problem.severity for problem in result.problems} <= {"note"}


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_workbooks_give_the_same_cards_and_sheets_become_piles(scratch, kind):
    rows = [
        ["Loot"],
        [],
        [None, "Name", "Copies", "Text", "Code"],
        [None, "Rope", 3.0, "Climb, café.\nRest.", (1, "000", "001")],
    ]
    sheets = {"Items": [*rows, [None, "Raft"]], "Big Events": [["name"], ["Storm"]], "Notes": [["Ask Room 12"]]}
    result = check(scratch, getattr(workbooks, kind)(sheets), f"cards.{kind}")
    assert cards(result) == [*CLEAN, ("Storm", 1, {})]
    assert [(pile.id, pile.title) for pile in result.deck.piles] == [("items", "Items"), ("big events", "Big Events")]
    assert [problem.code for problem in result.problems if problem.severity != "note"] == ["not-printed"]


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_dates_and_errors_are_reported_by_sheet_and_cell(scratch, kind):
    rows = [["name", "range"], ["Bow", (datetime.date(2026, 1, 2), "d-mmm", "2-Jan")], ["Axe", "#REF!"]]
    result = check(scratch, getattr(workbooks, kind)({"Items": rows}), f"cards.{kind}")
    assert [(p.code, p.cell, p.line) for p in result.problems] == [
        ("date-cell", "Items!B2", 2),
        ("bad-cell", "Items!B3", 3),
    ]


def test_a_formula_without_a_value_and_merged_cells(scratch):
    rows = [["name", "type", "count"], ["Bow", "Weapon", "=1+1"], ["Axe"]]
    result = check(scratch, workbooks.xlsx({"S": rows}, lambda book: book["S"].merge_cells("B2:B3")), "cards.xlsx")
    assert [(p.code, p.cell) for p in result.problems] == [("bad-cell", "S!C2")]
    assert [card.type for _, card in result.deck.cards()] == ["Weapon", "Weapon"]


@pytest.mark.parametrize(
    ("number", "number_format", "shown"),
    [(0.1 + 0.2, "General", "0.3"), (0.5, "0%", "50%"), (2, "+0;-0", "+2"), (-2, "+0;-0", "-2"),
     (1.5, "# ?/?", "1 1/2"),
     (1234.5, '"$"#,##0.00', "$1,234.50"), (2.5, "0", "3"), (3, "0.00E+00", None), (3, "0.00\\ [$€-407]", "3.00 €")],
)  # fmt: skip
def test_numbers_print_as_their_cells_show_them(number, number_format, shown):
    assert as_shown(number, number_format) == shown


@pytest.mark.parametrize(
    ("content", "severity", "code", "cell"),
    [
        ("name,count\nRope,3\nTotal,4", "error", "wrong-total", "B3"),
        ("name,count\nRope,3\nTotal,3\nRaft,1", "error", "bad-cell", "B3"),
        ("name,count\nRope,two", "error", "bad-count", "B2"),
        ("name,qty,copies\nRope,1,2", "error", "ambiguous-column", "C1"),
        ("name,text,Text\nRope,a,b", "error", "duplicate-key", "C1"),
        ("name,text\nRope,Climb, then rest", "error", "bad-cell", "C2"),
        ('name,text\nRope,"Climb\nRaft,Float', "error", "bad-sheet", "A2"),
        ("name,range\nBow,02-Jan", "warning", "date-cell", "B2"),
        ("Perro,Dog\nGato,Cat", "warning", "columns", "A1"),
        ("name,cuont\nRope,2\nRaft,3", "warning", "near-miss", "B2"),
        ("name\nПривет".encode("cp1251"), "error", "encoding", None),
        (b"PK\x03\x04 broken", "error", "bad-sheet", None),
    ],
)
def test_an_ambiguous_sheet_names_the_cause_and_the_cell(scratch, content, severity, code, cell):
    problems = [(p.severity, p.code, p.cell) for p in check(scratch, content).problems if p.severity != "note"]
    assert problems == [(severity, code, cell)]


def test_the_stronger_heading_wins_and_a_note_says_so(scratch):
    result = check(scratch, "Title,Description,Effect\nRope,Frayed.,Climb.")
    assert cards(result) == [("Rope", 1, {"description": "Frayed.", "text": "Climb."})]
    assert result.problems[0].message == 'took "Title" as name and "Effect" as text (not "Description")'


def test_flashcards_unquoted_tsv_and_a_sheet_without_names(scratch):
    assert cards(check(scratch, 'Term\tDefinition\n"Hi" there\thola', "a.tsv")) == [('"Hi" there', 1, {"back": "hola"})]
    build_deck(scratch.write("text,HP\nRun.,3", "b.csv"), scratch.out)
    assert "HP 3 Run." in text_of(scratch.out / "b/cards.pdf")


def test_a_deck_chooses_sheets_columns_and_rows(scratch):
    scratch.write(
        workbooks.xlsx({"A": [["name"], ["No"]], "B": [["Titel", "Anzahl"], ["Seil", 2]], "c": [["name"], ["C"]]}),
        "x.xlsx",
    )
    scratch.write("pile,name\nD,Dog\ne,Eel", "y.csv")
    result = scratch.check("""
        piles:
          b: {cards: {file: x.xlsx, sheet: B, columns: {name: Titel, count: anzahl}}}
          c: x.xlsx
          d: y.csv
    """)
    assert [(name, count) for name, count, _ in cards(result)] == [("Seil", 2), ("C", 1), ("Dog", 1)]
    assert [(problem.code, problem.cell) for problem in result.problems] == [("unknown-pile", "A3")]
    assert [pile.id for pile in scratch.check("cards: {file: x.xlsx, sheets: [c, A]}").deck.piles] == ["c", "a"]


@pytest.mark.parametrize("deck", ["the-road", "national-catastrophe", "spanish-flashcards"])
def test_csv_export_builds_the_same_cards(tmp_path, deck):
    assert run("export", ROOT / "decks" / deck, "--to", "csv", "-o", tmp_path).exit_code == 0
    original, again = (build_deck(path, tmp_path / "out") for path in (ROOT / "decks" / deck, tmp_path / deck / "csv"))
    assert not again.problems
    assert [page_texts(file.path) for file in again.files] == [page_texts(file.path) for file in original.files]


def test_text_like_a_formula_stays_text_and_comes_back(scratch):
    before = scratch.check("""cards: [{name: "=1+1", text: "@all", a: +2, b: "-x", c: "'=y", answer: z}]""")
    run("export", scratch.folder, "--to", "csv", "-o", scratch.out)
    path = scratch.out / "game/csv/cards.csv"
    assert not [
        cell for row in csv.reader(io.StringIO(path.read_text("utf-8-sig"))) for cell in row if cell[:1] in set("=+-@")
    ]
    assert cards(check_deck(path)) == cards(before)


def test_new_can_start_a_spreadsheet(tmp_path):
    assert run("new", tmp_path / "cell-wars", "--spreadsheet").exit_code == 0
    result = check_deck(tmp_path / "cell-wars")
    assert (result.problems, result.deck.title, result.deck.total) == ((), "Cell Wars", 9)


def test_limits_of_spreadsheets(scratch):
    with zipfile.ZipFile(bomb := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("content.xml", bytes(200_000_001))
    far = workbooks.xlsx({"S": [["name"], ["A"]]}, lambda book: book["S"].cell(1_048_576, 16_384, "x"))
    rows = "name\n" + "".join(f"c{n}\n" for n in range(25_001))
    for content, name in ((bomb.getvalue(), "a.ods"), (far, "b.xlsx"), (rows, "c.csv"), (bytes(20_000_001), "d.xls")):
        assert codes(check(scratch, content, name)) == ["limit"]


@pytest.mark.parametrize("text", ["name,count\nOld\u00a0Rope,４\n", "```csv\nname,count\nOld Rope,4E+00\n```\n"])
def test_what_copying_and_pasting_leaves_behind(scratch, text):
    result = check_deck(scratch.write(text, "cards.csv"))
    assert [(card.name, card.count) for _, card in result.deck.cards()] == [("Old Rope", 4)] and not result.problems


@pytest.mark.parametrize("character", ["\x00", "\x1b", "\x9b"])
def test_control_characters_are_named(scratch, character):
    scratch.write(f"name,text\nRope,A{character}B and more words\n", "cards.csv")
    scratch.write(f"Some{character}thing to read here", "rulebook.md")
    assert codes(scratch.check("cards: cards.csv")) == ["control-character"] * 2


@pytest.mark.parametrize(
    ("text", "total", "warnings"),
    [("Name,How many?\nA,3\nB,2", 5, 0), ("Name,# of cards\nA,3\nB,2", 5, 0), ("Name,Number\nA,3\nB,2", 2, 1),
     ("#,Name\n1,A\n2,B", 2, 0), ("name,count\nTOOLS,\nA,2\nB,2", 5, 1)],
)  # fmt: skip
def test_counts_are_never_silently_missed(scratch, text, total, warnings):
    result = check_deck(scratch.write(text, "cards.csv"))
    assert (result.deck.total, result.count("warning")) == (total, warnings)


def formatted_runs(kind):
    """10 with a raised 7, CO with a lowered 2, and 2 with a raised nd."""
    pairs = [("10", "7", 1), (" CO", "2", 2), (" 2", "nd", 1)]
    if kind == "xlsx":
        fonts = {1: InlineFont(vertAlign="superscript", sz=9), 2: InlineFont(vertAlign="subscript")}
        text = CellRichText([part for plain, small, way in pairs for part in (plain, TextBlock(fonts[way], small))])
        return workbooks.xlsx({"S": [["name"], [text]]})
    if kind == "xls":
        sheet = (book := xlwt.Workbook()).add_sheet("S")
        sheet.write(0, 0, "name")
        fonts = [xlwt.easyfont(f"escapement {way}") for way in ("none", "superscript", "subscript")]
        sheet.write_rich_text(1, 0, [part for a, b, way in pairs for part in ((a, fonts[0]), (b, fonts[way]))])
        book.save(data := io.BytesIO())
        return data.getvalue()
    xml = zipfile.ZipFile(io.BytesIO(workbooks.ods({"S": [["name"], ["HERE"]]}))).read("content.xml").decode()
    styles = "".join(
        f'<s:style xmlns:s="urn:oasis:names:tc:opendocument:xmlns:style:1.0" s:name="T{way}">'
        f'<s:text-properties s:text-position="{position} 58%"/></s:style>'
        for way, position in ((1, "super"), (2, "-33%"))
    )
    spans = "".join(f'{a}<text:span text:style-name="T{way}">{b}</text:span>' for a, b, way in pairs)
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr("content.xml", xml.replace("<table:table ", f"{styles}<table:table ").replace("HERE", spans))
    return data.getvalue()


@pytest.mark.parametrize("kind", ["xlsx", "xls", "ods"])
def test_superscripts_and_subscripts_stay_or_are_named(scratch, kind):
    result = check_deck(scratch.write(formatted_runs(kind), f"cards.{kind}"))
    assert result.deck.piles[0].cards[0].name == "10⁷ CO₂ 2nd"
    assert [(problem.severity, problem.message[:4]) for problem in result.problems] == [("warning", '"nd"')]


def test_a_workbook_that_was_changed_after_its_csv_is_pointed_out(scratch):
    os.utime(scratch.write("name\nA", "cards.csv"), (0, 0))
    scratch.write(workbooks.xlsx({"S": [["name"], ["B"]]}), "cards.xlsx")
    assert codes(scratch.check("cards: cards.csv")) == ["not-printed"]
