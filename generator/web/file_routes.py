"""What the page can ask about a deck's files: its texts, its rulebook's pages and uploaded pictures."""

from flask import Blueprint, Response, jsonify, request

from generator import limits
from generator.diagnostics import Fault
from generator.edit import texts
from generator.safe_write import write_all
from generator.source.files import entries_of
from generator.web import tasks, uploads
from generator.web.answers import answer, apply_once, author, maybe_sent, sent, session, workspace
from generator.web.hints import editor_hint

file_routes = Blueprint("files", __name__)


@file_routes.post("/picture")
def add_picture() -> Response:
    name, data = session().run_in_worker(uploads.tidy_picture, request.args["name"], request.get_data())
    if len(entries_of(workspace().path(name).parent)) >= limits.UPLOADED_PICTURES:
        message = f"this deck has reached the limit of {limits.UPLOADED_PICTURES} pictures"
        raise Fault("limit", message, "ask your teacher to remove some from its pictures folder")
    with workspace().writing():
        write_all([(workspace().path(name), data)])
    return answer(name=name)


@file_routes.get("/text")
def read_text() -> Response:
    workspace().current()
    return jsonify(text=texts.read_text(workspace(), request.args["name"]))


@file_routes.post("/text")
def save_text() -> Response:
    name = sent("name", str)
    seen = sent("seen", str)
    typed = sent("typed", str)
    hold = bool(maybe_sent("hold", bool))
    over = bool(maybe_sent("over", bool))
    outcome = dict(apply_once(lambda: texts.save_text(workspace(), name, seen, typed, author(), hold=hold, over=over)))
    if held := outcome.get("held"):
        outcome["held"] = held | {"hint": editor_hint(held["hint"])}
    return answer(**outcome)


@file_routes.get("/rulebook")
def rulebook_pages() -> Response:
    return jsonify(session().run_in_worker(tasks.rulebook_pages, workspace().location))
