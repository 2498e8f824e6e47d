"""What the print says of a game: its rounds, and who bids first."""

from dataclasses import replace

import numpy as np

from scorekeeper.audit.written import WrittenSheet
from scorekeeper.photo.ink import NARROW, Array, crop
from scorekeeper.rules.errors import Unreadable
from scorekeeper.rules.house import CHOICES
from scorekeeper.rules.schedule import VARIANTS, schedule

# A usual plan wins unless the print is this many times likelier to say something else.
_USUAL = 3000
_CLEAR = 0.8


def with_plan(sheet: WrittenSheet, cards: Array) -> WrittenSheet:
    """Give a sheet the variant and length that its cards show, or else a plan of its own."""
    logs = np.log(cards + 1e-4)
    own = tuple(int(count) for count in logs.argmax(1) + 1)
    found = {own: replace(sheet, variant=VARIANTS[0], plan=own)}
    fits = {own: logs.max(1).sum() - np.log(_USUAL)}
    for length in CHOICES["length"]:
        rules = replace(sheet.rules, length=length)
        for variant in VARIANTS:
            plan = schedule(len(sheet.players), variant, rules)
            if len(plan) == len(own):
                found[plan] = replace(sheet, variant=variant, rules=rules)
                fits[plan] = logs[range(len(plan)), np.array(plan) - 1].sum()
    best = found[max(fits, key=fits.__getitem__)]
    if best.plan and cards.max(1).min() < _CLEAR:
        raise Unreadable("photo_unreadable")
    return best


def first_bidder(ink: Array, bid_cells: Array) -> int:
    """Return the seat from which the printed corner marks step down the sheet, or else 0."""
    corners = np.array(
        [[crop(ink, cell, NARROW)[7:10, 10:13].mean() for cell in row] for row in bid_cells]
    )
    rows, seats = np.arange(len(corners)), corners.shape[1]
    marks = [np.median(corners[rows, (rows + seat) % seats]) for seat in range(seats)]
    return int(np.argmax(marks)) if max(marks) > 1.5 * np.median(marks) else 0
