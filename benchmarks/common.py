"""Timing, and printing a figure beside its target."""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from tests.support.server import Server


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def in_turns(turns: int, *measures: Callable[[], float]) -> list[float]:
    """Return each measure's median. They take turns, so that all meet the same machine."""
    taken = [[measure() for measure in measures] for _ in range(turns + 1)]
    return [statistics.median(column) for column in zip(*taken[1:], strict=True)]


def percentile(values: Sequence[float], rank: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[rank - 1]


def report(
    what: str, value: float, note: str = "", most: float | None = None, least: float | None = None
) -> None:
    met = (most is None or value <= most) and (least is None or value >= least)
    target = f"≤ {most}" if most is not None else f"≥ {least}" if least is not None else ""
    verdict = f"{target} {'met' if met else 'MISSED'}" if target else ""
    print(f"{what:<58}{round(value, 3):>9g}  {verdict:<15} {note}", flush=True)


def ms(*times: float) -> str:
    return " against ".join(f"{1000 * each:.1f} ms" for each in times)


@contextmanager
def scratch_server(*flags: str, **options: Any) -> Iterator[Any]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(
            Path(folder) / "games.db", "--syncs-per-minute", "9999999", *flags, **options
        ) as server,
    ):
        yield server
