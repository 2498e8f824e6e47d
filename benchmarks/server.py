"""Polls, saves and the start, each beside the least that Flask can do."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

from benchmarks import baseline
from benchmarks.common import in_turns, ms, report, scratch_server, seconds
from benchmarks.filling import fill
from benchmarks.wire import Wire
from scorekeeper.formats.gamefile import write_game
from tests.support.games import first_rounds, random_game

CLIENTS, TABLES, SECONDS = 4, 100, 1.0


class Tables:
    """Six-player games in round 30, each on its own connection."""

    def __init__(self, server: Any, *, is_baseline: bool = False) -> None:
        self._port = server.port
        self._bodies, self._paths, self._etags = [], [], []
        for seed in range(TABLES):
            game = first_rounds(random_game(seed, players=6), 29)
            self._bodies.append([write_game(game.bid(0)), write_game(game.bid(0).bid(0))])
            made = {"etag": '"1"'} if is_baseline else server.create(game)
            self._paths.append("/" if is_baseline else f"/api/games/{made['key']}")
            self._etags.append(made["etag"])

    def rate(self, *, saving: bool) -> float:
        """Return the requests answered in a second."""
        start = time.perf_counter()
        with ThreadPoolExecutor(CLIENTS) as pool:
            done = sum(pool.map(partial(self._client, saving, start + SECONDS), range(CLIENTS)))
        return done / (time.perf_counter() - start)

    def _client(self, saving: bool, until: float, first: int) -> int:
        wire, done = Wire(self._port), 0
        while time.perf_counter() < until:
            table = (first + done * CLIENTS) % TABLES
            path, etag = self._paths[table], self._etags[table]
            if saving:
                self._bodies[table].reverse()
                answer = wire.send("PUT", path, f"If-Match: {etag}", self._bodies[table][0])
                assert answer[0] == 200
                assert answer[1] != etag or path == "/"
                self._etags[table] = answer[1]
            else:
                assert wire.send("GET", path, f"If-None-Match: {etag}")[0] == 304
            done += 1
        return done


def main() -> None:
    with (
        scratch_server(command=baseline.COMMAND) as bare,
        scratch_server() as small,
        scratch_server() as large,
    ):
        fill(large.database, 100_000 - TABLES)
        tables = [Tables(bare, is_baseline=True), Tables(small), Tables(large)]
        for name, saving in (("Polls", False), ("Saves", True)):
            least, few, many = in_turns(9, *(partial(t.rate, saving=saving) for t in tables))
            report(
                f"{name} / the baseline's",
                few / least,
                f"{few:.0f} against {least:.0f} a second",
                least=0.5 if saving else 0.7,
            )
            report(
                f"{name} with 100 games / with 100,000",
                few / many,
                f"{many:.0f} a second",
                most=1.2,
            )

    importing = partial(subprocess.run, [sys.executable, "-c", "import flask, sqlalchemy"])
    with scratch_server() as server:

        def start(*, first_ever: bool) -> float:
            server.kill()
            if first_ever:
                server.database.unlink()
            return seconds(server.start)

        imports, again, first = in_turns(
            15,
            lambda: seconds(importing),
            partial(start, first_ever=False),
            partial(start, first_ever=True),
        )
    report("serve to first page / importing", again / imports, ms(again, imports), most=2)
    report("The same, making the database", first / imports, ms(first, imports), most=2)


if __name__ == "__main__":
    main()
