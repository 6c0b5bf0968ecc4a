"""Many cards at once, from an uploaded file or from pasted text."""

from flask import Blueprint, Response, jsonify, request

from generator.edit import cards
from generator.edit.saves import Answer
from generator.web.answers import answer_once, author, maybe_sent, sent, session, workspace
from generator.web.sent_lists import SentList, pasted_list, uploaded_list

list_routes = Blueprint("lists", __name__)

_MOST_SHOWN = 200


@list_routes.post("/spreadsheet")
def replace_pile() -> Response:
    pile = request.args["pile"]
    found = session().run_in_worker(uploaded_list, request.args["name"], request.get_data(), pile)

    def replace() -> Answer:
        cards.replace_pile(workspace(), pile, found.cards, author())
        return {"notes": found.notes, "understood": found.understood}

    return answer_once(replace)


@list_routes.post("/list/preview")
def preview_list() -> Response:
    found = _pasted()
    shown = found.cards[:_MOST_SHOWN]
    return jsonify(cards=shown, count=len(found.cards), notes=found.notes, understood=found.understood)


@list_routes.post("/list")
def use_list() -> Response:
    found = _pasted()
    pile = sent("pile", str)
    if maybe_sent("replace", bool):
        return answer_once(lambda: cards.replace_pile(workspace(), pile, found.cards, author(), "a pasted list"))
    return answer_once(lambda: cards.add_cards(workspace(), pile, found.cards, author()))


def _pasted() -> SentList:
    return session().run_in_worker(pasted_list, sent("text", str), sent("pile", str))
