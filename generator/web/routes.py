"""What the page can ask of one deck. Every change answers with the deck's new state."""

from flask import Blueprint, Response, abort, jsonify, request

from generator import limits
from generator.art.emoji_search import search_emoji
from generator.art.icons import find_icon, icon_svg, search_one_color
from generator.diagnostics import Fault
from generator.edit import cards, texts
from generator.safe_write import write_all
from generator.source.files import entries_of
from generator.web import tasks, uploads
from generator.web.answers import answer, answer_once, apply_once, author, maybe_sent, sent, session, stamp, workspace
from generator.web.chooser_routes import chooser_routes
from generator.web.design_routes import design_routes
from generator.web.hints import editor_hint
from generator.web.history_routes import history_routes
from generator.web.list_routes import list_routes
from generator.web.picture_routes import picture_routes
from generator.web.playtest_routes import playtest_routes
from generator.web.print_routes import print_routes
from generator.web.problem_views import problem_view
from generator.web.remedy_routes import remedy_routes
from generator.web.sent_edits import sent_edits
from generator.web.table_routes import table_routes
from generator.web.views import data_address, look_of

deck_routes = Blueprint("deck", __name__)
deck_routes.register_blueprint(chooser_routes)
deck_routes.register_blueprint(design_routes)
deck_routes.register_blueprint(history_routes)
deck_routes.register_blueprint(list_routes)
deck_routes.register_blueprint(picture_routes)
deck_routes.register_blueprint(playtest_routes)
deck_routes.register_blueprint(print_routes)
deck_routes.register_blueprint(remedy_routes)
deck_routes.register_blueprint(table_routes)

_PREVIEW_WIDTH = 440
_THUMBNAIL_WIDTH = 220
_MOST_ICONS = 120
_KEEP = {"Cache-Control": "private, max-age=86400, immutable"}


@deck_routes.get("/state")
def state() -> Response:
    return Response(status=204) if request.args.get("stamp") == stamp() else answer()


@deck_routes.get("/cards/<key>/front.jpg")
def thumbnail(key: str) -> Response:
    snapshot = workspace().latest
    pictures = session().previewer.preview(snapshot, key, {}, _THUMBNAIL_WIDTH, with_back=False).pictures
    if not pictures:
        abort(404)
    is_as_asked = request.args.get("look") == look_of(snapshot, key)  # the card may have changed since
    return Response(pictures[0].jpeg, mimetype="image/jpeg", headers=_KEEP if is_as_asked else {})


@deck_routes.post("/cards/<key>/preview")
def preview(key: str) -> Response:
    snapshot = workspace().latest
    changes = {name: edit.typed for name, edit in sent_edits().items()}
    pictures, problems = session().previewer.preview(snapshot, key, changes, _PREVIEW_WIDTH, with_back=True)
    found = [problem_view(snapshot.unplaced.deck, problem) | {"field": field} for field, problem in problems]
    known = maybe_sent("known_faces", list) or []  # codes of the pictures that the page has, which are not sent again
    faces = [None if picture.code in known else data_address(picture.jpeg) for picture in pictures]
    return jsonify(faces=faces, face_codes=[picture.code for picture in pictures], problems=found)


@deck_routes.post("/cards/<key>")
def change_card(key: str) -> Response:
    return answer_once(lambda: {"conflicts": cards.change_card(workspace(), key, sent_edits(), author())})


@deck_routes.post("/cards/<key>/duplicate")
def duplicate_card(key: str) -> Response:
    return answer_once(lambda: {"key": cards.duplicate_card(workspace(), key, author())})


@deck_routes.post("/cards/<key>/delete")
def delete_card(key: str) -> Response:
    seen = maybe_sent("seen", dict)
    if seen and not all(isinstance(text, str) for text in seen.values()):
        abort(400, "These are not the fields of a card.")
    return answer_once(lambda: cards.delete_card(workspace(), key, author(), seen))


@deck_routes.post("/cards")
def add_card() -> Response:
    return answer_once(lambda: {"key": cards.add_card(workspace(), sent("pile", str), author())})


@deck_routes.post("/picture")
def add_picture() -> Response:
    name, data = session().run_in_worker(uploads.tidy_picture, request.args["name"], request.get_data())
    if len(entries_of(workspace().path(name).parent)) >= limits.UPLOADED_PICTURES:
        message = f"this deck has reached the limit of {limits.UPLOADED_PICTURES} pictures"
        raise Fault("limit", message, "ask your teacher to remove some from its pictures folder")
    with workspace().writing():
        write_all([(workspace().path(name), data)])
    return answer(name=name)


@deck_routes.get("/text")
def read_text() -> Response:
    workspace().current()
    return jsonify(text=texts.read_text(workspace(), request.args["name"]))


@deck_routes.post("/text")
def save_text() -> Response:
    name, seen, typed = (sent(key, str) for key in ("name", "seen", "typed"))
    hold = bool(maybe_sent("hold", bool))
    over = bool(maybe_sent("over", bool))
    outcome = dict(apply_once(lambda: texts.save_text(workspace(), name, seen, typed, author(), hold=hold, over=over)))
    if held := outcome.get("held"):
        outcome["held"] = held | {"hint": editor_hint(held["hint"])}
    return answer(**outcome)


@deck_routes.get("/rulebook")
def rulebook_pages() -> Response:
    return jsonify(session().run_in_worker(tasks.rulebook_pages, workspace().location))


@deck_routes.get("/icons")
def icons() -> Response:
    """`kind` is one-color, color or any. Each is cut short by itself, so that a common word finds some of both."""
    words = [request.args.get("word", "")[:100]]
    kind = request.args.get("kind", "one-color")
    one_color = [] if kind == "color" else search_one_color(words)
    in_color = [] if kind == "one-color" else search_emoji(words)
    return jsonify(names=one_color[:_MOST_ICONS] + in_color[:_MOST_ICONS], count=len(one_color) + len(in_color))


@deck_routes.get("/icons/<path:name>.svg")
def icon(name: str) -> Response:
    return Response(icon_svg(find_icon(name)), mimetype="image/svg+xml", headers=_KEEP)
