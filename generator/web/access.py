"""Who may ask for what. Every address starts with a token, except those of the join page.

A deck's link, whether the group's or the teacher's, reaches the `deck` and `page` blueprints. Every other blueprint
needs the teacher's own token, so a new one is closed to groups by default.
"""

from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

from flask import abort, g, make_response, request
from werkzeug.exceptions import Forbidden

from generator.web.addresses import is_loopback
from generator.web.site import Site, Visitor

Arguments = ParamSpec("Arguments")
T = TypeVar("T")


class DeadLink(Forbidden):
    description = "This link does not open a deck. Ask your teacher for your group's code."


def site() -> Site:
    found: Site = g.site
    return found


def is_teacher() -> bool:
    return bool(g.is_teacher)


def teacher_only(route: Callable[Arguments, T]) -> Callable[Arguments, T]:
    """For a deck's route that touches anything outside its folder, or is for the teacher to decide.

    It goes below the line that names the route.
    """

    @wraps(route)
    def guarded(*arguments: Arguments.args, **named: Arguments.kwargs) -> T:
        if not is_teacher():
            refusal = {"message": "only the teacher can do this", "hint": "ask them to do it on their computer"}
            abort(make_response(refusal, 403))
        return route(*arguments, **named)

    return guarded


def admit() -> None:
    """Runs before every request."""
    if request.host.lower() not in site().sharing.hosts() or request.origin not in (None, f"http://{request.host}"):
        abort(403, "This request came from another site.")
    g.is_teacher = False
    part = request.blueprints[-1] if request.blueprints else None
    if part == "join":
        return
    visitor = _visitor()
    g.is_teacher = visitor.is_teacher
    if part == "deck" and not visitor.deck:
        abort(404)
    if visitor.deck and part not in ("deck", "page", None):
        abort(403, "This link opens one deck only.")
    if part in ("home", "start") and site().named:
        abort(404)  # another editor may be serving the home folder
    if visitor.deck:
        session = site().session_for(visitor.deck) if visitor.is_teacher else site().session_for_group(visitor.deck)
        g.identity = site().identity(visitor.deck)
        if not session.requests.acquire(blocking=False):
            abort(503, "This deck is busy.")
        g.session = session


def let_go(_: BaseException | None) -> None:
    """Runs after every request."""
    if session := g.pop("session", None):
        session.requests.release()


def _visitor() -> Visitor:
    visitor = site().visitor_with(request.path.split("/")[1])
    if not visitor:
        raise DeadLink
    is_welcome = is_loopback(request.remote_addr or "") if visitor.is_teacher else site().sharing.is_on
    if not is_welcome:
        raise DeadLink
    return visitor
