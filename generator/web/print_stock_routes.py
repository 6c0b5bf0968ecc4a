"""The form for the teacher's own perforated sheets. They belong to this computer, so no group reaches them."""

from flask import Blueprint, Response, jsonify, request

from generator.edit import own_stock
from generator.edit.saves import Answer
from generator.geometry import PAPERS
from generator.web.access import teacher_only
from generator.web.answers import apply_once, sent, workspace

stock_routes = Blueprint("stock", __name__, url_prefix="/print/stock")


@stock_routes.get("")
@teacher_only
def own_sheets() -> Response:
    return jsonify(sheets=own_stock.own_sheets(), papers=[[name, name.title()] for name in PAPERS])


@stock_routes.get("/drawing")
@teacher_only
def drawing() -> Response:
    measured = own_stock.measure(request.args, workspace().location.files())
    grid = measured.grid
    return jsonify(page=PAPERS[measured.paper], cards=grid.cells() if grid else [], errors=measured.errors)


@stock_routes.post("")
@teacher_only
def save() -> Response:
    typed = {box: str(text) for box, text in sent("sheet", dict).items()}

    def change() -> Answer:
        measured = own_stock.save_sheet(typed, workspace().location.files())
        return {"name": measured.name, "errors": measured.errors}

    return jsonify(apply_once(change))


@stock_routes.post("/remove")
@teacher_only
def remove() -> Response:
    return jsonify(apply_once(lambda: own_stock.remove_sheet(sent("name", str))))
