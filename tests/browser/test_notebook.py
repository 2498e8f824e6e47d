"""Importing on the notebook's page."""

from playwright.sync_api import expect

from scorekeeper.formats.gamefile import write_game
from tests.support.games import first_rounds, random_game

GAME = random_game(1, 3)


def choose(page, server, content):
    page.goto(f"{server.url}/notebooks")
    page.locator("details:has([data-import])").evaluate("details => details.open = true")
    page.set_input_files("[type=file]", {"name": "a.json", "mimeType": "", "buffer": content})
    return page.locator("[data-preview]")


def test_an_import_says_what_it_will_do_before_it_does_it(server, phone):
    page = phone()
    early = write_game(first_rounds(GAME, 6))
    for _ in range(2):
        expect(choose(page, server, early)).to_have_text("a.json: Games to add: 1.")
    page.get_by_role("button", name="Import").click()
    expect(page.locator(".done")).to_contain_text("1 game was added")
    expect(choose(page, server, write_game(GAME))).to_contain_text("To bring up to date: 1.")
    page.get_by_role("button", name="Keep as a separate notebook").click()
    expect(page.locator(".done")).to_contain_text("1 game was added")
    expect(page.get_by_role("link", name="A notebook with no name")).to_be_visible()


def test_a_file_that_cannot_be_imported_is_refused_in_the_page(server, phone):
    page = phone()
    expect(choose(page, server, b" " * (17 << 20))).to_contain_text("limit of 16384 KB")
    expect(choose(page, server, b'{"notebooks": [], "games": []}')).to_contain_text("on the host")
    expect(page.locator("[data-add]")).to_be_hidden()
