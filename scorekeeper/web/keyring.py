"""The cookie that holds a browser's notebook keys, the current one first."""

from flask import after_this_request, g, request
from werkzeug.wrappers import Response

from scorekeeper.storage.keys import KEY, new_key
from scorekeeper.storage.notebooks import Notebook
from scorekeeper.web.responses import set_cookie
from scorekeeper.web.services import services

COOKIE = "scorekeeper_notebooks"
MOST_NOTEBOOKS = 30


def held() -> list[str]:
    keys: list[str] = g.get("notebook_keys", KEY.findall(request.cookies.get(COOKIE, "")))
    return keys[:MOST_NOTEBOOKS]


def held_notebooks() -> list[Notebook]:
    return services().notebooks.among(held()) if held() else []


def current_notebook() -> Notebook | None:
    return next(iter(held_notebooks()), None)


def current_key() -> str:
    """Return the key of the notebook that new games join. Its row comes with its first game."""
    if notebook := current_notebook():
        return notebook.key
    key = next(iter(held() and services().notebooks.usable(held())), None) or new_key()
    hold(key)
    return key


def hold(key: str) -> None:
    """Make a notebook the current one, and renew the cookie."""
    _store([key, *(other for other in held() if other != key)])


def forget(key: str) -> None:
    _store([other for other in held() if other != key])


def _store(keys: list[str]) -> None:
    g.notebook_keys = keys

    @after_this_request
    def write(response: Response) -> Response:
        set_cookie(response, COOKIE, ".".join(held()))
        return response
