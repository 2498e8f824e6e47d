"""Reading for a server: in a child process, with a time limit."""

from collections.abc import Sequence

from scorekeeper.child import Child, command_for
from scorekeeper.photo.reading import Reading, check_readable
from scorekeeper.rules.house import Rules

WORKER = command_for("scorekeeper.photo.worker")
TIMEOUT_SECONDS = 40.0
MOST_JOBS = 2


class Reader:
    def __init__(self, command: Sequence[str] = WORKER, timeout: float = TIMEOUT_SECONDS) -> None:
        self.child = Child(command, timeout, MOST_JOBS, busy="reader_busy", failed="reading_failed")

    def read(self, data: bytes, rules: Rules, names: Sequence[str]) -> Reading:
        check_readable(data)
        with self.child.turn() as ask:
            reading: Reading = ask(data, rules, names)
            return reading

    def close(self) -> None:
        self.child.close()
