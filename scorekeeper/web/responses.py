"""The kinds of answer that several blueprints give."""

from typing import Any

import msgspec
from flask import Response, redirect, request, url_for
from werkzeug.wrappers import Response as AnyResponse

_OFFICE = "application/vnd.openxmlformats-officedocument"
_TYPES = {
    "pdf": "application/pdf",
    "json": "application/json",
    "csv": "text/csv",
    "xlsx": f"{_OFFICE}.spreadsheetml.sheet",
    "docx": f"{_OFFICE}.wordprocessingml.document",
}


def json_response(document: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(document), status, mimetype="application/json")


def download(data: bytes, name: str) -> Response:
    """Answer with a file. `name` comes from `file_name`, so it holds nothing to escape."""
    response = Response(data, mimetype=_TYPES[name.rpartition(".")[2]])
    response.headers["Content-Disposition"] = f'attachment; filename="{name}"'
    return response


def redirect_to(endpoint: str, **values: Any) -> AnyResponse:
    """Send the browser on to a page after a form."""
    return redirect(url_for(endpoint, **values), 303)


def set_cookie(response: AnyResponse, name: str, value: str) -> None:
    response.set_cookie(
        name,
        value,
        # Browsers keep a cookie for 400 days at most.
        max_age=400 * 86400,
        path=request.script_root or "/",
        secure=request.is_secure,
        httponly=True,
        samesite="Lax",
    )
