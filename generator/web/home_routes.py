"""What the teacher can ask about the home page: the decks and classes in their Cardpress folder."""

from collections.abc import Callable
from contextlib import suppress
from urllib.parse import quote

from flask import Blueprint, Response, jsonify, redirect, request
from werkzeug.wrappers import Response as Redirect

from generator import __version__
from generator.diagnostics import Fault
from generator.edit.title import set_title
from generator.naming import digest
from generator.project.downloads import Download
from generator.project.library import changes
from generator.project.library.bin import delete_forever, find_deleted, list_bin
from generator.project.library.items import Item, find_item, list_home, stamp_of
from generator.project.library.names import tidy_title
from generator.project.library.zips import make_zip, open_zip
from generator.source.discovery import locate
from generator.web import covers, moves
from generator.web.access import site
from generator.web.answers import author, maybe_sent, sent
from generator.web.attachments import attached
from generator.web.caching import KEEP
from generator.web.repeats import change_once
from generator.web.views import Json

home_routes = Blueprint("home", __name__, url_prefix="/home")


@home_routes.get("/items")
def items() -> Response:
    return jsonify(_home_view())


@home_routes.get("/items/<name>/cover")
def cover(name: str) -> Response:
    item = _item(name)
    task = covers.class_cover if item.kind == "class" else covers.deck_cover
    # Not among the helpers, where a list that is pasted at once would wait for all the covers.
    shown = site().pools.checkers.start(task, item.path).result()
    response = jsonify(shown)
    if not shown.get("errors"):  # an error can pass with no change to the files, as when the deck was moved meanwhile
        response.headers.update(KEEP)
    return response


@home_routes.get("/items/<name>/open")
def open_item(name: str) -> Redirect:
    """A deck gets its link only when it is opened. For one that is gone, the home page is loaded again."""
    home = f"/{site().token}/"
    with suppress(Fault):
        item = _item(name)
        is_class = item.kind == "class"
        return redirect(f"{home}class/{quote(name)}/" if is_class else site().teacher_link(locate(item.path)))
    return redirect(home)


@home_routes.get("/items/<name>/zip")
def download(name: str) -> Response:
    return attached(site().pools.helpers.start(make_zip, _item(name)).result())


@home_routes.post("/zip")
def unpack_zip() -> Response:
    zipped = Download(request.args["name"], request.get_data())
    return _answer_once(lambda: _named(_as_new(site().pools.helpers.start(open_zip, site().home, zipped).result())))


@home_routes.post("/classes")
def add_class() -> Response:
    return _answer_once(lambda: _named(_as_new(changes.add_class(site().home, _sent_title()))))


@home_routes.post("/items/<name>/rename")
def rename(name: str) -> Response:
    title = _sent_title()
    return _answer_once(lambda: _with_title(moves.rename(site(), _item(name), title), title))


@home_routes.post("/items/<name>/copy")
def copy(name: str) -> Response:
    title = _sent_title()
    return _answer_once(lambda: _with_title(_as_new(changes.copy(_item(name), title)), title))


@home_routes.post("/items/<name>/delete")
def delete_item(name: str) -> Response:
    title = maybe_sent("title", str) or ""
    return _answer_once(lambda: {"id": moves.to_bin(site(), _item(name), title).id})


@home_routes.post("/bin/<wanted>/put-back")
def put_item_back(wanted: str) -> Response:
    return _answer_once(lambda: _named(moves.from_bin(site(), site().home, wanted)))


@home_routes.post("/bin/<wanted>/delete")
def delete_item_forever(wanted: str) -> Response:
    def change() -> Json:
        delete_forever(find_deleted(site().home, wanted))
        return {}

    return _answer_once(change)


def _item(name: str) -> Item:
    return find_item(site().home, name)


def _sent_title() -> str:
    return tidy_title(sent("title", str))


def _as_new(item: Item) -> Item:
    site().forget(item.path)
    return item


def _named(item: Item) -> Json:
    return {"name": item.path.name}


def _with_title(item: Item, title: str) -> Json:
    is_titled = True
    if item.kind == "deck":
        try:
            set_title(site().session_for(locate(item.path)).workspace, title, author())
        except Fault:
            is_titled = False
    return _named(item) | {"titled": is_titled}


def _answer_once(change: Callable[[], Json]) -> Response:
    return jsonify(change_once(change))


def _home_view() -> Json:
    listing = list_home(site().home)
    return {
        "folder": str(site().home),
        "items": sorted(map(_item_view, listing.items), key=lambda view: -view["changed"]),
        "other_files": listing.other_files,
        "bin": [
            {"id": each.id, "name": each.title, "kind": each.item.kind, "time": each.time}
            for each in list_bin(site().home)
        ],
    }


def _item_view(item: Item) -> Json:
    stamp = stamp_of(item)
    return {
        "name": item.path.name,
        "kind": item.kind,
        "loose": item.is_loose,
        "changed": stamp.changed,
        "version": digest(stamp.version, __version__),
    }
