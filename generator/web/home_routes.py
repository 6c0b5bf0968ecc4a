"""What the teacher can ask about the home page: the decks and classes in their Cardpress folder."""

from flask import Blueprint

home_routes = Blueprint("home", __name__)
