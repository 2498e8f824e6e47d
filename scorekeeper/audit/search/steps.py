"""What one step down a column can mean.

A set of trick counts is an int with one bit for each count, so that adding up a row is a few
shifts.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from scorekeeper.rules.house import Rules
from scorekeeper.rules.schedule import MOST_CARDS
from scorekeeper.rules.scoring import round_points

ANY_TRICKS = (1 << MOST_CARDS + 1) - 1


class Outcome(NamedTuple):
    """Points that a cell can have earned, and the trick counts that give them."""

    points: int
    tricks: int
    missed_by: int


@lru_cache(maxsize=4096)
def outcomes(cards: int, bid: int | None, tricks: int | None, rules: Rules) -> tuple[Outcome, ...]:
    """Return every way in which a cell can have gone. None stands for any bid, or any tricks."""
    found: dict[int, Outcome] = {}
    for called in range(cards + 1) if bid is None else (bid,):
        for took in range(cards + 1) if tricks is None else (tricks,):
            points = round_points(called, took, rules)
            others = found[points].tricks if points in found else 0
            found[points] = Outcome(points, others | 1 << took, abs(called - took))
    return tuple(found.values())


def tricks_for_step(step: int, possible: Iterable[Outcome], cards: int, rules: Rules) -> int:
    """Return the trick counts that explain a step, with or without an award."""
    awards = cards > 1 or rules.one_card_rounds == "count"
    found = 0
    for points, tricks, missed_by in possible:
        award = -rules.streak_penalty if missed_by else rules.streak_bonus
        if step == points or (awards and step == points + award):
            found |= tricks
    return found


def counts(tricks: int) -> list[int]:
    """Return the counts in a set."""
    return [count for count in range(MOST_CARDS + 1) if tricks >> count & 1]


@lru_cache(maxsize=8192)
def add(sums: int, tricks: int) -> int:
    """Return every sum of a count from each set, as far as the most cards."""
    total = 0
    for count in counts(tricks):
        total |= sums << count
    return total & ANY_TRICKS


def can_add_up(row: Iterable[int], cards: int) -> bool:
    """Tell whether one count from each set can add up to the cards."""
    sums = 1
    for tricks in row:
        sums = add(sums, tricks)
    return bool(sums >> cards & 1)


def possible_counts(row: list[int], seat: int, cards: int) -> list[int]:
    """Return the counts of one seat with which the row adds up."""
    others = row[:seat] + row[seat + 1 :]
    return [count for count in counts(row[seat]) if can_add_up([*others, 1 << count], cards)]
