"""What the teacher can ask about starting a new deck.

The server keeps no list that is on its way in. Each request brings the list as its body, and what has been chosen for
it as `plan`, so a reload or a restart loses nothing.
"""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

from flask import Blueprint, Response, abort, jsonify, request

from generator.deck.lists.uses import LEFT_OUT
from generator.diagnostics import Fault
from generator.options import ACTIVITY_NAMES
from generator.project.chooser import Kind
from generator.project.importing import Import, deck_files
from generator.project.new import add_deck, add_starter
from generator.project.starters import BLANK, STARTERS
from generator.source.discovery import locate
from generator.source.overrides import take_overrides
from generator.template.theme import theme_names
from generator.web import import_views
from generator.web.access import site
from generator.web.caching import KEEP
from generator.web.repeats import change_once
from generator.web.views import Json

T = TypeVar("T")

start_routes = Blueprint("start", __name__, url_prefix="/start")


@start_routes.post("/list")
def read_list() -> Response:
    return jsonify(_in_worker(import_views.import_view, _sent_import()))


@start_routes.post("/chooser/<any(activity, template, theme):kind>")
def choices(kind: Kind) -> Response:
    return jsonify(_in_worker(import_views.import_choices, _sent_import(), kind))


@start_routes.post("/deck")
def make_deck() -> Response:
    source = _sent_import()
    return _new_deck(lambda: add_deck(site().home, *_in_worker(deck_files, source)))


@start_routes.get("/starters")
def starters() -> Response:
    return jsonify(
        starters=[{"name": name, "title": each.title, "about": each.about} for name, each in STARTERS.items()]
    )


@start_routes.get("/starters/<name>.jpg")
def starter_picture(name: str) -> Response:
    if name not in STARTERS:
        abort(404)
    # Not among the helpers, where a list that is pasted at once would wait for all these pictures.
    picture = site().pools.checkers.start(import_views.starter_picture, name).result()
    return Response(picture, mimetype="image/jpeg", headers=KEEP)


@start_routes.post("/starters/<name>")
def copy_starter(name: str) -> Response:
    if name not in STARTERS:
        abort(404)
    return _new_deck(lambda: add_starter(site().home, STARTERS[name].title, None if name == BLANK else name))


def _new_deck(make: Callable[[], Path]) -> Response:
    def change() -> Json:
        folder = make()
        site().forget(folder)
        return {"name": folder.name}

    folder = site().home / change_once(change, lambda made: (site().home / made["name"]).is_dir())["name"]
    return jsonify(name=folder.name, open=site().teacher_link(locate(folder)))


def _in_worker(task: Callable[..., T], *arguments: Any) -> T:
    return site().pools.helpers.start(task, *arguments).result()


def _sent_import() -> Import:
    try:
        plan = json.loads(request.args.get("plan", "{}"))
        keywords = {
            **plan.get("reading", {}),
            **_column_keywords(plan.get("uses", {})),
            "template": plan.get("template"),
        }
        source = Import(
            file_name=request.args["name"],
            data=request.get_data(),
            overrides=take_overrides(keywords),
            title=" ".join(plan.get("title", "").split()),
            activity=ACTIVITY_NAMES.parse(plan["activity"]) if plan.get("activity") else (),
            theme=plan.get("theme", ""),
        )
    except (ValueError, TypeError, AttributeError):
        raise _unknown_choice() from None
    if keywords or source.theme not in ("", *theme_names()):
        raise _unknown_choice()
    return source


def _unknown_choice() -> Fault:
    return Fault("bad-options", "Cardpress does not know one of the choices for this list", "press Start again")


def _column_keywords(uses: dict[str, str]) -> dict[str, object]:
    """`uses` has the key that each column fills, by the column's number."""
    return {
        "columns": {key: f"column {number}" for number, key in uses.items() if key not in ("", LEFT_OUT)},
        "ignore": [f"column {number}" for number, key in uses.items() if key == LEFT_OUT],
    }
