"""The editor's real Flask app without a socket, and browsers that talk to it as the page does."""

import itertools
import time

import pytest
from sites import open_site

from generator.source.discovery import locate


class Server:
    """Its checks never finish, so it needs no other processes."""

    def __init__(self, path):
        self.path = path
        self.request_ids = itertools.count()
        self.restart()

    def restart(self):
        self.site, self.client = open_site(self.path, shared=True)
        self.session = self.site.session_for(locate(self.path))
        self.token = self.site.invitation(locate(self.path)).token

    def browser(self, author):
        return Browser(self, author)


class Browser:
    def __init__(self, server, author):
        self.server = server
        self.author = author

    def send(self, route, body=None, request_id=None):
        headers = {"X-Author": self.author, "X-Request": request_id or f"r{next(self.server.request_ids)}"}
        address = f"/{self.server.token}/{route}"
        return self.server.client.open(address, method="GET" if body is None else "POST", json=body, headers=headers)

    def ask(self, route, body=None, request_id=None):
        reply = self.send(route, body, request_id)
        assert reply.status_code == 200, reply.text
        return reply.json

    def refused(self, route, body):
        reply = self.send(route, body)
        assert reply.status_code == 422, reply.text
        return reply.json

    def state(self):
        return self.ask("state")["state"]

    def cards(self):
        """The fields that are filled in, by key."""
        return {
            card["key"]: {name: text for name, text in card["fields"].items() if text}
            for pile in self.state()["piles"]
            for card in pile["cards"]
        }

    def key(self, name):
        (key,) = [key for key, fields in self.cards().items() if fields.get("name") == name]
        return key

    def type(self, name, field, typed):
        key = self.key(name)
        edit = {"seen": self.cards()[key].get(field, ""), "typed": typed}
        assert self.ask(f"cards/{key}", {"edits": {field: edit}})["conflicts"] == {}

    def text(self, name):
        return self.ask(f"text?name={name}")["text"]

    def write(self, name, typed, **more):
        return self.ask("text", {"name": name, "seen": self.text(name), "typed": typed, **more})

    def undo(self):
        return self.ask(f"history/{self.state()['undo']['number']}/undo", {})

    def rows(self):
        """Latest first."""
        page = self.ask("history")
        rows = page["steps"]
        while page["more"]:
            page = self.ask(f"history?before={rows[-1]['number']}")
            rows += page["steps"]
        return rows

    def versions(self, number):
        return [version["text"] for version in self.ask(f"history/{number}/versions")["versions"]]


class Clock:
    """Stands in for `time.time`."""

    def __init__(self, now):
        self.now = now

    def __call__(self):
        return self.now

    def skip(self, seconds):
        self.now += seconds


@pytest.fixture
def clock(monkeypatch):
    clock = Clock(time.time())
    monkeypatch.setattr(time, "time", clock)
    return clock
