"""Chromium, and a keeper's hands on the table page."""

import shutil

from playwright.sync_api import expect

from tests.support.server import PLAIN_HOST, wait_for

PHONE = (390, 844)
# Longer than a bounce.
TAP_GAP_MS = 170
CHROMIUM_FLAGS = [
    f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1, MAP localhost 127.0.0.1,"
    " MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]


def launch(playwright):
    """Start the system's Chromium, or else Playwright's. It can reach loopback only."""
    names = ("chromium", "chromium-browser", "google-chrome")
    return playwright.chromium.launch(
        executable_path=next(filter(None, map(shutil.which, names)), None),
        args=CHROMIUM_FLAGS,
    )


def new_phone(browser, size=PHONE, **options):
    defaults = {"has_touch": True, "is_mobile": True, "locale": "en-GB"}
    context = browser.new_context(
        viewport={"width": size[0], "height": size[1]}, **defaults | options
    )
    context.set_default_timeout(20_000)
    return context


class Table:
    """The table page. `taps` counts what the keeper does on it."""

    def __init__(self, page, url=None, gap=None):
        self.page, self.taps, self._gap, self._last = page, 0, gap, None
        if url:
            page.goto(url)
        expect(self["board"]).to_be_visible()

    def __getitem__(self, name):
        return self.page.locator(f"[data-{name}]")

    @property
    def game_key(self):
        return self.page.url[-32:]

    def tap(self, locator):
        if self._gap or str(locator) == self._last:
            self.page.wait_for_timeout(self._gap or TAP_GAP_MS)
        locator.tap()
        self._last = str(locator)
        self.taps += 1

    def key(self, count):
        return self.page.locator(f"[data-keys] [data-key='{count}']")

    def tile(self, seat):
        return self.page.locator(".tile").nth(seat)

    def press(self, *counts):
        for count in counts:
            self.tap(self.key(count))

    def tap_tile(self, seat):
        expect(self.page.locator(".resting")).to_have_count(0)
        self.tap(self.tile(seat))

    def undo(self):
        self.tap(self["undo"])

    def menu(self, item):
        self.tap(self["open-menu"])
        self.tap(self["menu"].get_by_text(item, exact=True))

    def open_cell(self, number, seat):
        self.tap(self["open-sheet"])
        self.tap(self["paper"].locator("tbody tr").nth(number - 1).locator(".cell").nth(seat))

    def draft(self, row, seat, count):
        """Change a bid (row 0) or tricks (row 1) in the editor."""
        button = self["editor"].locator("tbody tr").nth(row).locator("button").nth(seat)
        if button.get_attribute("aria-pressed") != "true":
            self.tap(button)
        self.tap(self["editor"].locator(f"[data-key='{count}']"))

    def play_round(self, game, number):
        """Enter a round of a game with the fewest taps."""
        entry, order = game.rounds[number - 1], game.order(number)
        self.press(*(entry.bids[seat] for seat in order))
        if entry.cards == 1:
            self.tap_tile(entry.tricks.index(1))
            return
        left = entry.cards
        for seat in order[:-1]:
            if left:
                self.press(entry.tricks[seat])
                left -= entry.tricks[seat]

    def play(self, game, first=1, last=None):
        for number in range(first, (last or game.played) + 1):
            self.play_round(game, number)

    def expect_totals(self, totals):
        expect(self.page.locator(".sum")).to_have_text([str(t).replace("-", "−") for t in totals])

    def expect_figures(self, *figures):
        expect(self.page.locator(".figure")).to_have_text([str(figure) for figure in figures])

    def expect_stored(self, server, game):
        def is_stored():
            self.page.wait_for_timeout(20)
            return (stored := server.game(self.game_key)) and stored.rounds == game.rounds

        wait_for(is_stored)


def fill_names(page, names):
    for seat, name in enumerate(names):
        page.locator("[name=player]").nth(seat).fill(name)
