"""Heavy work in a child process, so that a crash, a hang or a long job cannot hurt a game.

Pickled jobs go in on its stdin, and answers or refusals come out on its stdout.
"""

import contextlib
import gc
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from scorekeeper.rules.errors import Refusal, Unavailable

_JOBS_FOR_ONE_CHILD = 200


class _Refused(NamedTuple):
    kind: type[Refusal]
    code: str
    facts: dict[str, Any]


def command_for(module: str) -> tuple[str, ...]:
    return (sys.executable, "-P", "-m", module)


class Child:
    """Does one job at a time. The process starts on first use, and again if it dies.

    Each waiting job holds one of the server's threads, so there is a limit to them. `busy` and
    `failed` are the codes of the refusals.
    """

    def __init__(
        self, command: Sequence[str], timeout: float, most_jobs: int, *, busy: str, failed: str
    ) -> None:
        self._command, self._timeout, self._busy, self._failed = command, timeout, busy, failed
        self.process: subprocess.Popen[bytes] | None = None
        self._jobs_done = 0
        self._queue, self._turn = threading.BoundedSemaphore(most_jobs), threading.Lock()

    @contextlib.contextmanager
    def turn(self) -> Iterator[Callable[..., Any]]:
        """Wait for the child, and yield the function that gives it a job."""
        if not self._queue.acquire(blocking=False):
            raise Unavailable(self._busy)
        try:
            with self._turn:
                yield self._ask
        finally:
            self._queue.release()

    def close(self) -> None:
        if process := self.process:
            self.process = None
            process.kill()
            with contextlib.suppress(OSError, ValueError):
                process.communicate()

    def _ask(self, *job: object) -> Any:
        process = self._running()
        assert process.stdin
        assert process.stdout
        deadline = threading.Timer(self._timeout, process.kill)
        deadline.daemon = True
        deadline.start()
        try:
            pickle.dump(job, process.stdin)
            process.stdin.flush()
            answer = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError) as error:
            self.close()
            raise Unavailable(self._failed) from error
        finally:
            deadline.cancel()
        if isinstance(answer, _Refused):
            raise answer.kind(answer.code, **answer.facts)
        return answer

    def _running(self) -> subprocess.Popen[bytes]:
        self._jobs_done += 1
        # A new child now and then gives back whatever memory the libraries hold on to.
        is_spent = self._jobs_done > _JOBS_FOR_ONE_CHILD
        if not self.process or self.process.poll() is not None or is_spent:
            self.close()
            pipe = subprocess.PIPE
            self.process = subprocess.Popen(self._command, stdin=pipe, stdout=pipe)
            self._jobs_done = 1
        return self.process


def work_as_child(do: Callable[..., object]) -> None:
    """Answer jobs until the pipe closes, as it does when the server ends, however it ends."""
    # The answers keep the pipe to themselves; whatever a library prints goes to stderr.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    # A job makes many objects that all live until it ends, so collect between jobs only.
    gc.disable()
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        pickle.dump(_answer(do), answers)
        answers.flush()
        gc.collect()


def _answer(do: Callable[..., object]) -> object:
    try:
        return do(*pickle.load(sys.stdin.buffer))
    except Refusal as refusal:
        return _Refused(type(refusal), refusal.code, refusal.facts)
