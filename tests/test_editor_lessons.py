"""Random lessons: three students on a few cards, against a model of what each action may change.

Set CARDPRESS_LESSONS to run more of them.
"""

import csv
import io
import itertools
import os
import random
from dataclasses import dataclass, field

import pytest
import workbooks
import yaml
from classroom import Browser, Server

LESSONS = int(os.environ.get("CARDPRESS_LESSONS", "2"))
ACTIONS = 120
FIELDS = ("name", "text", "text", "flavor", "power")
ENDINGS = ("", "", ", too", ': "so"', "\nnext line", " é #1")
START = [{"name": "Axe", "text": "Chop."}, {"name": "Bow"}, {"name": "Cap", "text": "Wear it."}]
SPARES = [{"name": "Dart"}, {"name": "Egg", "text": "Throw it."}]  # a second pile


@dataclass
class Request:
    route: str
    body: dict
    id: str
    check: object  # given the reply and the cards before it, returns the cards that there must be now
    first_answer: dict | None = None


@dataclass
class Student:
    browser: Browser
    sees: dict  # the cards as they last came, which may be long ago
    rulebook: str = ""
    is_online: bool = True
    waiting: Request | None = None
    focus: tuple | None = None
    conflicts: list = field(default_factory=list)


class Lesson:
    def __init__(self, scratch, kind, seed, clock):
        self.random = random.Random(seed)
        self.scratch = scratch
        self.clock = clock
        self.kind = kind
        self.file = "deck.yaml" if kind in ("yaml", "piles") else "cards.csv"
        self.numbers = itertools.count()
        self.write_start()
        self.server = Server(scratch.folder)
        self.teacher = self.server.browser("teacher")
        if kind == "workbook":
            self.convert()
        self.cards = self.teacher.cards()
        self.pile_of = self.piles()  # by key, for every card that there has been
        self.students = [Student(self.server.browser(name), self.cards) for name in "abc"]
        self.saved = set()  # every text that the server said it had
        self.typists = {}  # by key and field, who typed the text that is there now
        self.rows = {}  # by number, the cards before and after each of its saves
        self.copy = (self.path.read_bytes(), self.cards)  # open in a text editor

    @property
    def path(self):
        return self.scratch.folder / self.file

    def write_start(self):
        if self.kind == "workbook":
            rows = [["name", "count", "text"], *([card["name"], 1, card.get("text", "")] for card in START)]
            self.scratch.write(workbooks.xlsx({"Cards": rows}), "cards.xlsx")
            self.scratch.write("cards: cards.xlsx\n")
        else:
            self.scratch.write("cards: cards.csv\n")
            self.write_outside({"cards": START, "spares": SPARES} if self.kind == "piles" else {"cards": START})

    def convert(self):
        """The answer is lost in a restart, and the cards keep their keys."""
        keys = list(self.teacher.cards())
        self.teacher.ask("convert", {}, "convert")
        self.server.restart()
        self.teacher.ask("convert", {}, "convert")
        assert list(self.teacher.cards()) == keys
        self.converted = self.path.read_bytes()

    def undo_conversion(self):
        reply = self.teacher.send("history/1/undo", {})
        assert reply.status_code == 422 or self.path.read_bytes() == self.converted
        if reply.status_code == 200:
            assert self.teacher.state()["piles"][0]["workbook"]
            assert list(self.teacher.cards()) == list(self.cards)
            self.teacher.ask(f"history/{self.teacher.rows()[0]['number']}/undo", {})

    def piles(self):
        return {card["key"]: pile["id"] for pile in self.teacher.state()["piles"] for card in pile["cards"]}

    def by_pile(self, cards):
        piles = {}
        for key, card in cards.items():
            piles.setdefault(self.pile_of[key], []).append(card)
        return piles

    def play(self):
        weights = {self.type: 14, self.keep_mine: 3, self.look: 5, self.add: 2, self.delete: 2, self.undo: 6}
        weights |= {self.go_back: 0.5, self.write_rules: 2, self.half_type: 1, self.toggle_network: 1}
        others = {self.pause: 1, self.restart: 1, self.edit_outside: 1, self.stale_save: 0.5, self.break_file: 0.5}
        if self.kind == "workbook":
            self.undo_conversion()
            others[self.undo_conversion] = 1
        for _ in range(ACTIONS):
            (action,) = self.random.choices([*weights, *others], [*weights.values(), *others.values()])
            student = self.random.choice(self.students)
            if action in others:
                action()
            elif not student.waiting or action == self.toggle_network:
                action(student)
            self.deliver(student)
            cards = self.teacher.cards()
            assert cards == self.cards
            assert self.on_disk() == list(self.by_pile(cards).values())
        self.server.restart()
        kept = "\0".join(text for row in self.teacher.rows() for text in self.teacher.versions(row["number"]))
        assert self.saved and not [text for text in self.saved if text not in kept]

    def words(self):
        return f"w{next(self.numbers)}x"

    def queue(self, student, route, body, check):
        student.waiting = Request(route, body, self.words(), check)

    def deliver(self, student):
        request = student.waiting
        if not request or not student.is_online:
            return
        rows = {row["number"]: row["versions"] for row in self.teacher.rows()}
        reply = student.browser.send(request.route, request.body, request.id)
        assert reply.status_code in (200, 422), reply.text
        answer = {name: value for name, value in reply.json.items() if name != "state"}
        grown = [row["number"] for row in self.teacher.rows() if rows.get(row["number"]) != row["versions"]]
        if request.first_answer is not None:
            assert answer == request.first_answer
            assert not grown
        else:
            before = self.cards
            self.cards = request.check(reply, before)
            for number in grown:
                self.rows.setdefault(number, []).append((before, self.cards))
        if reply.status_code == 200 and self.random.random() < 0.2:  # the answer is lost
            request.first_answer = answer
        else:
            student.waiting = None
            self.look(student)

    def expect_told(self, before, after, actor):
        """Everyone else whose text is gone has a notice with that text."""
        for (key, name), author in list(self.typists.items()):
            old = before.get(key, {}).get(name, "")
            new = after.get(key, {}).get(name, "")
            if old != new:
                del self.typists[key, name]
            if old not in new and author != actor:
                notices = self.server.browser(author).state()["overwritten"]
                assert (key, name, old) in [(each["key"], each["field"], each["yours"]) for each in notices]

    def look(self, student):
        if student.is_online:
            student.sees = student.browser.cards()
            student.rulebook = student.browser.text("rulebook.md")
            for notice in student.browser.state()["overwritten"]:
                student.browser.ask(f"overwritten/{notice['number']}/seen", {})

    def toggle_network(self, student):
        student.is_online = not student.is_online or self.random.random() < 0.4

    def type(self, student):
        if not student.focus or student.focus[0] not in student.sees or self.random.random() < 0.4:
            student.focus = (self.random.choice(list(student.sees)[::2][:3]), self.random.choice(FIELDS))
        key, name = student.focus
        seen = student.sees[key].get(name, "")
        typed = self.words() if name == "name" else self.words() + self.random.choice(ENDINGS)
        if name != "name":
            typed = self.random.choice([typed, f"{seen} {typed}".strip(), f"{seen} {typed}".strip(), ""])
        self.send_edit(student, key, name, {"seen": seen, "typed": typed})

    def keep_mine(self, student):
        if student.conflicts:
            self.send_edit(student, *student.conflicts.pop())

    def send_edit(self, student, key, name, edit):
        def check(reply, cards):
            if key not in cards:
                assert reply.status_code == 422
                return cards
            now = cards[key].get(name, "")
            after = cards | {key: filled(cards[key] | {name: edit["typed"]})}
            if now == edit["typed"]:
                assert reply.json["conflicts"] == {}
                return cards
            if now != edit["seen"]:
                assert reply.json["conflicts"] == {name: now}
                student.conflicts.append((key, name, edit | {"seen": now, "over": True}))
                return cards
            if self.has_twins(after):
                assert "copy of another card" in reply.json["message"]
                return cards
            assert reply.json["conflicts"] == {}
            if edit.get("over"):
                self.expect_told(cards, after, student.browser.author)
            self.typists[key, name] = student.browser.author
            self.saved.add(edit["typed"])
            return after

        self.queue(student, f"cards/{key}", {"edits": {name: edit}}, check)

    def has_twins(self, cards):
        return len({(self.pile_of[key], *sorted(card.items())) for key, card in cards.items()}) < len(cards)

    def cannot_be(self, cards):
        return self.has_twins(cards) or self.by_pile(cards).keys() != set(self.pile_of.values())

    def add(self, student):
        pile = self.random.choice(sorted(set(self.pile_of.values())))

        def check(reply, cards):
            key = reply.json["key"]
            assert key and key not in self.pile_of
            self.pile_of[key] = pile
            new = self.teacher.cards()[key]
            assert list(new) == ["name"] and new["name"].startswith("New card")
            return cards | {key: new}

        self.queue(student, "cards", {"pile": pile}, check)

    def delete(self, student):
        key = self.random.choice(list(student.sees))
        seen = student.sees[key]

        def check(reply, cards):
            is_last = len(self.by_pile(cards)[self.pile_of[key]]) == 1
            assert (reply.status_code == 200) == (cards.get(key) == seen and not is_last), reply.text
            after = {each: card for each, card in cards.items() if each != key or reply.status_code != 200}
            self.expect_told(cards, after, student.browser.author)
            return after

        self.queue(student, f"cards/{key}/delete", {"seen": seen}, check)

    def undo(self, student):
        if not self.rows:
            return
        number = self.random.choice(sorted(self.rows)[-6:])

        def check(reply, cards):
            wanted = taken_back(cards, self.rows[number])
            if reply.status_code == 200:
                assert wanted is not None
                self.expect_told(cards, wanted, student.browser.author)
                return wanted
            (row,) = [row for row in self.teacher.rows() if row["number"] == number]
            is_by_lines = "outside" in row["label"] or "Went back" in row["label"]
            assert not wanted or wanted == cards or is_by_lines or self.cannot_be(wanted), (row, reply.text)
            return cards

        self.queue(student, f"history/{number}/undo", {}, check)

    def go_back(self, student):
        if not self.rows or not student.is_online:
            return
        number = self.random.choice(sorted(self.rows)[-6:])
        asked = student.browser.ask(f"history/{number}/back")

        def check(reply, cards):
            assert reply.status_code == 200, reply.text
            after = self.rows[number][0][0]
            self.expect_told(cards, after, student.browser.author)
            return after

        self.queue(student, f"history/{number}/back", {"version": asked["version"]}, check)

    def write_rules(self, student):
        lines = student.rulebook.split("\n")
        place = self.random.randrange(len(lines))
        word = self.words()
        lines[place : place + self.random.randrange(3)] = [word]

        def check(reply, cards):
            assert (word in self.teacher.text("rulebook.md")) == (not reply.json["clash"])
            if not reply.json["clash"]:
                self.saved.add(word)
            return cards

        self.queue(student, "text", {"name": "rulebook.md", "seen": student.rulebook, "typed": "\n".join(lines)}, check)

    def half_type(self, student):
        if not student.is_online:
            return
        seen = student.browser.text("deck.yaml")
        word = self.words()

        def check(reply, cards):
            assert reply.json["held"]["message"]
            self.saved.add(word)
            return cards

        self.queue(student, "text", {"name": "deck.yaml", "seen": seen, "typed": f"{seen}[{word}", "hold": True}, check)

    def pause(self):
        self.clock.skip(self.random.choice([5, 61, 300]))

    def restart(self):
        self.server.restart()

    def edit_outside(self):
        key = self.random.choice(list(self.cards))
        word = self.words()
        cards = self.teacher.cards()
        cards[key]["text"] = word
        self.write_outside(self.by_pile(cards))
        self.saved.add(word)
        self.notice_outside_edit(list(cards.values()))
        assert self.cards[key]["text"] == word or has_same_names(cards)

    def stale_save(self):
        data, cards = self.copy
        self.copy = (self.path.read_bytes(), self.teacher.cards())
        if data != self.copy[0]:
            self.replace_file(data)
            self.notice_outside_edit(list(cards.values()))

    def break_file(self):
        """Everyone keeps the last readable deck, even over a restart, and is told to try again."""
        good = self.path.read_bytes()
        self.replace_file(b"cards: [" if self.file == "deck.yaml" else b'name,text\n"Axe,Chop.\n')
        if self.random.random() < 0.5:
            self.restart()
        assert self.teacher.state()["unreadable"]["file"] == self.file
        assert self.teacher.cards() == self.cards
        assert self.teacher.refused("cards", {"pile": "cards"})["retry"]
        self.replace_file(good)
        assert self.teacher.state()["unreadable"] is None

    def notice_outside_edit(self, written):
        if self.random.random() < 0.5:
            self.restart()
        before = self.cards
        self.cards = self.teacher.cards()
        assert list(self.cards.values()) == written
        for key, card in self.cards.items():
            assert key not in self.pile_of or before[key].items() & card.items()
        self.pile_of = self.piles() | self.pile_of
        row = self.teacher.rows()[0]
        assert row["who"] == "Outside the editor"
        self.rows[row["number"]] = [(before, self.cards)]
        self.expect_told(before, self.cards, None)

    def write_outside(self, piles):
        cards = next(iter(piles.values()))
        if self.file == "deck.yaml":
            deck = {"piles": {name: {"cards": each} for name, each in piles.items()}} if len(piles) > 1 else piles
            text = yaml.safe_dump(deck, sort_keys=False, allow_unicode=True, width=10_000)
        else:
            sheet = io.StringIO()
            writer = csv.DictWriter(sheet, list(dict.fromkeys(name for card in cards for name in card)))
            writer.writeheader()
            writer.writerows(cards)
            text = sheet.getvalue()
        self.replace_file(text.encode())

    def replace_file(self, data):
        self.scratch.write(data, ".saving").replace(self.path)

    def on_disk(self):
        """The cards of each pile, read without Cardpress."""
        text = self.path.read_text(encoding="utf-8-sig")
        deck = yaml.safe_load(text) if self.file == "deck.yaml" else {"cards": csv.DictReader(io.StringIO(text))}
        piles = deck.get("piles", {"cards": deck})
        return [[filled(card) for card in pile["cards"]] for pile in piles.values()]


def filled(card):
    return {name: text.strip() for name, text in card.items() if text and text.strip()}


def has_same_names(cards):
    return len({card["name"] for card in cards.values()}) < len(cards)


def taken_back(cards, saves):
    """The cards without what one row did, or None if the same fields have changed since."""
    cards = dict(cards)
    first = saves[0][0]
    for key in {key for before, after in saves for key in before | after if before.get(key) != after.get(key)}:
        own = [(before.get(key), after.get(key)) for before, after in saves if before.get(key) != after.get(key)]
        old, new = own[0][0], own[-1][1]
        if new is None:
            cards.setdefault(key, old)
        elif old is None:
            if cards.pop(key, new) != new:
                return None
        else:
            for name in {name for a, b in own for name in a | b if a.get(name) != b.get(name)}:
                if first[key].get(name) == new.get(name):
                    continue
                if key not in cards or cards[key].get(name) not in (first[key].get(name), new.get(name)):
                    return None
                cards[key] = filled(cards[key] | {name: first[key].get(name)})
    return cards


@pytest.mark.parametrize("seed", range(LESSONS))
@pytest.mark.parametrize("kind", ["yaml", "csv", "piles", "workbook"])
def test_a_lesson_loses_and_misplaces_nothing(scratch, clock, kind, seed):
    Lesson(scratch, kind, seed, clock).play()
