"""Rendering for a server: in a child process, and with blank sheets kept."""

import threading
from collections import OrderedDict
from collections.abc import Sequence

from scorekeeper.child import Child, command_for
from scorekeeper.printing.printout import Printout

WORKER = command_for("scorekeeper.printing.worker")
TIMEOUT_SECONDS = 60.0
MOST_JOBS = 4
CACHE_BYTES = 8 << 20

Job = tuple[Printout, str]


class Printer:
    def __init__(
        self,
        command: Sequence[str] = WORKER,
        timeout: float = TIMEOUT_SECONDS,
        cache_bytes: int = CACHE_BYTES,
    ) -> None:
        self.child = Child(command, timeout, MOST_JOBS, busy="printer_busy", failed="render_failed")
        self._cache_bytes, self._cache_lock = cache_bytes, threading.Lock()
        self._cache: OrderedDict[Job, bytes] = OrderedDict()

    def cached(self, printout: Printout, extension: str) -> bytes | None:
        with self._cache_lock:
            if file := self._cache.get((printout, extension)):
                self._cache.move_to_end((printout, extension))
            return file

    def render(self, printout: Printout, extension: str) -> bytes:
        """Return a file's bytes, or raise `Unavailable`."""
        if file := self.cached(printout, extension):
            return file
        with self.child.turn() as ask:
            made: bytes = self.cached(printout, extension) or ask(printout, extension)
            if printout.blank:
                self._keep((printout, extension), made)
            return made

    def close(self) -> None:
        self.child.close()

    def _keep(self, job: Job, file: bytes) -> None:
        with self._cache_lock:
            self._cache[job] = file
            while sum(map(len, self._cache.values())) > self._cache_bytes:
                self._cache.popitem(last=False)
