"""Fit on small screens, and accessibility."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from scorekeeper import Game, Rules
from tests.support.browser import Table
from tests.support.games import DATA, LONG_NAMES, first_rounds, random_game

RULES = Rules(play_for_zero=True, forehead=True, streak_length=2)
MEASURE = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const root = document.documentElement;
  const spills = (e) => e.scrollWidth > e.clientWidth + 1;
  const box = (e) => { const { x, y, width, height } = e.getBoundingClientRect(); return [x, y, width, height]; };
  const tall = (e) => e.scrollHeight > e.clientHeight + 2;
  return {
    size: [root.scrollWidth, root.scrollHeight],
    keys: all("[data-keys] [data-key], [data-undo]").map(box),
    rows: all(".row").map((row) => row.offsetHeight),
    names: all(".name").map((name) => name.textContent),
    cut: [...all(".name, .under, .call, .total, .now > div, .turn p").filter(spills), ...all(".face, .turn .status").filter(tall)].map((e) => e.textContent),
  };
}"""


@pytest.mark.parametrize("locale", ["en", "ro"])
@pytest.mark.parametrize("size", [(320, 454), (568, 232), (390, 844)], ids=str)
def test_six_long_names_fit_without_scrolling_and_the_keys_never_move(table_for, size, locale):
    game = random_game(3, 6, names=LONG_NAMES, rules=RULES, variant="8-first")
    table = table_for(first_rounds(game, 10), size, locale=locale)
    seen, tap = [table.page.evaluate(MEASURE)], table.tap
    table.tap = lambda locator: (tap(locator), seen.append(table.page.evaluate(MEASURE)))
    table.play_round(game, 11)
    table.page.route("**/api/**", lambda route: route.abort())
    expect(table["notice"]).to_be_visible()
    table.play_round(game, 12)
    table.undo()
    table.press((game.rounds[11].tricks[game.order(12)[-1]] + 1) % 2)
    for _ in range(6):
        table.undo()
    for state in seen:
        assert (state["size"], state["cut"], len(set(state["names"]))) == (list(size), [], 6)
        assert min(state["rows"]) >= 44
        assert state["keys"] == seen[0]["keys"]
    assert min(min(width, height) for _, _, width, height in seen[0]["keys"]) >= 48
    table["open-sheet"].tap()
    expect(table["paper"].locator(".current")).to_be_in_viewport()
    assert table["paper"].evaluate("(paper) => paper.scrollWidth <= paper.clientWidth")
    assert len(set(table["paper"].locator("thead th").all_inner_texts())) == 6


def test_a_four_way_tie_and_its_toast_fit_in_romanian(table_for):
    game = Game(LONG_NAMES, rules=RULES).play([0, 0, 0, 0, 0, 0], [0, 0, 0, 0, 0, 1])
    table = table_for(
        game.play([0, 0, 0, 0, 1, 1], [0, 0, 0, 0, 0, 1]).end(), (320, 454), locale="ro"
    )
    expect(table["prompt"]).to_have_text("4 împart locul întâi")
    assert table.page.evaluate(MEASURE)["cut"] == []
    table.undo()
    toast, sheet = (table[name].bounding_box() for name in ("toast", "open-sheet"))
    assert toast["x"] + toast["width"] <= sheet["x"]
    assert (
        table.page.evaluate("getComputedStyle(document.documentElement).overscrollBehaviorY")
        == "none"
    )


def every_screen(server, page):
    """Show each page and dialog in turn, once it takes taps."""
    for screen in _screens(server, page):
        page.locator("body:not([aria-disabled])").wait_for()
        yield screen


def _screens(server, page):
    page.goto(f"{server.url}/new")
    cookie = {"Cookie": "; ".join(f"{c['name']}={c['value']}" for c in page.context.cookies())}
    game = random_game(3, 6, names=LONG_NAMES, rules=RULES)
    playing, over, deleted = (server.create(g, cookie) for g in (first_rounds(game, 9), game, game))
    server.request("POST", f"/games/{deleted['key']}/delete", headers=cookie)
    notebook = f"/notebooks/{cookie['Cookie'][-32:]}"
    paths = [
        "/",
        "/new",
        "/print",
        "/check",
        "/rules",
        "/notebooks",
        f"{notebook}/all-time",
        "/offline",
    ]
    paths += ["/nothing", f"/games/{playing['key']}/share", f"/games/{over['key']}/results"]
    for path in paths:
        page.goto(server.url + path)
        page.evaluate("document.querySelectorAll('details').forEach((fold) => (fold.open = true))")
        yield path
    page.locator("[data-open-chat]").tap()
    yield "chat"
    for key in (over["key"], playing["watch_key"], playing["key"]):
        table = Table(page, f"{server.url}/games/{key}")
        yield "table"
    table.open_cell(3, 1)
    yield "editor"
    table["cancel"].tap()
    table.ready()
    yield "sheet"
    page.keyboard.press("Escape")
    table["open-menu"].tap()
    yield "menu"
    for item in (
        "open zero",
        "openSettings",
        "open totals",
        "openChanges",
        "open end",
        "openCompany",
        "openPlan",
        "openPoints",
    ):
        page.keyboard.press("Escape")
        table["open-menu"].tap()
        table["menu"].locator(f"[data-do='{item}']").tap()
        yield item
    page.keyboard.press("Escape")
    page.route("**/api/games/**", lambda route: route.abort())
    table.press(1)
    server.put(playing["key"], first_rounds(game, 10))
    page.unroute_all()
    expect(table["conflict"]).to_be_visible()
    expect(table["pick=mine"]).to_be_enabled()
    yield "conflict"
    page.goto(f"{server.url}/check")
    page.set_input_files("[data-file]", DATA / "sheets" / "cannot-tell-whose.csv")
    expect(page.locator("[data-question]")).to_be_visible()
    yield "report"
    page.locator(".cell button").nth(1).tap()
    yield "pad"


@pytest.mark.parametrize(("scheme", "locale"), [("light", "en"), ("dark", "ro")])
def test_axe_finds_nothing(server, phone, scheme, locale):
    page, axe = phone(color_scheme=scheme, locale=locale, reduced_motion="reduce"), Axe()
    found = {screen: axe.run(page) for screen in every_screen(server, page)}
    page.goto(f"{server.url}/sheet.html?names=Ana")
    found["blank sheet"] = axe.run(page)
    assert [
        f"{screen}: {r.generate_report()}" for screen, r in found.items() if r.violations_count
    ] == []


def test_at_200_percent_text_nothing_scrolls_sideways(server, phone):
    page = phone(locale="ro", is_mobile=False)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    sideways = """() => [document.documentElement, ...document.querySelectorAll("dialog[open]")]
        .some((element) => element.scrollWidth > element.clientWidth)"""
    assert [screen for screen in every_screen(server, page) if page.evaluate(sideways)] == []
    assert page.evaluate("getComputedStyle(document.body).fontSize") == "32px"
