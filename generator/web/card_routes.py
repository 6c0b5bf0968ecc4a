"""What the page can ask about a deck's cards. Every change answers with the deck's new state."""

from flask import Blueprint, Response, abort, jsonify, request

from generator.edit import cards
from generator.web.answers import answer_once, author, maybe_sent, sent, session, workspace
from generator.web.caching import KEEP
from generator.web.problem_views import problem_view
from generator.web.sent_edits import sent_edits
from generator.web.views import data_address, look_of

card_routes = Blueprint("cards", __name__)

_PREVIEW_WIDTH = 440
_THUMBNAIL_WIDTH = 220


@card_routes.get("/cards/<key>/front.jpg")
def thumbnail(key: str) -> Response:
    snapshot = workspace().latest
    pictures = session().previewer.preview(snapshot, key, {}, _THUMBNAIL_WIDTH, with_back=False).pictures
    if not pictures:
        abort(404)
    is_as_asked = request.args.get("look") == look_of(snapshot, key)  # the card may have changed since
    return Response(pictures[0].jpeg, mimetype="image/jpeg", headers=KEEP if is_as_asked else {})


@card_routes.post("/cards/<key>/preview")
def preview(key: str) -> Response:
    snapshot = workspace().latest
    changes = {name: edit.typed for name, edit in sent_edits().items()}
    pictures, problems = session().previewer.preview(snapshot, key, changes, _PREVIEW_WIDTH, with_back=True)
    found = [problem_view(snapshot.unplaced.deck, problem) | {"field": field} for field, problem in problems]
    known = maybe_sent("known_faces", list) or []  # codes of the pictures that the page has, which are not sent again
    faces = [None if picture.code in known else data_address(picture.jpeg) for picture in pictures]
    return jsonify(faces=faces, face_codes=[picture.code for picture in pictures], problems=found)


@card_routes.post("/cards/<key>")
def change_card(key: str) -> Response:
    return answer_once(lambda: {"conflicts": cards.change_card(workspace(), key, sent_edits(), author())})


@card_routes.post("/cards/<key>/duplicate")
def duplicate_card(key: str) -> Response:
    return answer_once(lambda: {"key": cards.duplicate_card(workspace(), key, author())})


@card_routes.post("/cards/<key>/delete")
def delete_card(key: str) -> Response:
    seen = maybe_sent("seen", dict)
    if seen and not all(isinstance(text, str) for text in seen.values()):
        abort(400, "These are not the fields of a card.")
    return answer_once(lambda: cards.delete_card(workspace(), key, author(), seen))


@card_routes.post("/cards")
def add_card() -> Response:
    return answer_once(lambda: {"key": cards.add_card(workspace(), sent("pile", str), author())})
