"""All that a deck's link can reach: its state, and the routes of each part of the editor."""

from flask import Blueprint, Response, request

from generator.web.answers import answer, stamp
from generator.web.card_routes import card_routes
from generator.web.chooser_routes import chooser_routes
from generator.web.design_routes import design_routes
from generator.web.file_routes import file_routes
from generator.web.history_routes import history_routes
from generator.web.icon_routes import icon_routes
from generator.web.list_routes import list_routes
from generator.web.picture_routes import picture_routes
from generator.web.playtest_routes import playtest_routes
from generator.web.print_routes import print_routes
from generator.web.remedy_routes import remedy_routes
from generator.web.table_routes import table_routes

deck_routes = Blueprint("deck", __name__)
deck_routes.register_blueprint(card_routes)
deck_routes.register_blueprint(chooser_routes)
deck_routes.register_blueprint(design_routes)
deck_routes.register_blueprint(file_routes)
deck_routes.register_blueprint(history_routes)
deck_routes.register_blueprint(icon_routes)
deck_routes.register_blueprint(list_routes)
deck_routes.register_blueprint(picture_routes)
deck_routes.register_blueprint(playtest_routes)
deck_routes.register_blueprint(print_routes)
deck_routes.register_blueprint(remedy_routes)
deck_routes.register_blueprint(table_routes)


@deck_routes.get("/state")
def state() -> Response:
    return Response(status=204) if request.args.get("stamp") == stamp() else answer()
