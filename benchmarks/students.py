"""Simulated students, who ask the editor's server for what its page asks for."""

import json
import random
import secrets
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from typing import Any, NamedTuple
from urllib.parse import urlsplit

POLL_SECONDS = 1  # half as long while a check is pending
KEYSTROKE_SECONDS = 0.3


class Reply(NamedTuple):
    json: Any  # None if the answer is something else
    milliseconds: float


class Connection:
    """It stays open between requests, like a browser's."""

    def __init__(self, link: str) -> None:
        self._path = urlsplit(link).path
        self._http = HTTPConnection(urlsplit(link).netloc)

    def ask(self, path: str, body: object = None, headers: dict[str, str] | None = None) -> Reply:
        method = "GET" if body is None else "POST"
        sent = None if body is None else json.dumps(body).encode()
        start = time.perf_counter()
        self._http.request(method, self._path + path, sent, {"Content-Type": "application/json", **(headers or {})})
        response = self._http.getresponse()
        data = response.read()
        if response.status not in (200, 204):
            raise RuntimeError(f"{path} was answered with {response.status}: {data[:200]!r}")
        answer = json.loads(data) if data[:1] == b"{" else None
        return Reply(answer, (time.perf_counter() - start) * 1000)


class Page:
    """What one browser knows of a deck. It follows server.js, card-preview.js and gallery.js."""

    def __init__(self, link: str) -> None:
        self.state: Any = None
        self.cards: dict[str, Any] = {}  # by key
        self._link = link
        self._author = secrets.token_hex(8)
        self._face_codes: list[str] = []
        self._lock = threading.Lock()

    def exchange(self, connection: Connection, path: str, body: object = None) -> Reply:
        """A request whose answer may bring a new state."""
        headers = {"X-Author": self._author}
        with self._lock:
            known_cards = self.cards
            if self.state:
                headers["X-Known"] = f"{self.state['run']}.{self.state['version']}"
        if body:
            headers["X-Request"] = secrets.token_hex(8)
        reply = connection.ask(path, body, headers)
        if reply.json:
            self._take(reply.json["state"], known_cards)
        return reply

    def preview(self, connection: Connection, key: str, edits: object) -> Reply:
        body = {"edits": edits, "known_faces": self._face_codes}
        reply = connection.ask(f"cards/{key}/preview", body, {"X-Author": self._author})
        self._face_codes = reply.json.get("face_codes", [])
        return reply

    def keep_up(self, open_key: str, done: threading.Event) -> None:
        """Polls. Each card that has changed gets a new small picture, and the open card is drawn again too."""
        connection = Connection(self._link)
        shown = self.cards
        while not done.wait(POLL_SECONDS / 2 if self.state["check"]["pending"] else POLL_SECONDS):
            self.exchange(connection, f"state?stamp={self.state['stamp']}")
            cards = self.cards
            for key, card in cards.items():
                if card["look"] != shown[key]["look"]:
                    connection.ask(f"cards/{key}/front.jpg?look={card['look']}")
                    if key == open_key:
                        self.preview(connection, key, {})
            shown = cards

    def _take(self, state: Any, known_cards: dict[str, Any]) -> None:
        if "changed_cards" in state:
            cards = known_cards | {card["key"]: card for card in state["changed_cards"]}
        else:
            cards = {card["key"]: card for pile in state["piles"] for card in pile["cards"]}
        with self._lock:
            if not self.state or state["version"] >= self.state["version"]:
                self.state = state
                self.cards = cards


class Student:
    """Types in one box without stopping, with a preview for each keystroke and a save after each word."""

    def __init__(self, link: str, place: int, field: str = "text", seed: int = 0) -> None:
        self.place = place  # of the card, in the first pile
        self.field = field
        self.words: list[str] = []
        self.previews: list[float] = []
        self.saves: list[float] = []
        self.clashes = 0
        self._chance = random.Random(seed)
        self._connection = Connection(link)
        self._page = Page(link)
        self._page.exchange(self._connection, "state")
        self._key = list(self._page.cards)[place]
        self._first_text = self._saved_text()

    def type_for(self, seconds: float) -> "Student":
        end = time.monotonic() + seconds
        done = threading.Event()
        with ThreadPoolExecutor(1) as background:
            keeping_up = background.submit(self._page.keep_up, self._key, done)
            try:
                while time.monotonic() < end:
                    self._type_a_word()
            finally:
                done.set()
            keeping_up.result()
        return self

    def lost_words_in(self, text: str) -> bool:
        """Other people's words may stand between its own."""
        remaining = iter(text.split())
        return not all(word in remaining for word in self.words)

    def _saved_text(self) -> str:
        return str(self._page.cards[self._key]["fields"].get(self.field, ""))

    def _type_a_word(self) -> None:
        seen = self._saved_text()
        start = "X" if seen == self._first_text else seen
        word = ""
        for _ in range(self._chance.randint(3, 9)):
            word += self._chance.choice("etaoinshrd")
            edit: dict[str, object] = {"seen": seen, "typed": f"{start} {word}"}
            self.previews.append(self._page.preview(self._connection, self._key, {self.field: edit}).milliseconds)
            time.sleep(self._chance.uniform(0.5, 1.5) * KEYSTROKE_SECONDS)
        while (theirs := self._save(edit)) is not None:  # someone else got there first, so the word goes after theirs
            self.clashes += 1
            edit = {"seen": theirs, "typed": f"{theirs} {word}", "over": True}
        self.words.append(word)

    def _save(self, edit: object) -> str | None:
        reply = self._page.exchange(self._connection, f"cards/{self._key}", {"edits": {self.field: edit}})
        self.saves.append(reply.milliseconds)
        theirs: str | None = reply.json["conflicts"].get(self.field)
        return theirs
