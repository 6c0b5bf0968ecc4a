"""A random lesson in three real pages. Every word can be found afterwards, and only where it was typed.

Set CARDPRESS_LESSONS to run more of them.
"""

import os
import random
import re
from contextlib import ExitStack

import pytest
from browsing import field
from playwright.sync_api import expect
from serving import Editor

LESSONS = int(os.environ.get("CARDPRESS_LESSONS", "1"))
CARDS = "cards:\n  - name: Rope\n    text: Climb up.\n  - name: Raft\n  - name: Oar\n"
BOXES = ("Text", "Story line")
WORD = re.compile(r"w[0-9]+\.")  # two can touch, if someone's text arrives behind the cursor just before a key
IN_HISTORY = re.compile(r'the (?P<box>text|story line) of "(?P<card>.*)"')
IN_A_NOTICE = re.compile(r"You typed this in the (?P<box>.*) box of “(?P<card>.*)”")


class Lesson:
    """Nothing waits for a save, so actions overlap as they do in a class."""

    def __init__(self, folder, visit, servers, seed):
        self.random = random.Random(seed)
        self.folder = folder
        self.servers = servers
        self.editor = servers.enter_context(Editor(folder))
        self.pages = [visit(self.editor.link) for _ in range(3)]
        self.open_cards = {page: title_of(page) for page in self.pages}
        self.places = {}  # by word

    def play(self):
        times = {self.type: 18, self.open: 5, self.go_offline: 2, self.go_online: 4, self.settle: 3}
        times |= {self.add: 2, self.delete: 3, self.undo: 4, self.restart: 1}
        actions = [action for action, count in times.items() for _ in range(count)]
        self.random.shuffle(actions)
        for action in actions:
            page = self.random.choice(self.pages)
            action(page)
            assert title_of(page) == self.open_cards[page]
        for page in self.pages:
            self.settle(page)
        found = {each for page in self.pages for each in on_screen(page)}
        found.update(self.in_history())  # last, since a word leaves the screen only once it is there
        assert {each for each in found if each[0] in self.places} == set(self.places.items())

    def type(self, page):
        box = self.random.choice(BOXES)
        word = f"w{len(self.places)}."
        field(page, box).press("ControlOrMeta+End")
        page.keyboard.insert_text(f" {word}")
        self.places[word] = (self.open_cards[page], box.lower())

    def open(self, page):
        page.locator(".tile").evaluate_all("(all, n) => all[n % all.length].click()", self.random.randrange(12))
        self.open_cards[page] = title_of(page)

    def go_offline(self, page):
        page.context.set_offline(True)

    def go_online(self, page):
        page.context.set_offline(False)

    def settle(self, page):
        """Until every draft is saved or needs its writer."""
        self.go_online(page)
        expect(page.locator("#notices")).not_to_contain_text("connection is lost")
        expect(page.locator("#saving")).to_have_text(re.compile("^Saved|^Not saved: "))

    def add(self, _):
        self.editor.json("cards", {"pile": "cards"})

    def delete(self, page):
        page.locator("#delete").evaluate("button => button.click()")  # which does nothing if it is disabled

    def undo(self, page):
        page.locator("#undo").evaluate("button => button.click()")

    def restart(self, _):
        self.editor.process.kill()
        self.editor.process.wait()
        self.editor = self.servers.enter_context(Editor(self.folder, port=self.editor.port))
        for page in self.pages:
            self.go_online(page)
            page.goto(self.editor.link)
            self.open_cards[page] = title_of(page)

    def in_history(self):
        for row in self.editor.json("history")["steps"]:
            for version in self.editor.json(f"history/{row['number']}/versions")["versions"]:
                yield from words_in(version["text"], IN_HISTORY.match(version["what"]))


def title_of(page):
    expect(page.locator("#card-title")).not_to_be_empty()
    return page.locator("#card-title").text_content()


def words_in(text, place):
    return [(word, (place["card"], place["box"].lower())) for word in WORD.findall(text)] if place else []


def on_screen(page):
    """Read in one go, so that no answer from the server comes between."""
    notices, boxes = page.evaluate(
        """(labels) => {
          const all = (selector) => [...document.querySelectorAll(selector)];
          const notices = all(".notice blockquote").map((box) => [box.closest(".notice").textContent, box.textContent]);
          const boxes = all(".tile").flatMap((tile) => {
            tile.click();
            const card = document.getElementById("card-title").textContent;
            const found = all("#fields label").filter((label) => labels.includes(label.textContent));
            return found.map((label) => ({ card, box: label.textContent, text: label.control.value }));
          });
          return [notices, boxes];
        }""",
        list(BOXES),
    )
    for words, text in notices:
        yield from words_in(text, IN_A_NOTICE.match(words))
    for box in boxes:
        yield from words_in(box["text"], box)


@pytest.mark.parametrize("seed", range(LESSONS))
def test_random_work_puts_every_word_where_it_was_typed(scratch, visit, seed):
    scratch.write(CARDS)
    with ExitStack() as servers:
        Lesson(scratch.folder, visit, servers, seed).play()
