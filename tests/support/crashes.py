"""Kill a server under concurrent writes, and check what it had confirmed."""

import http.client
import json
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

from scorekeeper.formats.gamefile import read_game
from tests.support.games import first_rounds, random_game

GAME = random_game(1, players=6)
WRITERS = 6


def state(revision):
    """A different game for every revision, so that a lost or torn write cannot pass."""
    return replace(first_rounds(GAME, revision % 31), title=f"Revision {revision}")


def _write_until_it_dies(server, made):
    key, etag, confirmed = made["key"], made["etag"], 1
    try:
        while True:
            response = server.put(key, state(confirmed + 1), etag)
            assert response.status == 200
            etag, confirmed = response.headers["ETag"], confirmed + 1
    except (OSError, http.client.HTTPException):
        return confirmed


def _read(server, path):
    answer = json.loads(server.request("GET", path).body)
    return answer["revision"], read_game(json.dumps(answer["game"]).encode())


def crash_once(server, rng):
    """Return how many changes were confirmed, and how many games came back wrong."""
    games = [server.create(state(1)) for _ in range(WRITERS)]
    with ThreadPoolExecutor(WRITERS) as pool:
        writers = [pool.submit(_write_until_it_dies, server, made) for made in games]
        time.sleep(rng.uniform(0.05, 0.6))
        server.kill()
        confirmed = [writer.result() for writer in writers]
    server.start()
    wrong = 0
    for made, last in zip(games, confirmed, strict=True):
        address = f"/api/games/{made['key']}"
        revision, game = _read(server, address)
        replayed = _read(server, f"{address}/revisions/{revision}")[1]
        # The change in flight may or may not have been saved.
        wrong += not (revision in (last, last + 1) and game == replayed == state(revision))
    return sum(confirmed), wrong
