"""Put ink on a page, and photograph it with a pretend phone."""

from typing import NamedTuple

import cv2
import numpy as np
from numpy.random import Generator

from scorekeeper.photo.ink import Array
from training.handwriting import Cells, Hand, write_cells
from training.pages import MM, Page
from training.writers import Glyphs, Strokes

Size = tuple[int, int]
PHOTO_SIZE = (1536, 2048)
_TABLES = [(70, 120, 170), (40, 62, 100), (135, 175, 205), (215, 218, 220), (60, 90, 45)]


class Pen(NamedTuple):
    """The colour is blue, green and red; the width is in pixels."""

    colour: tuple[float, ...]
    width: int
    opacity: float


# Blue and black ballpoint, gel, pencil and red felt tip, with how often each is used.
PENS = {
    Pen((140, 55, 35), 2, 0.92): 0.4,
    Pen((50, 42, 42), 2, 0.9): 0.2,
    Pen((95, 35, 20), 3, 1.0): 0.15,
    Pen((78, 76, 76), 2, 0.72): 0.17,
    Pen((50, 40, 190), 4, 0.95): 0.08,
}


def noise(rng: Generator, size: Size, knots: Size) -> Array:
    """Return smooth noise of about ±1. Both sizes are width and height."""
    coarse = rng.standard_normal(knots[::-1], np.float32)
    return cv2.resize(coarse, size, interpolation=cv2.INTER_CUBIC)


def size_of(picture: Array) -> Size:
    return picture.shape[1], picture.shape[0]


def inked(paper: Array, strokes: Strokes, pen: Pen, rng: Generator) -> Array:
    size, layer = size_of(paper), np.zeros(paper.shape[:2], np.uint8)
    for stroke in strokes:
        points, dark = (stroke * 16).astype(np.int32), int(rng.integers(205, 256))
        cv2.polylines(layer, [points], False, dark, pen.width, cv2.LINE_AA, 4)
    pressure = (
        pen.opacity + 0.1 * noise(rng, size, (150, 210)) + 0.08 * noise(rng, size, (700, 990))
    )
    cover = cv2.GaussianBlur(layer, (3, 3), 0.6) * np.clip(pressure, 0.25, 1) / 255
    colour = cv2.merge([np.full_like(layer, value) for value in pen.colour])
    return cv2.blendLinear(paper, colour, 1 - cover, cover)


def _seen(page: Size, size: Size, rng: Generator, rough: float) -> Array:
    """Return, for each pixel of the photo, the spot of the tilted and curled page that it shows."""
    (width, height), between, frame = page, rng.uniform, np.array(size)
    corners = np.array([[0, 0], [width, 0], [width, height], [0, height]], np.float32)
    tilt = np.array([between(-0.38, 0.1), between(-0.15, 0.15), between(-0.1, 0.1)]) * rough
    space = np.c_[corners - corners.mean(0), np.zeros(4)] @ cv2.Rodrigues(tilt)[0].T
    seen = space[:, :2] / (space[:, 2:] + 1.15 * height)
    seen -= (seen.min(0) + seen.max(0)) / 2
    seen *= (frame / np.ptp(seen, axis=0)).min() * between(0.8, 0.97)
    seen += frame * between(0.485, 0.515, 2)
    grid = np.stack(np.meshgrid(np.arange(3.5, size[0], 8), np.arange(3.5, size[1], 8)), -1)
    onto_page = cv2.getPerspectiveTransform(seen.astype(np.float32), corners)
    flat = cv2.perspectiveTransform(grid, onto_page)
    x, y = flat[..., 0] / width - 0.5, flat[..., 1] / height - 0.5
    corner = np.hypot(x - rng.choice([-0.5, 0.5]), y - rng.choice([-0.5, 0.5]))
    # In millimetres: a bow, a raised corner, a fold, and waves.
    lift = between(-20, 30) * x**2 + between(0, 14) * np.exp(-6 * corner)
    lift += rng.choice([0, 14]) * np.abs(y) + 1.2 * noise(rng, size_of(grid), (4, 5))
    away = np.stack([x + between(-0.3, 0.3), y + between(0, 0.5)], -1)
    curled: Array = (flat - 0.7 * rough * MM * lift[..., None] * away).astype(np.float32)
    return cv2.resize(curled, size)


def _on_a_table(page: Array, where: Array, rng: Generator) -> Array:
    size = size_of(where)
    soft = cv2.GaussianBlur(page, (3, 3), 0.6)
    across, down = cv2.split(where)
    paper = cv2.remap(soft, across, down, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
    inside = cv2.remap(np.ones(page.shape[:2], np.float32), across, down, cv2.INTER_LINEAR)
    grain = 1 + 0.08 * noise(rng, size, (5, 70)) + 0.07 * noise(rng, size, (25, 600))
    shade = cv2.GaussianBlur(cv2.resize(inside, (size[0] // 8, size[1] // 8)), (0, 0), 2)
    grain *= 1 - 0.5 * cv2.resize(np.roll(shade, 2, (0, 1)), size)
    tint = _TABLES[rng.integers(len(_TABLES))]
    table = cv2.merge([cv2.convertScaleAbs(grain, alpha=value) for value in tint])
    return cv2.blendLinear(paper, table, inside, 1 - inside)


def lighting(size: Size, rng: Generator, rough: float) -> Array:
    """Return uneven light, with the shadow of the phone and an arm."""
    between, small = rng.uniform, (size[0] // 8, size[1] // 8)
    shadow = np.zeros(small[::-1], np.float32)
    middle = (small[0] * between(0.1, 0.9), small[1] * between(0.65, 1.1))
    sides = (small[0] * between(0.25, 0.6), small[1] * between(0.3, 0.7))
    cv2.fillConvexPoly(shadow, cv2.boxPoints((middle, sides, between(-40, 40))).astype(np.int32), 1)
    light = between(0.72, 0.93) + 0.05 * noise(rng, small, (3, 3))
    light += 0.012 * noise(rng, small, (12, 16))
    depth = min(between(0, 0.45) * rough, 0.7)
    return cv2.resize(light * (1 - depth * cv2.GaussianBlur(shadow, (0, 0), between(1.5, 9))), size)


def with_glare(picture: Array, rng: Generator) -> Array:
    """Wash a patch out, in its middle perhaps to white."""
    spot = np.zeros((64, 48), np.float32)
    middle = (int(rng.integers(8, 40)), int(rng.integers(10, 54)))
    axes = (int(rng.integers(2, 7)), int(rng.integers(2, 7)))
    cv2.ellipse(spot, middle, axes, rng.uniform(0, 180), 0, 360, rng.uniform(0.7, 1.2), -1)
    glare = np.clip(cv2.resize(cv2.GaussianBlur(spot, (0, 0), 1.8), size_of(picture)), 0, 1)
    return cv2.blendLinear(picture, np.full_like(picture, 255), 1 - glare, glare)


def through_the_lens(picture: Array, rng: Generator, rough: float) -> bytes:
    """Blur, add the sensor's noise, and return a JPEG."""
    across, down = rng.uniform(0.5, 0.5 + 0.8 * rough, 2)
    blurred = cv2.GaussianBlur(picture, (0, 0), across, sigmaY=down)
    speckle = rng.standard_normal(picture.shape[:2], np.float32) * rng.uniform(1.5, 5)
    channels = cv2.merge([speckle] * (picture.size // speckle.size))
    noisy = cv2.add(blurred, channels, dtype=cv2.CV_8U)
    quality = [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(65, 92))]
    return cv2.imencode(".jpg", noisy, quality)[1].tobytes()


def photograph(paper: Array, rng: Generator, rough: float = 1.0, *, glare: bool = False) -> bytes:
    """`rough` is 0.5 for a careful photo, 1 for an ordinary one, and 1.6 for a careless one."""
    scene = _on_a_table(paper, _seen(size_of(paper), PHOTO_SIZE, rng, rough), rng)
    light, warm = lighting(PHOTO_SIZE, rng, rough), rng.uniform(-0.04, 0.2)
    tinted = cv2.merge([light * (1 - warm), light * (1 - warm / 3), light])
    lit = cv2.multiply(scene, tinted, dtype=cv2.CV_8U)
    return through_the_lens(with_glare(lit, rng) if glare else lit, rng, rough)


def simulate(
    page: Page,
    cells: Cells,
    glyphs: Glyphs,
    rng: Generator,
    rough: float = 1.0,
    *,
    hard: bool = False,
) -> bytes:
    """Return a photo of a page that one writer has filled in."""
    hand = Hand.hard(glyphs, rng) if hard else Hand.ordinary(glyphs, rng, rough)
    pen = list(PENS)[rng.choice(len(PENS), p=list(PENS.values()))]
    paper = inked(page.picture, write_cells(cells, page, hand, rng), pen, rng)
    return photograph(paper, rng, rough, glare=hard and rng.random() < 0.3)
