"""The routes behind the buttons that fix problems."""

from flask import Blueprint, Response, jsonify, request

from generator.edit import converting, totals
from generator.edit.new_fields import check_new_field
from generator.edit.remedies import apply_remedy
from generator.web.answers import answer_once, author, maybe_sent, sent, session, workspace

remedy_routes = Blueprint("remedies", __name__)


@remedy_routes.post("/remedies")
def remedy() -> Response:
    return answer_once(lambda: apply_remedy(workspace(), sent("code", str), author()))


@remedy_routes.post("/totals")
def accept_totals() -> Response:
    return answer_once(lambda: totals.accept_totals(workspace(), author()))


@remedy_routes.post("/convert")
def convert() -> Response:
    return answer_once(lambda: converting.convert_workbooks(workspace(), author()))


@remedy_routes.post("/renames")
def follow_renames() -> Response:
    old = maybe_sent("old", str) or ""
    new = maybe_sent("new", str) or ""
    return answer_once(lambda: session().renames.follow(author(), old, new))


@remedy_routes.post("/renames/dismiss")
def dismiss_rename() -> Response:
    return answer_once(lambda: session().renames.dismiss(sent("old", str)))


@remedy_routes.get("/cards/<key>/new-field")
def new_field(key: str) -> Response:
    """Changes nothing. It lets the page refuse a name before anything is typed under it."""
    _, card = workspace().current().card(key)
    check_new_field(card, request.args["name"])
    return jsonify({})
