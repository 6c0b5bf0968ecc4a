"""What the teacher can ask about a class."""

from collections.abc import Callable
from typing import Any

from flask import Blueprint, Response, abort, current_app, jsonify, request

from generator.diagnostics import Fault
from generator.edit.assignment import AssignmentForm, Rule, save_form
from generator.options import Choices
from generator.project.decks import Project
from generator.project.groups import ASSIGNMENT_FILE, add_groups, add_submission
from generator.project.starters import BLANK, STARTERS
from generator.web import class_tasks
from generator.web.access import site
from generator.web.answers import maybe_sent, sent
from generator.web.classroom import Classroom
from generator.web.page_routes import page_file
from generator.web.print_panel import panel_choices
from generator.web.readiness import Readiness
from generator.web.repeats import one_change_at_a_time
from generator.web.views import Json

class_routes = Blueprint("class", __name__, url_prefix="/class/<name>")
class_routes.record_once(lambda setup: setup.app.extensions.update(readiness=Readiness()))


@class_routes.get("/")
def page(name: str) -> Response:
    """Also for a class that is gone: the page then says so, and leads home."""
    return page_file("class/class.html")


@class_routes.get("/page/<path:file>")
def part_of_page(name: str, file: str) -> Response:
    return page_file(file)


@class_routes.get("/state")
def state(name: str) -> Response:
    starters = [{"name": key, **starter._asdict()} for key, starter in STARTERS.items()]
    return jsonify(_room(name).view() | {"starters": starters})


@class_routes.get("/readiness")
def how_many_are_ready(name: str) -> Response:
    readiness: Readiness = current_app.extensions["readiness"]
    return jsonify(readiness.of_class(_room(name).own_folder(), site()))


@class_routes.post("/groups")
def new_groups(name: str) -> Response:
    starter = sent("starter", str)
    if starter not in STARTERS:
        abort(400, "There is no such starter.")
    names = sent("names", str).splitlines()
    folder = _room(name).own_folder()
    with one_change_at_a_time():
        added = add_groups(folder, names, None if starter == BLANK else starter)
        for group in added:
            site().forget(folder / group)
    return jsonify(added=added)


@class_routes.post("/submissions")
def new_submission(name: str) -> Response:
    data = request.get_data()
    folder = _room(name).own_folder()
    with one_change_at_a_time():
        added = add_submission(folder, request.args["file"], data)
        if added.is_new:
            site().forget(folder / added.name)
    return jsonify(name=added.name, new=added.is_new)


@class_routes.post("/remove")
def remove(name: str) -> Response:
    with one_change_at_a_time():
        return jsonify(id=_room(name).remove(sent("entry", str)))


@class_routes.post("/put-back")
def put_back(name: str) -> Response:
    with one_change_at_a_time():
        _room(name).put_back(sent("id", str))
    return jsonify({})


@class_routes.get("/invitations")
def invitations(name: str) -> Response:
    """Of every group, or of just the one that is asked for."""
    room = _room(name)
    if not site().sharing.is_on:
        raise Fault("cannot-serve", "sharing is off, so no code would work", "turn it on first")
    key = request.args.get("group")
    decks = [room.group(key)] if key else site().submissions(room.paths).decks
    in_order = sorted(decks, key=lambda deck: deck.name.casefold())
    return jsonify(invitations=[room.invitation_view(deck) for deck in in_order])


@class_routes.post("/new-code")
def replace_code(name: str) -> Response:
    return jsonify(code=site().replace_code(_room(name).group(sent("group", str))).code)


@class_routes.post("/assignment")
def save_assignment(name: str) -> Response:
    form = AssignmentForm(
        min_cards=maybe_sent("min_cards", int),
        max_cards=maybe_sent("max_cards", int),
        max_sheets=maybe_sent("max_sheets", int),
        rulebook=sent("rulebook", bool),
        stat_sheets=sent("stat_sheets", bool),
        checks=tuple(_rule(each) for each in sent("checks", list)),
    )
    with one_change_at_a_time():
        save_form(_room(name).own_folder() / ASSIGNMENT_FILE, form, sent("version", str))
    return jsonify({})


@class_routes.get("/cards")
def everyones_cards(name: str) -> Response:
    project = _room(name).project(with_assignment=request.args.get("unmet") != "true")
    return _in_worker(class_tasks.cards, project)


@class_routes.get("/feedback")
def everyones_feedback(name: str) -> Response:
    return _in_worker(class_tasks.feedback, _room(name).project(with_assignment=True))


@class_routes.post("/end-term")
def end_term(name: str) -> Response:
    return jsonify(erased=site().end_term(_room(name).paths))


def _room(name: str) -> Classroom:
    if not (room := Classroom.called(name, site())):
        raise Fault("no-deck", "this class has been renamed or deleted", "look for it on the home page")
    return room


def _rule(given: Any) -> Rule:
    return Rule(sent("check", str, given).strip(), sent("why", str, given).strip())


def _in_worker(task: Callable[[Project, Choices], Json], project: Project) -> Response:
    if not project.decks and not project.unreadable:
        raise Fault("no-deck", "this class has no groups yet", "add one first")
    return jsonify(site().pools.helpers.start(task, project, panel_choices(request.args)).result())
