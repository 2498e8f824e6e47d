"""Whatever a pen can do, through the screens."""

import datetime

import pytest
from playwright.sync_api import expect

from scorekeeper import score
from scorekeeper.formats.gamefile import read_game
from tests.support.browser import Table, fill_names
from tests.support.games import DATA
from tests.support.pdfs import pages

EVENING = read_game((DATA / "format-2" / "game.json").read_bytes())


@pytest.mark.usefixtures("pango")
def test_on_from_paper_a_newcomer_a_revoke_one_gone_and_a_short_way_down(server, phone):
    page = phone()
    page.goto(f"{server.url}/new")
    fill_names(page, ["Ana", "Ștefan", "Ioana", "Mihăiță"])
    page.get_by_text("From paper,").tap()
    page.get_by_label("number of the next round").fill("13")
    for seat, (total, streak) in enumerate([(41, 2), (28, 0), (3, -1), (0, 0)]):
        page.get_by_label("Total").nth(seat).fill(str(total))
        page.get_by_label("Streak", exact=True).nth(seat).select_option(str(streak))
    page.get_by_label("Plus or minus").nth(2).tap()
    page.get_by_label("Who bids first").select_option("Ștefan")
    page.get_by_label("Date").fill("2026-12-24")
    page.get_by_role("button", name="Start").tap()
    table = Table(page)
    table.expect_totals([41, 28, -3, 0])
    table.play(EVENING, 13, 14)

    table.menu("Arrive or leave")
    page.get_by_label("A newcomer's name").fill("Bogdan")
    page.get_by_label("Their seat").select_option("After Ștefan")
    table.tap(table["average"])
    page.get_by_role("textbox", name="Their starting score").fill("25")
    expect(table["deck"]).to_have_text("Add to the deck every 6 and 5.")
    expect(table["usual"]).to_contain_text("11 rounds: 7 6 5 4 3 2 1 1 1 1 1")
    page.get_by_label("As they are").check()
    table.choose("Save")
    table.play(EVENING, 15, 17)

    table.menu("Give or take points")
    table["points"].locator("[name=player]").select_option("Ioana")
    page.get_by_label("Note").fill("renonț")
    table.choose("Save")
    table.play(EVENING, 18, 18)

    table.menu("Arrive or leave")
    table["company"].get_by_label("Ana", exact=True).uncheck()
    table.choose("Save")
    expect(table["toast"]).to_have_text("Take out of the deck every 6 and 5.")
    expect(table.row(0)).to_contain_text("sits out")
    table.menu("Rounds to come")
    table.choose("3 1")
    page.get_by_label("The cards of each round").fill("421")
    table.choose("Save")
    table.play(EVENING, 19)

    expect(table.shown(".name").last).to_have_text("Ana")
    page.get_by_role("link", name="Results").tap()
    expect(page.locator(".standings li").last).to_contain_text("did not finish")
    stored = server.game(page.url.split("/")[-2])
    assert (score(stored), stored.plan, stored.date) == (
        score(EVENING),
        EVENING.plan,
        datetime.date(2026, 12, 24),
    )
    page.get_by_text("Files, or delete").tap()
    with page.expect_download() as download:
        page.get_by_role("link", name="PDF").tap()
    (sheet,) = pages(download.value.path().read_bytes())
    assert "Round 17: Ioana gets −10 (renonț)." in sheet.extract_text()


def test_a_shape_reaches_the_table_and_the_blank_sheet(server, phone):
    page = phone()
    page.goto(f"{server.url}/print")
    page.get_by_text("Names, paper").tap()
    page.get_by_label("Which rounds").select_option("Only 8s")
    expect(page.frame_locator("iframe").locator(".about")).to_have_text("4 players · 8 rounds")
    page.goto(f"{server.url}/new")
    fill_names(page, ["Ana", "Dan", "Ion"])
    page.get_by_text("From paper,").tap()
    page.get_by_label("Which rounds").select_option("One way, from 8 to 1")
    page.get_by_role("button", name="Start").tap()
    assert server.game(Table(page).game_key).plan == (8, 8, 8, 7, 6, 5, 4, 3, 2, 1, 1, 1)
