"""Who may do what. A new route fails here until it has a row in `ROUTES`."""

import io
import json
import logging
import re
import tracemalloc
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from scorekeeper import Game
from scorekeeper.formats.archive import write_archive
from scorekeeper.formats.gamefile import game_document, write_game
from scorekeeper.rules.house import CHOICES
from scorekeeper.storage import transfer
from scorekeeper.storage.games import Games
from scorekeeper.storage.keys import new_key
from scorekeeper.web.keyring import COOKIE
from tests.support.games import NAMES, random_game
from tests.support.web import create, notebook_key, put, words

ANYONE, WATCHER, KEEPER, NOTEBOOK, COOKIE_ONLY = "anyone", "watch", "key", "notebook", "cookie"
ROUTES = {
    "GET /": ANYONE,
    "GET /new": ANYONE,
    "GET /print": ANYONE,
    "GET /check": ANYONE,
    "GET /rules": ANYONE,
    "GET /offline": ANYONE,
    "GET /offline/table": ANYONE,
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
    "POST /check/file": ANYONE,
    "POST /api/check": ANYONE,
    "POST /api/games": ANYONE,
    "GET /api/games/KEY": WATCHER,
    "GET /api/games/KEY/changes": WATCHER,
    "GET /api/games/KEY/revisions/1": WATCHER,
    "GET /games/KEY": WATCHER,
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
    "GET /notebooks/KEY": NOTEBOOK,
    "GET /notebooks/KEY/all-time": NOTEBOOK,
    "GET /notebooks/KEY/export.json": NOTEBOOK,
    "POST /notebooks/KEY/name": NOTEBOOK,
    "POST /notebooks/KEY/merge": NOTEBOOK,
    "POST /notebooks/KEY/forget": NOTEBOOK,
    "POST /notebooks/KEY/links": NOTEBOOK,
}
OPENS = {WATCHER: {"watch", "key"}, KEEPER: {"key"}, NOTEBOOK: {"notebook"}, COOKIE_ONLY: set()}
SECRET = Game(["Secretina", "Dan", "Ion"]).play([1, 1, 1], [1, 0, 0]).end()


@pytest.fixture
def app(make_app):
    return make_app()


def set_up(app):
    owner = app.test_client()
    made = create(owner, SECRET)
    return owner, {"watch": made["watch_key"], "key": made["key"], "notebook": notebook_key(owner)}


def send(client, route, key, **headers):
    method, path = route.replace("KEY", key).split()
    data = (
        write_game(Game(NAMES[:3]))
        if re.search("/api|import|file", path)
        else {"name": "x", "alias": "y"}
    )
    return client.open(
        path,
        method=method,
        data=None if method == "GET" else data,
        headers={"If-Match": "*"} | headers,
    )


def everything_in(response):
    data = response.data
    if data.startswith(b"PK"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            data = b"".join(map(archive.read, archive.namelist()))
    return f"{response.headers}{data.decode(errors='replace')}"


def everything_stored(app):
    return write_archive(transfer.export_all(app.extensions["scorekeeper"].database))


def test_every_route_has_a_row(app):
    urls = app.url_map.bind("localhost")
    rows = (route.replace("KEY", "0" * 32).split() for route in ROUTES)
    covered = {str(urls.match(path, method, return_rule=True)[0]) + method for method, path in rows}
    rules = app.url_map.iter_rules()
    assert covered == {
        str(rule) + method for rule in rules for method in rule.methods - {"HEAD", "OPTIONS"}
    }


@pytest.mark.parametrize("route", ROUTES)
def test_a_route_opens_to_its_keys_only_and_reveals_no_stronger_one(app, route):
    for holding in ("none", "wrong", "watch", "key", "notebook"):
        _, keys = set_up(app)
        before, stranger = everything_stored(app), app.test_client()
        key = {"none": "", "wrong": new_key(), **keys}[holding]
        if holding != "notebook":
            stranger.set_cookie(COOKIE, key)
        response = send(stranger, route, key)
        if ROUTES[route] == ANYONE or holding in OPENS[ROUTES[route]]:
            assert response.status_code < 400, holding
        else:
            assert response.status_code in (403, 404, 405), holding
            assert everything_stored(app) == before
        if ROUTES[route] == ANYONE or response.status_code >= 400:
            assert "Secretina" not in everything_in(response)
        weaker = list(keys)[: list(keys).index(holding) + 1] if holding in keys else []
        is_file = "Content-Disposition" in response.headers
        for name, secret in keys.items():
            assert (name in weaker and not is_file) or secret not in everything_in(response), name


@pytest.mark.parametrize("route", [route for route in ROUTES if not route.startswith("GET")])
def test_writes_from_another_site_are_refused(app, route):
    owner, keys = set_up(app)
    key, before = keys["notebook" if ROUTES[route] == NOTEBOOK else "key"], everything_stored(app)
    for origin in ("http://other.example", "http://localhost:81", "null"):
        assert send(owner, route, key, Origin=origin).status_code == 403
    assert send(owner, route, key, **{"Sec-Fetch-Site": "cross-site"}).status_code == 403
    assert everything_stored(app) == before
    assert send(owner, route, key, Origin="http://localhost").status_code < 400


def test_unknown_hosts_are_refused_even_for_a_poll(make_app):
    client = make_app(allow_host=("whist.example",)).test_client()
    made = create(client, SECRET)

    def status(host):
        return client.get(
            f"/api/games/{made['key']}", headers={"Host": host, "If-None-Match": made["etag"]}
        ).status_code

    assert {status(h) for h in ("192.0.2.7:8000", "[::1]:80", "laptop.local", "WHIST.example")} == {
        304
    }
    assert {
        status(h) for h in ("other.example", "192.0.2.7.example", "localhost.example", "a b")
    } == {400}


@pytest.mark.parametrize("route", [route for route in ROUTES if route.startswith("GET")])
def test_pages_allow_no_inline_script_and_keep_keys_to_themselves(app, route):
    owner, keys = set_up(app)
    response = send(owner, route, keys["notebook" if ROUTES[route] == NOTEBOOK else "key"])
    assert "/static/" in route or "noindex" in response.headers["X-Robots-Tag"]
    if response.mimetype == "text/html":
        policy = response.headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy
        assert "unsafe" not in policy
        assert response.headers["Referrer-Policy"] == "same-origin"
        assert not re.search(
            r"<script(?![^>]*(src=|application/json))|<[^>]* (on\w+|style)=", response.text
        )


def test_the_cookie_is_out_of_reach_of_scripts_and_other_sites(make_app):
    cookie = make_app().test_client().get("/new").headers["Set-Cookie"]
    assert ("HttpOnly" in cookie, "SameSite=Lax" in cookie, "Secure" in cookie) == (
        True,
        True,
        False,
    )
    hosted = make_app(public_url="https://whist.example/club").test_client().get("/club/new")
    assert re.search("Secure.*Path=/club", hosted.headers["Set-Cookie"])


def test_a_crash_logs_no_key(app, caplog, monkeypatch):
    _, keys = set_up(app)
    monkeypatch.setattr(Games, "get", lambda *_: 1 / 0)
    with caplog.at_level(logging.ERROR):
        assert app.test_client().get(f"/games/{keys['key']}/share").status_code == 500
    assert "ZeroDivisionError" in caplog.text
    assert keys["key"] not in caplog.text


def test_a_replaced_link_gets_a_friendly_410(app):
    owner, keys = set_up(app)
    fresh = owner.post(f"/games/{keys['key']}/links", data={"link": "key"}, follow_redirects=True)
    assert "old link no longer works" in words(fresh)
    owner.post(f"/notebooks/{keys['notebook']}/links")
    for path in (
        f"/games/{keys['key']}/results",
        f"/games/{keys['watch']}/results",
        f"/notebooks/{keys['notebook']}",
    ):
        response = owner.get(path)
        assert (response.status_code, "Ask for the new one" in words(response)) == (410, True)
    assert "Secretina" in owner.get("/").text


def test_a_device_with_a_replaced_notebook_key_can_still_start_games(app):
    owner, keys = set_up(app)
    app.test_client().post(f"/notebooks/{keys['notebook']}/links")
    create(owner, Game(NAMES[:3]))
    assert "Secretina" not in owner.get("/").text


def test_limits_can_be_set_and_count_each_address_apart(make_app):
    limits = {"games_per_minute": 2, "checks_per_minute": 1, "pdfs_per_minute": 1, "max_changes": 1}
    client = make_app(**limits, max_import_kb=1).test_client()
    made = create(client, SECRET)
    assert (
        put(client, made["key"], Game(NAMES[:3]), If_Match="*").json["error"]["code"]
        == "too_many_changes"
    )
    assert [send(client, "POST /api/games", "").status_code for _ in "12"] == [201, 429]
    assert [send(client, "POST /api/check", "").status_code for _ in "12"] == [200, 429]
    assert [client.get(f"/sheet.docx?players={n}").status_code for n in "343"] == [200, 429, 200]
    elsewhere = {"REMOTE_ADDR": "192.0.2.9"}
    assert (
        client.post("/notebooks/import", data=b" " * 2000, environ_base=elsewhere).status_code
        == 413
    )


JSON = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats(allow_nan=False, allow_infinity=False)
    | st.text(max_size=30),
    lambda inner: (
        st.lists(inner, max_size=7) | st.dictionaries(st.text(max_size=5), inner, max_size=3)
    ),
    max_leaves=9,
)
FIELDS = [
    "players",
    "variant",
    "names",
    "name",
    "alias",
    "first_bidder",
    "paper",
    "lang",
    "finished",
    "deleted",
    "added",
    "skipped",
    *CHOICES,
]
HEADERS = [
    "If-Match",
    "If-None-Match",
    "Cookie",
    "Accept-Language",
    "Accept-Encoding",
    "Referer",
    "Content-Type",
    "Host",
]
FUZZ = settings(max_examples=25, suppress_health_check=[HealthCheck.function_scoped_fixture])


@pytest.mark.parametrize("route", ROUTES)
@FUZZ
@given(
    fields=st.dictionaries(
        st.sampled_from(FIELDS), st.text(max_size=30) | st.integers().map(str), max_size=3
    ),
    headers=st.dictionaries(
        st.sampled_from(HEADERS),
        st.text(st.characters(min_codepoint=32, max_codepoint=255), max_size=20),
        max_size=2,
    ),
    body=st.none() | st.binary(max_size=60),
)
def test_malformed_requests_never_crash_a_route(app, route, fields, headers, body):
    owner, keys = set_up(app)
    method, path = route.replace(
        "KEY", keys["notebook" if ROUTES[route] == NOTEBOOK else "key"]
    ).split()
    response = owner.open(
        path,
        method=method,
        query_string=fields,
        headers=headers,
        data=fields if body is None else body,
    )
    assert response.status_code < 500


@settings(FUZZ, max_examples=200)
@given(st.data())
def test_a_game_with_any_part_replaced_never_crashes(client, data):
    game = game_document(random_game(1, rounds=3, any_rules=True, title="x"))
    document = client.application.json.loads(client.application.json.dumps(game))
    part = data.draw(
        st.sampled_from(
            [
                document,
                document["rules"],
                document["players"],
                document["rounds"][2],
                document["rounds"][1]["bids"],
            ]
        )
    )
    places = (
        range(len(part))
        if isinstance(part, list)
        else [*part, "zero", "totals", "date", "fixed_dealer"]
    )
    part[data.draw(st.sampled_from(places))] = data.draw(
        JSON | st.lists(st.integers(-2, 9) | st.none(), max_size=7)
    )
    for path in ("/api/games", "/api/check", "/check/file"):
        assert client.post(path, json=document).status_code < 500
    assert client.post("/notebooks/import", json={"games": [{"game": document}]}).status_code < 500


@pytest.mark.parametrize("path", ["/api/check", "/notebooks/import"])
@pytest.mark.parametrize(
    "document",
    [
        {"players": [""] * 3000, "rounds": [{}] * 3000},
        {"players": NAMES, "rounds": [{}] * 100_000},
        {"games": [{}] * 200_000},
    ],
    ids=["players by rounds", "rounds", "games"],
)
def test_long_lists_are_refused_in_little_memory(app, path, document):
    client, data = app.test_client(), json.dumps(document)
    client.post(path, data="{}")
    tracemalloc.start()
    status = client.post(path, data=data).status_code
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert (status in (400, 422), peak < 25_000_000) == (True, True)
