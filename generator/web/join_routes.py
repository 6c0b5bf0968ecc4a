"""The page at the server's bare address, where a student types a code. It needs no token."""

from flask import Blueprint, Response, jsonify, request

from generator.web.access import site
from generator.web.answers import author, sent
from generator.web.codes import as_code, could_be_code
from generator.web.page_routes import page_file

join_routes = Blueprint("join", __name__)

_MOST_BYTES = 1000


@join_routes.get("/")
def join_page() -> Response:
    return page_file("join.html")


@join_routes.get("/join/page/<name>")
def part_of_page(name: str) -> Response:
    return page_file(name)


@join_routes.post("/join")
def join() -> Response:
    request.max_content_length = _MOST_BYTES
    code = as_code(sent("code", str))
    if not site().sharing.is_on:
        return _refusal("the class is not open just now", "ask your teacher to turn sharing on")
    guess = site().guesses.allow(request.remote_addr or "", author())
    if not guess:
        return _refusal("there were too many wrong codes", "wait a minute, then try again", status=429)
    if deck := site().deck_with(code):
        site().guesses.was_right(guess)
        return jsonify(link=f"/{site().invitation(deck).token}/", identity=site().identity(deck))
    if could_be_code(code):
        return _refusal("that code does not open a deck", "check it for a typo, or ask your teacher for a new one")
    return _refusal("that is not a code", "check each letter and number: a code has 8 of them")


def _refusal(message: str, hint: str, status: int = 422) -> Response:
    response = jsonify(message=message, hint=hint, retry=False)
    response.status_code = status
    return response
