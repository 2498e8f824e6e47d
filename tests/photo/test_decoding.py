"""The rules at work on made-up readings, with no picture."""

import random
from dataclasses import replace

import numpy as np
import pytest

from scorekeeper.photo.decoding import decode
from scorekeeper.photo.numbers import LOWEST, VALUES
from scorekeeper.photo.sheet import doubts_of, written_rounds
from tests.support.games import random_game
from tests.support.photos import with_slip
from tests.support.slips import on_paper, with_cell


def read(sheet, plan, unsure=None):
    """`unsure` gives some cells, by round, seat and field, their chances of each value."""
    seen = {
        field: np.zeros((len(plan), len(sheet.players), len(VALUES) + 1))
        for field in ("bids", "totals")
    }
    for field, chances in seen.items():
        for row, seat in np.ndindex(chances.shape[:2]):
            value = getattr(sheet.rounds[row], field)[seat] if row < len(sheet.rounds) else None
            for each, chance in (unsure or {}).get((row + 1, seat, field), {value: 1}).items():
                chances[row, seat, -1 if each is None else each - LOWEST] = chance
    beliefs = decode(seen["bids"], seen["totals"], list(plan), sheet.rules)
    asked = {(d.round, d.player, d.field): d.candidates for d in doubts_of(beliefs)}
    return [(row.bids, row.totals) for row in written_rounds(beliefs, list(plan))], asked


def figures(sheet):
    return [(tuple(row.bids), tuple(row.totals)) for row in sheet.rounds]


@pytest.mark.parametrize("seed", range(6))
def test_under_any_house_rules_a_misread_total_is_put_right_without_a_question(seed):
    game = random_game(seed, players=3, any_rules=True)
    sheet = on_paper(game)
    total = sheet.rounds[8].totals[1]
    unsure = {(9, 1, "totals"): {total + 30: 0.6, total: 0.4}}
    assert read(sheet, game.schedule, unsure) == (figures(sheet), {})


@pytest.mark.parametrize("kind", ["carried", "once"])
@pytest.mark.parametrize("seed", range(5))
def test_a_slip_stays_or_becomes_a_question_though_the_right_value_looks_like_it(seed, kind):
    game = random_game(seed, players=3)
    sheet, (number, seat, field) = with_slip(random.Random(seed), game, kind)
    written, right = (
        getattr(each.rounds[number - 1], field)[seat] for each in (sheet, on_paper(game))
    )
    assert read(sheet, game.schedule)[0] == figures(sheet)
    rows, asked = read(sheet, game.schedule, {(number, seat, field): {written: 0.98, right: 0.02}})
    assert rows == figures(sheet) or written in asked[number, seat, field]


def test_a_bid_that_the_rules_cannot_settle_is_asked_about():
    game = random_game(1, players=3, variant="8-first", rounds=0).play([2, 3, 0], [3, 3, 2])
    rows, asked = read(on_paper(game), game.schedule, {(1, 0, "bids"): {2: 0.6, 4: 0.4}})
    assert (len(rows), set(asked[1, 0, "bids"][:2])) == (1, {2, 4})


def test_writing_may_stop_in_mid_round_and_a_gap_stays_a_gap():
    game = random_game(2, players=4, rounds=7)
    sheet = with_cell(on_paper(game), "totals", 3, 1, None)
    last = replace(sheet.rounds[-1], bids=(1, None, None, 0), totals=(None,) * 4)
    sheet = replace(sheet, rounds=[*sheet.rounds[:-1], last])
    assert read(sheet, game.schedule)[0] == figures(sheet)


def test_the_rules_never_fill_in_a_blot_or_overrule_the_last_round_unasked():
    game = random_game(3, players=3)
    sheet = on_paper(game)
    last = sheet.rounds[-1].totals[0]
    unsure = {(5, 1, "totals"): {}, (21, 0, "totals"): {last + 10: 0.85, last: 0.15}}
    assert set(read(sheet, game.schedule, unsure)[1]) == set(unsure)
