"""The routes of a deck's history, and of the people in it."""

from flask import Blueprint, Response, jsonify, request

from generator.edit import people, undo
from generator.edit.history import HistoryRow
from generator.edit.joining import joined_changes
from generator.edit.saved_texts import saved_texts
from generator.edit.saves import HistoryStep, Save
from generator.web.answers import answer, answer_once, author, maybe_sent, sent, workspace
from generator.web.views import Json

history_routes = Blueprint("history", __name__)

_MOST_ROWS = 200
_MOST_CHANGES = 10


@history_routes.get("/history")
def history() -> Response:
    before = request.args.get("before", type=int)
    names = people.nicknames(workspace().folder)
    with workspace().lock:
        workspace().current()
        kept = workspace().history
        undone = kept.undone()
        rows = [row for row in reversed(kept.rows.values()) if before is None or row.number < before]
        steps = [_row_view(row, names) | {"undone": row.number in undone} for row in rows[:_MOST_ROWS]]
    return jsonify(more=len(rows) > _MOST_ROWS, steps=steps)


@history_routes.get("/history/<int:number>/versions")
def versions(number: int) -> Response:
    with workspace().lock:
        texts = saved_texts(workspace(), workspace().history.row(number))
    return jsonify(versions=[text._asdict() for text in texts])


@history_routes.post("/history/<int:number>/undo")
def undo_row(number: int) -> Response:
    return answer_once(lambda: undo.undo(workspace(), number, author()))


@history_routes.get("/history/<int:number>/back")
def ask_before_going_back(number: int) -> Response:
    names = people.nicknames(workspace().folder)
    with workspace().lock:
        version = workspace().current().version
        rows = undo.lost_by_going_back(workspace(), number)
    return jsonify(
        version=version, loses=[{"who": people.who(row.step, names), "label": row.step.label} for row in rows]
    )


@history_routes.post("/history/<int:number>/back")
def go_back(number: int) -> Response:
    version = maybe_sent("version", int)
    return answer_once(lambda: undo.go_back(workspace(), number, author(), version))


@history_routes.post("/overwritten/<int:number>/seen")
def mark_seen(number: int) -> Response:
    with workspace().lock:
        found = workspace().history.overwritten.get(number)
        if found and found[0].author == author():
            workspace().note(Save(HistoryStep(), seen=number))
    return answer()


@history_routes.post("/nickname")
def set_nickname() -> Response:
    name = sent("name", str)
    with workspace().lock, workspace().writing():
        people.set_nickname(workspace().folder, author(), name)
    return answer()


def _row_view(row: HistoryRow, names: dict[str, str]) -> Json:
    changes = joined_changes(row.saves)[:_MOST_CHANGES]
    return {
        "number": row.number,
        "label": row.step.label,
        "time": row.time,
        "mine": row.step.author == author() and row.step.kind != "outside",
        "who": people.who(row.step, names),
        "changes": [{"what": change.what, "before": change.before, "after": change.after} for change in changes],
        "versions": len(row.saves),
        "held": row.step.kind == "held",
    }
