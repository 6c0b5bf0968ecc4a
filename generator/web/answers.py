"""What every route of a deck shares: reading the request, applying a change once, and answering with the state."""

from collections.abc import Callable
from typing import Any, TypeVar

from flask import Response, abort, g, jsonify, request

from generator.diagnostics import Fault
from generator.edit import people
from generator.edit.saves import Answer
from generator.edit.workspace import NotNow, Workspace
from generator.naming import digest
from generator.web.access import is_teacher, site
from generator.web.session import DeckSession
from generator.web.views import Json

T = TypeVar("T")

_AUTHOR_LETTERS = 40
_MOST_OVERWRITTEN = 20
_MAY_PASS = ("file-locked", "cannot-write", "unreadable-file")


def session() -> DeckSession:
    found: DeckSession = g.session
    return found


def workspace() -> Workspace:
    return session().workspace


def author() -> str:
    """A random name that each browser gives itself, so that Undo takes back only its own changes."""
    return request.headers.get("X-Author", "")[:_AUTHOR_LETTERS]


def sent(key: str, kind: type[T], body: Any = None) -> T:
    body = request.get_json() if body is None else body
    if not isinstance(body, dict) or not isinstance(value := body.get(key), kind):
        abort(400, f"The request lacks {key}.")
    return value


def maybe_sent(key: str, kind: type[T]) -> T | None:
    body = request.get_json(silent=True)
    return sent(key, kind) if isinstance(body, dict) and body.get(key) is not None else None


def answer_once(change: Callable[[], Answer | None]) -> Response:
    """For a route that changes the deck. A request that comes again gets its first answer, with today's state."""
    return answer(**apply_once(change))


def apply_once(change: Callable[[], Answer | None]) -> Answer:
    sent_id = request.headers.get("X-Request")
    request_id = digest(author(), sent_id) if sent_id else ""
    return workspace().once(request_id, lambda: change() or {})


def answer(**outcome: Any) -> Response:
    with workspace().lock:
        shared = session().state(request.headers.get("X-Known", ""))
        own = _own_state()
    return jsonify(outcome | {"state": shared | own | {"stamp": _stamp_of(shared["stamp"], own)}})


def stamp() -> str:
    """Changes whenever the state that this author is told does."""
    with workspace().lock:
        return _stamp_of(session().stamp(), _own_state())


def may_pass(fault: Fault) -> bool:
    """Whether the page should send the refused request again by itself."""
    return isinstance(fault, NotNow) or fault.code in _MAY_PASS


def _stamp_of(shared: str, own: Json) -> str:
    return f"{shared}.{digest(repr(own))}"


def _own_state() -> Json:
    history = workspace().history
    me = author()
    names = people.nicknames(workspace().folder)
    is_shared = site().sharing.is_on
    is_newcomer = not is_shared and all(row.step.author != me for row in history.rows.values())  # as after a restart
    row = history.next_to_undo(None if is_newcomer else me)
    overwritten = [
        {
            "number": notice.number,
            "key": notice.key or None,
            "field": notice.field or None,
            "file": notice.file or None,
            "who": people.who(step, names),
            "yours": notice.text,
        }
        for notice, step in history.overwritten.values()
        if notice.author == me
    ]
    return {
        "undo": row and {"number": row.number, "label": row.step.label},
        "nickname": names.get(me),
        "identity": g.identity,
        "teacher": is_teacher(),
        "home": f"/{site().token}/" if is_teacher() else None,
        "overwritten": overwritten[-_MOST_OVERWRITTEN:],
    }
