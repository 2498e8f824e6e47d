"""Rendering for a server: in a child process, so that a crash or a hang cannot hurt a game."""

import contextlib
import pickle
import subprocess
import sys
import threading
from collections import OrderedDict
from collections.abc import Sequence

from scorekeeper.printing.printout import Printout
from scorekeeper.rules.errors import Unavailable

WORKER = (sys.executable, "-P", "-m", "scorekeeper.printing.worker")
TIMEOUT_SECONDS = 60.0
# Each job holds one of the server's threads, so this must stay well below their number.
MOST_JOBS = 4
CACHE_BYTES = 8 << 20
_JOBS_FOR_ONE_CHILD = 200

Job = tuple[Printout, str]


class Printer:
    """Renders one job at a time. The child starts on first use, and again if it dies."""

    def __init__(
        self,
        command: Sequence[str] = WORKER,
        timeout: float = TIMEOUT_SECONDS,
        cache_bytes: int = CACHE_BYTES,
    ) -> None:
        self._command, self._timeout, self._cache_bytes = command, timeout, cache_bytes
        self._child: subprocess.Popen[bytes] | None = None
        self._jobs_done = 0
        self._queue = threading.BoundedSemaphore(MOST_JOBS)
        self._turn, self._cache_lock = threading.Lock(), threading.Lock()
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
        if not self._queue.acquire(blocking=False):
            raise Unavailable("printer_busy")
        try:
            with self._turn:
                file = self.cached(printout, extension) or self._ask((printout, extension))
                if printout.blank:
                    self._keep((printout, extension), file)
                return file
        finally:
            self._queue.release()

    def close(self) -> None:
        if child := self._child:
            self._child = None
            child.kill()
            with contextlib.suppress(OSError, ValueError):
                child.communicate()

    def _keep(self, job: Job, file: bytes) -> None:
        with self._cache_lock:
            self._cache[job] = file
            while sum(map(len, self._cache.values())) > self._cache_bytes:
                self._cache.popitem(last=False)

    def _ask(self, job: Job) -> bytes:
        child = self._running_child()
        assert child.stdin
        assert child.stdout
        deadline = threading.Timer(self._timeout, child.kill)
        deadline.daemon = True
        deadline.start()
        try:
            pickle.dump(job, child.stdin)
            child.stdin.flush()
            answer = pickle.load(child.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.close()
            raise Unavailable("render_failed") from error
        finally:
            deadline.cancel()
        if isinstance(answer, bytes):
            return answer
        raise Unavailable(answer[0], **answer[1])

    def _running_child(self) -> subprocess.Popen[bytes]:
        self._jobs_done += 1
        # A new child now and then gives back whatever memory the libraries hold on to.
        if (
            not self._child
            or self._child.poll() is not None
            or self._jobs_done > _JOBS_FOR_ONE_CHILD
        ):
            self.close()
            pipe = subprocess.PIPE
            self._child, self._jobs_done = (
                subprocess.Popen(self._command, stdin=pipe, stdout=pipe),
                1,
            )
        return self._child
