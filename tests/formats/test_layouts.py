"""Sheets as other apps and people lay them out."""

import io
from itertools import chain, product
from zipfile import ZipFile

import pytest

from scorekeeper import score
from scorekeeper.audit.check import audit
from scorekeeper.formats.files import read_sheet
from scorekeeper.rules.errors import Refusal
from tests.support.games import DATA, NAMES, load, random_game
from tests.support.layouts import as_csv, laid_out

EXPECTED = load(DATA / "layouts" / "expected.json")


@pytest.mark.parametrize("name", sorted(set(EXPECTED) - {"two-games.csv"}))
def test_each_layout_is_read_right(name):
    report, expected = audit(read_sheet((DATA / "layouts" / name).read_bytes())), EXPECTED[name]
    assert (list(report.sheet.players), list(report.totals)) == (
        expected["players"],
        expected["totals"],
    )
    assert (len(report.rounds), report.faults) == (expected["rounds"], ())


def test_two_games_in_one_table_are_refused_by_name():
    with pytest.raises(Refusal, match="several_tables"):
        read_sheet((DATA / "layouts" / "two-games.csv").read_bytes())


@pytest.mark.parametrize("seed", range(60))
def test_seeded_games_are_read_in_any_shape_and_under_any_words(seed):
    game, data, layout = laid_out(seed)
    report = audit(read_sheet(data))
    assert (report.sheet.players, report.totals, report.faults) == (
        game.players,
        score(game).totals,
        (),
    ), layout


def paper(game):
    rows = zip(game.rounds, score(game).rounds, strict=True)
    body = [[r.cards, *chain(*zip(r.bids, s.totals, strict=True))] for r, s in rows]
    return [["", *chain(*((name, "") for name in game.players))], *body]


def test_a_second_game_is_never_dropped_in_silence():
    first, second = (paper(random_game(n, 4, names=NAMES[n:], variant="1-first")) for n in (0, 1))
    beside = [a + b[1:] for a, b in zip(first, second, strict=True)]
    for rows in (first + second, first + second[1:], beside):
        with pytest.raises(Refusal, match="several_tables"):
            read_sheet(as_csv(rows))


def test_xls_is_read():
    report = audit(read_sheet((DATA / "sheets" / "clean.xls").read_bytes()))
    assert (report.totals, report.faults) == ((94, 61, 96, 83), ())


def test_an_ods_that_repeats_a_row_a_million_times_is_refused():
    file = io.BytesIO()
    with ZipFile(DATA / "layouts" / "merged.ods") as source, ZipFile(file, "w") as target:
        for name in source.namelist():
            many = b'<table:table-row table:number-rows-repeated="1000000"'
            target.writestr(name, source.read(name).replace(b"<table:table-row", many, 3))
    with pytest.raises(Refusal):
        read_sheet(file.getvalue())


def test_a_player_with_a_column_missing_is_not_left_out():
    with pytest.raises(Refusal, match="missing column"):
        read_sheet(as_csv([row[:-1] for row in paper(random_game(1, 4))]))


def test_a_row_of_totals_under_split_cells_needs_no_label():
    data = (DATA / "layouts" / "one-cell.csv").read_bytes().replace(b"Total", b"")
    assert read_sheet(data).total_row == tuple(EXPECTED["one-cell.csv"]["totals"])


@pytest.mark.parametrize("players", [3, 4, 5, 6])
@pytest.mark.parametrize("headings", [1, 2])
def test_a_sheet_of_only_a_few_rounds_keeps_its_players(players, headings):
    for seed, played in product(range(12), range(1, 6)):
        game = random_game(seed, players)
        totals = [tuple(scored.totals) for scored in score(game).rounds[:played]]
        heads = [[text for name in game.players for text in (name, "")], ["Bid", "Total"] * players]
        rows = [
            [*chain(*zip(entry.bids, after, strict=True))]
            for entry, after in zip(game.rounds, totals, strict=False)
        ]
        sheet = read_sheet(as_csv(heads[:headings] + rows))
        assert (sheet.players, [tuple(r.totals) for r in sheet.rounds]) == (game.players, totals)
