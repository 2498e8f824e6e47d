"""The checker's page. Its faults come from the API."""

from flask import Blueprint, Response, render_template, request

from scorekeeper.audit.alignment import align
from scorekeeper.formats.files import LARGEST_FILE, read_sheet
from scorekeeper.formats.gamefile import game_document
from scorekeeper.i18n.findings import reading
from scorekeeper.rules.house import CHOICES, parse_rule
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
    rules = {key: parse_rule(key, text) for key, text in request.args.items() if key in CHOICES}
    sheet = read_sheet(body(LARGEST_FILE >> 10), **rules)
    found = align(sheet)
    return json_response(
        {
            "sheet": game_document(sheet) | {"variant": found.variant},
            "plan": found.plan,
            "reading": reading(sheet),
        }
    )
