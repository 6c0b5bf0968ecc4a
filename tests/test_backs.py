"""Folding, separate files, and a simulated printer that drifts."""

import pytest
from reading import MM, codes, find, page_sizes, page_texts, picture_of, run

CENTRED = """
    front: {text: "F{{ card.name }}x", align: center, valign: middle}
    back: {text: "B{{ card.back }}x", align: center, valign: middle}
"""
CARDS = "cards: [" + ", ".join(f"{{name: n{n}, back: n{n}}}" for n in range(5)) + "]"


@pytest.mark.parametrize("size", ["poker", "business", "tarot", "mini", "index"])
def test_folding_a_sheet_in_half_puts_each_back_behind_its_front(scratch, size):
    scratch.write(CENTRED, "templates/default.yaml")
    pdf = scratch.build(f"card_size: {size}\n{CARDS}", backs="fold")
    width, height = page_sizes(pdf)[0]
    ways = set()
    for name in range(5):
        ((page, (x, y, _)),) = [(n, at) for n in range(len(page_sizes(pdf))) for at in find(pdf, n, f"Fn{name}x")]
        (back,) = find(pdf, page, f"Bn{name}x")
        ways.add(
            [back == pytest.approx(at, abs=1.5) for at in ((width - x, y, False), (x, height - y, True))].index(True)
        )
    assert len(ways) == 1


def test_a_card_too_large_to_fold(scratch):
    assert codes(scratch.check("card_size: 150x200mm\ncards: [A]", backs="fold")) == ["card-too-large"]


def test_separate_files_hold_the_same_pages_as_duplex(scratch):
    scratch.write("cards: [{name: A, back: B, count: 10}]")
    both = page_texts(scratch.build())
    assert page_texts(scratch.build(backs="separate")) == both[::2]
    assert page_texts(scratch.out / "game/backs.pdf") == both[1::2]
    scratch.build()
    assert not (scratch.out / "game/backs.pdf").exists()


class Printer:
    """Takes upright paper, turns it on one edge, and lays the second side `drift` away from where it should be."""

    def __init__(self, edge, drift):
        self.edge, self.drift = edge, drift

    def behind(self, x, y, page):
        """The point of the second page that ends up behind this point of the first."""
        x, y = (page[0] - x, y) if self.edge == "long" else (x, page[1] - y)
        return x - self.drift[0] * MM, y - self.drift[1] * MM


def read_the_sheet(pdf, printer):
    """As a person would: push a pin through the cross, and read the hole's place from the printed scales."""
    front = picture_of(pdf, 0, 8).convert("L").crop((0, 0, round(59 * MM * 8), round(70 * MM * 8)))
    left, top, right, bottom = front.point(lambda value: 255 * (value < 128)).getbbox()
    hole = printer.behind((left + right) / 16, (top + bottom) / 16, page_sizes(pdf)[0])

    def near(word):
        return [at for at in find(pdf, 1, word) if abs(at[0] - hole[0]) + abs(at[1] - hole[1]) < 40 * MM]

    (flip,) = [edge for edge in ("long", "short") if near(f"--flip {edge}")]
    reading = []
    for axis in (0, 1):  # the scale for "across" is the higher one, and that for "down" lies further left
        low, high = (min(near(number), key=lambda at: at[1 - axis])[axis] for number in ("−5", "+5"))
        reading.append(round((-5 + 10 * (hole[axis] - low) / (high - low)) * 2) / 2)
    return flip, reading


@pytest.mark.parametrize("edge", ["long", "short"])
@pytest.mark.parametrize("drift", [(2, -1.5), (-3, 0.5)])
@pytest.mark.parametrize("paper", ["letter", "legal"])  # poker cards lie across a Legal sheet
def test_following_the_test_sheet_cancels_a_printers_drift(scratch, edge, drift, paper):
    printer = Printer(edge, drift)
    run("calibrate", "-o", scratch.out, "--paper", paper)
    flip, (across, down) = read_the_sheet(scratch.out / "calibration.pdf", printer)
    assert run("calibrate", "--save", "--flip", flip, "--offset", f"{across}mm,{down}mm").exit_code == 0
    scratch.write(CENTRED, "templates/default.yaml")
    pdf = scratch.build(CARDS, paper=paper)
    for name in range(5):
        ((x, y, _),), (back,) = find(pdf, 0, f"Fn{name}x"), find(pdf, 1, f"Bn{name}x")
        assert back[:2] == pytest.approx(printer.behind(x, y, page_sizes(pdf)[0]), abs=0.4 * MM)


def test_saved_settings_can_be_overridden_and_reset(scratch):
    run("calibrate", "--save", "--flip", "short", "--paper", "a4")
    assert (
        scratch.check("cards: [A]", paper="legal").as_json()["printing"].items()
        >= {"flip": "short", "paper": "legal"}.items()
    )
    run("calibrate", "--save")
    assert scratch.check().as_json()["printing"]["flip"] == "long"
    scratch.write("[", "../settings/settings.json")
    assert codes(scratch.check()) == ["bad-record"]
