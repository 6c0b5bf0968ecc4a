"""What the teacher can ask about starting a new deck."""

from flask import Blueprint

start_routes = Blueprint("start", __name__)
