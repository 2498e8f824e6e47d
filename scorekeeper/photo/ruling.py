"""Follow a table's ruled lines across paper that is tilted, curled and folded."""

from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np

from scorekeeper.photo.ink import Array

_SIDE, _MARGIN = 1500, 24
_STRIP = 24
_STEPS = np.arange(-4, 4.1, 0.5)
_CLOSEST = 9
_BROKEN, _MOST_FALSE_LINES = 0.12, 6


@dataclass(frozen=True, slots=True)
class Ruling:
    """Where the lines cross, by row and column: in the photo, and with its tilt taken out."""

    points: Array
    flat: Array

    def turned(self, quarters: int) -> "Ruling":
        return Ruling(np.rot90(self.points, quarters), np.rot90(self.flat, quarters))

    def with_lost_rows(self) -> "Ruling":
        """Put back each faint line that handwriting hid, which leaves a row of twice the height."""
        heights = self.gaps(0)
        lost = np.flatnonzero(np.abs(heights / np.median(heights) - 2)[2:-1] < 0.15) + 2
        return Ruling(
            *(
                np.insert(each, lost + 1, (each[lost] + each[lost + 1]) / 2, 0)
                for each in (self.points, self.flat)
            )
        )

    def gaps(self, axis: int) -> Array:
        """Return the heights of the rows, or the widths of the columns."""
        sizes: Array = np.median(np.linalg.norm(np.diff(self.flat, axis=axis), axis=2), 1 - axis)
        return sizes


def rulings_of(ink: Array, corners: Array) -> list[Ruling]:
    """Return the likeliest sets of lines. A column of digits can pass for a broken one."""
    sides = np.linalg.norm(corners - np.roll(corners, -1, 0), axis=1)
    width, height = ((sides[:2] + sides[2:]) / (sides[:2] + sides[2:]).max() * _SIDE).astype(int)
    box = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32) + _MARGIN
    flatten = cv2.getPerspectiveTransform(corners.astype(np.float32), box)
    flat = cv2.warpPerspective(ink, flatten, (width + 2 * _MARGIN, height + 2 * _MARGIN))
    (across, of_rows), (down, of_columns) = _lines(flat), _lines(flat.T.copy())
    if min(len(across), len(down)) < 4:
        return []
    rows, columns = np.indices((len(across), len(down)))
    ys = np.median(across, 1)[rows]
    for _ in range(3):
        xs = down[columns, ys.astype(int).clip(0, down.shape[1] - 1)]
        ys = across[rows, xs.astype(int).clip(0, across.shape[1] - 1)]
    crossings = np.stack([xs, ys], -1)
    points = cv2.perspectiveTransform(crossings, np.linalg.inv(flatten))
    kept = [np.ix_(*pair) for pair in product(_choices(of_rows), _choices(of_columns))]
    return [Ruling(points[k], crossings[k]) for k in kept if min(points[k].shape[:2]) >= 4]


def _choices(unbroken: Array) -> list[Array]:
    """Leave out the broken lines, then ever fewer: dashes and glare break true ones too."""
    broken = min(int(np.sum(unbroken < _BROKEN)), _MOST_FALSE_LINES)
    return [unbroken.argsort().argsort() >= count for count in range(broken, -1, -1)]


def _lines(flat: Array) -> tuple[Array, Array]:
    """Return each line that runs across, as its height at every x, and how unbroken it is."""
    height, width = flat.shape
    along = cv2.blur(flat, (7, 1))
    fine, coarse = (cv2.GaussianBlur(along, (1, 0), 0, sigmaY=spread) for spread in (1.2, 3.5))
    # A faint ruled line must count nearly as much as a bold stroke of the pen.
    ridges = np.tanh((fine - coarse) / 0.05)
    count = max(width // _STRIP, 5)
    xs, ys = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    drift = cv2.resize(_drift(_strips(ridges, count)).T, (width, height))
    strips = _strips(cv2.remap(ridges, xs, ys + drift, cv2.INTER_LINEAR), count)
    lines, unbroken = [], []
    for peak in _peaks(strips):
        near = np.arange(peak - 4, peak + 5).clip(0, height - 1)
        beside = cv2.GaussianBlur(strips[:, near], (3, 7), 1.5)
        offsets = (beside - 0.02 * np.abs(near - peak)).argmax(1).astype(np.float32)
        smooth = cv2.resize(cv2.GaussianBlur(offsets[None], (5, 1), 1), (width, 1))[0]
        lines.append(peak - 4 + smooth + drift[peak])
        along_it = lines[-1].round().astype(int).clip(0, height - 1)
        unbroken.append(np.percentile(_middle(ridges[along_it, np.arange(width)]), 20))
    return np.array(lines, np.float32), np.array(unbroken)


def _middle(values: Array) -> Array:
    """Leave out both ends: the lines after the bids skip the rows for names and places."""
    return values[len(values) // 7 : len(values) - len(values) // 7]


def _strips(ridges: Array, count: int) -> Array:
    return cv2.resize(ridges, (count, len(ridges)), interpolation=cv2.INTER_AREA).T.copy()


def _drift(strips: Array) -> Array:
    """Return how far the lines in each strip lie below those in the middle one."""
    count, height = strips.shape
    ys, drift, middle = np.arange(height), np.zeros(strips.shape, np.float32), count // 2
    for way in (1, -1):
        pattern = strips[middle]
        for index in range(middle + way, count if way > 0 else -1, way):
            so_far = drift[index - way]
            tried = np.interp(ys + so_far + _STEPS[:, None], ys, strips[index])
            fit = _smoothed(tried * pattern, 171) - 0.0004 * _STEPS[:, None] ** 2
            step = _smoothed(_STEPS[fit.argmax(0)][None], 99)[0]
            drift[index] = so_far + step
            pattern = 0.75 * pattern + 0.25 * np.interp(ys + drift[index], ys, strips[index])
    return cv2.GaussianBlur(drift, (1, 3), 0.8)


def _smoothed(rows: Array, width: int) -> Array:
    return cv2.blur(cv2.blur(rows, (width, 1)), (width, 1))


def _peaks(strips: Array) -> list[int]:
    """Return the heights at which most strips have a line. Handwriting is in too few of them."""
    strength = cv2.GaussianBlur(np.percentile(_middle(strips), 35, axis=0)[None], (5, 1), 1)
    tops = np.flatnonzero(strength == cv2.dilate(strength, np.ones((1, 2 * _CLOSEST + 1))))
    return [int(top) for top in tops if strength[0, top] > 0.07]
