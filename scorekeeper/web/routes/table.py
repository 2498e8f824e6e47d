"""Keeping score: the start form, the table's shell, and sharing a game."""

from flask import Blueprint, Response, make_response, render_template, request
from werkzeug.wrappers import Response as AnyResponse

from scorekeeper.formats.gamefile import game_document
from scorekeeper.rules.errors import Refusal
from scorekeeper.stats.all_time import known_names
from scorekeeper.web import keyring
from scorekeeper.web.responses import redirect_to
from scorekeeper.web.services import services
from scorekeeper.web.serving.errors import status_of

blueprint = Blueprint("table", __name__)

_GAMES_TO_RECALL = 20


@blueprint.get("/new")
def new_game() -> str:
    # The cookie comes now, so that a lost answer to the first game cannot orphan it.
    keyring.current_key()
    notebook, recent = keyring.current_notebook(), []
    if notebook:
        shelf = services().notebooks.shelf(notebook, "kept", 0, _GAMES_TO_RECALL)
        recent = [listed.game for listed in shelf]
    return render_template(
        "table/new.html",
        known=known_names(recent, notebook.merged_names if notebook else {}),
        last=game_document(recent[0]) | {"rounds": []} if recent else None,
    )


def game_shell(key: str, template: str, **values: object) -> Response:
    """Serve a page whatever the key: this browser may hold a game that the server lacks."""
    response = make_response(render_template(template, key=key, **values))
    try:
        services().games.get(key)
    except Refusal as refusal:
        response.status_code = status_of(refusal)
    return response


@blueprint.get("/games/<key:key>")
def table(key: str) -> Response:
    response = game_shell(key, "table/table.html")
    if response.status_code == 200:
        response.headers["Cache-Control"] = "private, max-age=43200"
        response.vary.update(["Cookie", "Accept-Language"])
    return response


@blueprint.get("/offline/table")
def shell() -> str:
    return render_template("table/table.html")


@blueprint.get("/games/<key:key>/send")
def send(key: str) -> Response:
    return game_shell(key, "table/send.html")


@blueprint.get("/offline/send")
def offline_send() -> str:
    return render_template("table/send.html")


@blueprint.get("/games/<key:key>/share")
def share(key: str) -> str:
    return render_template("table/share.html", stored=services().games.get(key), key=key)


@blueprint.post("/games/<key:key>/links")
def replace_link(key: str) -> AnyResponse:
    fresh = services().games.replace_link(key, watch=request.form.get("link") != "key")
    return redirect_to("table.share", key=fresh, replaced=1)
