import gzip
import json

from scorekeeper import Game
from scorekeeper.web.serving.rates import Rates
from tests.support.games import first_rounds, random_game
from tests.support.web import create, put

GAME = random_game(1, players=6)


def poll(client, key, etag, **headers):
    return client.get(f"/api/games/{key}", headers={"If-None-Match": etag} | headers)


def test_watchers_share_one_answer_to_news_and_each_gets_it_in_a_form_they_can_read(client):
    made = create(client, first_rounds(GAME, 20))
    for rounds in (21, 22):
        put(client, made["key"], first_rounds(GAME, rounds), If_Match="*")
        whole = client.get(f"/api/games/{made['watch_key']}")
        for _watcher in range(2):
            plain = poll(client, made["watch_key"], made["etag"])
            packed = poll(client, made["watch_key"], made["etag"], **{"Accept-Encoding": "gzip"})
            assert plain.json == json.loads(gzip.decompress(packed.data)) == whole.json
            assert set(whole.headers) - set(plain.headers) <= {
                ("Content-Length", str(len(whole.data)))
            }


def test_a_keepers_answer_is_never_shared_and_a_replaced_link_gets_none(client):
    made = create(client, Game(["Ana", "Dan", "Ion"]))
    put(client, made["key"], first_rounds(GAME, 1), If_Match="*")
    told = [
        poll(client, made["key"], etag).headers["X-Known-ETag"] for etag in (made["etag"], '"9-0"')
    ]
    assert told == ["true", "false"]
    assert "key" not in poll(client, made["watch_key"], made["etag"]).json
    client.post(f"/games/{made['key']}/links", data={"link": "watch"})
    assert poll(client, made["watch_key"], made["etag"]).status_code == 410


def test_each_address_has_a_minute_of_its_own():
    rates = Rates(iter([0, 30, 59, 60, 61, 90]).__next__)
    assert [rates.count(who, 2) for who in "abaabb"] == [2, 2, 4, 2, 4, 2]
