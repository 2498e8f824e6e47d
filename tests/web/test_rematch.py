"""Which rematch a game's watchers are led to."""

from scorekeeper import Game
from tests.support.web import create

OVER = Game(["Ana", "Dan", "Ion"]).end()


def rematch(client, of):
    body = '{"players": ["Ana", "Dan", "Ion"]}'
    return client.post("/api/games", data=body, headers={"X-Rematch-Of": of}).json


def announced(client, key):
    return client.get(f"/api/games/{key}/rematch").json["watch_key"]


def test_only_the_keepers_first_rematch_leads_the_watchers_on(client):
    made = create(client, OVER)
    rematch(client, made["watch_key"])
    assert announced(client, made["watch_key"]) is None
    first, _second = rematch(client, made["key"]), rematch(client, made["key"])
    assert announced(client, made["watch_key"]) == first["watch_key"]
    client.post(f"/games/{first['key']}/links", data={"link": "watch"})
    rematch(client, made["key"])
    assert announced(client, made["watch_key"]) is None


def test_a_rematch_takes_the_place_of_a_deleted_one(client):
    made = create(client, OVER)
    client.post(f"/games/{rematch(client, made['key'])['key']}/delete")
    again = rematch(client, made["key"])
    assert announced(client, made["watch_key"]) == again["watch_key"]


def test_a_replaced_watch_link_no_longer_reaches_any_later_game(client):
    made = create(client, OVER)
    second = rematch(client, made["key"])
    third = rematch(client, second["key"])
    client.post(f"/games/{made['key']}/links", data={"link": "watch"})
    assert {client.get(f"/api/games/{g['watch_key']}").status_code for g in (second, third)} == {
        410
    }
    last = announced(client, announced(client, made["key"]))
    assert client.get(f"/api/games/{last}").json["id"] == third["id"]
