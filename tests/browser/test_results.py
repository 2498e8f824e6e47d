"""Results, the filled sheet and how to play, all drawn on the phone."""

import pytest
from playwright.sync_api import expect

from scorekeeper import Game, Rules, score
from tests.support.games import LONG_NAMES, NAMES, random_game, zero_game
from tests.support.pdfs import pages


@pytest.fixture
def page_of(server, phone):
    def open_page(game, page="results", *size):
        opened = phone(*size)
        opened.goto(f"{server.url}/games/{server.create(game)['watch_key']}/{page}")
        return opened

    return open_page


def test_ties_a_win_by_zero_and_a_chart_during_play(page_of):
    tied = Game(NAMES[:3]).play([0, 0, 0], [0, 0, 1])
    expect(page_of(tied.end()).locator(".standings li")).to_have_text(
        ["1Ana5", "1Ștefan5", "3Ioana−1"]
    )
    expect(page_of(tied).locator(".line")).to_have_count(3)
    expect(page_of(Game(NAMES[:3]).end()).locator("h1")).to_have_text("Ended before any score")
    page = page_of(zero_game())
    page.evaluate("""() => { const write = CanvasRenderingContext2D.prototype.fillText; window.drawn = [];
        CanvasRenderingContext2D.prototype.fillText = function (...all) { drawn.push(all[0]); write.apply(this, all); } }""")
    expect(page.locator(".standings li").first).to_have_text("1Anaplayed for zero0")
    page.get_by_role("button", name="For the group chat").tap()
    assert "Announced zero, and ended on exactly 0." in page.evaluate("drawn")


def test_names_stay_text_and_whole(page_of):
    names = ["<b>x</b>", "Constantinescuvasilescu", "Dan"]
    page = page_of(Game(names).play([1, 1, 1], [0, 1, 0]).end(), "results", (320, 454))
    name = page.locator(".standings b").first
    expect(page.locator(".standings b")).to_have_text([names[1], names[0], names[2]])
    assert name.evaluate("(b) => b.offsetHeight < 2 * parseFloat(getComputedStyle(b).fontSize)")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_browser_prints_a_filled_sheet_on_one_page(page_of, paper):
    game = random_game(1, 6, names=LONG_NAMES, rules=Rules(play_for_zero=True))
    page = page_of(game)
    expect(page.locator("h1")).to_contain_text("wins")
    (sheet,) = pages(page.pdf(format=paper))
    printed = sheet.extract_text().replace("−", "-").split()
    assert all(str(total) in printed for total in score(game).totals)


def test_how_to_play_shows_a_games_own_rules(page_of):
    page = page_of(Game(NAMES[:3], rules=Rules(points="triangular", streak_bonus=5)), "rules")
    expect(page.locator(".done")).to_have_text(
        "At this table: the bonus is 5 and triangular points."
    )
    expect(page.locator("tbody tr")).to_have_text(["00+5", "33+11", "31−3", "35−3"])
