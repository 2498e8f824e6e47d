"""Each kind of sheet, filled by a writer whom the net has not met, and photographed."""

import random
import shutil
from dataclasses import replace

import cv2
import numpy as np
import pytest

from scorekeeper import Rules
from scorekeeper.audit.check import audit
from scorekeeper.photo.sheet import read_photo
from scorekeeper.printing.printout import Printout, blank_sheets
from scorekeeper.rules.errors import Unreadable
from scorekeeper.rules.sheet import filled_sheet
from tests.support import other_tables, photos
from tests.support.games import DATA, first_rounds, random_game
from tests.support.photos import SEATS, as_jpeg, blank_page, cells_of, photo_of, pixels
from tests.support.slips import on_paper
from training.pages import page_of

pytestmark = pytest.mark.usefixtures("pango")
CAREFUL = 0.6


def check(jpeg, written, rules=None):
    """A few answers must give what is written, cell for cell."""
    reading = read_photo(jpeg, rules or written.rules, SEATS)
    sheet = photos.answered(reading, written)
    assert cells_of(sheet) == cells_of(written)
    assert [row.cards for row in sheet.rounds] == [row.cards for row in written.rounds]
    assert len(reading.doubts) <= 4 + 0.06 * np.size(cells_of(written))
    return sheet


@pytest.mark.parametrize(
    ("players", "variant", "looks"),
    [
        (3, "1-first", ("a4", "bw", "ro", True)),
        (4, "8-first", ("letter", "colour", "en", False)),
        (5, "1-first", ("a4", "colour", "ro", False)),
        (6, "8-first", ("letter", "bw", "en", True)),
    ],
)
def test_each_table_is_read_with_its_slip_and_its_first_bidder(players, variant, looks):
    game = random_game(players, players, variant=variant, first_bidder=players - 2, names=SEATS)
    written, (number, _, _) = photos.with_slip(random.Random(2), game, "carried")
    sheet = check(photo_of(blank_page(game, *looks), written, players, CAREFUL), written)
    assert (sheet.variant, sheet.plan, sheet.first_bidder) == (variant, None, players - 2)
    assert [fault.round for fault in audit(sheet).faults] == [number]


@pytest.mark.parametrize(
    "settings",
    [
        {"rules": Rules(length="short", play_for_zero=True), "players": 6},
        {"rules": Rules(play_for_zero=True, forehead=True, one_card_rounds="break"), "players": 4},
        {"plan": (8, 6, 4, 2, 1), "players": 3},
        {"plan": (8,) * 10, "players": 5},
    ],
    ids=["short", "dashed", "five rounds", "only 8s"],
)
def test_the_print_tells_the_length_and_the_plan(settings):
    game = random_game(7, names=SEATS, **settings)
    written = on_paper(game)
    sheet = check(
        photo_of(blank_page(game), written, 7, CAREFUL), written, replace(game.rules, length="full")
    )
    assert (sheet.plan, sheet.rules) == (game.plan, game.rules)
    assert audit(sheet).finished


def test_house_rules_are_used_and_other_ones_are_offered():
    game = random_game(
        8, 4, rules=Rules(streak_length=3, streak_bonus=5, streak_penalty=5), names=SEATS
    )
    written = on_paper(game)
    jpeg = photo_of(blank_page(game), written, 8, CAREFUL)
    assert audit(check(jpeg, written)).faults == ()
    assert audit(photos.answered(read_photo(jpeg, Rules(), SEATS), written)).faults != ()


@pytest.mark.parametrize("degrees", [40, 90, 180, 290])
def test_any_rotation(degrees):
    shot = photos.shot(9, rough=CAREFUL, players=4)
    turn = cv2.getRotationMatrix2D((768, 1024), degrees, 1) + np.array([[0, 0, 482], [0, 0, 226]])
    turned = cv2.warpAffine(pixels(shot.jpeg), turn, (2500, 2500), borderValue=(60, 80, 110))
    check(as_jpeg(turned), shot.written)


def test_an_unfinished_sheet_also_with_its_first_rounds_printed_in():
    game = random_game(10, 4, rounds=14, names=SEATS)
    written = on_paper(game)
    assert not audit(check(photo_of(blank_page(game), written, 10, CAREFUL), written)).finished
    page = photos.printed(Printout((filled_sheet(first_rounds(game, 9)),)))
    empty = replace(written.rounds[0], bids=(None,) * 4, totals=(None,) * 4)
    by_hand = replace(written, rounds=[empty] * 9 + written.rounds[9:])
    check(photo_of(page, by_hand, 10, CAREFUL), written)


def test_a_sheet_that_the_first_release_printed():
    page = page_of((DATA / "format-1" / "sheet.pdf").read_bytes(), 27, 5)
    written = on_paper(random_game(11, 5, variant="8-first", names=SEATS))
    assert check(photo_of(page, written, 11, CAREFUL), written).first_bidder == 2


def test_two_pages_are_read_side_by_side_and_one_alone_gets_advice():
    game = random_game(12, 3, plan=[*range(1, 9), *range(8, 0, -1)] * 2, names=SEATS)
    written, printout = on_paper(game), Printout(blank_sheets("3", plan=game.plan))
    halves = [
        photo_of(
            photos.printed(printout, n),
            replace(written, rounds=written.rounds[16 * n :][:16]),
            12,
            0.3,
        )
        for n in (0, 1)
    ]
    assert check(as_jpeg(np.hstack([*map(pixels, halves[::-1])])), written).plan == game.plan
    for half in halves:
        with pytest.raises(Unreadable, match="photo_part_missing"):
            read_photo(half, game.rules, SEATS)


@pytest.mark.parametrize("kind", ["word", "spreadsheet", "ruler"])
def test_other_ruled_tables(kind):
    if kind == "word" and not shutil.which("soffice"):
        pytest.skip("LibreOffice is not installed")
    game = random_game(13, 4, names=SEATS)
    if kind == "ruler":
        page = other_tables.ruled_page(4, game.variant, np.random.default_rng(1))
    else:
        page = getattr(other_tables, f"{kind}_page")(4, game.variant)
    check(photo_of(page, on_paper(game), 13, CAREFUL), on_paper(game))


def test_a_footer_that_blurs_into_the_border_is_no_round():
    shot = photos.shot(51022, rough=1.6)
    assert len(read_photo(shot.jpeg, Rules(), SEATS).sheet.rounds) == len(shot.written.rounds) == 30


def test_a_line_that_the_printer_left_out():
    game = random_game(14, 4, names=SEATS)
    page = blank_page(game, ink="bw")
    picture, y = page.picture.copy(), int(page.ys[7])
    picture[y - 3 : y + 4] = picture[y - 8]
    check(photo_of(replace(page, picture=picture), on_paper(game), 14, CAREFUL), on_paper(game))
