"""The same journeys in Chromium, WebKit and Firefox."""

import pytest

from scorekeeper import Game
from tests.support.engines import ENGINES, phone_with
from tests.support.games import NAMES


@pytest.fixture(params=ENGINES)
def keeper(request):
    with phone_with(request.param) as started:
        yield started


def test_leaving_the_table_and_coming_back_freezes_nothing(keeper, server):
    keeper.open(f"{server.secure_url}/games/{server.create(Game(NAMES[:3]))['key']}")
    for _ in range(4):
        keeper.menu("Let the others watch")
        keeper.choose("Back to the table")
    keeper.menu("Home")
    keeper.choose("New game")
    keeper.start(["Dan", "Ion", "Eva"])
    keeper.expect(".name", ["Dan", "Ion", "Eva"])
