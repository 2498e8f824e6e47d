"""Every route, and the key that opens it. A new route fails the tests until it has a row."""

import re

from scorekeeper import Game
from scorekeeper.formats.gamefile import write_game
from scorekeeper.web.keyring import COOKIE
from tests.support.games import NAMES
from tests.support.web import create, notebook_key

ANYONE, WATCHER, KEEPER, NOTEBOOK, COOKIE_ONLY = "anyone", "watch", "key", "notebook", "cookie"
ROUTES = {
    "GET /": ANYONE,
    "GET /new": ANYONE,
    "GET /print": ANYONE,
    "GET /check": ANYONE,
    "GET /rules": ANYONE,
    "GET /offline": ANYONE,
    "GET /offline/table": ANYONE,
    "GET /offline/results": ANYONE,
    "GET /offline/send": ANYONE,
    "GET /notebooks": ANYONE,
    "GET /healthz": ANYONE,
    "GET /robots.txt": ANYONE,
    "GET /service-worker.js": ANYONE,
    "GET /manifest.webmanifest": ANYONE,
    "GET /language/ro": ANYONE,
    "GET /sheet.html": ANYONE,
    "GET /static/0/icon.svg": ANYONE,
    "POST /notebooks": ANYONE,
    "POST /notebooks/import": ANYONE,
    "POST /notebooks/import/preview": ANYONE,
    "POST /check/file": ANYONE,
    "POST /api/check": ANYONE,
    "POST /api/games": ANYONE,
    "GET /api/shelf": ANYONE,
    "GET /api/games/KEY": WATCHER,
    "GET /api/games/KEY/rematch": WATCHER,
    "GET /api/games/KEY/changes": WATCHER,
    "GET /api/games/KEY/revisions/1": WATCHER,
    "GET /games/KEY": WATCHER,
    "GET /games/KEY/send": WATCHER,
    "GET /games/KEY/share": WATCHER,
    "GET /games/KEY/results": WATCHER,
    "GET /games/KEY/rules": WATCHER,
    "GET /games/KEY/sheet.html": WATCHER,
    "GET /games/KEY/export.json": WATCHER,
    "GET /games/KEY/export.csv": WATCHER,
    "GET /games/KEY/export.xlsx": WATCHER,
    "PUT /api/games/KEY": KEEPER,
    "POST /games/KEY/links": KEEPER,
    "POST /games/KEY/delete": COOKIE_ONLY,
    "POST /games/KEY/move": COOKIE_ONLY,
    "GET /notebooks/KEY": NOTEBOOK,
    "GET /notebooks/KEY/all-time": NOTEBOOK,
    "GET /notebooks/KEY/export.json": NOTEBOOK,
    "POST /notebooks/KEY/name": NOTEBOOK,
    "POST /notebooks/KEY/pick": NOTEBOOK,
    "POST /notebooks/KEY/merge": NOTEBOOK,
    "POST /notebooks/KEY/forget": NOTEBOOK,
    "POST /notebooks/KEY/links": NOTEBOOK,
}
OPENS = {WATCHER: {"watch", "key"}, KEEPER: {"key"}, NOTEBOOK: {"notebook"}, COOKIE_ONLY: set()}
SECRET = Game(["Secretina", "Dan", "Ion"]).play([1, 1, 1], [1, 0, 0]).end()


def set_up(app):
    owner = app.test_client()
    made = create(owner, SECRET)
    return owner, {"watch": made["watch_key"], "key": made["key"], "notebook": notebook_key(owner)}


def send(client, route, key, **headers):
    method, path = route.replace("KEY", key).split()
    cookie = client.get_cookie(COOKIE)
    data = (
        write_game(Game(NAMES[:3]))
        if re.search("/api|import|file", path)
        else {"name": "x", "alias": "y", "to": cookie.value[:32] if cookie else ""}
    )
    return client.open(
        path,
        method=method,
        data=None if method == "GET" else data,
        headers={"If-Match": "*"} | headers,
    )
