"""What the Print tab asks: what to print, the downloads, the marks, and this computer's printer."""

import base64
from collections.abc import Callable
from pathlib import PurePosixPath, PureWindowsPath
from typing import get_args

from flask import Blueprint, Response, abort, jsonify, request

from generator.diagnostics import Fault
from generator.export import TargetName
from generator.geometry import MM
from generator.naming import file_address
from generator.options import Choices
from generator.project import calibration, marks
from generator.project.downloads import Download, download_order, make_pdf
from generator.project.print_notes import read_note, write_note
from generator.web import print_tasks, tasks
from generator.web.access import is_teacher, teacher_only
from generator.web.answers import apply_once, sent, session, workspace
from generator.web.attachments import attached
from generator.web.hints import editor_hint
from generator.web.print_panel import order_choices, panel_choices, sharing_of, worth_remembering
from generator.web.print_stock_routes import stock_routes
from generator.web.problem_views import with_keys, with_renames

print_routes = Blueprint("print", __name__)
print_routes.register_blueprint(stock_routes)


@print_routes.get("/paper")
def count_paper() -> Response:
    check = session().run_in_worker(tasks.check, workspace().location, panel_choices(request.args))
    return jsonify(with_renames(check, session().renames.offers(), workspace().latest.deck))


@print_routes.get("/pdf/<name>")
def one_pdf(name: str) -> Response:
    data = session().run_in_worker(make_pdf, workspace().location, panel_choices(request.args), name)
    return Response(data, mimetype="application/pdf")


@print_routes.get("/print/panel")
def panel() -> Response:
    offered = session().run_in_worker(print_tasks.panel, workspace().location)
    remembered = worth_remembering(read_note(workspace().location, _choices_note()))
    return jsonify(offered | {"remembered": remembered, "teacher": is_teacher()})


@print_routes.post("/print/choices")
def remember_choices() -> Response:
    with workspace().lock, workspace().writing():
        write_note(workspace().location, _choices_note(), worth_remembering(sent("choices", dict)))
    return jsonify({})


@print_routes.get("/print/order")
def order() -> Response:
    snapshot = workspace().current()
    sharing = sharing_of(request.args.to_dict(flat=False))
    made = session().run_in_worker(print_tasks.order, workspace().location, _choices(), sharing)
    return jsonify(with_keys(made, snapshot))


@print_routes.get("/print/page/<file>/<int:index>")
def page_picture(file: str, index: int) -> Response:
    return jsonify(session().run_in_worker(print_tasks.page_picture, workspace().location, _choices(), file, index))


@print_routes.get("/print/download")
def download() -> Response:
    file = request.args.get("file")
    return attached(session().run_in_worker(download_order, workspace().location, _choices(), file, is_teacher()))


@print_routes.get("/print/export/<target>")
def export(target: str) -> Response:
    """The zip comes inside the answer, so that its warnings can come with it."""
    if target not in get_args(TargetName):
        abort(404)
    snapshot = workspace().current()
    backs = request.args.get("backs") == "true"
    url = _pictures_address(request.args.get("place", "")) if target == "tts" else None
    made, found = session().run_in_worker(print_tasks.export, workspace().location, target, backs, url)
    file = made and {"name": made.name, "base64": base64.b64encode(made.data).decode()}
    return jsonify(with_keys(found, snapshot) | {"file": file})


@print_routes.get("/print/marks")
def read_marks() -> Response:
    found = marks.read_marks(workspace().location)
    waiting = found.waiting if is_teacher() else None
    return jsonify(
        version=found.version,
        last=found.last,
        count=found.total,
        has_reprint=found.has_reprint,
        can_redo=found.can_redo,
        damage=found.damage and {"message": found.damage.message, "hint": editor_hint(found.damage.hint)},
        waiting=waiting
        and {
            "version": waiting.version,
            "summary": waiting.summary,
            "warnings": waiting.warnings,
            "downloaded_at": waiting.downloaded_at,
        },
    )


@print_routes.post("/print/mark")
@teacher_only
def mark() -> Response:
    return _change_marks(lambda: marks.mark_download(workspace().location, sent("version", str)))


@print_routes.post("/print/unmark")
@teacher_only
def unmark() -> Response:
    return _change_marks(lambda: marks.move_mark(workspace().location, sent("version", str), back=True))


@print_routes.post("/print/undo-unmark")
@teacher_only
def undo_unmark() -> Response:
    return _change_marks(lambda: marks.move_mark(workspace().location, sent("version", str), back=False))


@print_routes.get("/print/test-sheet")
@teacher_only
def test_sheet() -> Response:
    pdf = session().run_in_worker(calibration.editor_test_sheet, _choices().options.paper)
    return attached(Download("Line up the backs.pdf", pdf))


@print_routes.get("/print/printer")
@teacher_only
def printer() -> Response:
    saved = calibration.printer_settings()
    across, down = (round(length / MM, 2) for length in saved.offset)
    return jsonify(flip=saved.flip, across=across, down=down)


@print_routes.post("/print/printer")
@teacher_only
def save_printer() -> Response:
    offset = f"{sent('across', str)}mm,{sent('down', str)}mm"
    try:
        calibration.save_settings({"flip": sent("flip", str), "offset": offset})
    except ValueError:
        raise Fault(
            "bad-options", "the test sheet cannot show that", "choose a grid, and type two numbers from -10 to 10"
        ) from None
    return printer()


def _choices() -> Choices:
    return order_choices(request.args.to_dict(flat=False))


def _choices_note() -> str:
    """A group that tries things out does not change what the teacher prints."""
    return "teacher-choices" if is_teacher() else "group-choices"


def _change_marks(change: Callable[[], None]) -> Response:
    apply_once(change)
    return read_marks()


def _pictures_address(place: str) -> str:
    """Where Tabletop Simulator will find the pictures. It only goes into the file, and is never opened here."""
    place = place.strip().strip('"')
    if place.lower().startswith(("http://", "https://", "file://")):
        return place
    if PureWindowsPath(place).is_absolute() or PurePosixPath(place).is_absolute():
        return file_address(PureWindowsPath(place))
    hint = "type a web address that starts with https://, or the whole path of a folder on your computer"
    raise Fault("bad-options", "Tabletop Simulator must know where the pictures will be", hint)
