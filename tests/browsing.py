"""Fixtures and helpers for tests of the real page, in Chromium. conftest.py offers the fixtures to every test."""

import os
import shutil

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright
from serving import Editor

DECK = "title: Isle\ntotal: 3\ncards:\n  - name: Rope  # kept\n    count: 2\n    text: Climb up.\n  - name: Raft\n"
PATIENCE_MS = 120_000  # enough for a very busy machine; only a test that fails waits this long
expect.set_options(timeout=PATIENCE_MS)


@pytest.fixture(scope="module")
def browser():
    program = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    if not program:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("the editor's page tests need Chromium on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def visit(browser):
    """Opens a link as a new person. A script error, a blocked resource or a request to another site fails the test."""
    contexts, faults = [], []

    def open_link(link, size=(1366, 768)):
        contexts.append(browser.new_context(viewport={"width": size[0], "height": size[1]}))
        page = contexts[-1].new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", faults.append)
        page.on("console", lambda message: "Security Policy" in message.text and faults.append(message.text))
        page.on("request", lambda request: request.url.startswith("http://127.0.0.1:") or faults.append(request.url))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(link)
        return page

    yield open_link
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def editor(scratch):
    scratch.write(DECK)
    with Editor(scratch.folder) as running:
        yield running


def field(page, label):
    return page.get_by_label(label, exact=True)


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def saved(page, scratch, name="deck.yaml"):
    expect(page.locator("#saving")).to_have_text("Saved")
    return (scratch.folder / name).read_text(encoding="utf-8")


def assert_accessible(page):
    """Runs axe on the page as it is now, and names each element that breaks a rule."""
    violations = Axe().run(page).response["violations"]
    faults = [f"{rule['id']}: {node['html']}" for rule in violations for node in rule["nodes"]]
    assert not faults, "\n".join(faults)
