"""Weigh the net's readings by the rules, to find what is written.

The keeper's slips are among the hypotheses, carried down or written once. Without them the rules
would mend the very thing that a check looks for.
"""

from functools import reduce
from typing import NamedTuple

import numpy as np

from scorekeeper.photo.chain import BIDS, follow, step_of, with_slips
from scorekeeper.photo.ink import Array
from scorekeeper.photo.numbers import HIGHEST, LOWEST, VALUES, between
from scorekeeper.rules.house import Rules

# Chances for one cell or round. They are set high, so that a close call becomes a question.
CARRIED, ONCE, BID_ONCE, BROKEN_ROUND = 0.006, 0.006, 0.006, 0.01
# The net is too sure of hands that it has not met.
TEMPERATURE, FLOOR = 1.15, 1e-6
_GAP, _STRAY = 0.0005, 0.01
_PASSES = 3
_SPARE_TOTALS = 45


class Beliefs(NamedTuple):
    """By row and seat, the chance that each of `values` is written. The last one is None."""

    values: list[int | None]
    chances: Array
    # The same, by the net alone.
    read: Array


def decode(bids: Array, totals: Array, plan: list[int], rules: Rules) -> dict[str, Beliefs]:
    """Return the beliefs about each field, given `number_chances` by row and seat."""
    clear = VALUES[totals[..., :-1].argmax(-1)][totals[..., :-1].max(-1) > 0.2]
    low = max(int(clear.min(initial=0)) - _SPARE_TOTALS, LOWEST)
    high = min(int(clear.max(initial=0)) + _SPARE_TOTALS, HIGHEST)
    bids, totals = _flattened(bids, 0, BIDS - 1), _flattened(totals, low, high)
    empty = _emptiness(bids[..., -1], totals[..., -1])
    of_bids = _evidence(bids, empty[:, 0], _miswritten(bids[..., :-1]))
    of_totals = _evidence(totals, empty[:, 1], with_slips(totals[..., :-1], ONCE))
    meant_bids, meant_totals = _meant(of_bids, of_totals, plan, -low, rules)
    return {
        "bids": _beliefs(range(BIDS), bids, empty[:, 0], _miswritten(meant_bids)),
        "totals": _beliefs(
            range(low, high + 1), totals, empty[:, 1], with_slips(meant_totals, ONCE)
        ),
    }


def _flattened(chances: Array, low: int, high: int) -> Array:
    """Keep a range of numbers and the empty cell. Any of them may be behind a misreading."""
    kept = np.concatenate([between(chances, low, high), chances[..., -1:]], -1)
    unread = np.maximum(1 - kept.sum(-1, keepdims=True), 0) / kept.shape[-1]
    flat = (kept + 0.1 * unread) ** (1 / TEMPERATURE) + FLOOR
    shares: Array = flat / flat.sum(-1, keepdims=True)
    return shares


def _emptiness(bids: Array, totals: Array) -> Array:
    """Return how likely a cell is to be empty, by row and field, given where the writing stops."""
    seen = np.stack([bids, totals], 1).reshape(-1, bids.shape[1])
    rates = np.array([_GAP, 0.5, 1 - _STRAY])
    fits = np.log(rates[:, None, None] * seen + (1 - rates[:, None, None]) * (1 - seen)).sum(-1)
    places = np.arange(len(seen))
    stages = np.sign(places - np.arange(len(seen) + 1)[:, None]) + 1
    found: Array = rates[stages[fits[stages, places].sum(1).argmax()]].reshape(-1, 2, 1, 1)
    return found


def _miswritten(bids: Array) -> Array:
    spread: Array = (1 - BID_ONCE) * bids + BID_ONCE * bids.mean(-1, keepdims=True)
    return spread


def _evidence(read: Array, empty: Array, of_numbers: Array) -> Array:
    """An empty cell fits any number that the keeper had in mind."""
    found: Array = empty * read[..., -1:] + (1 - empty) * of_numbers
    return found


def _beliefs(values: range, read: Array, empty: Array, expected: Array) -> Beliefs:
    expected = expected / expected.sum(-1, keepdims=True)
    chances = np.concatenate([(1 - empty) * expected * read[..., :-1], empty * read[..., -1:]], -1)
    return Beliefs([*values, None], chances / chances.sum(-1, keepdims=True), read)


def _meant(
    bids: Array, totals: Array, plan: list[int], zero: int, rules: Rules
) -> tuple[Array, Array]:
    """Return what all other cells say of each bid and total. The rounds tie the columns."""
    rows, seats = bids.shape[:2]
    steps = [step_of(cards, seats, rules) for cards in plan]
    # By row and seat: what the column says of the bid and tricks, and what the round says.
    of_column = [np.ones((seats, *step.usual.shape)) for step in steps]
    of_round = [np.ones((seats, *step.usual.shape)) for step in steps]
    meant = np.empty_like(totals)

    def own(row: int) -> Array:
        found: Array = steps[row].usual * bids[row, :, :, None]
        return found

    for _ in range(_PASSES):
        for seat in range(seats):
            weights = [own(row)[seat] * of_round[row][seat] for row in range(rows)]
            fits, meant[:, seat] = follow(steps, weights, totals[:, seat], zero, rules, CARRIED)
            for row, fit in enumerate(fits):
                of_column[row][seat] = fit
        of_round = [_of_round(own(row) * of_column[row], plan[row], rules) for row in range(rows)]
    said = [(step.usual * of_column[row] * of_round[row]).sum(-1) for row, step in enumerate(steps)]
    return np.array(said), meant


def _of_round(chances: Array, cards: int, rules: Rules) -> Array:
    """Tell each seat what the others leave it: the tricks add up to the cards, the bids do not."""
    chances = chances / chances.sum((1, 2), keepdims=True)
    said: Array = np.empty_like(chances)
    for seat in range(len(chances)):
        others = np.delete(chances, seat, 0)
        taken, bid = (reduce(np.convolve, others.sum(axis))[cards::-1] for axis in (1, 2))
        allowed = np.ones(BIDS)
        if rules.last_bid_rule:
            allowed[: cards + 1] -= (1 - BROKEN_ROUND) * bid
        said[seat] = np.outer(allowed, taken + BROKEN_ROUND / (cards + 1))
    return said
