"""Reading simulated photos by writers whom the net has not met, and what a photo costs."""

import io
import random
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

import click
import cv2
import numpy as np
import pillow_heif
import psutil
from PIL import Image

from benchmarks.common import in_turns, ms, report, scratch_server, seconds
from scorekeeper.audit.check import audit
from scorekeeper.photo.sheet import read_photo
from scorekeeper.rules.errors import Unreadable
from tests.support import other_tables, photos
from tests.support.games import random_game

HALF = (None, "carried", None, "once")
# The slips that photos take in turn, how rough they are, and how many.
SETS: dict[str, tuple[tuple[str | None, ...], float, int]] = {
    "ordinary": (HALF, 1, 100),
    "carried": (("carried",), 1, 100),
    "once": (("once",), 1, 100),
    "careless": (HALF, 1.6, 100),
    "hard": (HALF, 1, 40),
    "word": (HALF, 1, 20),
    "spreadsheet": (HALF, 1, 20),
    "ruler": (HALF, 1, 20),
}


def some_shot(name: str, seed: int, use: str) -> Any:
    slips, rough, _ = SETS[name]
    slip = slips[seed % len(slips)]
    if name not in ("word", "spreadsheet", "ruler"):
        return photos.shot(seed, slip, rough, use, hard=name == "hard")
    game = random_game(seed, names=photos.SEATS)
    page = {
        "word": other_tables.word_page,
        "spreadsheet": other_tables.spreadsheet_page,
        "ruler": partial(other_tables.ruled_page, rng=np.random.default_rng(seed), use=use),
    }[name](len(game.players), game.variant)
    written, where = photos.with_slip(random.Random(seed), game, slip)
    return photos.Shot(photos.photo_of(page, written, seed, use=use), written, where)


def verdict(sheet: Any) -> tuple[Any, ...]:
    found = audit(sheet)
    return [(f.kind, f.round, f.player) for f in found.faults], found.totals, found.finished


def outcome(name: str, use: str, seed: int) -> Counter[str]:
    cv2.setNumThreads(1)
    jpeg, written, _ = some_shot(name, seed, use)
    try:
        reading = read_photo(jpeg, written.rules, photos.SEATS)
    except Unreadable:
        return Counter(photos=1)
    read, right = reading.sheet, verdict(written)
    if (read.players, read.variant, read.plan, len(read.rounds)) != (
        written.players,
        written.variant,
        None,
        len(written.rounds),
    ):
        return Counter(photos=1, misshapen=1, silently_wrong=not reading.doubts)
    answered = photos.answered(reading, written)
    cells, unaided, aided = np.array(photos.cells_of(written)), verdict(read), verdict(answered)
    return Counter(
        photos=1,
        found=1,
        cells=cells.size,
        by_the_net=int((photos.by_the_net_alone(jpeg) == cells).sum())
        if name in ("ordinary", "hard")
        else 0,
        by_the_rules=int((np.array(photos.cells_of(read)) == cells).sum()),
        asked=len(reading.doubts),
        unaided=unaided == right,
        aided=aided == right,
        slips=bool(right[0]),
        mended=bool(right[0]) and not aided[0],
        silently_wrong=unaided != right and not reading.doubts,
    )


def accuracy(name: str, use: str, first_seed: int) -> None:
    seeds = range(first_seed, first_seed + SETS[name][2])
    with ProcessPoolExecutor(2) as pool:
        n = sum(pool.map(partial(outcome, name, use), seeds), Counter[str]())

    def share(what: str, part: str, whole: str, **target: Any) -> None:
        held = target if name == "ordinary" or (part == "mended" and name in HALF) else {}
        report(
            f"{name}: {what}, %",
            100 * n[part] / max(n[whole], 1),
            f"{n[part]} of {n[whole]}",
            **held,
        )

    share("sheet recognised", "found", "photos", least=98)
    if n["by_the_net"]:
        share("cells right by the net alone", "by_the_net", "cells", least=96)
    share("cells right with the rules", "by_the_rules", "cells", least=99.7)
    share("cells asked about", "asked", "cells", most=2)
    share("verdict right with no questions", "unaided", "photos", least=90)
    share("verdict right with them", "aided", "photos", least=99)
    share("slips mended away", "mended", "slips", most=1 if name == "carried" else 2)
    note = f"{n['misshapen']} read with a wrong shape"
    report(f"{name}: wrong verdicts with no doubt", n["silently_wrong"], note, most=0)


def costs() -> None:
    jpeg, numbers = photos.shot(1, players=6).jpeg, count()
    with scratch_server("--pdfs-per-minute", "9999") as server:

        def read(data: bytes) -> None:
            assert server.request("POST", "/api/check", data).status == 200

        def print_one() -> None:
            assert (
                server.request("GET", f"/sheet.pdf?players=6&names=P{next(numbers)}").status == 200
            )

        photo, pdf = in_turns(9, partial(seconds, partial(read, jpeg)), partial(seconds, print_one))
        report("A six-player photo / its PDF", photo / pdf, ms(photo, pdf), most=6)
        large = Image.open(io.BytesIO(jpeg)).resize((6144, 8192))
        pillow_heif.register_heif_opener()
        for kind in (None, "JPEG", "PNG", "HEIF", "WEBP"):
            if kind:
                fast = {
                    "enc_params": {"preset": "ultrafast"},
                    "tile_size": 512,
                    "method": 0,
                    "compress_level": 3,
                }
                large.save(file := io.BytesIO(), kind, **fast)
                read(file.getvalue())
            (child,) = (
                c
                for c in psutil.Process(server.process.pid).children()
                if "photo" in c.cmdline()[-1]
            )
            peak = Path(f"/proc/{child.pid}/status").read_text().partition("VmHWM:")[2].split()[0]
            what = f"50-megapixel {kind}" if kind else "photo from the page"
            report(f"The child's peak memory with a {what}, MB", int(peak) / 1000, most=400)
            child.kill()
            psutil.wait_procs([child], 0.5)


@click.command()
@click.argument("names", nargs=-1, type=click.Choice([*SETS, "costs"]))
@click.option("--tuning", is_flag=True, help="Use the writers and seeds that are there to tune on.")
def main(names: tuple[str, ...], tuning: bool) -> None:
    for place, name in enumerate(SETS):
        if name in names or not names:
            accuracy(
                name,
                "tuning" if tuning else "measuring",
                1000 * place + (50_000 if tuning else 100_000),
            )
    if "costs" in names or not names:
        costs()


if __name__ == "__main__":
    main()
