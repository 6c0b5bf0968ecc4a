"""Changes to the teacher's folder, each made once however often its request comes."""

import threading
from collections.abc import Callable

from flask import current_app, request

from generator.web.views import Json


class Repeats:
    """The answer to each request, by the id that the page gave it."""

    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.answers: dict[str, Json] = {}


def one_change_at_a_time() -> threading.Lock:
    return _repeats().lock


def change_once(change: Callable[[], Json], still_holds: Callable[[Json], bool] = lambda _: True) -> Json:
    """Changes are made one at a time. A request that comes again gets its first answer, if that still holds."""
    repeats = _repeats()
    request_id = request.headers.get("X-Request", "")
    with repeats.lock:
        if not request_id or request_id not in repeats.answers or not still_holds(repeats.answers[request_id]):
            repeats.answers[request_id] = change()
        return repeats.answers[request_id]


def _repeats() -> Repeats:
    found: Repeats = current_app.extensions["repeats"]
    return found
