"""The child process of `Printer`: pickled jobs in on stdin, files or refusals out on stdout."""

import gc
import os
import pickle
import signal
import sys

from scorekeeper.printing.render import render
from scorekeeper.rules.errors import Refusal


def main() -> None:
    # The answers keep the pipe to themselves; whatever a library prints goes to stderr.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    # A layout makes many objects that all live until it ends, so collect between jobs only.
    gc.disable()
    # The pipe closes when the server ends, however it ends.
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        printout, extension = pickle.load(sys.stdin.buffer)
        try:
            answer: bytes | tuple[str, dict[str, object]] = render(printout, extension)
        except Refusal as refusal:
            answer = (refusal.code, refusal.facts)
        pickle.dump(answer, answers)
        answers.flush()
        gc.collect()


if __name__ == "__main__":
    main()
