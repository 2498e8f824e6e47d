"""Counting requests by the minute.

The `limits` library starts a timer thread every 10 ms, which is too dear to do for each poll.
"""

import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable

_WINDOW_SECONDS = 60


class Rates:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock, self._lock = clock, threading.Lock()
        # When each minute began, and its count; the oldest first.
        self._windows: OrderedDict[Hashable, tuple[float, int]] = OrderedDict()

    def count(self, who: Hashable, cost: int) -> int:
        """Add to someone's count, and return it. Their minute begins with their first request."""
        with self._lock:
            now = self._clock()
            while self._windows and next(iter(self._windows.values()))[0] <= now - _WINDOW_SECONDS:
                self._windows.popitem(last=False)
            began, so_far = self._windows.get(who, (now, 0))
            self._windows[who] = (began, so_far + cost)
        return so_far + cost
