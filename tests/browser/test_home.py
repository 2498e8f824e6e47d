"""The phone's own games, joined with the notebook's."""

import shutil

from playwright.sync_api import expect

from scorekeeper import Game
from scorekeeper.formats.archive import read_archive
from scorekeeper.formats.files import read_any_game
from scorekeeper.storage.database import open_database
from tests.support.browser import Table
from tests.support.games import NAMES, first_rounds, random_game
from tests.support.server import wait_for

GAME = random_game(1, 3, variant="1-first")


def listed(page, server):
    page.goto(server.url)
    return page.locator(".games li")


def test_games_that_were_handed_over_or_watched_are_listed_and_kept_up_to_date(server, phone):
    page, kept, watched = phone(), server.create(Game(NAMES[:3])), server.create(Game(NAMES[3:]))
    for key in (kept["key"], watched["watch_key"]):
        Table(page, f"{server.url}/games/{key}")
    server.put(kept["key"], first_rounds(GAME, 4))
    expect(listed(page, server).filter(has_text="Ana,")).to_contain_text("Round 5 of 21")
    expect(page.locator(".games li").filter(has_text="Irina")).to_contain_text("Watched")


def test_a_game_that_a_restored_server_lacks_stays_until_its_owner_removes_it(
    own_server, phone, tmp_path
):
    server, page = own_server, phone()
    open_database(server.database).backup(tmp_path / "backup.db")
    Table(page, f"{server.url}/games/{server.create(GAME)['key']}")
    page.goto("about:blank")
    server.kill()
    shutil.copy(tmp_path / "backup.db", server.database)
    server.start()
    page.add_init_script("const now = Date.now; Date.now = () => now() + 40 * 864e5")
    for _ in range(2):
        expect(listed(page, server)).to_contain_text(["winsOnly on this phone"])
    page.get_by_text("Remove games").tap()
    page.locator(".games").get_by_text("Remove").tap()
    expect(page.get_by_text("its only copy")).to_be_visible()
    page.locator("[data-do=remove]").tap()
    expect(page.locator("[data-welcome]")).to_be_visible()


def test_a_game_whose_link_was_replaced_is_listed_once(server, phone):
    page = phone()
    page.goto(f"{server.url}/new")
    made = server.create(GAME, {"Cookie": "{name}={value}".format(**page.context.cookies()[0])})
    Table(page, f"{server.url}/games/{made['key']}")
    form = {"Content-Type": "application/x-www-form-urlencoded"}
    fresh = server.request("POST", f"/games/{made['key']}/links", "link=key", form)
    address = fresh.headers["Location"].split("/share")[0]
    expect(listed(page, server)).to_have_count(1)
    expect(page.locator(".games a")).to_have_attribute("href", f"{address}/results")


def test_it_asks_once_to_keep_the_games_and_an_installed_app_shares_the_file(server, phone):
    page = phone()
    page.add_init_script("""navigator.standalone = true;
        navigator.share = async ({ files }) => (window.shared = await files[0].text());""")
    Table(page, f"{server.url}/games/{server.create(GAME)['key']}").menu("Chart and results")
    page.get_by_role("link", name="Keep them safe").tap()
    page.get_by_text("Save this phone's games").tap()
    (entry,) = read_archive(wait_for(lambda: page.evaluate("window.shared")).encode()).games
    assert entry.read(1) == GAME
    expect(listed(page, server)).to_have_count(1)
    expect(page.locator("[data-ask-to-keep]")).to_be_hidden()
    page.locator(".games a").tap()
    page.get_by_text("Files", exact=True).tap()
    page.get_by_text("CSV").tap()
    assert read_any_game(wait_for(lambda: page.evaluate("window.shared")).encode()) == GAME


def test_an_iphone_is_told_to_install_before_its_first_game(server, phone):
    for page, is_told in ((phone(user_agent="iPhone"), True), (phone(), False)):
        page.goto(server.secure_url)
        expect(page.locator("[data-welcome]")).to_be_visible()
        assert page.get_by_text("Add to Home Screen").is_visible() == is_told
