"""Find what may be a ruled table in a photo."""

from typing import NamedTuple

import cv2
import numpy as np

from scorekeeper.photo.ink import Array

_SMALLEST_SHARE = 0.03
_MOST = 3


class Outline(NamedTuple):
    """`corners` go clockwise. A table that `is_cut` runs out of the photo."""

    corners: Array
    is_cut: bool


def outlines(ink: Array) -> list[Outline]:
    """Return the largest webs of connected lines. Those that the photo holds whole come first."""
    soft = cv2.GaussianBlur(ink, (0, 0), 1)
    # The border is printed black, so it is nearly as dark as anything in the photo.
    level = max(0.3 * float(np.percentile(soft[::3, ::3], 99.5)), 0.06)
    _, labels, stats, _ = cv2.connectedComponentsWithStats((soft > level).astype(np.uint8))
    boxes = stats[1:, cv2.CC_STAT_WIDTH] * stats[1:, cv2.CC_STAT_HEIGHT]
    largest = [
        n + 1 for n in np.argsort(-boxes)[: 3 * _MOST] if boxes[n] > _SMALLEST_SHARE * ink.size
    ]
    found = filter(None, (_outline((labels == label).astype(np.uint8)) for label in largest))
    return sorted(found, key=lambda outline: outline.is_cut)[:_MOST]


def _outline(web: Array) -> Outline | None:
    contours, _ = cv2.findContours(web, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    hull = cv2.convexHull(contours[0]).astype(np.float32)
    if len(hull) < 4 or cv2.contourArea(hull) < _SMALLEST_SHARE * web.size:
        return None
    corners = cv2.approxPolyN(hull, 4, ensure_convex=True).reshape(-1, 2)
    if len(corners) != 4:
        return None
    if cv2.contourArea(corners, oriented=True) < 0:
        corners = corners[::-1]
    middle = np.zeros_like(web)
    cv2.fillConvexPoly(middle, (0.6 * corners + 0.4 * corners.mean(0)).astype(np.int32), 1)
    # The paper's edge and the grain around it make a ring, with nothing in its middle.
    if np.count_nonzero(middle & web) < 0.004 * np.count_nonzero(middle):
        return None
    rim = np.concatenate([web[0], web[:, -1], web[-1, ::-1], web[::-1, 0]])
    crossings = np.count_nonzero(np.diff(np.flatnonzero(rim), prepend=-99) > 12)
    return Outline(corners, bool(crossings >= 2))
