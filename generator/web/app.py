"""The web application: its routes, its headers, and how it answers a failure."""

from typing import Any

from flask import Flask, Response, g, jsonify, request
from werkzeug.exceptions import HTTPException

from generator import limits
from generator.diagnostics import Fault
from generator.source.files import is_out_of_files
from generator.web.access import DeadLink, admit, let_go
from generator.web.answers import may_pass
from generator.web.class_routes import class_routes
from generator.web.deck_routes import deck_routes
from generator.web.hints import editor_hint
from generator.web.home_routes import home_routes
from generator.web.join_routes import join_routes
from generator.web.page_routes import page_file, page_routes
from generator.web.repeats import Repeats
from generator.web.site import Site
from generator.web.site_routes import site_routes
from generator.web.start_routes import start_routes

_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; "
    "img-src 'self' data:; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
}


def make_app(site: Site) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = limits.UPLOAD_BYTES
    app.json.sort_keys = False  # type: ignore[attr-defined]
    app.extensions["repeats"] = Repeats()
    app.register_blueprint(join_routes)
    for routes in (page_routes, deck_routes, site_routes, home_routes, start_routes, class_routes):
        app.register_blueprint(routes, url_prefix=f"/<token>{routes.url_prefix or ''}")

    @app.url_value_preprocessor
    def drop_token(_: str | None, values: dict[str, Any] | None) -> None:
        (values or {}).pop("token", None)

    @app.before_request
    def name_the_site() -> None:
        g.site = site

    app.before_request(admit)
    app.teardown_request(let_go)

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

    @app.errorhandler(DeadLink)
    def dead_link(error: DeadLink) -> tuple[Response, int]:
        """Someone who opens it is asked for a new code."""
        is_opened = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
        return page_file("join.html", may_be_kept=False) if is_opened else failed(error), 403

    @app.errorhandler(HTTPException)
    def failed(error: HTTPException) -> Response:
        return Response(error.description, error.code, mimetype="text/plain")

    return app
