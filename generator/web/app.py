"""The web application, and who may use it. The first part of every address is a token."""

import hmac
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import segno
from flask import Flask, Response, abort, g, jsonify, request, send_from_directory
from werkzeug.exceptions import HTTPException

from generator import limits
from generator.diagnostics import Fault
from generator.edit import people
from generator.source.files import BUNDLED, is_out_of_files
from generator.web.answers import may_pass
from generator.web.hints import editor_hint
from generator.web.routes import deck_routes
from generator.web.session import DeckSession

_PAGE = Path(__file__).with_name("page")
_TYPES = {".html": "text/html", ".js": "text/javascript", ".css": "text/css"}  # Windows' own list is unreliable
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


@dataclass
class Site:
    """`token` opens the overview, and with it every deck. `shared_at` is like "192.168.1.20:8765"."""

    sessions: Sequence[DeckSession]
    hosts: set[str]
    shared_at: str = ""
    token: str = field(default_factory=lambda: secrets.token_urlsafe(16))

    def link(self, session: DeckSession) -> str:
        return f"http://{self.shared_at}/{session.token}/" if self.shared_at else f"/{session.token}/"


def make_app(site: Site) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = limits.UPLOAD_BYTES
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.register_blueprint(deck_routes, url_prefix="/<token>")

    @app.url_value_preprocessor
    def drop_token(_: str | None, values: dict[str, Any] | None) -> None:
        (values or {}).pop("token", None)

    @app.before_request
    def admit() -> None:
        if request.host.lower() not in site.hosts or request.origin not in (None, f"http://{request.host}"):
            abort(403, "This request came from another site.")
        token = request.path.split("/")[1].encode()
        session = next(
            (session for session in site.sessions if hmac.compare_digest(token, session.token.encode())), None
        )
        if not session and not hmac.compare_digest(token, site.token.encode()):
            abort(403, "This link does not open a deck. Ask for the one that the editor printed when it last started.")
        if request.blueprint and not session:
            abort(404)
        if session and not session.requests.acquire(blocking=False):
            abort(503, "This deck is busy.")
        g.session = session
        g.shared = bool(site.shared_at)

    @app.teardown_request
    def let_go(_: BaseException | None) -> None:
        if session := g.pop("session", None):
            session.requests.release()

    @app.after_request
    def protect(response: Response) -> Response:
        response.headers.update(_HEADERS)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    @app.errorhandler(Fault)
    def refused(fault: Fault) -> tuple[Response, int]:
        return jsonify(message=fault.message, hint=editor_hint(fault.full_hint()), retry=may_pass(fault)), 422

    @app.errorhandler(OSError)
    def out_of_files(error: OSError) -> tuple[Response, int]:
        if not is_out_of_files(error):
            raise error
        message = "the computer that runs the editor has too many files open just now"
        return jsonify(message=message, hint="try again in a moment", retry=True), 422

    @app.errorhandler(HTTPException)
    def failed(error: HTTPException) -> Response:
        return Response(error.description, error.code, mimetype="text/plain")

    @app.get("/<token>/")
    def page() -> Response:
        return _whole_file(_PAGE, "editor.html" if g.session else "overview.html")

    @app.get("/<token>/page/<name>")
    def part_of_page(name: str) -> Response:
        folder = BUNDLED / "fonts" if name.endswith(".ttf") else _PAGE
        return _whole_file(folder, name)

    @app.get("/<token>/decks")
    def decks() -> Response:
        if g.session:
            abort(403, "This link opens one deck only.")
        return jsonify(shared=bool(site.shared_at), decks=[_summary(site, session) for session in site.sessions])

    @app.get("/<token>/teacher")
    def teacher() -> Response:
        return jsonify(teacher=_is_teacher())

    @app.post("/<token>/nicknames/erase")
    def erase_nicknames() -> Response:
        if not _is_teacher():
            abort(403, "Only the teacher's link can erase the nicknames.")
        return jsonify(erased=_erase_nicknames([g.session] if g.session else site.sessions))

    return app


def _is_teacher() -> bool:
    """While nothing is shared, every link belongs to whoever started the editor."""
    return not (g.session and g.shared)


def _erase_nicknames(sessions: Sequence[DeckSession]) -> int:
    """One deck that fails does not keep the others' names."""
    erased = 0
    faults = []
    for session in sessions:
        try:
            with session.workspace.lock:  # so that a nickname being set just now cannot write the others back
                erased += people.erase(session.workspace.folder)
        except Fault as fault:
            faults.append(Fault(fault.code, f"in {session.workspace.location.name}, {fault.message}", fault.hint))
    if faults:
        raise faults[0]
    return erased


def _whole_file(folder: Path, name: str) -> Response:
    """Read at once, so that a slow browser does not keep the file open."""
    response = send_from_directory(folder, name, mimetype=_TYPES.get(Path(name).suffix))
    response.direct_passthrough = False
    response.make_sequence()
    return response


def _summary(site: Site, session: DeckSession) -> dict[str, Any]:
    state = session.state()
    first = next((card for pile in state["piles"] for card in pile["cards"]), None)
    return {
        "name": session.workspace.location.name,
        "title": state["title"],
        "total": state["total"],
        "check": {key: state["check"].get(key) for key in ("errors", "warnings", "pending", "printing")},
        "open": f"/{session.token}/",
        "picture": first and f"/{session.token}/cards/{first['key']}/front.jpg?look={first['look']}",
        "link": site.link(session),
        "qr": segno.make(site.link(session), micro=False).svg_data_uri(scale=6, light="white")
        if site.shared_at
        else None,
    }
