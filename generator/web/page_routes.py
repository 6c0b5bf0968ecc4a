"""What every link can ask for: its page, and that page's files."""

from pathlib import Path

from flask import Blueprint, Response, g, jsonify, send_from_directory

from generator.source.files import BUNDLED
from generator.web.access import site, teacher_only

page_routes = Blueprint("page", __name__)

_PAGE = Path(__file__).with_name("page")
# Windows' own list is unreliable.
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def page_file(name: str, *, may_be_kept: bool = True) -> Response:
    """A file in page/, like "home/home.html". It is read at once, so that a slow browser does not keep it open."""
    folder = BUNDLED / "fonts" if name.endswith(".ttf") else _PAGE
    response = send_from_directory(folder, name, mimetype=_TYPES.get(Path(name).suffix), conditional=may_be_kept)
    response.direct_passthrough = False
    response.make_sequence()
    response.close()  # the file, which has been read
    return response


@page_routes.get("/")
def page() -> Response:
    if "session" in g:
        return page_file("editor.html")
    return page_file("class/class.html" if site().named else "home/home.html")


@page_routes.get("/page/<path:name>")
def part_of_page(name: str) -> Response:
    return page_file(name)


@page_routes.post("/nicknames/erase")
@teacher_only
def erase_nicknames() -> Response:
    paths = [g.session.location.file] if "session" in g else site().named or [site().home]
    return jsonify(erased=site().erase_nicknames(paths))
