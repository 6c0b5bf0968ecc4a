"""What the teacher can ask of the editor as a whole."""

from flask import Blueprint, Response, jsonify

from generator.source.discovery import Location
from generator.web.access import site
from generator.web.addresses import network_addresses
from generator.web.answers import maybe_sent, sent
from generator.web.views import Json

site_routes = Blueprint("site", __name__)


@site_routes.get("/decks")
def decks() -> Response:
    found = site().submissions(site().named or [site().home])
    return jsonify(shared=site().sharing.is_on, decks=[_summary(deck) for deck in found.decks])


@site_routes.get("/sharing")
def sharing() -> Response:
    now = site().sharing
    trouble = now.trouble or site().links.trouble
    return jsonify(
        on=now.is_on, address=now.address, addresses=network_addresses(), join=now.join_link, trouble=trouble
    )


@site_routes.post("/sharing")
def switch_sharing() -> Response:
    if sent("on", bool):
        site().sharing.start(maybe_sent("address", str))
    else:
        site().sharing.stop()
    return sharing()


@site_routes.post("/stop")
def stop() -> Response:
    site().stop()
    return jsonify(stopped=True)


def _state_of(deck: Location) -> Json:
    """A deck that cannot even be opened shows as one with an error, so that it never hides the others."""
    try:
        return site().session_for(deck).state()
    except Exception:
        return {"title": deck.name, "total": 0, "piles": [], "check": {"errors": 1, "warnings": 0, "pending": False}}


def _summary(deck: Location) -> Json:
    state = _state_of(deck)
    first = next((card for pile in state["piles"] for card in pile["cards"]), None)
    is_shared = site().sharing.is_on
    invitation = site().invitation(deck)
    path = f"/{invitation.token}/" if is_shared else site().teacher_link(deck)
    return {
        "name": deck.name,
        "title": state["title"],
        "total": state["total"],
        "check": {key: state["check"].get(key) for key in ("errors", "warnings", "pending", "printing")},
        "open": path,
        "picture": first and f"{path}cards/{first['key']}/front.jpg?look={first['look']}",
        "link": invitation.link if is_shared else path,
        "qr": invitation.qr_picture() if is_shared else None,
    }
