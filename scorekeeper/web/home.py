"""Home: the current notebook's games, and the way to each job."""

from dataclasses import dataclass

from flask import Blueprint, render_template, request

from scorekeeper.rules.scoring import Result, score
from scorekeeper.storage.notebooks import Listed, Notebook, Shelf
from scorekeeper.web import keyring, links
from scorekeeper.web.services import services

blueprint = Blueprint("home", __name__)

_PAGE_SIZES: dict[Shelf, int] = {"playing": 3, "finished": 5, "deleted": 10}


@dataclass(frozen=True, slots=True)
class Page:
    """Part of a shelf. The query parameter named after the shelf gives its number."""

    shelf: Shelf
    number: int
    games: list[tuple[Listed, Result]]
    has_more: bool


def page_of(notebook: Notebook | None, shelf: Shelf) -> Page:
    number, size = min(max(request.args.get(shelf, 1, int), 1), 10**6), _PAGE_SIZES[shelf]
    if notebook is None:
        return Page(shelf, 1, [], has_more=False)
    found = services().notebooks.shelf(notebook, shelf, (number - 1) * size, size + 1)
    games = [(listed, score(listed.game)) for listed in found[:size]]
    return Page(shelf, number, games, has_more=len(found) > size)


@blueprint.get("/")
def home() -> str:
    return _home(keyring.current_notebook())


@blueprint.get("/notebooks/<key:key>")
def open_notebook(key: str) -> str:
    return _home(services().notebooks.get(key))


@blueprint.get("/offline")
def offline() -> str:
    """Serve the home page that the service worker shows when the server is out of reach."""
    return render_template("notebook/offline.html")


def _home(notebook: Notebook | None) -> str:
    if notebook:
        keyring.hold(notebook.key)
    return render_template(
        "notebook/home.html",
        notebook=notebook,
        playing=page_of(notebook, "playing"),
        finished=page_of(notebook, "finished"),
        on_host=links.is_on_host(),
    )
