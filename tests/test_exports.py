import csv
import json

import pytest
from PIL import Image
from reading import run

COLOURED = """
    front: {fill: "{{ card.paint }}", text: "{{ card.name }}", color: "{{ card.paint | lettering }}", padding: 6mm}
    back: {fill: "{{ card.back or 'black' }}", stack: []}
"""


def export(scratch, deck, target, *options):
    scratch.write(COLOURED, "templates/default.yaml")
    scratch.write(deck)
    result = run("export", scratch.folder, "--to", target, "-o", scratch.out, *options)
    assert result.exit_code == 0, result.stderr
    return scratch.out / "game" / target


def opened(path):
    with Image.open(path) as picture:
        return picture.copy()


def test_one_png_for_each_card_and_none_left_over(scratch):
    export(scratch, "cards: [{name: Gone, paint: red}]", "png")
    folder = export(scratch, "cards: [{name: ../=A/b, paint: red, count: 3}, {name: Öl, paint: blue}]", "png")
    assert sorted(path.name for path in folder.glob("*.png")) == ["001-a-b.png", "002-öl.png"]
    picture = opened(folder / "002-öl.png")
    assert (picture.size, picture.getpixel((749, 1049))) == ((750, 1050), (0, 0, 255))


@pytest.mark.parametrize(
    ("size", "gamecrafter", "mpc"),
    [("poker", (825, 1125), (822, 1122)), ("bridge", (750, 1125), (747, 1122)), ("tarot", (900, 1500), (897, 1497)),
     ("mini", (600, 825), (597, 822)), ("square", (1125, 1125), (1122, 1122)), ("3.5x2.5in", (825, 1125), (822, 1122))],
)  # fmt: skip
def test_shops_get_exact_sizes_bleed_and_quantities(scratch, size, gamecrafter, mpc):
    for target, pixels in (("gamecrafter", gamecrafter), ("mpc", mpc)):
        folder = export(scratch, f"card_size: {size}\ncards: [{{name: =A, paint: red, count: 4}}]", target)
        (row,) = csv.DictReader((folder / "quantities.csv").read_text(encoding="utf-8-sig").splitlines())
        front, back = opened(folder / row["front"]), opened(folder / row["back"])
        assert (front.size, back.size, row["count"], row["name"]) == (pixels, pixels, "4", "'=A")
        assert front.getpixel((0, 0)) == front.getpixel((pixels[0] - 1, pixels[1] - 1)) == (255, 0, 0)


def test_what_a_shop_would_refuse_or_cut(scratch):
    scratch.write("front: {text: '{{ card.name }}'}", "templates/default.yaml")
    scratch.write("card_size: business\ncards: [A]")
    result = run("export", scratch.folder, "--to", "mpc", "-o", scratch.out)
    assert result.exit_code == 1 and "[bad-size]" in result.stderr and "[safe-zone]" in result.stderr
    assert not scratch.out.exists()


def test_tabletop_simulator_finds_every_face_and_back(scratch):
    many = [f"{{name: c{n}, paint: '#{n:02x}0080', back: '#00{n:02x}00', count: {1 + n % 2}}}" for n in range(75)]
    deck = f"piles: {{many: [{', '.join(many)}], one: [{{name: c99, paint: '#630080'}}]}}"
    folder = export(scratch, deck, "tts", "--url", "https://example.org/x/")
    pile, single = json.loads((folder / "game.json").read_bytes())["ObjectStates"]
    assert (pile["Name"], single["Name"], len(pile["DeckIDs"]), len(pile["CustomDeck"])) == ("Deck", "Card", 112, 2)
    assert pile["DeckIDs"] == [card["CardID"] for card in pile["ContainedObjects"]]
    pictures = {f"https://example.org/x/{path.name}": opened(path) for path in folder.glob("*.png")}
    assert all(max(each.size) <= 4096 and each.mode == "RGB" for each in pictures.values())
    for card in [*pile["ContainedObjects"], single]:
        key, slot = divmod(card["CardID"], 100)
        sheet, number = card["CustomDeck"][str(key)], int(card["Nickname"][1:])
        assert sheet["NumWidth"] <= 10 and sheet["NumHeight"] <= 7 and slot < sheet["NumWidth"] * sheet["NumHeight"] - 1
        face, (row, column) = pictures[sheet["FaceURL"]], divmod(slot, sheet["NumWidth"])
        middle = (column + 0.5) * face.width / sheet["NumWidth"], (row + 0.5) * face.height / sheet["NumHeight"]
        assert face.getpixel(middle) == (number, 0, 128)
        back = pictures[sheet["BackURL"]].getpixel(middle if sheet["UniqueBack"] else (9, 9))
        assert back == (0, number if card is not single else 0, 0)


def test_print_options_are_ignored_and_a_huge_card_is_refused(scratch):
    scratch.write("Row.", "rulebook.md")
    assert (export(scratch, "print: {only: cards}\ncards: [{name: A, paint: red}]", "csv") / "rulebook.md").exists()
    scratch.write("card_size: 3000x3000mm\ncards: [{name: A, paint: red}]")
    assert "[limit]" in run("export", scratch.folder, "--to", "png", "-o", scratch.out).stderr
