"""Polls and saves on PostgreSQL, with one server and with two, and what each costs."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Any

import psutil

from benchmarks.common import in_turns, report
from benchmarks.server import Tables
from tests.support.postgres import Cluster
from tests.support.server import Server

_NO_LIMIT = ("--syncs-per-minute", "9999999")


def together(groups: list[Tables], *, saving: bool) -> float:
    with ThreadPoolExecutor() as pool:
        return sum(pool.map(lambda tables: tables.rate(saving=saving), groups))


def cost(tables: Tables, processes: list[Any], *, saving: bool) -> float:
    """Return the milliseconds of processor time that some processes spend on a request."""
    before, start = sum(sum(each.cpu_times()[:2]) for each in processes), time.perf_counter()
    requests = tables.rate(saving=saving) * (time.perf_counter() - start)
    return float(1000 * (sum(sum(each.cpu_times()[:2]) for each in processes) - before) / requests)


def main() -> None:
    cluster = Cluster()
    url = cluster.new_database()
    try:
        with Server(url, *_NO_LIMIT) as first, Server(url, *_NO_LIMIT) as second:
            groups = [Tables(first), Tables(second)]
            postmaster = int((cluster.folder / "postmaster.pid").read_text().split()[0])
            for name, saving in (("Polls", False), ("Saves", True)):
                one, two = in_turns(
                    7, *(partial(together, groups[:n], saving=saving) for n in (1, 2))
                )
                report(
                    f"{name}, two servers / one", two / one, f"{two:.0f} against {one:.0f} a second"
                )
                parts = ([psutil.Process(first.process.pid)], psutil.Process(postmaster).children())
                ours, theirs = in_turns(
                    3, *(partial(cost, groups[0], each, saving=saving) for each in parts)
                )
                report(
                    f"{name}, ms of a core each, in the server", ours, f"{theirs:.2f} in PostgreSQL"
                )
    finally:
        cluster.remove()


if __name__ == "__main__":
    main()
