"""The real editor on the home folder: sharing as a switch, restarts, and stopping from the page."""

import runpy
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from reading import ROOT
from serving import Editor

from generator.web.connections import ports_to_try


def is_listening(address, port):
    with socket.socket() as probe:
        return probe.connect_ex((address, port)) == 0


@pytest.mark.skipif(sys.platform != "linux", reason="uses Linux's loopback addresses")
def test_sharing_is_a_switch_that_is_remembered_with_the_port(tmp_path):
    with Editor() as first:
        deck = tmp_path / "home/7b/red/deck.yaml"
        deck.parent.mkdir(parents=True)
        deck.write_text("title: Red\ncards: [A]")
        for on in (True, False, True):
            assert first.json("sharing", {"on": on, "address": "127.0.0.2"})["on"] == on
            assert is_listening("127.0.0.2", first.port) == on
        (red,) = first.json("decks")["decks"]
        with Editor() as second, Editor(deck) as third:
            assert second.link == first.link and third.port == first.port
            assert third.json("state")["state"]["teacher"]
        first.json("stop", {})
        assert first.process.wait(60) == 0
    command = [sys.executable, "-m", "generator", "edit", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as again:
        try:
            assert again.stdout.readline().strip() == first.link
            link = urlsplit(red["link"])
            with socket.create_connection((link.hostname, link.port), 60) as student:
                student.sendall(f"GET {link.path}state HTTP/1.0\r\nHost: {link.netloc}\r\n\r\n".encode())
                assert b'"title":"Red"' in student.makefile("rb").read()
        finally:
            again.terminate()


def test_earlier_ports_are_tried_first_unless_one_is_chosen():
    assert ports_to_try(None, [9001, 9002])[:4] == [9001, 9002, 8765, 0]
    assert ports_to_try(9003, [9001]) == [9003]


@pytest.mark.parametrize(("status", "waits"), [(0, []), (1, ["Enter"])])
def test_a_double_click_opens_the_home_page_and_keeps_an_error_on_screen(monkeypatch, status, waits):
    launcher = runpy.run_path(str(ROOT / "run.py"))["open_home_page"]
    commands = []
    waited = []
    monkeypatch.setitem(launcher.__globals__, "install", lambda _: None)
    monkeypatch.setattr(subprocess, "call", lambda command: commands.append(command[1:]) or status)
    monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
    monkeypatch.setattr("builtins.input", lambda: waited.append("Enter"))
    assert launcher() == status
    assert commands == [["-m", "generator", "edit"]] and waited == waits
