"""The checker's page. Its faults come from the API."""

from flask import Blueprint, Response, render_template

from scorekeeper.audit.alignment import align
from scorekeeper.formats.files import LARGEST_FILE, read_sheet
from scorekeeper.formats.gamefile import game_document
from scorekeeper.web.responses import json_response
from scorekeeper.web.services import body, services

blueprint = Blueprint("check", __name__)


@blueprint.get("/check")
def check_page() -> str:
    return render_template("check/check.html")


@blueprint.post("/check/file")
def read_file() -> Response:
    """Turn an uploaded or pasted file into the written sheet that the page edits."""
    services().limit_rate("checks")
    sheet = read_sheet(body(LARGEST_FILE >> 10))
    found = align(sheet)
    return json_response(
        {"sheet": game_document(sheet) | {"variant": found.variant}, "plan": found.plan}
    )
