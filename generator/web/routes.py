"""What the page can ask of one deck. Every change answers with the deck's new state."""

from typing import Any, TypeVar

from flask import Blueprint, Response, abort, g, jsonify, request

from generator import limits
from generator.art.icons import find_icon, icon_svg, search_icons
from generator.diagnostics import Fault
from generator.edit import cards, deckwide, renaming, texts
from generator.playtest import BOT_STYLES
from generator.project.downloads import make_pdf
from generator.safe_write import write_all
from generator.source.files import entries_of
from generator.web import tasks, uploads
from generator.web.print_panel import panel_choices, panel_view
from generator.web.problem_views import problem_view
from generator.web.session import DeckSession
from generator.web.views import data_address

T = TypeVar("T")

deck_routes = Blueprint("deck", __name__)

_PREVIEW_WIDTH = 440
_THUMBNAIL_WIDTH = 220
_MOST_ICONS = 120
_MOST_STEPS = 200
_MOST_FIELDS = 100
_KEEP = {"Cache-Control": "private, max-age=86400, immutable"}


@deck_routes.get("/state")
def state() -> Response:
    return Response(status=204) if request.args.get("stamp") == _session().stamp() else _answer()


@deck_routes.get("/cards/<key>/front.jpg")
def thumbnail(key: str) -> Response:
    snapshot = _session().workspace.latest
    pictures = _session().previewer.preview(snapshot, key, {}, _THUMBNAIL_WIDTH, with_back=False).pictures
    return Response(pictures[0], mimetype="image/jpeg", headers=_KEEP) if pictures else abort(404)


@deck_routes.post("/cards/<key>/preview")
def preview(key: str) -> Response:
    snapshot = _session().workspace.latest
    changes = {name: edit.typed for name, edit in _edits().items()}
    pictures, problems = _session().previewer.preview(snapshot, key, changes, _PREVIEW_WIDTH, with_back=True)
    found = [problem_view(snapshot.deck, problem) | {"field": field} for field, problem in problems]
    return jsonify(faces=[data_address(picture) for picture in pictures], problems=found)


@deck_routes.post("/cards/<key>")
def change_card(key: str) -> Response:
    return _answer(conflicts=cards.change_card(_session().workspace, key, _edits(), _author()))


@deck_routes.post("/cards/<key>/duplicate")
def duplicate_card(key: str) -> Response:
    return _answer(key=cards.duplicate_card(_session().workspace, key, _author()))


@deck_routes.post("/cards/<key>/delete")
def delete_card(key: str) -> Response:
    cards.delete_card(_session().workspace, key, _author())
    return _answer()


@deck_routes.post("/cards")
def add_card() -> Response:
    return _answer(key=cards.add_card(_session().workspace, _sent("pile", str), _author()))


@deck_routes.post("/spreadsheet")
def replace_pile() -> Response:
    pile = request.args["pile"]
    rows, notes = _session().run_in_worker(uploads.cards_in_spreadsheet, request.args["name"], request.get_data(), pile)
    cards.replace_pile(_session().workspace, pile, rows, _author())
    return _answer(notes=notes)


@deck_routes.post("/picture")
def add_picture() -> Response:
    workspace = _session().workspace
    name, data = _session().run_in_worker(uploads.tidy_picture, request.args["name"], request.get_data())
    if len(entries_of(workspace.path(name).parent)) >= limits.UPLOADED_PICTURES:
        message = f"this deck has reached the limit of {limits.UPLOADED_PICTURES} pictures"
        raise Fault("limit", message, "ask your teacher to remove some from its pictures folder")
    write_all([(workspace.path(name), data)])
    return _answer(name=name)


@deck_routes.post("/totals")
def accept_totals() -> Response:
    deckwide.accept_totals(_session().workspace, _author())
    return _answer()


@deck_routes.post("/renames")
def follow_renames() -> Response:
    renaming.follow_renames(_session().workspace, _author())
    return _answer()


@deck_routes.post("/convert")
def convert() -> Response:
    deckwide.convert_workbooks(_session().workspace, _author())
    return _answer()


@deck_routes.get("/text")
def read_text() -> Response:
    return jsonify(text=texts.read_text(_session().workspace, request.args["name"]))


@deck_routes.post("/text")
def save_text() -> Response:
    name, seen, typed = (_sent(key, str) for key in ("name", "seen", "typed"))
    return _answer(clash=texts.save_text(_session().workspace, name, seen, typed, _author()))


@deck_routes.get("/history")
def history() -> Response:
    kept = _session().workspace.history
    undone = kept.undone()
    steps = [step for step in reversed(kept.steps) if step.number < request.args.get("before", 10**9, type=int)]
    return jsonify(
        more=len(steps) > _MOST_STEPS,
        steps=[
            {"number": step.number, "label": step.label, "time": step.time}
            | {"mine": step.author == _author(), "undone": step.number in undone}
            for step in steps[:_MOST_STEPS]
        ],
    )


@deck_routes.post("/history/<int:number>/<any(undo, back):action>")
def take_back(number: int, action: str) -> Response:
    (texts.undo if action == "undo" else texts.go_back)(_session().workspace, number, _author())
    return _answer()


@deck_routes.get("/rulebook")
def rulebook_pages() -> Response:
    return jsonify(_session().run_in_worker(tasks.rulebook_pages, _session().workspace.location))


@deck_routes.get("/print-panel")
def print_panel() -> Response:
    return jsonify(panel_view())


@deck_routes.get("/paper")
def count_paper() -> Response:
    return jsonify(_session().run_in_worker(tasks.check, _session().workspace.location, panel_choices(request.args)))


@deck_routes.get("/pdf/<name>")
def download(name: str) -> Response:
    data = _session().run_in_worker(make_pdf, _session().workspace.location, panel_choices(request.args), name)
    return Response(data, mimetype="application/pdf")


@deck_routes.get("/playtest")
def playtest() -> Response:
    players = request.args.get("players", type=int)
    bots = request.args.get("bots", "sensible")
    if bots not in BOT_STYLES or not 0 <= (players or 0) <= limits.PLAYERS:
        raise Fault("bad-options", "there cannot be such players", f"choose 1 to {limits.PLAYERS}")
    return jsonify(_session().run_in_worker(tasks.playtest, _session().workspace.location, players, bots))


@deck_routes.get("/icons")
def icons() -> Response:
    found = search_icons([request.args.get("word", "")[:100]])
    return jsonify(names=found[:_MOST_ICONS], count=len(found))


@deck_routes.get("/icons/<name>.svg")
def icon(name: str) -> Response:
    return Response(icon_svg(find_icon(name)), mimetype="image/svg+xml", headers=_KEEP)


def _session() -> DeckSession:
    session: DeckSession = g.session
    return session


def _author() -> str:
    """A random name that each browser gives itself, so that Undo takes back only its own changes."""
    return request.headers.get("X-Author", "")[:40]


def _answer(**outcome: Any) -> Response:
    history = _session().workspace.history
    is_newcomer = not g.shared and all(step.author != _author() for step in history.steps)  # as after a restart
    step = history.next_to_undo(None if is_newcomer else _author())
    undo = step and {"number": step.number, "label": step.label}
    return jsonify(state=_session().state() | {"undo": undo}, **outcome)


def _sent(key: str, kind: type[T], body: Any = None) -> T:
    body = request.get_json() if body is None else body
    if not isinstance(body, dict) or not isinstance(value := body.get(key), kind):
        abort(400, f"The request lacks {key}.")
    return value


def _edits() -> dict[str, cards.Edit]:
    edits = _sent("edits", dict)
    if len(edits) > _MOST_FIELDS or not all(
        name.isprintable() and 0 < len(name.strip()) == len(name) < 100 for name in edits
    ):
        abort(400, "These are not the names of fields.")
    return {
        name: cards.Edit.of(_sent("seen", str, edit or {}), _sent("typed", str, edit or {}))
        for name, edit in edits.items()
    }
