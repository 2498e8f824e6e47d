"""How long another table's saves and polls wait during a bulk job on 5,000 games, on SQLite."""

import subprocess
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.common import report, scratch_server, seconds
from benchmarks.filling import fill, played_tap_by_tap
from tests.support.games import first_rounds, random_game
from tests.support.server import SCOREKEEPER

GAMES = 5000


def longest_wait(server: Any, job: Callable[[], object]) -> float:
    game = first_rounds(random_game(1, players=6), 29)
    key, states, waits = server.create(game)["key"], [game.bid(0), game.bid(1)], []

    def save() -> None:
        states.reverse()
        assert server.put(key, states[0]).status == 200

    def poll() -> None:
        assert server.request("GET", f"/api/games/{key}").status == 200

    with ThreadPoolExecutor() as pool:
        running = pool.submit(job)
        while not running.done():
            waits += [seconds(save), seconds(poll)]
            time.sleep(0.02)
        running.result()
    return max(waits)


def command(server: Any, *words: object) -> None:
    line = [*SCOREKEEPER, *map(str, words), "--database", str(server.database)]
    subprocess.run(line, check=True, capture_output=True)


def post(server: Any, path: str, body: bytes | None = None) -> None:
    assert server.request("POST", path, body).status == 303


def main() -> None:
    with scratch_server() as server, scratch_server() as empty:
        key, folder = fill(server.database, GAMES), Path(server.database).parent
        notebook, everything = folder / "notebook.json", folder / "all.json"
        notebook.write_bytes(server.request("GET", f"/notebooks/{key}/export.json").body)
        (long := folder / "long.json").write_bytes(played_tap_by_tap(GAMES // 10))
        idle = longest_wait(server, partial(time.sleep, 3))
        for name, where, job in (
            ("export --all", server, partial(command, server, "export", "--all", "-o", everything)),
            ("import of everything", empty, partial(command, empty, "import", everything)),
            ("import of 500 whole records", empty, partial(command, empty, "import", long)),
            (
                "an uploaded notebook",
                server,
                partial(post, server, "/notebooks/import", notebook.read_bytes()),
            ),
            ("import of the same again", server, partial(command, server, "import", notebook)),
            ("replacing a link", server, partial(post, server, f"/notebooks/{key}/links")),
        ):
            wait = longest_wait(where, job)
            report(f"Longest wait during {name}, s", wait, f"{wait / idle:.0f}× idle", most=0.5)


if __name__ == "__main__":
    main()
