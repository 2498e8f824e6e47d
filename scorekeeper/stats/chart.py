"""Where the lines and labels of a chart of running totals go."""

import math
import textwrap
from dataclasses import dataclass

from scorekeeper.rules.scoring import Result

WIDTH, HEIGHT = 360, 250
LEFT, RIGHT, TOP, BOTTOM = 32, 256, 14, 226
LINE_HEIGHT = 13
_LABEL_LETTERS = 13


@dataclass(frozen=True, slots=True)
class Line:
    """One player. `label` is their name in rows, the first of them centred on `label_y`."""

    seat: int
    points: list[tuple[float, float]]
    label: list[str]
    label_y: float


@dataclass(frozen=True, slots=True)
class Chart:
    """`levels` and `rounds` pair each value on an axis with its position."""

    lines: list[Line]
    levels: list[tuple[int, float]]
    rounds: list[tuple[int, float]]


def chart(result: Result) -> Chart:
    """Lay out a game with at least one scored round."""
    seats, played = range(len(result.players)), len(result.rounds)
    columns = [[0, *(scored.totals[seat] for scored in result.rounds)] for seat in seats]
    low, high = min(map(min, columns)), max(map(max, columns))
    step = next(size for size in (5, 10, 20, 50, 100, 200, 500) if high - low <= 6 * size)
    low, high = step * math.floor(low / step), step * math.ceil(max(high, 1) / step)

    def x(number: int) -> float:
        return round(LEFT + (RIGHT - LEFT) * number / played, 1)

    def y(total: int) -> float:
        return round(BOTTOM - (BOTTOM - TOP) * (total - low) / (high - low), 1)

    labels = [textwrap.wrap(name, _LABEL_LETTERS) for name in result.players]
    places = _spread([y(total) for total in result.totals], [len(rows) for rows in labels])
    return Chart(
        [
            Line(
                seat,
                [(x(n), y(t)) for n, t in enumerate(columns[seat])],
                labels[seat],
                places[seat],
            )
            for seat in seats
        ],
        levels=[(total, y(total)) for total in range(low, high + 1, step)],
        rounds=[(n, x(n)) for n in range(1, played + 1) if played < 10 or n % 5 == 0],
    )


def _spread(wanted: list[float], rows: list[int]) -> list[float]:
    """Move labels apart until none overlaps another, or leaves the chart."""
    order, places = sorted(range(len(wanted)), key=wanted.__getitem__), list(wanted)
    edge = float(TOP)
    for seat in order:
        places[seat] = max(places[seat], edge)
        edge = places[seat] + rows[seat] * LINE_HEIGHT + 2
    edge = HEIGHT
    for seat in reversed(order):
        edge = places[seat] = min(places[seat], edge - rows[seat] * LINE_HEIGHT - 2)
    return places
