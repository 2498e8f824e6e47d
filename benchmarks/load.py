"""A club night: 100 tables tap every 3 s; each keeper and its 4 watchers poll every second."""

import random
import statistics
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from typing import Any

import psutil

from benchmarks import baseline
from benchmarks.common import percentile, report, scratch_server
from benchmarks.wire import Wire
from scorekeeper import Game
from scorekeeper.formats.gamefile import write_game
from tests.support.games import first_rounds, random_game

TABLES, WATCHERS, SECONDS, TAP_SECONDS, POLL_SECONDS = 100, 4, 120, 3, 1


@dataclass
class Tally:
    saves: list[float] = field(default_factory=list)
    polls: list[float] = field(default_factory=list)
    errors: list[object] = field(default_factory=list)


def taps(seed: int) -> Iterator[Game]:
    """Yield a six-player game after each entry, from its 22nd round on, when it is largest."""
    whole = random_game(seed, players=6)
    game = first_rounds(whole, 21)
    for number, entry in enumerate(whole.rounds[21:], 22):
        for seat in whole.order(number):
            yield (game := game.bid(entry.bids[seat]))
        yield (game := game.take(entry.tricks))


def device(port: int, key: str, etag: str, bodies: list[bytes], start: float, tally: Tally) -> None:
    """Poll every second. A keeper saves instead, every third time."""
    wire, path = Wire(port), f"/api/games/{key}"
    for tick in range(SECONDS // POLL_SECONDS):
        due = start + tick * POLL_SECONDS
        time.sleep(max(due - time.perf_counter(), 0))
        saving = bool(bodies) and tick % TAP_SECONDS == 0
        try:
            if saving:
                status, etag = wire.send("PUT", path, f"If-Match: {etag}", bodies.pop(0))
            else:
                status, etag = wire.send("GET", path, f"If-None-Match: {etag}")
            if status not in (200, 304):
                tally.errors.append(status)
        except OSError as error:
            tally.errors.append(error)
        # Timed from when it was due, so that a backlog counts.
        (tally.saves if saving else tally.polls).append(time.perf_counter() - due)


def play(
    port: int, create: Callable[[Game], Any], tally: Tally
) -> tuple[list[threading.Thread], dict[str, Game]]:
    rng, threads, last = random.Random(1), [], {}
    games = [list(taps(seed))[: SECONDS // TAP_SECONDS + 1] for seed in range(TABLES)]
    made = [create(states[0]) for states in games]
    bodies = [list(map(write_game, states[1:])) for states in games]
    start = time.perf_counter() + 2
    for states, table, to_send in zip(games, made, bodies, strict=True):
        last[table["key"]] = states[-1]
        for key, own in [(table["key"], to_send), *[(table["watch_key"], [])] * WATCHERS]:
            arguments = (
                port,
                key,
                table["etag"],
                own,
                start + rng.random() * TAP_SECONDS,
                tally,
            )
            threads.append(threading.Thread(target=device, args=arguments))
            threads[-1].start()
    return threads, last


def _of_the_baseline() -> float:
    with scratch_server(command=baseline.COMMAND) as server:
        process = psutil.Process(server.process.pid)
        table = {"key": "k", "watch_key": "w", "etag": '"1"'}
        threads, _ = play(server.port, lambda _game: table, Tally())
        process.cpu_percent()
        for thread in threads:
            thread.join()
        return float(process.cpu_percent())


def main() -> None:
    tally, memory = Tally(), []
    with scratch_server() as server:
        process = psutil.Process(server.process.pid)
        threads, last = play(server.port, server.create, tally)
        process.cpu_percent()
        while any(thread.is_alive() for thread in threads):
            memory.append(process.memory_info().rss / 1e6)
            time.sleep(1)
        busy = process.cpu_percent()
        lost = sum(server.game(key) != game for key, game in last.items())
    report(
        "Errors", len(tally.errors), f"in {len(tally.saves) + len(tally.polls)} requests", most=0
    )
    report("Games that lost an entry", lost, most=0)
    for name, times in (("Save", tally.saves), ("Poll", tally.polls)):
        report(
            f"{name}, p99, ms",
            1000 * percentile(times, 99),
            f"median {1000 * statistics.median(times):.1f}",
        )
    report("The server's use of one core, %", busy, most=40)
    report("The same requests to bare Flask routes, %", _of_the_baseline())
    report(
        "The server's memory, MB",
        max(memory),
        f"{memory[30]:.1f} after 30 s, {memory[-1]:.1f} at the end",
        most=120,
    )


if __name__ == "__main__":
    main()
