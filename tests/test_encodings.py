"""Files in the encodings from before Unicode are read right or refused."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator import check_deck, load_deck
from generator.diagnostics import Fault
from generator.edit.cards import Edit, change_card
from generator.edit.lines import encoded_like
from generator.edit.texts import read_text, save_text
from generator.edit.workspace import Workspace
from generator.source.decoding import decode
from generator.source.discovery import locate

POLISH = "żółty książka miłość ręka dziękuję"


def word_list(words):
    return "name,text\r\n" + "".join(f"{word},x\r\n" for word in words.split())


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("mac_roman", "mañana canción azúcar está bebé"),
        ("mac_roman", "Mädchen schön Tür Straße"),
        ("mac_roman", "élève garçon fenêtre été"),
        ("cp850", "Mädchen schön Tür Straße"),
        ("cp1254", "kuş yağmur kapı çiçek kış"),
        ("cp1250", POLISH),
        ("cp1250", "čaj řeka město děkuji kůň žena"),
        ("cp1257", "ačiū žmogus šuo mėnulis ąžuolas širdis"),
        ("cp1252", "père niño Tromsø São Mädchen città"),
        ("cp1252", "það maður þú fjörður"),
        ("cp1252", "Njörðr Loki"),
        ("cp1252", "„der Hund“ Shi’a"),
        ("cp1252", "août sûr último alemán"),
        ("cp1252", "it’s Hawai’i ma’am un’amica PokéStop"),
        ("cp1252", "don’t l’eau aujourd’hui O’Brien dogs’ “hi” wait… well—no north–south casa–apple"),
        ("cp1252", "£5 €3 20°C m² cm³ ½ 2×3 ¿Qué? ¡Sí! 1º © µm"),
    ],
)
def test_a_list_is_read_with_a_note(scratch, encoding, words):
    result = check_deck(scratch.write(word_list(words).encode(encoding), "cards.csv"))
    assert [card.name for _, card in result.deck.cards()] == words.split()
    assert [problem.severity for problem in result.problems if problem.code == "encoding"] == ["note"]


@pytest.mark.parametrize(
    ("encoding", "words"),
    [
        ("mac_roman", "niño"),
        ("cp1254", "kapı balık"),
        ("cp1250", "był"),
        ("cp1251", "да он мы"),
        ("cp1253", "νερό και"),
        ("cp932", "ねこ 水 パン"),
        ("gbk", "水 猫 你好"),
    ],
)
def test_a_list_that_cannot_be_told_is_refused_with_the_cure(encoding, words):
    with pytest.raises(Fault, match=r"line [23] would come out as") as refused:
        decode(word_list(words).encode(encoding))
    assert "UTF-8" in refused.value.hint


@given(st.text("abłźčőşñΩ ,", max_size=30), st.sampled_from([POLISH, ""]))
def test_what_the_editor_writes_reads_back_the_same(added, kept):
    text = word_list(kept) + added
    assert decode(encoded_like(word_list(POLISH).encode("cp1250"), text))[0] == text


def test_the_editor_keeps_an_old_encoding_that_still_fits():
    text = word_list(f"{POLISH} łąka")
    assert encoded_like(word_list(POLISH).encode("cp1250"), text) == text.encode("cp1250")


@given(st.binary(max_size=60))
def test_any_bytes_are_read_whole_or_refused(data):
    try:
        text, encoding = decode(data)
    except Fault:
        return
    assert data.endswith(text.encode(encoding))


def encoding_problems(result):
    return [problem for problem in result.problems if problem.code == "encoding"]


@pytest.mark.parametrize(
    ("encoding", "word", "cure"),
    [
        ("cp1250", "casă", "central-european"),
        ("cp1250", "domů", "central-european"),
        ("cp1250", "tűz", "central-european"),
        ("cp1254", "dağ", "turkish"),
        ("cp1254", "kapı", "turkish"),
        ("mac_roman", "número", "mac"),
        ("mac_roman", "negócio", "mac"),
        ("mac_roman", "Öl", "mac"),
        ("mac_roman", "lunedì", "mac"),
    ],
)
def test_a_doubtful_word_is_shown_both_ways_and_the_cure_works(scratch, encoding, word, cure):
    path = scratch.write(word_list(f"one {word}").encode(encoding), "cards.csv")
    [problem] = encoding_problems(check_deck(path))
    assert problem.severity in ("warning", "error")
    assert f'{cure} for "{word}"' in problem.hint
    assert f'western for "{word.encode(encoding).decode("cp1252")}"' in problem.hint
    cured = check_deck(load_deck(path, encoding=cure))
    assert [card.name for _, card in cured.deck.cards()] == ["one", word]
    assert not encoding_problems(cured)


@pytest.mark.parametrize(
    "word",
    [
        "père",
        "très",
        "où",
        "sûr",
        "fête",
        "cœur",
        "l’eau",
        "niño",
        "¿Qué",
        "schön",
        "così",
        "venerdì",
        "mezz’ora",
        "ingeniør",
        "più",
        "però",
        "com’è",
        "irmã",
        "você",
        "lições",
        "øl",
        "træ",
        "með",
        "þú",
    ],
)
def test_one_everyday_western_word_gets_only_a_note(scratch, word):
    result = check_deck(scratch.write(word_list(word).encode("cp1252"), "cards.csv"))
    assert [problem.severity for problem in encoding_problems(result)] == ["note"]


def test_a_stated_encoding_does_not_spoil_a_file_saved_again_as_utf8():
    assert decode("kapı".encode(), "cp1254")[0] == "kapı"


def test_a_stated_encoding_that_cannot_fit_names_the_line():
    with pytest.raises(Fault, match='line 2 of this file is not in the encoding "western"'):
        decode(word_list("garçon").encode("mac_roman"), "cp1252")


@pytest.mark.parametrize("name", ["klingon", "base64", "unicode_escape", "idna", "utf-7"])
def test_what_is_no_encoding_is_refused(scratch, name):
    with pytest.raises(ValueError, match="is not an encoding"):
        load_deck(scratch.write(b"name\nRope\n", "cards.csv"), encoding=name)


@pytest.mark.parametrize(("name", "text"), [("words.csv", "name,text\nkapı,door\n"), ("words.yaml", "- name: kapı\n")])
def test_the_editor_saves_in_the_stated_encoding(tmp_path, name, text):
    (tmp_path / "deck.yaml").write_text(f"cards: {{file: {name}, encoding: Windows-1254}}\n")
    (tmp_path / name).write_bytes(text.encode("cp1254"))
    workspace = Workspace(locate(tmp_path))
    [key] = workspace.current().cards
    change_card(workspace, key, {"name": Edit("kapı", "kış")}, "")
    changed = text.replace("kapı", "kış")
    assert (tmp_path / name).read_bytes() == changed.encode("cp1254")
    assert read_text(workspace, name) == changed
    save_text(workspace, name, changed, text, "")
    assert (tmp_path / name).read_bytes() == text.encode("cp1254")
