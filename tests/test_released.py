"""What the first release gave, today's code still gives. See released/README.md."""

import io
import json
from contextlib import closing

import pypdfium2
import pytest
from corrected_checks import CORRECTED_CHECKS
from PIL import Image
from released.observe import command, history, looks, records, routes
from released.observe.answers import differences
from released.observe.command import RELEASED
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

from generator.documents import report


def frozen(name):
    return json.loads((RELEASED / "expected" / f"{name}.json").read_bytes())


def assert_as_released(name, now):
    found = list(differences(frozen(name), now))
    assert not found, "\n".join(found)


def remove_note_of_cropped_back(problems):
    """The release cut the sides off the gallery's square back, and had no note of it."""
    note = problems.pop(0)
    assert (note["severity"], note["code"], note["line"]) == ("note", "cropped-picture", 4)


@pytest.mark.parametrize("deck", command.DECKS)
@pytest.mark.parametrize("name", command.COMMANDS)
def test_json_of_a_good_deck(tmp_path, name, deck):
    now = command.observe_json(tmp_path, name, deck)
    if deck == "gallery" and name in ("build", "check"):
        remove_note_of_cropped_back(now["json"]["decks"][0]["problems"])
    assert_as_released(f"json/{name}-{deck}", now)


@pytest.mark.parametrize("deck", command.BROKEN)
def test_json_has_each_problem_at_its_place(tmp_path, deck):
    now = command.observe_json(tmp_path, "check", deck)
    assert now["status"] == 1
    assert_as_released(f"json/check-{deck}", now)


def test_json_may_gain_keys_and_nothing_else():
    released = {"cards": [{"count": 1}]}
    assert not list(differences(released, {"cards": [{"count": 1, "new": 2}], "more": 3}))
    for cards in ([], [{}], [{"count": 2}], [{"count": True}], [{"count": "1"}], [{"count": 1}, {"count": 1}]):
        assert list(differences(released, {"cards": cards}))


# The release's credit in a sheet's margin left out the licence's address. Only that line may differ,
# and a rulebook or report gains it at the foot of its first page.
RELEASED_CREDIT = "Icons by Lorc, Delapouite and the other contributors to game-icons.net (CC BY 3.0)"
CREDIT = "Icons: Lorc, Delapouite and others, game-icons.net, CC BY 3.0 https://creativecommons.org/licenses/by/3.0/"


def with_corrected_credit(pdfs):
    for name, pdf in pdfs.items():
        if name in ("rulebook.pdf", "report.pdf"):
            pdf["pages"][0]["text"] += f" {CREDIT}"
        for page in pdf["pages"]:
            page["text"] = page["text"].replace(f"in). · {RELEASED_CREDIT}", f"in). · {CREDIT}")
    return pdfs


def credit_box(pdf, number, size):
    """The stored pixels, one to a point, that the margin's credit covers. None on a page without it."""
    with closing(pypdfium2.PdfDocument(pdf)) as document:
        text = document[number - 1].get_textpage()
        found = text.search(CREDIT).get_next()
        if not found:
            return None
        start, length = found
        letters = [text.get_charbox(index) for index in range(start, start + length)]
    lefts, bottoms, rights, tops = zip(*letters, strict=True)
    edges = (min(lefts) - 2, size[1] - max(tops) - 2, max(rights) + 2, size[1] - min(bottoms) + 2)
    return tuple(map(round, edges))


def put_back_released_checks(monkeypatch, deck):
    """So that all the rest of a report is still compared, pixel by pixel. It returns the sentences not yet met."""
    released = {now: then for then, now in CORRECTED_CHECKS.get(deck, [])}
    unmet = set(released)
    plain = report.plain

    def as_released(text, *arguments, **named):
        unmet.discard(text)
        return plain(released.get(text, text), *arguments, **named)

    monkeypatch.setattr(report, "plain", as_released)
    return unmet


@pytest.mark.parametrize("name", looks.PRINTOUTS)
def test_look_of_the_pdfs(tmp_path, monkeypatch, name):
    unmet = put_back_released_checks(monkeypatch, looks.PRINTOUTS[name].deck)
    pdfs = looks.build(tmp_path, name)
    assert not unmet or "report.pdf" not in [pdf.name for pdf in pdfs]
    pages = frozen(f"pages/{name}")
    assert {pdf.name for pdf in pdfs} == set(pages) != set()
    released = with_corrected_credit(frozen(f"pdfs/{name}"))
    found = list(differences(released, {pdf.name: looks.describe(pdf) for pdf in pdfs}))
    assert not found, "\n".join(found)
    for pdf in pdfs:
        drawn_pages = looks.drawn_pages(pdf, looks.PRINTOUTS[name].most_pages)
        for number, (file, drawn) in enumerate(zip(pages[pdf.name], drawn_pages, strict=True), 1):
            with Image.open(RELEASED / "pages" / file) as stored:
                expected = stored.convert("RGB")
            if box := credit_box(pdf, number, expected.size):
                expected.paste(looks.shrunk(drawn).crop(box), box)
            area = looks.changed_area(expected, drawn)
            assert not area, f"page {number} of {pdf} differs from released/pages/{file} in the box {area}"


def sample_page(text="Draw 3 cards", color="#23587a", right=0, up=0, line_up=0):
    data = io.BytesIO()
    canvas = Canvas(data, pagesize=(120, 120))
    canvas.setFont("Helvetica", 8)
    canvas.drawString(20 + right, 90 + up, text)
    canvas.setLineWidth(0.25)
    canvas.line(20, 70 + line_up, 100, 70 + line_up)
    canvas.setFillColor(color)
    canvas.rect(20, 20, 40, 30, stroke=0, fill=1)
    canvas.save()
    (page,) = looks.drawn_pages(data.getvalue())
    return page


@pytest.mark.parametrize(
    "change",
    [
        {"text": "Draw 8 cards"},
        {"text": "Drew 3 cards"},
        {"color": "#23648a"},
        {"right": 0.5 * mm},
        {"up": 0.5 * mm},
        {"line_up": 0.5 * mm},
    ],
    ids=str,
)
def test_look_comparison_sees_a_small_change(change):
    assert looks.changed_area(looks.shrunk(sample_page()), sample_page(**change))


@pytest.mark.parametrize("points", [0.05, 0.5], ids=["rounding", "one-pixel"])
def test_look_comparison_allows_a_tiny_move(points):
    assert not looks.changed_area(looks.shrunk(sample_page()), sample_page(right=points, up=points, line_up=points))


@pytest.mark.parametrize("name", records.REPRINTS)
def test_record_finds_only_the_edited_card(tmp_path, name):
    now = records.observe_record(tmp_path, name)
    assert not list(differences({"cards": 0, "changes": [], "documents": []}, now["untouched"]["changed"]))
    assert {change["card"] for change in now["edited"]["changed"]["changes"]} == {records.REPRINTS[name].card}
    if records.REPRINTS[name].deck == "gallery":
        remove_note_of_cropped_back(now["untouched"]["problems"])
        remove_note_of_cropped_back(now["edited"]["problems"])
    assert_as_released(f"records/{name}", now)


def test_record_of_the_first_format(tmp_path):
    command.copy_deck("game", tmp_path)
    (deck,) = command.run(tmp_path, "check", "game", "--changed")["json"]["decks"]
    assert not list(differences({"since": "printed", "cards": 0, "changes": []}, deck["changed"]))


def test_history_lists_undoes_and_goes_back(tmp_path):
    now = history.observe_history(tmp_path)
    before_each_step = frozen("history/versions")[:-1]
    assert [step["files"] for step in reversed(now["gone_back"])] == before_each_step
    assert_as_released("history/camp", now)


def test_history_of_the_first_format(tmp_path):
    assert_as_released("history/game", history.observe_first_format(tmp_path))


def test_routes_answer_a_released_page(tmp_path):
    released = frozen("routes")
    now = routes.observe_routes(tmp_path)
    # The release took two cards that had replaced two others for the same cards under new names.
    for name in ("Pear", "Plum"):
        del released["go back"]["body"]["state"]["renames"][name]
        assert name not in now["go back"]["body"]["state"]["renames"]
    found = list(differences(released, now))
    assert not found, "\n".join(found)
