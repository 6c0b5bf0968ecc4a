"""An open deck's cards in each activity, layout or theme, and on the pieces of its activities."""

from flask import Blueprint, Response, jsonify

from generator.project.chooser import Kind
from generator.web.answers import session, workspace
from generator.web.chooser_views import pieces_view, stored_deck_choices

chooser_routes = Blueprint("chooser", __name__)


@chooser_routes.get("/chooser/<any(activity, template, theme):kind>")
def choices(kind: Kind) -> Response:
    return jsonify(session().run_in_worker(stored_deck_choices, workspace().location, kind))


@chooser_routes.get("/cards/<key>/pieces")
def pieces(key: str) -> Response:
    pile, card = workspace().current().card(key)
    return jsonify(activities=session().run_in_worker(pieces_view, workspace().location, pile.id, card.id))
