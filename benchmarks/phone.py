"""The static copy in Chromium: taps to the first bid, what it keeps, and Home with many games."""

import gzip
import json
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

from playwright.sync_api import expect, sync_playwright

from benchmarks.common import in_turns, ms, report
from scorekeeper.cli import main as command
from scorekeeper.formats.gamefile import game_document
from tests.support.browser import Table, fill_names, launch, new_phone
from tests.support.games import NAMES, random_game
from tests.support.host import Host
from tests.support.server import wait_for

KEPT = """async () => {
  const [name] = await caches.keys();
  return (await (await caches.open(name)).keys()).map(({ url }) => url);
}"""
NOTE_THE_LIST = """new MutationObserver(() => {
  if (document.querySelector(".games li")) window.listed ??= performance.now();
}).observe(document, { subtree: true, childList: true })"""


def installed(browser: Any, url: str) -> Any:
    page = new_phone(browser).new_page()
    page.goto(url)
    wait_for(lambda: page.evaluate("!!navigator.serviceWorker.controller"))
    return page


def first_visit(browser: Any, url: str, folder: Path) -> None:
    page = installed(browser, url)
    kept = [folder / each.removeprefix(url) for each in page.evaluate(KEPT)]
    files = [file.read_bytes() for file in kept if file.suffix != ".pdf"]
    report("Kept for offline use, PDFs aside, KB", sum(map(len, files)) / 1000, most=300)
    report(
        "The same as a host sends it, with gzip", sum(len(gzip.compress(f)) for f in files) / 1000
    )
    page.add_init_script("addEventListener('pointerdown', () => (sessionStorage.taps += '.'))")
    page.evaluate("sessionStorage.taps = ''")
    page.reload()
    page.get_by_text("New game").tap()
    fill_names(page, NAMES[:4])
    page.get_by_role("button", name="Start").tap()
    table = Table(page)
    table.press(1)
    table.expect_figures(1, "?", "", "")
    report(
        "Taps to the first bid, typing aside", page.evaluate("sessionStorage.taps.length"), most=3
    )


def phone_with_games(browser: Any, url: str, count: int) -> Any:
    page = installed(browser, url)
    games = [{"id": f"g{n}", "game": game_document(random_game(n))} for n in range(count)]
    file = {"name": "n.json", "mimeType": "", "buffer": json.dumps({"games": games}).encode()}
    page.locator(".list").get_by_text("Keep your games safe").tap()
    page.set_input_files("[type=file]", file)
    expect(page.locator("[data-done]")).to_contain_text(f"{count} games", timeout=300_000)
    page.add_init_script(NOTE_THE_LIST)
    return page


def seconds_to_list(page: Any) -> float:
    page.reload()
    page.locator(".games li").first.wait_for()
    return float(page.evaluate("listed") / 1000)


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder, browser = Path(scratch) / "whist", launch(playwright)
        command(["site", "-o", str(folder)], standalone_mode=False)
        with Host(folder) as host:
            first_visit(browser, host.url, folder)
            pages = [phone_with_games(browser, host.url, count) for count in (500, 5)]
            many, few = in_turns(21, *(partial(seconds_to_list, page) for page in pages))
            report("Home with 500 games on the phone / with 5", many / few, ms(many, few), most=1.5)


if __name__ == "__main__":
    main()
