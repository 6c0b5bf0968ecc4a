"""Bold, Italic and Insert icon, run in Chromium and checked against the parser that prints."""

import random
import re

import pytest
from browsing import field, press, saved
from playwright.sync_api import expect

from generator.text.markup import parse_markup

RUN = """async (cases) => {
  const { toggleStyle, insertIcon } = await import(new URL("page/markup.js", location));
  return cases.map(([field, tool]) => {
    if (tool === "icon") return [insertIcon(field, "star")];
    const once = toggleStyle(field, tool);
    return [once, toggleStyle(once, tool)];
  });
}"""
PARTS = [
    "Gain",
    "2HP",
    "a",
    "(3)",
    "é",
    "火",
    "+2",
    ".",
    " ",
    " ",
    " ",
    "\n",
    "\n- ",
    "\n2. ",
    "**bold**",
    "*two words*",
]
PARTS += ["***both***", "**x\ny**", "{icon:heart}", "{power}", "2*3", "\\*", "*", "\\"]


def printed(text):
    """Each letter or icon with its styles and its list marker. Spaces have no style to see."""
    return [
        {"ink": ink, "marker": line.marker, "bold": span.bold, "italic": span.italic}
        for line in parse_markup(text)
        for span in line.spans
        for ink in ([f"<{span.text}>"] if span.is_icon else span.text)
        if ink.strip()
    ]


def column(letters, name):
    return [letter[name] for letter in letters]


def selection(marked):
    """The selection is written in square brackets."""
    return {"text": marked.replace("[", "").replace("]", ""), "start": marked.index("["), "end": marked.index("]") - 1}


def test_what_each_button_writes(editor, visit):
    cases = [
        ("[Gain **two** cards]", "bold", "**Gain two cards**"),
        ("**Gain [two] cards**", "bold", "**Gain** two **cards**"),
        ("[**Gain**]", "bold", "Gain"),
        ("**[Gain]**", "italic", "***Gain***"),
        ("un[break]able", "bold", "un**break**able"),
        ("un[break]able", "italic", "*unbreakable*"),
        ("Lose 2[HP].", "bold", "Lose **2HP**."),
        ("Lose [2]HP.", "bold", "Lose **2**HP."),
        ("{power}[HP]", "bold", "**{power}HP**"),
        ("[- one\n- two]", "bold", "- **one**\n- **two**"),
        ("Pay {ic[on:coin} or {pow]er}", "bold", "Pay **{icon:coin} or {power}**"),
        ("[ Go ]", "bold", " **Go** "),
        ("Ga[]in two", "bold", "**Gain** two"),
        ("- one\n- []", "bold", "- one\n- **words**"),
        ("Gain []", "italic", "Gain *words*"),
        ("**[Gain]** two", "icon", "**Gain{icon:star}** two"),
        ("{po[]wer}", "icon", "{power}{icon:star}"),
        ("- one\n[]- two", "icon", "- one\n- {icon:star}two"),
    ]
    results = visit(editor.link).evaluate(RUN, [[selection(marked), tool] for marked, tool, _ in cases])
    assert [result[0]["text"] for result in results] == [wanted for _, _, wanted in cases]


@pytest.mark.parametrize("tool", ["bold", "italic", "icon"])
def test_no_selection_changes_the_printed_words(editor, visit, tool):
    chance = random.Random(12)
    fields = []
    for _ in range(3000):
        text = "".join(chance.choices(PARTS, k=chance.randint(1, 9))).lstrip() or "a"
        if re.search(r"^ *([-*]|2\.) +$|\A([-*]|2\.) ", text, re.MULTILINE):
            continue  # what is put in would rightly turn this line into a list item
        start, end = sorted(chance.sample(range(len(text) + 1), 2))
        fields.append({"text": text, "start": start, "end": end})
    results = visit(editor.link).evaluate(RUN, [[each, tool] for each in fields])
    for given, (once, *again) in zip(fields, results, strict=True):
        before = printed(given["text"])
        after = printed(once["text"])
        if tool == "icon":
            kept = [letter for letter in after if letter["ink"] != "<star>"]
            assert len(kept) == len(after) - 1 and column(kept, "ink") == column(before, "ink"), given
            continue
        if "words" in once["text"].replace("two words", "") and len(after) > len(before):
            assert not given["text"][given["start"] : given["end"]].strip("*-2. \n"), given  # no words were selected
            continue
        twice = printed(again[0]["text"])
        assert column(after, "ink") == column(twice, "ink") == column(before, "ink"), given
        assert column(after, "marker") == column(before, "marker"), given
        assert column(before, tool) != column(after, tool) != column(twice, tool), given
        if not any(column(before, tool)):
            assert not any(column(twice, tool)), given


def test_ctrl_z_takes_back_one_button_at_a_time(scratch, editor, visit):
    page = visit(editor.link)
    text = field(page, "Text")
    expect(text).to_have_value("Climb up.")
    text.press("End")
    text.press_sequentially(" Go")
    steps = ["Climb up. Go"]

    def done(value):
        expect(text).to_have_value(value)
        assert value in saved(page, scratch)
        steps.append(value)

    text.press("Control+i")
    done("Climb up. *Go*")
    text.evaluate("input => input.setSelectionRange(0, 5)")
    press(page, "Bold, in Text")
    done("**Climb** up. *Go*")
    press(page, "Insert icon, in Text")
    page.locator("#icon-search").fill("acorn")
    page.get_by_role("button", name="acorn", exact=True).click()
    done("**Climb{icon:acorn}** up. *Go*")
    for value in reversed(steps[:-1]):
        page.keyboard.press("Control+z")
        expect(text).to_have_value(value)
    assert "Climb up. Go" in saved(page, scratch)
