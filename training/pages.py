"""Printed sheets as pictures, with the places of their cells."""

from dataclasses import dataclass

import cv2
import numpy as np
import pypdfium2

from scorekeeper.photo.ink import Array

DPI = 200
MM = DPI / 25.4


@dataclass(frozen=True)
class Page:
    """`xs` and `ys` are the lines around the cells to fill. `named` sheets have printed names."""

    picture: Array
    xs: Array
    ys: Array
    named: bool = False

    def box(self, row: int, column: int) -> Array:
        return np.array([self.xs[column], self.ys[row], self.xs[column + 1], self.ys[row + 1]])


def page_of(pdf: bytes, rows: int, players: int, *, named: bool = False, number: int = 0) -> Page:
    picture = pypdfium2.PdfDocument(pdf)[number].render(DPI / 72).to_numpy()[..., :3].copy()
    dark = (picture.max(2) < 200).astype(np.uint8)
    xs = _evenest(_lines(dark.T.copy())[::-1], 2 * players, 2)[::-1]
    return Page(picture, xs, _evenest(_lines(dark), rows, 1), named)


def _lines(dark: Array) -> Array:
    """Return the middles of the long horizontal lines, whole or dashed."""
    cover = cv2.morphologyEx(dark, cv2.MORPH_OPEN, np.ones((1, int(2 * MM)), np.uint8)).sum(1)
    at = np.flatnonzero(cover > 0.36 * cover.max())
    return np.array([run.mean() for run in np.split(at, np.flatnonzero(np.diff(at) > MM) + 1)])


def _evenest(lines: Array, count: int, period: int) -> Array:
    """Return the first `count` neighbouring bands whose sizes repeat every `period`."""
    sizes = np.abs(np.diff(lines))
    runs = [sizes[start : start + count] for start in range(len(sizes) - count + 1)]
    spreads = np.array([np.ptp(run.reshape(-1, period), axis=0).max() for run in runs])
    if not runs or spreads.min() > 1.5 * MM:
        raise ValueError(f"The sheet has no {count} even rows or columns")
    start = int(np.argmax(spreads <= spreads.min() + 0.3 * MM))
    return lines[start : start + count + 1]
