"""Make a score table of ruled lines: which way is up, the players' columns, and the rounds."""

from dataclasses import dataclass

import numpy as np

from scorekeeper.photo.ink import NARROW, Array, crop, labels_in, part_of
from scorekeeper.photo.numbers import between, read_cells
from scorekeeper.photo.ruling import Ruling
from scorekeeper.rules.schedule import MOST_CARDS, MOST_ROUNDS, TABLE_SIZES

_ALIKE_COLUMNS, _ALIKE_ROWS = 0.17, 0.27
# Shares of the table's width.
_AROUND_THE_ROUNDS, _BEFORE_THE_CARDS = 0.085, 0.16


@dataclass(frozen=True, slots=True)
class Table:
    """`points` are the corners of the cards' column and the players' columns, row by row.

    `heading` is the line above the names. `cards` has each row's chances of 1 to 8 cards. One of
    our sheets with no row for the places `goes_on` on another page.
    """

    points: Array
    heading: Array
    cards: Array
    first_round: int
    goes_on: bool

    @property
    def players(self) -> int:
        return int(self.points.shape[1] - 2) // 2

    @property
    def cells(self) -> Array:
        """The corners of the players' cells, by row and column."""
        return cells_of(self.points[:, 1:])


def cells_of(points: Array) -> Array:
    return np.stack([points[:-1, :-1], points[:-1, 1:], points[1:, 1:], points[1:, :-1]], 2)


def table_of(ink: Array, rulings: list[Ruling]) -> Table | None:
    """Return the way up in which the column left of the players reads best as cards."""
    for ruling in rulings:
        if found := [*filter(None, (_upright(ink, ruling.turned(turns)) for turns in range(4)))]:
            return max(found, key=lambda table: table.cards.sum())
    return None


def _upright(ink: Array, ruling: Ruling) -> Table | None:
    ruling = ruling.with_lost_rows()
    heights, widths = ruling.gaps(0), ruling.gaps(1)
    columns, rows = _players_columns(widths), _even_rows(heights)
    if not columns or widths[: columns.start - 1].sum() > _BEFORE_THE_CARDS * widths.sum():
        return None
    # With more than a heading above or a row below, a false or lost line has cut the rounds short.
    left_over = max(heights[: rows.start].sum() - heights[rows.start], heights[rows.stop :].sum())
    lines = ruling.points[:, columns.start - 1 : columns.stop + 1]
    if left_over > _AROUND_THE_ROUNDS * widths.sum() or not (rows := _rounds(ink, lines, rows)):
        return None
    labels, first_round = cells_of(lines[rows.start : rows.stop + 1, :2])[:, 0], 1
    if is_ours := _has_our_labels(widths, columns):
        numbers, labels = np.array([labels_in(corners) for corners in labels]).swapaxes(0, 1)
        first_round = _first_round(read_cells(ink, numbers, NARROW))
    cards = _cards_in(ink, labels)
    if cards.sum(1).mean() < 0.6:
        return None
    # Headings above, and sums or places below, may be rows like any other.
    is_dealt = cards.sum(1) > (0.3 if is_ours else 0.55)
    if is_ours:
        is_dealt[0] = True
    else:
        is_dealt[0] &= is_dealt[:2].all()
        last_bids = cells_of(lines[rows.stop - 1 : rows.stop + 1, 1:])[0, ::2]
        is_dealt[-1] |= read_cells(ink, last_bids, NARROW)[:, -1].mean() < 0.5
    if not len(dealt := np.flatnonzero(is_dealt)):
        return None
    cards, rows = cards[dealt[0] : dealt[-1] + 1], rows[dealt[0] : dealt[-1] + 1]
    if not rows.start or len(rows) > MOST_ROUNDS:
        return None
    goes_on = is_ours and heights[rows.stop :].sum() < 0.02 * widths.sum()
    heading = lines[max(rows.start - 2, 0)]
    return Table(lines[rows.start : rows.stop + 1], heading, cards, first_round, goes_on)


def _has_our_labels(widths: Array, columns: range) -> bool:
    """Our PDF has a column of 13 mm for signs, and one of 14 for the round's number and cards."""
    if columns.start != 2:
        return False
    signs, labels, bid, total = widths[:4] / widths.sum()
    return bool(0.8 < signs / labels < 1.06 and 0.12 < signs + labels < 0.16 and bid < 0.8 * total)


def _cards_in(ink: Array, cells: Array) -> Array:
    """Read a column of cards, whose digits may fill their cells or be small print in any part."""
    width, height = (np.linalg.norm(cells[0, n] - cells[0, 0]) for n in (1, 3))
    side, readings = min(width, height), []
    for zoom in (1, 1.35):
        across, down = min(1.15 * side / zoom / width, 1), side / zoom / height
        for left in np.linspace(0, 1 - across, 3) if across < 0.55 else [(1 - across) / 2]:
            parts = [part_of(c, left, left + across, (1 - down) / 2, (1 + down) / 2) for c in cells]
            readings.append(between(read_cells(ink, np.array(parts), NARROW), 1, MOST_CARDS))
    return max(readings, key=lambda cards: cards.max(1).sum())


def _rounds(ink: Array, lines: Array, rows: range) -> range:
    """Drop the places and the footer, which have no lines after the bids. No round may follow."""
    faint = 0.4 * np.median([_divided(ink, lines[row : row + 2]) for row in rows[::4]])
    while len(rows) > 1 and _divided(ink, lines[rows.stop - 1 : rows.stop + 1]) < faint:
        rows = rows[:-1]
    above, foot = lines[rows.stop - 1], lines[rows.stop]
    return range(0) if _divided(ink, np.array([foot, 2 * foot - above])) > faint else rows


def _players_columns(widths: Array) -> range | None:
    """Return the most pairs of columns that are alike, at the right edge or next to it."""
    for players in reversed(TABLE_SIZES):
        for end in (len(widths), len(widths) - 1):
            start = end - 2 * players
            if start > 0:
                pairs = widths[start:end].reshape(-1, 2)
                is_even = np.abs(np.log(pairs / np.median(pairs, 0))).max() < _ALIKE_COLUMNS
                if is_even and np.median(pairs[:, 0]) < 1.25 * np.median(pairs[:, 1]):
                    return range(start, end)
    return None


def _even_rows(heights: Array) -> range:
    """Return the tallest run of rows that are about as high as most of the table's."""
    ordered = np.sort(heights)
    usual = ordered[np.searchsorted(ordered.cumsum(), ordered.sum() / 2)]
    alike = np.flatnonzero(np.abs(np.log(heights / usual)) < _ALIKE_ROWS)
    runs = np.split(alike, np.flatnonzero(np.diff(alike) > 1) + 1)
    run = max(runs, key=lambda rows: heights[rows].sum())
    return range(run[0], run[-1] + 1)


def _divided(ink: Array, row: Array) -> float:
    """Return how dark the lines between a row's bids and totals are."""
    darkness = []
    for top, bottom in zip(row[0, 2::2], row[1, 2::2], strict=True):
        aside = (bottom - top)[::-1] * [0.6, -0.6]
        corners = np.array([top - aside, top + aside, bottom + aside, bottom - aside])
        profile = np.convolve(np.median(crop(ink, corners, NARROW)[10:30], 0), [1, 1, 1], "same")
        darkness.append(profile[22:34].max() - np.median(profile))
    return float(np.median(darkness))


def _first_round(numbers: Array) -> int:
    """Return where the printed numbers of the rounds begin, or 1 if they cannot be read."""
    rows = np.arange(len(numbers))
    logs = np.log(between(numbers, 1, 2 * MOST_ROUNDS) + 0.005)
    fits = np.array([logs[rows, rows + start].mean() for start in range(MOST_ROUNDS)])
    return int(fits.argmax()) + 1 if fits.max() > fits[0] + 1 else 1
