"""Files in the encodings from before Unicode are read right or refused."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator import check_deck
from generator.diagnostics import Fault
from generator.edit.lines import encoded_like
from generator.source.decoding import decode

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
