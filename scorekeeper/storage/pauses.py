"""Long work in one of the server's threads, which must not hold up the others."""

import time
from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
_WORK_SECONDS = 0.0005


def with_pauses(items: Iterable[Item]) -> Iterator[Item]:
    """Yield the items, and let go of Python's lock between them.

    Python itself hands the lock over only every 5 ms, and a save needs it some hundred times.
    """
    last = time.perf_counter()
    for item in items:
        yield item
        if time.perf_counter() - last > _WORK_SECONDS:
            time.sleep(1e-5)
            last = time.perf_counter()
