"""What the teacher can ask about a class."""

from flask import Blueprint

class_routes = Blueprint("class", __name__)
