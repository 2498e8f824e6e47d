"""A whole game in a link."""

from playwright.sync_api import expect

from scorekeeper import score
from tests.support.browser import Table
from tests.support.games import first_rounds, random_game
from tests.support.web import scan

GAME = random_game(1, 6)


def link_to(server, page, key):
    page.goto(f"{server.url}/games/{key}/send")
    number = min(server.game(key).played + 1, 30)
    expect(page.locator("[data-about]")).to_contain_text(f"Round {number} of")
    link = page.locator("[data-address]").input_value()
    assert scan(page.locator("[data-code]").screenshot()) == link
    return link


def test_a_link_opens_on_another_server_once_and_later_states_update_it(server, own_server, phone):
    key, sender, page = server.create(first_rounds(GAME, 9))["key"], phone(), phone()
    early = link_to(server, sender, key).replace(server.url, own_server.url)
    keys = {Table(page, early).game_key for _ in range(2)}
    server.put(key, GAME)
    page.goto(own_server.url)
    page.get_by_role("button", name="Open a game's link").tap()
    page.get_by_label("Paste the link").fill(f"Here it is: {link_to(server, sender, key)} Bye")
    page.get_by_role("button", name="Open", exact=True).tap()
    table = Table(page)
    expect(table["toast"]).to_contain_text("brought up to date")
    table.expect_stored(own_server, GAME)
    expect(Table(page, early)["toast"]).to_contain_text("has a later state")
    table.expect_totals(sorted(score(GAME).totals, reverse=True))
    assert keys == {table.game_key}

    # A second phone of the same notebook finds the game there.
    other = phone()
    other.context.add_cookies(page.context.cookies())
    assert Table(other, early).game_key in keys


def test_a_cut_link_says_so_and_adds_nothing(server, phone):
    page = phone()
    page.goto(link_to(server, phone(), server.create(GAME)["key"])[:-40])
    expect(page.get_by_role("alert")).to_contain_text("cut short")
    expect(page.locator("[data-welcome]")).to_be_visible()
