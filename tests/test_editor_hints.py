"""Every hint that the editor can show can be followed in a browser."""

import ast
import re

import pytest
from reading import ROOT

from generator.web.hints import IN_THE_EDITOR, editor_hint

COMMAND_LINE = re.compile(r"cardpress [a-z]|(?<![\w-])--[a-z]|\bpip |deck\.yaml")
# Keys for which the page has a box, and those that a student cannot be expected to find.
KEYS = re.compile(r"\b(name|count|type|text|flavor|icon|image|id|hide|fields|types|players|image_fit):(?!\w)|card_size")
ONLY_ON_THE_COMMAND_LINE = (
    "cli/",
    "export/",
    "web/connections.py",
    "web/hints.py",
    "documents/calibration.py",
    "documents/feedback.py",
)
# These are about how a file is typed, so they are shown with a button that opens its line under Files.
ABOUT_A_FILE = ("source/", "template/", "deck/schema.py", "deck/columns.py", "deck/piles.py", "deck/read_settings.py")


def texts_in(node):
    """Each text that an expression can give, with {} for what is filled in."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.JoinedStr):
        yield "".join(part.value if isinstance(part, ast.Constant) else "{}" for part in node.values)
    elif not isinstance(node, ast.Call):
        for child in ast.iter_child_nodes(node):
            yield from texts_in(child)


def hint_of(node):
    if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) in ("hint", "cure"):
        return node.value
    if isinstance(node, ast.Call):
        called = ast.unparse(node.func)
        makes_a_problem = re.search(r"(Fault\w*|NotNow|Conflict|\.error|\.warning|\.note)$", called)
        if makes_a_problem and len(node.args) > 2:
            return node.args[2]
        return next((each.value for each in node.keywords if each.arg == "hint"), None)
    return None


def modules():
    for path in sorted((ROOT / "generator").rglob("*.py")):
        name = path.relative_to(ROOT / "generator").as_posix()
        if not name.startswith(ONLY_ON_THE_COMMAND_LINE):
            yield name, ast.parse(path.read_text(encoding="utf-8"))


def hints():
    for name, tree in modules():
        for hint in filter(None, map(hint_of, ast.walk(tree))):
            yield from ((name, text) for text in texts_in(hint))


def test_every_hint_can_be_followed_in_a_browser():
    found = list(hints())
    assert len(found) > 200
    stuck = []
    for name, hint in found:
        shown = editor_hint(hint)
        names_a_key = KEYS.search(shown) and "under Files" not in shown and not name.startswith(ABOUT_A_FILE)
        if COMMAND_LINE.search(shown) or names_a_key:
            stuck.append(f"{name}: {hint}")
    assert not stuck, "give these a wording in generator/web/hints.py:\n" + "\n".join(stuck)


def test_no_wording_is_left_over_from_a_hint_that_has_changed():
    texts = [text for _, tree in modules() for node in ast.walk(tree) for text in texts_in(node)]
    assert [usual for usual in IN_THE_EDITOR if not any(text.endswith(usual) for text in texts)] == []


@pytest.mark.parametrize(
    ("hint", "shown"),
    [
        (
            'did you mean "axe"? If not, look for one with: cardpress icons ax',
            'did you mean "axe"? If not, look for one with Ch',
        ),
        ("cut about 3 words (12 letters), or choose a larger card_size", "cut about 3 words (12 letters)"),
        ("write it like deal: {items: 2}", "open the deck under Files, and write it like deal: {items: 2}"),
    ],
)
def test_what_was_filled_in_stays(hint, shown):
    assert editor_hint(hint).startswith(shown) and "card_size" not in editor_hint(hint)
