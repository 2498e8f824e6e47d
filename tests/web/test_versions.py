import datetime
import json
import re
from dataclasses import replace

import pytest

from scorekeeper.formats.files import export_game
from tests.support.games import first_rounds, random_game
from tests.support.web import create, notebook_key, words

GAME = random_game(5, players=4)
OTHER = first_rounds(GAME, 20).adjust(0, 50).end()


def upload(client, game, public_id=None, extension="json"):
    data = export_game(game, extension)
    if public_id:
        data = json.dumps({"games": [{"id": public_id, "game": json.loads(data)}]})
    assert client.post("/notebooks/import", data=data).status_code == 303


def offered(client):
    return re.findall(r'name="keep" value="(\w+)"', client.get("/notebooks").text)


def kept(client):
    return client.get(f"/notebooks/{notebook_key(client)}/export.json").json["games"]


@pytest.mark.parametrize("extension", ["with an id", "json", "csv", "xlsx"])
def test_the_user_picks_between_two_states_and_the_game_keeps_its_id(client, extension):
    made = create(client, GAME)
    upload(client, OTHER, *([made["id"]] if " " in extension else [None, extension]))
    first, second = offered(client)
    table = f"/notebooks/{notebook_key(client)}/all-time"
    assert first == made["key"]
    assert "may count twice" in words(client.get(table))
    for _tap in range(2):
        client.post(f"/notebooks/{notebook_key(client)}/pick", data={"keep": second})
    upload(client, first_rounds(GAME, 9), made["id"])
    assert [(each["id"], each["game"]["ended"]) for each in kept(client)] == [(made["id"], True)]
    assert "may count twice" not in words(client.get(table))
    client.post(f"/games/{first}/restore")
    assert offered(client) == [first, second]


def test_two_versions_can_be_declared_two_games(client):
    create(client, GAME)
    upload(client, OTHER)
    client.post(f"/notebooks/{notebook_key(client)}/pick", data={"apart": offered(client)[1]})
    upload(client, OTHER)
    assert (offered(client), len(kept(client))) == ([], 2)


def test_a_game_of_another_day_is_no_version(client):
    create(client, GAME)
    upload(client, replace(OTHER, date=datetime.date(2020, 1, 1)))
    assert (offered(client), len(kept(client))) == ([], 2)


@pytest.mark.parametrize("stem", ["friday-night-whist-club-game-", "whist-2024010"])
def test_ids_from_elsewhere_are_versions_only_of_themselves(client, stem):
    for number, game in enumerate([GAME, random_game(6), random_game(7)]):
        upload(client, game, f"{stem}{number}")
    assert offered(client) == []
    upload(client, OTHER, f"{stem}0")
    _, second = offered(client)
    client.post(f"/notebooks/{notebook_key(client)}/pick", data={"keep": second})
    assert sorted(each["id"] for each in kept(client)) == [f"{stem}{number}" for number in range(3)]
