"""People's digits as pen strokes, split by writer. `data/README.md` credits them."""

from functools import cache
from pathlib import Path
from typing import Literal

import numpy as np
from numpy.random import Generator

from scorekeeper.photo.ink import Array

# Lines of (x, y) points, with y downwards.
Strokes = list[Array]
# One writer's samples of each digit, 1 high and centred on 0.
Glyphs = dict[int, list[Strokes]]
Use = Literal["training", "tuning", "measuring"]

_DATA = Path(__file__).parent / "data"
# How many writers of each set are kept for measuring, and how many for tuning.
_KEPT_OUT = {"pendigits": (5, 3), "mnist": (45, 25)}


@cache
def _everyone(source: str) -> list[Glyphs]:
    with np.load(_DATA / f"train-{source}.npz") as data:
        points, ends = data["points"].astype(np.float32) / 100, np.cumsum(data["stroke_len"])
        samples = zip(data["glyph_strokes"], data["label"], data["writer"], strict=True)
    strokes = iter(np.split(points, ends[:-1]))
    found: dict[int, Glyphs] = {}
    for count, digit, writer in samples:
        glyph = [next(strokes) for _ in range(count)]
        found.setdefault(int(writer), {}).setdefault(int(digit), []).append(glyph)
    ordered = [found[writer] for writer in sorted(found)]
    return [ordered[index] for index in np.random.default_rng(0).permutation(len(ordered))]


def writers(source: str, use: Use) -> list[Glyphs]:
    everyone, (measuring, tuning) = _everyone(source), _KEPT_OUT[source]
    return {
        "measuring": everyone[:measuring],
        "tuning": everyone[measuring : measuring + tuning],
        "training": everyone[measuring + tuning :],
    }[use]


def some_writer(rng: Generator, use: Use) -> Glyphs:
    """Draw from either set alike: the small one writes its 1 and 7 as Romanians do."""
    group = writers(str(rng.choice(list(_KEPT_OUT))), use)
    return group[rng.integers(len(group))]
