"""Cells to learn from: harder than those of an ordinary photo, and with numbers drawn at random.

Random numbers keep the net from guessing what a game would have there.
"""

from collections.abc import Iterator
from dataclasses import replace

import cv2
import numpy as np
from numpy.random import Generator

from scorekeeper.photo.ink import NARROW, WIDE, Array, crop, ink_of, labels_in
from scorekeeper.printing.html import render_html
from scorekeeper.printing.pdf import html_to_pdf
from scorekeeper.printing.printout import INKS, PAPERS, Printout
from scorekeeper.rules.house import Rules
from scorekeeper.rules.schedule import VARIANTS
from scorekeeper.rules.sheet import Cell, Sheet, blank_sheet
from training import camera
from training.handwriting import Hand, write_cells
from training.pages import MM, Page, page_of
from training.writers import Use, some_writer

Example = tuple[Array, str]
_FONTS = ("DejaVu Sans", "Liberation Sans")
_LABELS_MM = 14


def _bid(rng: Generator) -> int:
    return int(rng.integers(10 if rng.random() < 0.6 else 4))


def _totals(rng: Generator, count: int) -> list[int]:
    """Return a column that mostly moves in small steps, since its steps decide what is circled."""
    totals = [int(rng.integers(-30, 130))]
    while len(totals) < count:
        low, high = [(-12, 12), (-70, 0), (0, 100), (100, 220), (-150, 600)][
            rng.choice(5, p=[0.24, 0.17, 0.33, 0.2, 0.06])
        ]
        step = totals[-1] + rng.integers(-9, 12)
        totals.append(int(step if rng.random() < 0.75 else rng.integers(low, high)))
    return totals


def _printed_cell(rng: Generator, total: int) -> Cell:
    if rng.random() < 0.04:
        return Cell(out=True)
    bid, award = _bid(rng), int(rng.choice([0] * 10 + [10, -10]))
    return Cell(bid, bid if rng.random() < 0.55 else _bid(rng), total, award)


def some_sheet(rng: Generator) -> tuple[Sheet, Page]:
    """Print a sheet of any kind. A few have their first rounds printed in."""
    players, kind = int(rng.integers(3, 7)), rng.random()
    rules = Rules(length="short" if kind < 0.12 else "full", play_for_zero=rng.random() < 0.15)
    plan = rng.integers(1, 9, rng.integers(12, 31)).tolist() if kind > 0.8 else None
    sheet = blank_sheet(players, str(rng.choice(VARIANTS)), rules, _bid(rng) % players, (), plan)
    printed, first = len(sheet.rows) // 2 * (rng.random() < 0.15), int(rng.choice([0, 0, 16, 30]))
    rows = [
        replace(
            row,
            number=row.number + first,
            cells=tuple(_printed_cell(rng, total) for total in _totals(rng, players))
            if row.number <= printed
            else row.cells,
        )
        for row in sheet.rows
    ]
    sheet = replace(sheet, rows=tuple(rows))
    html = render_html(Printout((sheet,), str(rng.choice(PAPERS)), str(rng.choice(INKS)), "en"))
    font = f"<style>body {{font-family: {rng.choice(_FONTS)}}}</style></head>"
    page = page_of(html_to_pdf(html.replace("</head>", font)), len(rows), players)
    return sheet, replace(page, picture=cv2.cvtColor(page.picture, cv2.COLOR_BGR2GRAY))


def _snapshot(paper: Array, rng: Generator) -> tuple[Array, Array]:
    """Return the ink of a flat photo, and its scale. Tilt and curl do not reach a cut-out cell."""
    scale = rng.triangular(0.42, 0.75, 1.0) * np.array([1, rng.uniform(0.8, 1)])
    small = cv2.resize(paper, None, fx=scale[0], fy=scale[1], interpolation=cv2.INTER_AREA)
    rough, haze = rng.uniform(0.2, 1.8), rng.choice([0, 0, rng.uniform(0, 0.45)])
    small = cv2.convertScaleAbs(small, alpha=1 - haze, beta=255 * haze)
    lit = cv2.multiply(small, camera.lighting(camera.size_of(small), rng, rough), dtype=cv2.CV_8U)
    if rng.random() < 0.2:
        lit = camera.with_glare(lit, rng)
    jpeg = np.frombuffer(camera.through_the_lens(lit, rng, rough), np.uint8)
    grey = cv2.imdecode(jpeg, cv2.IMREAD_GRAYSCALE)
    assert grey is not None
    if rng.random() < 0.25:
        # Phones sharpen.
        grey = cv2.addWeighted(grey, 1.8, cv2.GaussianBlur(grey, (0, 0), 1.5), -0.8, 0)
    return ink_of(grey), scale


def examples_of(sheet: Sheet, page: Page, rng: Generator, use: Use) -> Iterator[Example]:
    """Fill a page in, and yield each cell with what it says."""
    count = len(sheet.rows)
    columns = [
        column
        for _ in sheet.names
        for column in ([_bid(rng) for _ in range(count)], _totals(rng, count))
    ]
    last = count if rng.random() < 0.85 else rng.integers(count)
    written = [
        [
            None if row > last or rng.random() < 0.02 or entry.cells[0] != Cell() else column[row]
            for column in columns
        ]
        for row, entry in enumerate(sheet.rows)
    ]
    glyphs = some_writer(rng, use)
    hand = Hand.hard(glyphs, rng) if rng.random() < 0.7 else Hand.ordinary(glyphs, rng, 1.3)
    width = int(rng.choice([1, 2, 2, 2, 3, 3, 4, 5]))
    pen = camera.Pen((rng.uniform(15, 115),), width, rng.uniform(0.62, 1.05))
    strokes = write_cells(written, page, hand, rng)
    ink, scale = _snapshot(camera.inked(page.picture, strokes, pen, rng), rng)

    def corners(box: Array) -> Array:
        off = rng.normal(0, 0.12 * MM, (4, 2)) + rng.normal(0, 0.18 * MM, 2)
        found: Array = (box[[[0, 1], [2, 1], [2, 3], [0, 3]]] + off) * scale
        return found

    for row, entry in enumerate(sheet.rows):
        printed = [figure for cell in entry.cells for figure in (cell.bid, cell.total)]
        for column, by_hand in enumerate(written[row]):
            value = printed[column] if by_hand is None else by_hand
            cut = crop(ink, corners(page.box(row, column)), WIDE if column % 2 else NARROW)
            yield cut, "" if value is None else str(value)
        if rng.random() < 0.2:
            left, top, _, bottom = page.box(row, 0)
            parts = labels_in(corners(np.array([left - _LABELS_MM * MM, top, left, bottom])))
            for part, label in zip(parts, (entry.number, entry.cards), strict=True):
                yield crop(ink, part, NARROW), str(label)
