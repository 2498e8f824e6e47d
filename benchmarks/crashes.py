"""Kill the server 100 times under concurrent writes."""

import random
import sqlite3
from contextlib import closing

from benchmarks.common import report, scratch_server
from tests.support.crashes import crash_once

KILLS = 100


def main() -> None:
    rng = random.Random(7)
    with scratch_server() as server:
        confirmed, wrong = zip(*(crash_once(server, rng) for _ in range(KILLS)), strict=True)
        with closing(sqlite3.connect(server.database)) as connection:
            (integrity,) = connection.execute("PRAGMA integrity_check").fetchone()
    note = f"of {sum(confirmed)} confirmed changes; integrity check: {integrity}"
    report(f"Games that lost a change, or tore, in {KILLS} kills", sum(wrong), note, most=0)


if __name__ == "__main__":
    main()
