"""The routes of the Design tab. Every change answers with the forms as they are now."""

from collections.abc import Callable
from dataclasses import asdict, replace

from flask import Blueprint, Response, abort, jsonify, request

from generator.edit.design import effects, piles
from generator.edit.design.controls import Group
from generator.edit.design.first_file import first_deck_file, is_only_a_list, no_own_folder
from generator.edit.design.form import sections_of
from generator.edit.design.settings import SettingEdit, change_setting, value_of
from generator.edit.design.trees import tidied
from generator.edit.saves import Answer
from generator.edit.snapshot import Snapshot
from generator.project.downloads import make_pdf
from generator.render.raster import page_jpegs
from generator.source.discovery import Location
from generator.web.access import site
from generator.web.answers import answer, apply_once, author, maybe_sent, sent, session, workspace
from generator.web.print_panel import panel_choices
from generator.web.views import Json, data_address

design_routes = Blueprint("design", __name__, url_prefix="/design")

_PAGE_WIDTH = 660
_MOST_PAGES = 3


@design_routes.get("")
def forms() -> Response:
    with workspace().lock:
        return answer(design=_design_view(workspace().current()))


@design_routes.post("/setting")
def save_setting() -> Response:
    path = tuple(sent("path", list))
    edit = _edit()
    if is_only_a_list(workspace()) and path == ("title",):  # its new file will have the title that the person saw
        edit = replace(edit, over=True)
    return _change_deck_file(lambda: change_setting(workspace(), path, edit, author()))


@design_routes.post("/effects/<key>")
def save_effects(key: str) -> Response:
    return _answer_once(lambda: effects.change_effects(workspace(), key, _edit(), author()))


@design_routes.post("/piles")
def add_pile() -> Response:
    return _change_deck_file(lambda: piles.add_pile(workspace(), sent("name", str), author()))


@design_routes.post("/piles/remove")
def remove_pile() -> Response:
    return _change_deck_file(lambda: piles.remove_pile(workspace(), sent("pile", str), sent("cards", int), author()))


@design_routes.post("/piles/move")
def move_card() -> Response:
    return _answer_once(lambda: piles.move_card(workspace(), sent("card", str), sent("pile", str), author()))


@design_routes.get("/pages")
def pages() -> Response:
    name = request.args["document"]
    if not name or name not in [section.document for section in sections_of(workspace().current())]:
        abort(404)
    return jsonify(pages=session().run_in_worker(_first_pages, workspace().location, name))


def _first_pages(location: Location, name: str) -> list[str]:
    pictures = page_jpegs(make_pdf(location, panel_choices({}), name), _PAGE_WIDTH)
    return [data_address(picture) for picture in pictures[:_MOST_PAGES]]


def _change_deck_file(change: Callable[[], Answer | None]) -> Response:
    """A list gets a deck.yaml with its first change. The deck's links lead to its file, so they follow it there."""
    with workspace().lock:
        old = workspace().location
        if not is_only_a_list(workspace()):
            return _answer_once(change)
        if _may_get_neighbors(old):
            raise no_own_folder(old.file)
        with first_deck_file(workspace()):
            outcome = apply_once(change)
    if not is_only_a_list(workspace()):
        site().close(old.file)
        site().links.move(old.file, workspace().location.file, is_same_deck=True)
    return _with_forms(outcome)


def _may_get_neighbors(deck: Location) -> bool:
    """A list may be the first in a class's folder, or have been opened without its folder."""
    folder = deck.file.parent.resolve()
    home = site().home.resolve()
    named = [path.resolve() for path in site().named]
    is_shared_folder = folder in named and (deck.confined or site().sharing.is_on)
    return home in (folder, folder.parent) or deck.file.resolve() in named or is_shared_folder


def _edit() -> SettingEdit:
    body = request.get_json()
    if not isinstance(body, dict):
        abort(400, "The request lacks value.")
    return SettingEdit(tidied(body.get("seen")), tidied(body.get("value")), bool(maybe_sent("over", bool)))


def _answer_once(change: Callable[[], Answer | None]) -> Response:
    with workspace().lock:
        return _with_forms(apply_once(change))


def _with_forms(outcome: Answer) -> Response:
    with workspace().lock:
        return answer(**outcome, design=_design_view(workspace().current()))


def _design_view(snapshot: Snapshot) -> Json:
    words = effects.offered_words(snapshot.deck)
    return {
        "sections": [
            vars(section) | {"groups": [_group_view(snapshot, group) for group in section.groups]}
            for section in sections_of(snapshot)
        ],
        "words": {name: asdict(word) for name, word in words.items()},
        "effects": {key: effects.effects_on(card) for key, (_, card) in snapshot.written_cards.items() if words},
    }


def _group_view(snapshot: Snapshot, group: Group) -> Json:
    """A menu is a list, since a browser would sort a mapping whose keys are numbers."""
    settings = [
        vars(setting) | {"menu": list(setting.menu.items()), "value": value_of(snapshot.deck, setting)}
        for setting in group.settings
    ]
    return vars(group) | {"settings": settings}
