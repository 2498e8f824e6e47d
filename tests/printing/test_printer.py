import sys
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import closing

import pytest

from scorekeeper.printing.printer import MOST_JOBS, Printer
from scorekeeper.printing.printout import Printout, blank_sheets
from scorekeeper.rules.errors import Unavailable
from scorekeeper.rules.sheet import filled_sheet
from tests.support.games import random_game

# Stands in for the worker. It acts on the job's "extension", and numbers its answers.
ACTOR = """
import itertools, os, pathlib, pickle, sys, time
for number in itertools.count(1):
    _, order = pickle.load(sys.stdin.buffer)
    if order == "crash":
        os._exit(1)
    while order.startswith("wait ") and not pathlib.Path(order[5:]).exists():
        time.sleep(0.01)
    pickle.dump(b"%d" % number, sys.stdout.buffer)
    sys.stdout.flush()
"""
BLANK = Printout(blank_sheets("4"))


def acting(**options):
    return closing(Printer([sys.executable, "-c", ACTOR], **options))


@pytest.mark.usefixtures("pango")
def test_the_child_renders_and_comes_back_after_being_killed():
    with closing(Printer()) as printer:
        assert printer.render(BLANK, "pdf").startswith(b"%PDF")
        printer.child.process.kill()
        printer.child.process.wait()
        assert printer.render(BLANK, "docx").startswith(b"PK")


@pytest.mark.parametrize("order", ["crash", "wait for ever"])
def test_a_crash_or_a_hang_fails_one_job_only(order):
    with acting(timeout=4) as printer:
        with pytest.raises(Unavailable, match="render_failed"):
            printer.render(BLANK, order)
        assert printer.render(BLANK, "pdf") == b"1"


def test_only_blank_sheets_are_cached_and_within_a_bound():
    filled = Printout((filled_sheet(random_game(1)),))
    with acting(cache_bytes=2) as printer:
        assert [printer.render(filled, "a") for _ in "12"] == [b"1", b"2"]
        assert [printer.render(BLANK, job) for job in "abacab"] == [
            b"3",
            b"4",
            b"3",
            b"5",
            b"3",
            b"6",
        ]


def test_the_queue_is_bounded(tmp_path):
    with acting() as printer, ThreadPoolExecutor(MOST_JOBS + 1) as pool:
        jobs = [
            pool.submit(printer.render, BLANK, f"wait {tmp_path}/go") for _ in range(MOST_JOBS + 1)
        ]
        first = next(as_completed(jobs))
        (tmp_path / "go").touch()
        assert first.exception().code == "printer_busy"
        assert [job.result() for job in jobs if job is not first] == [b"1"] * MOST_JOBS
