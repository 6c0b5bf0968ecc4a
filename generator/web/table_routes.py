"""What the table of a pile sends: a new row, or a pasted block of cells."""

import re
from typing import Any

from flask import Blueprint, Response, abort

from generator.edit.rows import RowEdit, change_rows
from generator.web.answers import answer_once, author, sent, workspace
from generator.web.sent_edits import sent_edits

table_routes = Blueprint("table", __name__)

_KEY = re.compile(r"[0-9A-Za-z]{1,40}")


@table_routes.post("/table")
def change_table() -> Response:
    rows = [_row(each or {}) for each in sent("rows", list)]
    if len({row.key for row in rows}) < len(rows):
        abort(400, "A card is in these rows twice.")
    return answer_once(lambda: {"cells": change_rows(workspace(), sent("pile", str), rows, author())})


def _row(body: Any) -> RowEdit:
    key = sent("key", str, body)
    if not _KEY.fullmatch(key):
        abort(400, "This is not the key of a card.")
    return RowEdit(key, sent_edits(body), is_new=body.get("isNew") is True)
