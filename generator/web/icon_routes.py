"""Finding and showing the bundled icons."""

from flask import Blueprint, Response, jsonify, request

from generator.art.emoji_search import search_emoji
from generator.art.icons import find_icon, icon_svg, search_one_color
from generator.web.caching import KEEP

icon_routes = Blueprint("icons", __name__)

_MOST_ICONS = 120


@icon_routes.get("/icons")
def icons() -> Response:
    """`kind` is one-color, color or any. Each is cut short by itself, so that a common word finds some of both."""
    words = [request.args.get("word", "")[:100]]
    kind = request.args.get("kind", "one-color")
    one_color = [] if kind == "color" else search_one_color(words)
    in_color = [] if kind == "one-color" else search_emoji(words)
    return jsonify(names=one_color[:_MOST_ICONS] + in_color[:_MOST_ICONS], count=len(one_color) + len(in_color))


@icon_routes.get("/icons/<path:name>.svg")
def icon(name: str) -> Response:
    return Response(icon_svg(find_icon(name)), mimetype="image/svg+xml", headers=KEEP)
