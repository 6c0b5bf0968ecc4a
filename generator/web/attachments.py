"""Sends a file that the browser saves."""

import io
from pathlib import PurePosixPath
from urllib.parse import quote

from flask import Response, send_file

from generator.project.downloads import Download

_TYPES = {".pdf": "application/pdf", ".zip": "application/zip"}  # Windows' own list is unreliable


def attached(made: Download) -> Response:
    mimetype = _TYPES[PurePosixPath(made.name).suffix]
    response = send_file(io.BytesIO(made.data), mimetype, as_attachment=True, download_name=made.name)
    response.headers["X-File-Name"] = quote(made.name)  # easier for the page to read than Content-Disposition
    response.headers["Cache-Control"] = "no-store"
    return response
