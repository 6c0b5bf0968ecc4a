"""One visit to every route of the editor."""

import io
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

from openpyxl import Workbook
from PIL import Image
from pypdf import PdfReader

from .answers import WORDING, kind_of, lasting
from .client import Client, Reply, edit, editor
from .command import RELEASED, copy_deck

_OPAQUE = {"stamp", "version", "identity", "time", "look", "key", "open", "picture", "link"}
_FREE = WORDING | _OPAQUE | {"label", "heading", "caveat", "notes"}
_PAUSE = 0.1  # seconds
_MOST_PAUSES = 1200


class Visit:
    """Sends requests, and keeps what must last of each answer."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self.answers: dict[str, Any] = {}

    def ask(self, name: str, route: str, body: dict[str, Any] | bytes | None = None) -> Reply:
        reply = self.client.send(route, body)
        self.answers[name] = {"status": reply.status, "kind": reply.kind, "body": _content(reply)}
        return reply

    def wait_for_check(self) -> Any:
        for _ in range(_MOST_PAUSES):
            state = self.client.send("state").json()["state"]
            if not state["check"]["pending"]:
                return state
            time.sleep(_PAUSE)
        raise TimeoutError("the deck was never checked")

    def keep_check(self, name: str) -> None:
        self.answers[name] = lasting(self.wait_for_check()["check"], _FREE)


def observe_routes(work: Path) -> dict[str, Any]:
    copy_deck("camp", work)
    copy_deck("the-road", work)
    _write_workbook_deck(work / "decks" / "workbook")
    with editor(work, "camp", "the-road", "workbook") as overview:
        visit = Visit(overview)
        decks = {deck["name"]: replace(overview, root=deck["open"]) for deck in overview.send("decks").json()["decks"]}
        for client in decks.values():
            Visit(client).wait_for_check()
        visit.ask("overview page", "")
        visit.ask("decks", "decks")
        visit.ask("state without a deck", "state")
        visit.client = replace(overview, root="/wrong/")
        visit.ask("wrong link", "state")
        visit.client = decks["camp"]
        _read(visit)
        _change_cards(visit)
        _change_files(visit)
        visit.client = decks["the-road"]
        visit.ask("playtest with rules", "playtest?players=4&bots=cautious")
        visit.client = decks["workbook"]
        visit.ask("workbook state", "state")
        visit.ask("change in a workbook", visit.client.card("Map"), edit("count", "2", "3"))
        visit.ask("convert", "convert", {})
    return visit.answers


def _read(visit: Visit) -> None:
    rope = visit.client.card("Rope")
    visit.ask("page", "")
    visit.ask("script", "page/editor.js")
    visit.ask("styles", "page/base.css")
    visit.ask("missing part of the page", "page/nothing.js")
    visit.ask("decks from a deck's link", "decks")
    stamp = visit.ask("state", "state").json()["state"]["stamp"]
    visit.ask("same state", f"state?stamp={stamp}")
    visit.keep_check("first check")
    visit.ask("thumbnail", f"{rope}/front.jpg")
    visit.ask("thumbnail of no card", "cards/nothing/front.jpg")
    visit.ask("preview", f"{rope}/preview", {"edits": {}})
    visit.ask("preview of a mistake", f"{rope}/preview", edit("text", "", "Walk on and on. " * 120))
    visit.ask("preview of a bad count", f"{rope}/preview", edit("count", "3", "many"))
    visit.ask("rulebook", "rulebook")
    visit.ask("paper", "paper?paper=a4&ink=low&backs=duplex&sets=2&small=yes&large_print=no&draft=no")
    visit.ask("bad paper", "paper?paper=napkin")
    visit.ask("cards pdf", "pdf/cards.pdf?backs=duplex")
    visit.ask("rulebook pdf", "pdf/rulebook.pdf")
    visit.ask("missing pdf", "pdf/nothing.pdf")
    visit.ask("playtest", "playtest?players=2")
    visit.ask("bad playtest", "playtest?bots=sleepy")
    visit.ask("icons", "icons?word=anchor")
    visit.ask("icon", "icons/anchor.svg")
    visit.ask("missing icon", "icons/no-such-icon.svg")


def _change_cards(visit: Visit) -> None:
    rope = visit.client.card("Rope")
    visit.ask("change", rope, edit("count", "3", "5"))
    visit.ask("conflict", rope, edit("count", "3", "4"))
    visit.ask("no edits", rope, {})
    visit.keep_check("check with wrong totals")
    visit.ask("pdf with errors", "pdf/cards.pdf")
    visit.ask("draft pdf", "pdf/cards.pdf?draft=yes")
    visit.ask("rename", rope, edit("name", "Rope", "Cord"))
    visit.ask("follow renames", "renames", {})
    visit.ask("change in a CSV", visit.client.card("Nut"), edit("text", "Crack it.", "=1+1"))
    added = visit.ask("add", "cards", {"pile": "food"}).json()["key"]
    visit.ask("add to no pile", "cards", {"pile": "nothing"})
    copy = visit.ask("duplicate", f"{rope}/duplicate", {}).json()["key"]
    visit.ask("change the copy", f"cards/{copy}", edit("reach", "2", "7"))
    visit.ask("delete", f"cards/{added}/delete", {})
    visit.ask("delete again", f"cards/{added}/delete", {})
    visit.ask("totals", "totals", {})
    visit.ask("changed YAML", "text?name=deck.yaml")
    visit.ask("changed CSV", "text?name=food.csv")


def _change_files(visit: Visit) -> None:
    visit.ask("spreadsheet", "spreadsheet?pile=food&name=new.csv", b"Card,Qty\nPear,2\nPlum,4\n")
    visit.ask("bad spreadsheet", "spreadsheet?pile=food&name=new.csv", b"Name,Count\nPear,many\n")
    picture = (RELEASED / "decks/gallery/ring.png").read_bytes()
    name = visit.ask("picture", "picture?name=ring.png", picture).json()["name"]
    # The name is a digest of compressed bytes, which differ from one zlib to another.
    visit.answers["picture"]["body"]["name"] = Path(name).with_stem("digest").as_posix()
    visit.ask("bad picture", "picture?name=ring.png", b"not a picture")
    visit.ask("text of no file", "text?name=nothing.txt")
    first = visit.client.retyped("rulebook.md", "ropes", "cords")
    second = visit.client.retyped("rulebook.md", "ropes", "strings")
    visit.ask("save text", "text", first)
    visit.ask("clash", "text", second)
    latest = visit.ask("history", "history").json()["steps"][0]["number"]
    visit.ask("earlier history", "history?before=3")
    visit.ask("undo", f"history/{latest}/undo", {})
    visit.ask("undo of no step", "history/999/undo", {})
    visit.ask("go back", "history/1/back", {})
    visit.keep_check("last check")


def _write_workbook_deck(folder: Path) -> None:
    folder.mkdir()
    (folder / "deck.yaml").write_bytes(b"cards: cards.xlsx\n")
    book = Workbook()
    for row in (["Name", "Count"], ["Map", 2], ["Key", 1]):
        book.active.append(row)
    book.save(folder / "cards.xlsx")


def _content(reply: Reply) -> Any:
    if reply.kind == "application/json":
        return _lasting_json(reply.json())
    if reply.kind == "application/pdf":
        return {"pages": len(PdfReader(io.BytesIO(reply.data)).pages)}
    if reply.kind == "image/jpeg":
        return {"size": list(Image.open(io.BytesIO(reply.data)).size)}
    return {"empty": not reply.data}


def _lasting_json(answer: dict[str, Any]) -> Any:
    if state := answer.get("state"):
        state["check"] = kind_of(state["check"])  # it runs in the background: see `keep_check`
        for pile in state["piles"]:
            pile["back"] = kind_of(pile["back"])
    for pictures in answer.keys() & {"faces", "pages"}:
        answer[pictures] = [address.partition(",")[0] for address in answer[pictures]]
    if "charts" in answer:
        answer["charts"] = [[kind_of(title), figures] for title, figures in answer["charts"]]
        answer["lists"] = list(answer["lists"].values())
    return lasting(answer, _FREE)
