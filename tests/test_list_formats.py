"""Typed lists, Anki's export, JSON, Markdown and Word all become a sheet."""

import io
import json
import zipfile
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator import check_deck
from generator.diagnostics import Fault, Problems, Source
from generator.source.files import Files
from generator.source.lists.styled import StyledText, runs_as_markup
from generator.source.lists.text_files import read_text
from generator.source.lists.word import read_word
from generator.source.reading import Reading
from generator.source.spreadsheets import read_sheets
from generator.text.markup import plain_text
from generator.text.markup_typos import markup_typos

PETS = [["cat", "gato"], ["dog", "perro"], ["fish", "pez"]]
ASKED = [["question", "answer"], ["Who?", "Me"], ["When?", "Now"]]
QUIZ = [
    ["question", "choice A", "choice B", "choice C", "answer"],
    ["Which is red?", "Mars", "Venus", "Earth", "A"],
    ["Which is wet?", "Sun", "Moon", "Earth", "C"],
]


def read(text, name="list.txt", **reading):
    (sheet,) = read_text(Source(name, text), Reading(**reading))
    return sheet


def table(sheet):
    return [[row.get(column, "") for column in range(1, max(row) + 1)] for row in sheet.rows.values()]


def warnings(sheet):
    return [(each.fault.code, each.at.line) for each in sheet.remarks if each.severity != "note"]


@pytest.mark.parametrize(
    "text",
    [
        "cat—gato\ndog – perro\nfish- pez",
        "cat = gato\ndog => perro\nfish = pez",
        "1 - cat - gato\n2 - dog - perro\n3 - fish - pez",
        "Pets\ncat,gato;dog,perro;fish,pez",
        "```\n#separator:tab\ncat;gato\ndog;perro\nfish;pez\n```",
        "cat-gato\ndog-perro\nfish-pez",
        "cat,gato;dog,perro;fish,pez",
        "cat\tgato;dog\tperro;fish\tpez;",
        "cat::gato##\ndog::perro##\nfish::pez##\n",
        "cat<SEP>gato\n\ndog<SEP>perro\n\nfish<SEP>pez",
        "cat     gato\ndog     perro\nfish    pez",
        "cat\t\tgato\ndog\t\tperro\nfish\tpez",
        "Unit 3: Pets\n\ncat: gato\ndog: perro\nfish: pez",
        "Pets - week 2\n1) cat - gato\n2) dog: perro\n3) fish - pez",
        "Name: ______\na. cat = gato\nb. dog = perro\nc. fish = pez",
        "Here are your cards:\n\n- **cat:** gato\n- **dog**: perro\n- **fish: **pez",
        "**1. cat** - gato\n**2. dog** - perro\n**3. fish** - pez",
        "1.\tcat\tgato\n2.\tdog\tperro\n3.\tfish\tpez",
        "cat\ngato\n\ndog\nperro\n\nfish\npez\n",
        "1. cat\n   gato\n2. dog\n   perro\n3. fish\n   pez",
        "- cat\n  - gato\n- dog\n  - perro\n- fish\n  - pez",
        "# Pets\n## cat\n\ngato\n## dog\nperro\n## fish\npez",
        '"cat","gato"\n"dog","perro"\n"fish","pez"',
        '```json\n{"cat": "gato", "dog": "perro", "fish": "pez",}\n```',
        '[["cat", "gato"], ["dog", "perro"], ["fish", "pez"]]',
        '[{"cat": "gato"}, {"dog": "perro"}, {"fish": "pez"}]',
        '{"title": "Pets", "cards": {"cat": "gato", "dog": "perro", "fish": "pez"}}',
        '{"furry": {"cat": "gato", "dog": "perro"}, "wet": {"fish": "pez"}}',
        "| | |\n|-|-|\n| cat | gato |\n| **dog** | perro |\n|fish|[pez](x.html)|",
        "#separator:Semicolon\n#deck column:1\n#tags column:4\nP;cat;gato;a b\nP;dog;perro;\nP;fish;pez;",
        'cat\t"cat\n\n<hr id=answer>\n\ngato"\ndog\t<style>b{}</style>dog<br>perro\nfish\t<div>pez</div>',
    ],
)
def test_each_style_gives_the_same_cards(text):
    sheet = read(text)
    assert table(sheet) == PETS
    assert not warnings(sheet)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("x-ray - a photo - of bones\n1914–1918 - a war", [["x-ray", "a photo - of bones"], ["1914–1918", "a war"]]),
        ("5 - 3 = 2\n9 - 1 = 8", [["5 - 3", "2"], ["9 - 1", "8"]]),
        ("speed: v = d/t\nforce: F = ma", [["speed", "v = d/t"], ["force", "F = ma"]]),
        ("3:15 - quarter past\n3.5 - a half", [["3:15", "quarter past"], ["3.5", "a half"]]),
        ("big,large, huge\nsmall,tiny", [["big", "large, huge"], ["small", "tiny"]]),
        ("go - ir; andar\nbe - ser; estar", [["go", "ir; andar"], ["be", "ser; estar"]]),
        ("E. coli - a germ\nT. rex - a hunter", [["E. coli", "a germ"], ["T. rex", "a hunter"]]),
        ("Hop\nWell, sing.\nt-shirt\nClap", [["Hop"], ["Well, sing."], ["t-shirt"], ["Clap"]]),
        ("Moves\n1. Hop\n2. Clap", [["Hop"], ["Clap"]]),
        ("ice\nsolid: water\n" * 4, [["ice", "solid: water"]] * 4),
        ("if-a, b\n" * 3 + "in-c", [["if", "a, b"]] * 3 + [["in", "c"]]),
        ("1 - one\n2 - two", [["1", "one"], ["2", "two"]]),
        ("What is 5 - 3? - 2\nWho? - Me", [["What is 5 - 3?", "2"], ["Who?", "Me"]]),
        ("ebb (v.) to fall\nwan (adj.) pale", [["ebb", "(v.) to fall"], ["wan", "(adj.) pale"]]),
        ("猫 cat\n犬 dog", [["猫", "cat"], ["犬", "dog"]]),
        ("cat\tgato\ndog\t\n\tpez", [["cat", "gato"], ["dog"], ["", "pez"]]),
        ("Who? Me\nWhen? Now", ASKED[1:]),
        ("Who?\nMe\nWhen?\nNow", ASKED[1:]),
        ("Q: Who?\nA: Me\nQ: When?\nA: Now", ASKED),
        ("Q. Who?\nA. Me\n\nQ. When?\nA. Now", ASKED),
        ("1. Q: Who? A: Me\n2. Q: When? A: Now", ASKED),
        ("Card 1\n**Front:** Who?\n**Back:** Me\n---\nCard 2\n**Front**: When?\n**Back**:\nNow", ASKED),
        ("1. Who?\n2. When?\n\nAnswer key\n1. Me\n2. Now", ASKED),
        ("Which is red?\nA. Mars\nB. Venus\nC. Earth\nANSWER: A\nWhich is wet?\nA) Sun B) Moon C) Earth\nA: C", QUIZ),
        ("1. Which is red?\na) **Mars**\nb) Venus\nc) Earth\n2. Which is wet?\na) Sun\nb) Moon\nc) Earth ✓", QUIZ),
        ("go\twent\tgone\nbe\t\tbeen", [["go", "went", "gone"], ["be", "", "been"]]),
        ("colors\t- red\n- blue\nsky\tup", [["colors", "- red\n- blue"], ["sky", "up"]]),
    ],
)  # fmt: skip
def test_a_typed_list_is_split_where_its_owner_meant(text, expected):
    sheet = read(text)
    assert table(sheet) == expected
    assert not warnings(sheet)


def test_lines_that_do_not_fit_are_one_warning():
    sheet = read("Pets\n\n" + "cat - gato\n" * 7 + "\nsee page 4\n\ndog - perro\n\nask Sam")
    assert sheet.title == "Pets"
    assert warnings(sheet) == [("not-printed", 11)]
    assert sheet.remarks[-1].fault.detail == "2 lines: 11, 15."


def test_a_numbered_line_with_no_back_is_still_a_card():
    assert table(read("1. cat - gato\n2. dog -\n3. fish - pez")) == [PETS[0], ["dog"], PETS[2]]


def test_the_separators_can_be_chosen():
    assert table(read("a-b is c\nd-e is f", separator=" is ")) == [["a-b", "c"], ["d-e", "f"]]
    assert table(read("a:b\nc\n\nd:e", separator="colon", card_separator=r"\n\n")) == [["a", "b\nc"], ["d", "e"]]
    sheet = read("a,b;c\nd,e;f", "list.csv", separator=";")
    assert table(sheet) == [["a,b", "c"], ["d,e", "f"]]


@pytest.mark.parametrize(
    ("name", "text", "line", "column"),
    [
        ("a.txt", "Pets\r\n\r\n1. cat - gato\r\n2. dog -  perro", 4, 11),
        ("a.json", '[{"a": "cat", "b": "gato"},\n {"a": "dog", "b": "perro"}]', 2, 20),
        ("a.md", "a|b\n-|-\ncat|gato\ndog | perro", 4, 7),
        ("a.txt", '#html:true\ncat\t"ga\nto"\ndog\tperro', 4, 5),
    ],
)
def test_a_cell_knows_where_it_was_typed(name, text, line, column):
    sheet = read(text, name)
    at = sheet.scalar(max(sheet.rows), 2).position
    assert (at.line, at.column) == (line, column)
    assert "perro" in at.source.excerpt(at)[0]


def test_a_comma_in_a_sentence_does_not_split_one_column():
    rows = ["text", "Hop twice.", "If it rains, clap.", "Sing."]
    assert table(read("\n".join(rows), "a.csv")) == [[row] for row in rows]


def test_bulleted_lines_in_a_tsv_belong_to_the_cell_above():
    sheet = read("Term\tDefinition\ncolors\t- red\n- blue\nsky\tup\n", "a.tsv")
    assert table(sheet)[1:] == [["colors", "- red\n- blue"], ["sky", "up"]]


def test_ankis_html_becomes_markup():
    sheet = read(
        "#separator:tab\n#html:true\n#guid column:1\n#columns:id\tWord\tMeaning\n"
        'x\tH<sub>2</sub>O[sound:a.mp3]\t"<b>wet </b>&amp; <i>""cold""</i><ul><li>2*3</li><li>x<y</li></ul>"\n'
        'y\tice<img src="ice.png">\t{solid}\n'
    )
    assert table(sheet) == [
        ["Word", "Meaning"],
        ["H₂O", '**wet** & *"cold"*\n- 2\\*3\n- x<y'],
        ["ice", r"\{solid\}"],
    ]
    assert sheet.has_headings
    assert warnings(sheet) == [("not-printed", 5)]


def test_a_cloze_gives_a_card_for_each_number():
    sheet = read("#html:false\n{{c1::Rome}} is in {{c2::Italy::country}}\t\ncat\tcat food")
    assert table(sheet) == [["_____ is in Italy", "Rome"], ["Rome is in _____ (country)", "Italy"], ["cat", "cat food"]]


@pytest.mark.parametrize(
    "text",
    [
        '{"title": "Quiz", "v": 2, "data": {"cards": [A, B]}}',
        "A\nB\n",
        '{"1": A, "2": B}',
        '[{"name": "One", "cards": [A]}, {"name": "Two", "cards": [B]}]',
        '{"question": ["Who?", "When?"], "answer": ["Me", "Now"]}',
    ],
)
def test_json_records_are_found_at_any_depth(text):
    text = text.replace("A", '{"question": "Who?", "answer": "Me"}').replace(
        "B", '{"answer": "Now", "question": "When?"}'
    )
    sheet = read(text, "a.json")
    assert table(sheet) == ASKED
    assert sheet.has_headings


@pytest.mark.parametrize(("answers", "letters", "warned"), [([0, 1], "AB", 0), ([1, 3], "AC", 0), ([1, 2], "BC", 1)])
def test_the_whole_quiz_tells_whether_choices_count_from_zero(answers, letters, warned):
    sheet = read(json.dumps([{"q": "?", "options": list("xyz"), "correctAnswer": each} for each in answers]))
    assert table(sheet) == [["q", "answer", *QUIZ[0][1:4]], *(["?", letter, *"xyz"] for letter in letters)]
    assert len(warnings(sheet)) == warned


def test_choices_can_say_which_is_right():
    choices = [{"text": "x", "isCorrect": False}, {"text": "y", "isCorrect": True}]
    assert table(read(json.dumps([{"q": "?", "answers": choices}])))[1] == ["?", "B", "x", "y"]
    trivia = {"q": "A &amp; B?", "correct_answer": "y", "incorrect_answers": ["z", "x"]}
    assert table(read(json.dumps([trivia])))[1] == ["A & B?", "y", "x", "y", "z"]


def test_a_question_that_is_in_a_map_twice_is_two_cards():
    assert table(read('{"bat": "animal", "bat": 1.50}')) == [["bat", "animal"], ["bat", "1.50"]]


@pytest.mark.parametrize("second", ['"c" "d"}', '"c": "\\frac"}', '"c": “d”}', '"c": "d"', '"c": "\\ud800"}'])
def test_broken_json_is_one_error_at_its_line(tmp_path, second):
    (tmp_path / "a.json").write_text('{"a": "b",\n' + second, encoding="utf-8")
    assert [(each.code, each.line) for each in check_deck(tmp_path / "a.json").problems] == [("json-syntax", 2)]


def test_markdown_tables_with_the_same_headings_are_one_list():
    first = "---\ntags: x\n---\n# Sums\nBy Friday.\n\n| **Q** | A |\n|---|:-:|\n| 2*3*4 | `a\\|b` |\n"
    sheet = read(first + "\n## More\nQ | A\n--|--\n_x_ | y<br>z | lost\n", "a.md")
    assert table(sheet) == [["Q", "A"], [r"2\*3\*4", "a|b"], ["*x*", "y\nz"]]
    assert sheet.title == "Sums"
    assert warnings(sheet) == [("not-printed", 14)]


def test_a_question_that_unfolds_is_a_card():
    text = "".join(f"<details><summary>{front}</summary>{back}</details>\n" for front, back in PETS)
    assert table(read(text, "a.md")) == PETS


def docx(body, start=""):
    space = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
    levels = "".join(
        f'<w:lvl w:ilvl="{level}"><w:numFmt w:val="{kind}"/></w:lvl>'
        for level, kind in enumerate(("decimal", "lowerLetter"))
    )
    numbering = (
        f'<w:numbering {space}><w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
        '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num></w:numbering>'
    )
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("word/document.xml", f"{start}<w:document {space}><w:body>{body}</w:body></w:document>")
        archive.writestr("word/numbering.xml", numbering)
    return data.getvalue()


def run(text, style=""):
    return f"<w:r><w:rPr>{style}</w:rPr><w:t>{text}</w:t></w:r>"


def item(runs, level=0):
    return f'<w:p><w:pPr><w:numPr><w:ilvl w:val="{level}"/><w:numId w:val="1"/></w:numPr></w:pPr>{runs}</w:p>'


def cell(runs, style=""):
    return f"<w:tc><w:tcPr>{style}</w:tcPr><w:p>{runs}</w:p></w:tc>"


def word(body):
    (sheet,) = read_word(docx(body), "a.docx", Reading())
    return sheet


def test_a_word_table_is_read_with_its_changes_accepted():
    raised = run("10") + run("3", '<w:vertAlign w:val="superscript"/>')
    changed = f"<w:del>{run('old')}</w:del><w:ins>{run('{new}*')}</w:ins>{run('secret', '<w:vanish/>')}"
    rows = [
        cell(run("Sums"), '<w:gridSpan w:val="2"/>'),
        cell(run("Term", "<w:b/>")) + cell(run("Meaning", "<w:b/>")),
        cell(raised) + cell(run("a ") + run("lot", "<w:b/>"), '<w:vMerge w:val="restart"/>'),
        cell(changed) + cell("", "<w:vMerge/>"),
        "<w:trPr><w:del/></w:trPr>" + cell(run("gone")) + cell(run("too")),
    ]
    sheet = word("<w:tbl>" + "".join(f"<w:tr>{row}</w:tr>" for row in rows) + "</w:tbl>")
    assert table(sheet) == [["Term", "Meaning"], ["10³", "a **lot**"], [r"\{new\}\*", "a **lot**"]]
    assert sheet.title == "Sums"


def test_a_word_list_loses_its_numbers_and_tells_of_its_pictures():
    picture = "<w:r><w:drawing><w:blip/></w:drawing></w:r>"
    sheet = word("".join(item(run(f"{front} – ", "<w:b/>") + run(back) + picture) for front, back in PETS))
    assert table(sheet) == PETS
    assert warnings(sheet) == [("not-printed", 1)]


def test_the_bold_choice_in_a_word_quiz_is_the_answer():
    body = ""
    for question, *choices, answer in QUIZ[1:]:
        body += item(run(question))
        for letter, choice in zip("ABC", choices, strict=True):
            body += item(run(choice, "<w:b/>" if letter == answer else ""), level=1)
    assert table(word(body)) == QUIZ


@pytest.mark.parametrize(
    ("name", "make", "code"),
    [
        ("a.docx", lambda: docx("<w:p>&a;</w:p>", '<!DOCTYPE d [<!ENTITY a "aaaa">]>'), "bad-sheet"),
        ("a.docx", lambda: docx("<w:p/>")[:60], "bad-sheet"),
        ("a.docx", lambda: docx("<w:sdt>" * 100 + "</w:sdt>" * 100), "limit"),
        ("a.json", lambda: b"[" * 5000, "limit"),
        ("a.json", lambda: b"[" + b'["a","b"],' * 26_000 + b"]", "limit"),
        ("a.txt", lambda: b"a - " + b"b" * 30_000, "limit"),
        ("a.md", lambda: b"a" * 5_000_001, "limit"),
    ],
)
def test_a_file_past_the_limits_is_refused(tmp_path, name, make, code):
    (tmp_path / name).write_bytes(make())
    with pytest.raises(Fault) as refused:
        read_sheets(tmp_path / name, Files(tmp_path, loose=True), Problems())
    assert refused.value.code == code


WORDS = st.from_regex(r"z[a-zé]{2,6}( [a-z]{3,6}){0,2}", fullmatch=True)


@settings(deadline=None, max_examples=150)
@given(
    st.lists(st.lists(WORDS, min_size=2, max_size=2), min_size=2, max_size=6),
    st.sampled_from(["\t", " - ", " – ", "—", ": ", " = ", "=", ",", ";", " | ", "::", " -> ", "@@"]),
    st.sampled_from(["", "{}. ", "{}) ", "- ", "• "]),
    st.sampled_from(["\n", "\r\n", "\r", "\n\n"]),
    st.sampled_from(["a.txt", "a.md"]),
)
def test_a_list_in_any_style_reads_back_the_same(cards, separator, marker, line_end, name):
    lines = [marker.format(number) + separator.join(card) for number, card in enumerate(cards, 1)]
    assert table(read(line_end.join(lines), name)) == cards


@settings(deadline=None)
@given(st.lists(st.tuples(st.text("a1 *{}\\<b>)&;#", max_size=5), st.frozensets(st.sampled_from(["bold", "italic"])))))
def test_styled_text_prints_as_typed(runs):
    markup = runs_as_markup(StyledText(text, styles) for text, styles in runs)
    assert plain_text(markup) == " ".join("".join(text for text, _ in runs).split())


def test_plain_text_gives_no_warning_about_markup():
    sheet = read(json.dumps({"## a": "<b> &amp; {"}))
    assert [list(markup_typos(text)) for text in sheet.rows[1].values()] == [[], []]


PARTS = [*'\n\r\t -:=,;|"*[]{}#?a1\\', "1. ", "Q: ", "A: ", "a) ", "**", "<b>", "#html:true\n", "{{c1::", "|-|-|\n"]
PARTS += ["\n-- --\n", "\n+-+=+\n", "\n%\n", "\n# ", "#ANSWER "]


@settings(deadline=None, max_examples=300)
@given(
    st.binary(max_size=60) | st.lists(st.sampled_from(PARTS), max_size=30).map(lambda parts: "".join(parts).encode()),
    st.sampled_from(["a.txt", "a.md", "a.json", "a.docx", "a.csv"]),
)
def test_any_bytes_give_cells_with_places_or_a_problem(data, name):
    files = Files(Path(), loose=True)
    files.unsaved[Path(name)] = data
    with suppress(Fault):
        for sheet in read_sheets(Path(name), files, Problems()):
            for number, row in sheet.rows.items():
                assert all(sheet.at(number, column).line > 0 and text for column, text in row.items())


@pytest.mark.parametrize(
    "text",
    [
        "Word  Meaning\n----- -------\ncat   a pet\n猫猫  a big pet\n\nThe end.",
        "------------\nWord Meaning\n---- -------\n cat a pet\n\n猫猫 a big\n     pet\n------------\n",
        "+------+---------+\n| Word | Meaning |\n+======+=========+\n| cat  | a pet   |\n+------+---------+\n"
        "| 猫猫 | a big   |\n|      | pet     |\n+------+---------+\n",
    ],
)
def test_pandocs_tables_are_read(text):
    sheet = read(f"# Pets\n\n{text}", "a.md")
    assert table(sheet) == [["Word", "Meaning"], ["cat", "a pet"], ["猫猫", "a big pet"]]
    assert sheet.has_headings
    assert not warnings(sheet)


def test_dashes_that_the_words_do_not_line_up_with_are_no_table():
    assert table(read("-- --\ncat - gato\ndog - perro\nfish - pez", "a.md")) == PETS


@pytest.mark.parametrize("sign", ["%", "<!-- md2apkg split -->"])
def test_a_sign_under_a_heading_ends_the_front(sign):
    sheet = read(f"# Sums\n\n## Add\n\n1 and 2\n\n{sign}\n\n3\n\nEasy: yes\n\n## Halve 8\n\n4\n", "a.md")
    assert table(sheet) == [["Add\n1 and 2", "3\nEasy: yes"], ["Halve 8", "4"]]
    assert sheet.title == "Sums"
    assert not warnings(sheet)


@pytest.mark.parametrize(
    "layout",
    ["#QUESTION\n{}\n#OPTIONS\na) {}\nb) {}\nc) {}\n#ANSWER {}\n", "Q: {}\nChoices: a) {} b) {} c) {}\nA: {}\n"],
)
def test_labels_are_not_part_of_a_quiz(layout):
    text = "".join(layout.format(*row) for row in QUIZ[1:])
    assert table(read(text)) == QUIZ
    assert not warnings(read(text))
    assert table(read(f"{text}It has seas."))[-1] == [*QUIZ[-1], "It has seas."]


@pytest.mark.parametrize("title", ["Unit 3 - Pets", "Spanish vocabulary - pets", "Pets - week 2"])
def test_a_title_that_is_shaped_like_the_cards_is_no_card(title):
    text = f"{title}\ncat - gato\ndog - perro\nfish - pez"
    sheet = read(text)
    assert table(sheet) == PETS
    assert sheet.title == title
    assert [remark.severity for remark in sheet.remarks] == ["note"]
    assert len(table(read(text, headings="none"))) == 4


@pytest.mark.parametrize("first", ["the vocabulary - el vocabulario", "week - semana", "Unit 1 - ants\nUnit 2 - bees"])
def test_a_card_with_the_words_of_a_title_stays(first):
    assert table(read(f"{first}\ncat - gato\ndog - perro\nfish - pez"))[0] == first.split("\n")[0].split(" - ")


def test_headings_of_any_level_are_fronts():
    text = "# Pets\n# cat\n\npurrs\n\nnaps\n# dog\n- barks\n- digs\n## pup\nis young\n# fish\nswims"
    assert table(read(text, "a.md")) == [
        ["cat", "purrs\nnaps"],
        ["dog", "- barks\n- digs"],
        ["pup", "is young"],
        ["fish", "swims"],
    ]


@pytest.mark.parametrize(
    "rows",
    [
        [["1 x 4", "4"], ["2 x 4", "8"], ["3 x 4", "12"]],
        [["1 times 4", "four"], ["2 times 4", "eight"], ["3 times 4", "twelve"]],
        [["1 km", "1000 m"], ["2 m", "200 cm"], ["3 kg", "3000 g"]],
    ],
)
def test_a_number_that_starts_a_sum_or_an_amount_does_not_just_count_the_lines(rows):
    assert table(read("".join(f"{front} = {back}\n" for front, back in rows))) == rows
