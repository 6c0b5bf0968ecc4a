"""Starting the real editor, on loopback: where it listens, a second start, and few open files."""

import errno
import json
import os
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, contextmanager
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from reading import run
from serving import Editor
from sites import open_site

from generator.source.discovery import locate

on_linux = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc, and uses Linux's loopback addresses")


@pytest.fixture
def group_folders(scratch):
    return [scratch.write(f"title: {name}\ncards: [A]", f"{name}/deck.yaml").parent for name in ("blue", "red")]


def listening_addresses(pid):
    held = {str(each.readlink()) for each in Path(f"/proc/{pid}/fd").iterdir()}
    tables = [path for name in ("tcp", "tcp6") if (path := Path(f"/proc/{pid}/net/{name}")).exists()]
    rows = [line.split() for table in tables for line in table.read_text().splitlines()[1:]]
    own = [row[1].split(":")[0] for row in rows if row[3] == "0A" and f"socket:[{row[9]}]" in held]
    return sorted(socket.inet_ntoa(bytes.fromhex(address)[::-1]) for address in own)


@on_linux
@pytest.mark.parametrize(
    ("flags", "addresses"),
    [
        ([], ["127.0.0.1"]),
        (["--share", "--address", "127.0.0.1"], ["127.0.0.1"]),
        (["--share", "--address", "127.0.0.2"], ["127.0.0.1", "127.0.0.2"]),
    ],
)
def test_it_listens_only_on_loopback_and_the_chosen_address(group_folders, flags, addresses):
    with Editor(group_folders[0], *flags) as editor:
        assert listening_addresses(editor.process.pid) == addresses
        for address in addresses:
            with closing(HTTPConnection(address, editor.port, timeout=60)) as connection:
                connection.request("GET", editor.path)
                assert connection.getresponse().status == 200


@on_linux
def test_a_port_that_is_taken_on_the_shared_address_is_refused_and_let_go(group_folders):
    with socket.create_server(("127.0.0.2", 0)) as taken:
        port = taken.getsockname()[1]
        result = run("edit", group_folders[0], "--share", "--address", "127.0.0.2", "--port", port, "--no-browser")
    assert result.exit_code == 1 and f"port {port} cannot be used" in result.stderr
    socket.create_server(("127.0.0.1", port)).close()


def start_again(*arguments):
    command = [sys.executable, "-m", "generator", "edit", *map(str, arguments), "--no-browser", "--port", "0"]
    done = subprocess.run(command, capture_output=True, text=True, timeout=90, check=True)
    return done.stdout.splitlines()[0], done.stderr


def test_a_second_start_opens_the_class_or_its_deck(scratch, group_folders):
    with Editor(scratch.folder, "--share", "--address", "127.0.0.1") as first:
        assert start_again(scratch.folder)[0] == first.link
        red = first.json("decks")["decks"][1]
        assert start_again(group_folders[0] / "../red/deck.yaml")[0] == red["link"]
        token = first.path.strip("/").encode()
        assert not any(token in path.read_bytes() for path in scratch.folder.rglob("*") if path.is_file())
        assert not any(token in first.request(red["open"] + route)[2] for route in ("", "state", "decks"))
        (record,) = (scratch.root / "settings/editors").glob("*.json")
        assert os.name == "nt" or record.stat().st_mode & 0o077 == 0
    assert os.name == "nt" or not record.exists()


def test_a_class_that_starts_second_opens_the_deck_and_says_what_is_missing(scratch, group_folders):
    with Editor(group_folders[1]) as first:
        link, said = start_again(scratch.folder, "--share", "--address", "127.0.0.1")
        assert link == first.link and "does not have blue" in said and "not shared" in said
        with Editor(group_folders[0]) as other:
            assert other.port != first.port and other.json("state")["state"]["title"] == "blue"


def test_a_decks_own_card_list_counts_as_that_deck(scratch):
    scratch.write("cards: cards.csv")
    cards = scratch.write("name\nA\n", "cards.csv")
    with Editor(scratch.folder) as first:
        assert start_again(cards)[0] == first.link


def test_starts_at_the_same_instant_make_one_editor_and_a_killed_one_blocks_nothing(group_folders):
    with ExitStack() as stack, ThreadPoolExecutor(3) as pool:
        editors = [stack.enter_context(each) for each in pool.map(Editor, [group_folders[0]] * 3)]
        assert len({editor.link for editor in editors}) == 1 and editors[0].request("state")[0] == 200
        for editor in editors:
            editor.process.kill()
            editor.process.wait()
        with Editor(group_folders[0]) as later:
            assert later.link != editors[0].link and later.request("state")[0] == 200


def test_the_editor_starts_when_the_settings_folder_cannot_be_written(scratch, group_folders):
    (scratch.root / "settings").write_text("a file is in the way")
    with Editor(group_folders[0]) as editor:
        assert editor.request("state")[0] == 200


@contextmanager
def editor_with_few_files(folder, soft, hard):
    limit = f"import os, resource, sys; resource.setrlimit(resource.RLIMIT_NOFILE, ({soft}, {hard})); "
    command = [sys.executable, "-c", limit + "os.execv(sys.executable, sys.argv[1:])", sys.executable]
    command += ["-m", "generator", "edit", str(folder), "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process, urlsplit(process.stdout.readline().strip())
        finally:
            process.terminate()


@on_linux
def test_the_limit_on_open_files_is_raised_where_that_is_allowed(group_folders):
    import resource

    with editor_with_few_files(group_folders[0], 256, 700) as (process, _):
        assert resource.prlimit(process.pid, resource.RLIMIT_NOFILE) == (700, 700)


@on_linux
def test_48_students_with_six_connections_each_fit_in_256_open_files(scratch):
    for group in range(12):
        scratch.write("cards: [A, B, C, D]", f"group{group}/deck.yaml")
    with editor_with_few_files(scratch.folder, 256, 256) as (_, link), ExitStack() as open_connections:

        def connect():
            return open_connections.enter_context(closing(HTTPConnection("127.0.0.1", link.port, timeout=90)))

        def ask(connection, path, body=None):
            headers = {"Content-Type": "application/json"}
            connection.request("POST" if body else "GET", path, body and json.dumps(body), headers)
            response = connection.getresponse()
            data = response.read()
            assert response.status == 200, data
            return data

        decks = json.loads(ask(connect(), f"{link.path}decks"))["decks"]

        def student(number):
            deck = decks[number // 4]["open"]
            connections = [connect() for _ in range(6)]
            for connection in connections:
                ask(connection, f"{deck}page/editor.js")
            state = json.loads(ask(connections[0], f"{deck}state"))["state"]
            card = f"{deck}cards/{state['piles'][0]['cards'][number % 4]['key']}"
            ask(connections[1], f"{card}/front.jpg")
            ask(connections[2], card, {"edits": {"text": {"seen": "", "typed": f"by {number}."}}})
            assert json.loads(ask(connections[3], f"{deck}paper"))["errors"] == 0

        with ThreadPoolExecutor(48) as pool:
            list(pool.map(student, range(48)))
    assert sum(path.read_text().count("by ") for path in scratch.folder.glob("*/deck.yaml")) == 48


@pytest.mark.parametrize("failing", ["open", "iterdir"])
def test_running_out_of_files_is_not_blamed_on_the_deck(scratch, monkeypatch, failing):
    def too_many(*_, **__):
        raise OSError(errno.EMFILE, "Too many open files")

    scratch.write("cards: [A]")
    site, client = open_site(scratch.folder)
    link = site.teacher_link(locate(scratch.folder))
    (key,) = site.session_for(locate(scratch.folder)).workspace.latest.cards
    change = {"edits": {"text": {"seen": "", "typed": "Hi"}}}
    scratch.write("cards: [A, B]")
    with monkeypatch.context() as patch:
        patch.setattr(Path, failing, too_many)
        refusal = client.post(f"{link}cards/{key}", json=change)
    assert refusal.status_code == 422 and refusal.json["retry"] and "too many files" in refusal.json["message"]
    assert client.post(f"{link}cards/{key}", json=change).json["conflicts"] == {}
