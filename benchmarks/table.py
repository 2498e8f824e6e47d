"""The table page in Chromium: taps, bytes, and how soon a tap shows."""

import random
import time
from dataclasses import replace
from itertools import product
from typing import Any

from playwright.sync_api import sync_playwright

from benchmarks.common import percentile, report, scratch_server
from scorekeeper import Game, Round
from scorekeeper.formats.gamefile import read_game
from tests.support.browser import Table, fill_names, launch, new_phone
from tests.support.games import DATA, first_rounds, random_game

# From the touch's end to the first task after the next frame, which follows its paint.
TIME_TO_PAINT = """window.times = [];
addEventListener("click", ({ timeStamp }) => requestAnimationFrame(() => {
  const channel = new MessageChannel();
  channel.port1.onmessage = () => times.push(performance.now() - timeStamp);
  channel.port2.postMessage(0);
}));"""
BARE_PAGE = """<meta name="viewport" content="width=device-width">
<button style="width: 200px; height: 200px" onclick="this.textContent++">0</button>"""
NOTE_CHANGES = """() => {
  window.changes = [];
  const rows = document.querySelector("[data-rows]");
  const screen = () => [...rows.children].map((row) => row.ariaLabel).join();
  new MutationObserver(() => {
    if (changes.at(-1)?.[0] !== screen()) changes.push([screen(), Date.now()]);
  }).observe(rows, { subtree: true, attributes: true });
}"""


def count_taps(browser: Any, server: Any) -> None:
    game, page = read_game((DATA / "tap-count.json").read_bytes()), new_phone(browser).new_page()
    page.add_init_script(
        "addEventListener('pointerdown', () => (sessionStorage.taps = +(sessionStorage.taps ?? 0) + 1))"
    )

    def taps() -> int:
        return int(
            page.evaluate(
                "() => { const { taps } = sessionStorage; sessionStorage.taps = 0; return taps; }"
            )
        )

    page.goto(server.url)
    page.get_by_text("New game").tap()
    fill_names(page, game.players)
    page.get_by_role("button", name="Start").tap()
    table = Table(page)
    report("Taps to start, typing aside", taps(), most=3)
    table.play(game)
    table.expect_stored(server, game)
    report("Taps for the reference game", taps(), "the stored game equals the file", most=168)

    before = first_rounds(game, 10).bid(1)
    bids, (ana, stefan, *others) = before.rounds[7].bids, before.rounds[7].tricks
    moved = [*before.rounds[:7], Round(5, bids, [ana - 1, stefan + 1, *others]), *before.rounds[8:]]
    table = Table(page, f"{server.url}/games/{server.create(before)['key']}")
    table.open_cell(8, 0)
    table.draft(1, 0, ana - 1)
    table.draft(1, 1, stefan + 1)
    table.choose("Save")
    table.expect_stored(server, Game(game.players, rounds=moved))
    assert not page.locator("dialog[open]").count()
    report("Taps to move a trick three rounds back", taps())


def count_bytes(browser: Any, server: Any) -> None:
    key = server.create(first_rounds(random_game(1, players=6), 15))["key"]
    page, sizes = new_phone(browser, locale="ro").new_page(), []
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    Table(page, f"{server.url}/games/{key}")
    page.wait_for_timeout(700)
    note = f"{len(sizes)} responses, with their headers, the icon and a half-played game"
    report("First load, KB", sum(sizes) / 1000, note, most=60)
    sizes.clear()
    page.goto("about:blank")
    Table(page, f"{server.url}/games/{key}")
    page.wait_for_timeout(700)
    report("A later visit, KB", sum(sizes) / 1000, f"{sum(map(bool, sizes))} from the network")


def count_wrong_counts(browser: Any, server: Any) -> None:
    """Enter each count of the reference game one too high, and one too low."""
    game, page = read_game((DATA / "tap-count.json").read_bytes()), new_phone(browser).new_page()
    caught = []
    for number, entry in enumerate(game.rounds, 1):
        bidden = replace(game, rounds=[*game.rounds[: number - 1], Round(entry.cards, entry.bids)])
        taken = [count or 0 for count in entry.tricks]
        for wrong, by in product(range(len(game.players)), (-1, 1)):
            if entry.cards == 1 or not 0 <= taken[wrong] + by <= entry.cards:
                continue
            table = Table(page, f"{server.url}/games/{server.create(bidden)['key']}")
            for seat in game.order(number):
                if not page.locator(".refused").count():
                    table.press(taken[seat] + by * (seat == wrong))
            caught.append(page.locator(".refused").count())
    report(
        "Wrong counts caught, %", 100 * sum(caught) / len(caught), f"of {len(caught)}", least=100
    )


def centre(box: dict[str, float]) -> tuple[float, float]:
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def paint_times(browser: Any, server: Any) -> list[float]:
    game, page = random_game(1, players=6), new_phone(browser).new_page()
    page.add_init_script(TIME_TO_PAINT)
    table = Table(page, f"{server.url}/games/{server.create(first_rounds(game, 14))['key']}")
    # Bare touches: Playwright's own checks before a tap would run in the slowed page.
    keys = [table.key(count) for count in range(9)]
    centres = {str(key): centre(key.bounding_box()) for key in keys}

    def touch(key: Any) -> None:
        time.sleep(0.5)
        page.touchscreen.tap(*centres[str(key)])

    table.tap = touch
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    devtools.send("Network.enable")
    network = {"offline": False, "latency": 300, "downloadThroughput": -1, "uploadThroughput": -1}
    devtools.send("Network.emulateNetworkConditions", network)
    table.play(game, 15, 22)
    table.expect_stored(server, first_rounds(game, 22))
    times: list[float] = page.evaluate("times")
    page.context.close()
    return times


def bare_paint_times(browser: Any) -> list[float]:
    """Return the same times for a page that only changes one number: this machine's floor."""
    page = new_phone(browser).new_page()
    page.set_content(BARE_PAGE)
    page.evaluate(TIME_TO_PAINT)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    for _ in range(80):
        time.sleep(0.5)
        page.touchscreen.tap(100, 100)
    times: list[float] = page.evaluate("times")
    page.context.close()
    return times


def watcher_delays(browser: Any, server: Any) -> list[float]:
    game, rng = random_game(2, players=4, variant="8-first"), random.Random(1)
    made = server.create(first_rounds(game, 0))
    keeper, watcher = (
        Table(new_phone(browser).new_page(), f"{server.url}/games/{made[key]}")
        for key in ("key", "watch_key")
    )
    for table in (keeper, watcher):
        table.page.evaluate(NOTE_CHANGES)
    delays, tap = [], keeper.tap

    def tap_and_wait(locator: Any) -> None:
        keeper.page.wait_for_timeout(rng.uniform(0, 1000))
        seen = watcher.page.evaluate("changes.length")
        tap(locator)
        watcher.page.wait_for_function("(seen) => changes.length > seen", arg=seen)
        made_at, seen_at = (t.page.evaluate("changes.at(-1)[1]") for t in (keeper, watcher))
        delays.append((seen_at - made_at) / 1000)

    keeper.tap = tap_and_wait
    keeper.play(game, 1, 9)
    return delays


def main() -> None:
    with scratch_server() as server, sync_playwright() as playwright:
        browser = launch(playwright)
        count_bytes(browser, server)
        count_taps(browser, server)
        count_wrong_counts(browser, server)
        for context in browser.contexts:
            context.close()
        times, bare = [], []
        for _ in range(2):
            times += paint_times(browser, server)
            bare += bare_paint_times(browser)
        for name, rank, most in (("p95", 95, 1.5), ("median", 50, None)):
            ours, floor = percentile(times, rank), percentile(bare, rank)
            note = f"{ours:.1f} ms against {floor:.1f} ms, {len(times)} taps"
            report(f"Tap to paint / on a bare page, {name}", ours / floor, note, most=most)
        delays = watcher_delays(browser, server)
        report(
            "A watcher sees an entry, p95, s",
            percentile(delays, 95),
            f"{len(delays)} entries",
            most=1.5,
        )


if __name__ == "__main__":
    main()
