"""Home: the current notebook's games, and the way to each job."""

from dataclasses import dataclass

from flask import Blueprint, Response, render_template, request

from scorekeeper.formats.gamefile import game_document
from scorekeeper.rules.scoring import Result, score
from scorekeeper.storage.notebooks import Listed, Notebook, Shelf
from scorekeeper.web import keyring, links
from scorekeeper.web.responses import json_response
from scorekeeper.web.services import services

blueprint = Blueprint("home", __name__)

FIRST_COUNTS: dict[Shelf, int] = {"playing": 3, "finished": 5}
_MOST_LISTED = 2000
_PAGE_SIZE = 10


@dataclass(frozen=True, slots=True)
class Page:
    """Part of a shelf. The query parameter named after the shelf gives its number."""

    shelf: Shelf
    number: int
    games: list[tuple[Listed, Result]]
    has_more: bool


def page_of(notebook: Notebook | None, shelf: Shelf) -> Page:
    number, size = min(max(request.args.get(shelf, 1, int), 1), 10**6), _PAGE_SIZE
    if notebook is None:
        return Page(shelf, 1, [], has_more=False)
    found = services().notebooks.shelf(notebook, shelf, (number - 1) * size, size + 1)
    games = [(listed, score(listed.game)) for listed in found[:size]]
    return Page(shelf, number, games, has_more=len(found) > size)


@blueprint.get("/")
def home() -> str:
    held = keyring.held()
    replaced = set(held) - set(held and services().notebooks.usable(held))
    for key in replaced:
        keyring.forget(key)
    return _home(keyring.current_notebook(), was_replaced=bool(replaced))


@blueprint.get("/notebooks/<key:key>")
def open_notebook(key: str) -> str:
    return _home(services().notebooks.get(key))


@blueprint.get("/offline")
def offline() -> str:
    """Serve the home page that the service worker shows when the server is out of reach."""
    return render_template("notebook/home.html", offline=True)


@blueprint.get("/api/shelf")
def shelf() -> Response:
    """List the newest games of the browser's notebook, or the one with an id."""
    services().limit_rate("checks")
    notebook = keyring.current_notebook()
    if notebook and "id" in request.args:
        found = services().notebooks.with_id(notebook, request.args["id"])
    else:
        counts = {name: request.args.get(name, 0, int) for name in FIRST_COUNTS}
        found = _newest(notebook, counts)
    return json_response({"games": _documents(found)})


def _newest(notebook: Notebook | None, counts: dict[Shelf, int]) -> list[Listed]:
    """Return one more of each shelf than is asked for, which tells that it goes on."""
    return [
        listed
        for name, count in counts.items()
        if notebook
        for listed in services().notebooks.shelf(
            notebook, name, 0, min(max(count, 0), _MOST_LISTED) + 1
        )
    ]


def _documents(games: list[Listed]) -> list[dict[str, object]]:
    return [
        {
            "key": each.key,
            "id": each.public_id,
            "day": each.day.isoformat(),
            "finished": each.game.finished,
            "game": game_document(each.game),
        }
        for each in games
    ]


def _home(notebook: Notebook | None, *, was_replaced: bool = False) -> str:
    if notebook:
        keyring.hold(notebook.key)
    return render_template(
        "notebook/home.html",
        notebook=notebook,
        games=_documents(_newest(notebook, FIRST_COUNTS)),
        was_replaced=was_replaced,
        done=request.args.get("done"),
        origins=links.network_origins() if links.is_on_host() else [],
    )
