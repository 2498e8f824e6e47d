"""Open a photo at a size fit for reading, and draw its table straight."""

import io
import warnings

import cv2
import numpy as np
import pi_heif
from PIL import Image, ImageFile, ImageOps

from scorekeeper.photo.ink import Array
from scorekeeper.photo.reading import MOST_PIXELS, Picture
from scorekeeper.photo.table import Table
from scorekeeper.rules.errors import TooLarge, Unreadable

LONGEST_SIDE = 2048
_FORMATS = ("JPEG", "PNG", "WEBP", "HEIF")
_WIDTH, _MARGIN = 1200, 12

pi_heif.register_heif_opener(thumbnails=False, depth_images=False, aux_images=False)


def open_photo(data: bytes) -> Array:
    """Return the pixels as blue, green and red, upright."""
    too_large = TooLarge("too_many_pixels", limit=MOST_PIXELS // 1_000_000)
    # WeasyPrint switches this on, and half a photo would then pass for a whole one.
    ImageFile.LOAD_TRUNCATED_IMAGES = False
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=_FORMATS)
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            if image.format in ("HEIF", "WEBP") and max(image.size) > 2 * LONGEST_SIDE:
                return _open_large(data, image.format)
            shrink = LONGEST_SIDE / max(image.size)
            image.draft(
                "RGB", (max(int(image.width * shrink), 1), max(int(image.height * shrink), 1))
            )
            if image.mode.startswith("I"):
                image = image.point(lambda value: value / 256).convert("L")
            elif image.mode in ("1", "P"):
                image = image.convert("LA" if image.has_transparency_data else "L")
            image.load()
            image.thumbnail(
                (LONGEST_SIDE, LONGEST_SIDE), Image.Resampling.BICUBIC, reducing_gap=1.5
            )
            upright = _upright(image).convert("RGBA")
    except Image.DecompressionBombError as error:
        raise too_large from error
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError) as error:
        raise Unreadable("photo_damaged") from error
    on_white = Image.alpha_composite(Image.new("RGBA", upright.size, "white"), upright)
    return cv2.cvtColor(np.asarray(on_white), cv2.COLOR_RGBA2BGR)


def _open_large(data: bytes, kind: str) -> Array:
    """Pillow would hold several copies of these at their full size."""
    if kind == "HEIF":
        # The array does not keep this alive, and points into its memory.
        owner = pi_heif.open_heif(data, bgr_mode=True)
        pixels: Array | None = np.asarray(owner)
    else:
        pixels = cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR)
    if pixels is None:
        raise Unreadable("photo_damaged")
    height, width = (max(side * LONGEST_SIDE // max(pixels.shape), 1) for side in pixels.shape[:2])
    small = np.atleast_3d(cv2.resize(pixels, (width, height), interpolation=cv2.INTER_AREA))
    return np.ascontiguousarray(small[..., [0, 1, 2] if small.shape[2] > 2 else [0, 0, 0]])


def _upright(image: Image.Image) -> Image.Image:
    try:
        return ImageOps.exif_transpose(image)
    except Exception:
        # Damaged notes raise errors of many kinds, and the table tells which way is up anyway.
        return image


def straightened(photo: Array, pages: list[Table]) -> Picture:
    """Draw the names and the rounds with straight lines, and with the shadows taken out."""
    points = np.concatenate([pages[0].heading[None], *(page.points for page in pages)])
    heights, widths = (
        np.linalg.norm(np.diff(points, axis=axis), axis=2).mean(1 - axis) for axis in (0, 1)
    )
    heights[1:] = np.median(heights[1:])
    # The step from the foot of one page to the top of the next.
    heights[len(pages[0].points) :][:1] = 0
    scale = _WIDTH / widths.sum()
    ys, xs = (
        np.cumsum([_MARGIN, *sizes * scale]).round().astype(int) for sizes in (heights, widths)
    )
    for axis, lines in enumerate((ys, xs)):
        pixels = np.arange(lines[-1] + _MARGIN)
        before = (np.searchsorted(lines, pixels) - 1).clip(0, len(lines) - 2)
        share = ((pixels - lines[before]) / np.diff(lines)[before]).reshape(-1, *[1] * (2 - axis))
        points = points.take(before, axis) * (1 - share) + points.take(before + 1, axis) * share
    across, down = cv2.split(points.astype(np.float32))
    straight = cv2.remap(photo, across, down, cv2.INTER_CUBIC, borderMode=cv2.BORDER_REPLICATE)
    small = cv2.resize(straight, None, fx=0.125, fy=0.125, interpolation=cv2.INTER_AREA)
    paper = cv2.morphologyEx(small, cv2.MORPH_CLOSE, np.ones((15, 15), np.uint8))
    light = cv2.resize(cv2.blur(paper, (5, 5)), (straight.shape[1], straight.shape[0]))
    even = cv2.divide(straight, light, scale=245)
    jpeg = cv2.imencode(".jpg", even, [cv2.IMWRITE_JPEG_QUALITY, 72])[1].tobytes()
    return Picture(jpeg, tuple(xs.tolist()), tuple(np.unique(ys).tolist()))
