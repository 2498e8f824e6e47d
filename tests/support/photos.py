"""Simulated photos of seeded games, on sheets of every kind."""

import random
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import cv2
import numpy as np

from scorekeeper.audit.written import WrittenSheet
from scorekeeper.photo.ink import NARROW, WIDE, ink_of
from scorekeeper.photo.numbers import VALUES, read_closely
from scorekeeper.photo.pictures import open_photo
from scorekeeper.photo.sheet import find_pages
from scorekeeper.printing.printout import INKS, PAPERS, Printout
from scorekeeper.printing.render import render
from scorekeeper.rules.sheet import blank_sheet
from tests.support.games import NAMES, random_game
from tests.support.slips import add_slips, on_paper, slipped, with_cell
from training.camera import simulate
from training.pages import page_of
from training.writers import some_writer

SEATS = [f"Player {seat}" for seat in range(1, 7)]


class Shot(NamedTuple):
    jpeg: bytes
    written: WrittenSheet
    # The round, seat and field of a slip.
    slip: tuple | None = None


@cache
def printed(printout, number=0):
    sheet = printout.sheets[0]
    pdf = render(printout, "pdf")
    rows = len(sheet.rows) if len(sheet.rows) <= 30 else len(sheet.rows) // 2
    return page_of(pdf, rows, len(sheet.names), named=any(sheet.names), number=number)


def blank_page(game, paper="a4", ink="colour", language="en", named=False):
    names = NAMES[: len(game.players) * named]
    sheet = blank_sheet(
        len(game.players), game.variant, game.rules, game.first_bidder, names, game.plan
    )
    return printed(Printout((sheet,), paper, ink, language))


def cells_of(written):
    return [
        [n for pair in zip(r.bids, r.totals, strict=True) for n in pair] for r in written.rounds
    ]


def photo_of(page, written, seed, rough=1.0, use="tuning", hard=False):
    rng = np.random.default_rng(seed)
    return simulate(page, cells_of(written), some_writer(rng, use), rng, rough, hard=hard)


def with_slip(rng, game, kind):
    """A slip that is `carried` down, or written `once`: in a total, a bid or the last round."""
    sheet = on_paper(game)
    if kind == "carried":
        sheet, [(number, seat)] = add_slips(rng, game)
        return sheet, (number, seat, "totals")
    if kind != "once":
        return sheet, None
    where, seat = rng.choice(["total", "bid", "last"]), rng.randrange(len(game.players))
    number = len(sheet.rounds) if where == "last" else rng.randint(1, len(sheet.rounds))
    if where == "bid":
        row = sheet.rounds[number - 1]
        bid = rng.choice([bid for bid in range(row.cards + 1) if bid != row.bids[seat]])
        return with_cell(sheet, "bids", number, seat, bid), (number, seat, "bids")
    error = rng.choice([-10, -5, -2, -1, -1, 1, 1, 2, 10])
    return slipped(sheet, number, seat, error, carried=False), (number, seat, "totals")


def shot(seed, slip=None, rough=1.0, use="tuning", hard=False, **settings):
    """Any table, variant, paper, ink and language, with or without printed names."""
    rng, game = random.Random(seed), random_game(seed, names=SEATS, **settings)
    looks = random.Random(f"{len(game.players)} {game.variant} {seed % 4}")
    page = blank_page(game, *map(looks.choice, (PAPERS, INKS, ("en", "ro"), (False, True))))
    written, where = with_slip(rng, game, slip)
    return Shot(
        photo_of(page, written, seed, rough, use, hard), replace(written, plan=game.plan), where
    )


def by_the_net_alone(jpeg):
    """Each cell's likeliest value before the rules, laid out as by `cells_of`."""
    ink = ink_of(cv2.cvtColor(open_photo(jpeg), cv2.COLOR_BGR2GRAY))
    cells = find_pages(ink)[0].cells
    best = [
        read_closely(ink, cells[:, n::2], wide).argmax(-1) for n, wide in enumerate((NARROW, WIDE))
    ]
    return np.array([*VALUES, None])[np.stack(best, -1).reshape(len(cells), -1)]


def pixels(jpeg):
    return cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)


def as_jpeg(picture):
    return cv2.imencode(".jpg", picture)[1].tobytes()


def answered(reading, written):
    """The sheet after each doubt has been answered by someone who can see the paper."""
    sheet = reading.sheet
    for doubt in reading.doubts:
        truth = (
            getattr(written.rounds[doubt.round - 1], doubt.field)[doubt.player]
            if doubt.round <= len(written.rounds)
            else None
        )
        if doubt.round <= len(sheet.rounds):
            sheet = with_cell(sheet, doubt.field, doubt.round, doubt.player, truth)
    return sheet
