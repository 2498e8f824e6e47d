"""Keeping the screen on."""

from playwright.sync_api import expect

from scorekeeper import Game
from tests.support.browser import opened
from tests.support.games import NAMES
from tests.support.server import wait_for

EIGHTS = Game(NAMES[:4], "8-first")


def test_the_screen_is_kept_awake_where_the_browser_allows(server, phone):
    page = phone()
    page.add_init_script(
        "WakeLock.prototype.request = async () => (window.lock = { released: false })"
    )
    table = opened(page, server, EIGHTS, server.secure_url)
    page.evaluate(
        "lock.released = true; document.dispatchEvent(new Event('visibilitychange', {bubbles: true}))"
    )
    wait_for(lambda: page.evaluate("!lock.released"))
    table.expect_figures("?", "", "", "")


def test_on_plain_http_a_switch_keeps_the_screen_on_with_a_silent_video(table_for):
    table = table_for(EIGHTS)
    expect(table["toast"]).to_contain_text("Keep the screen on")
    table.menu("Keep the screen on")
    plays = "(v) => v.currentTime > 0 && !v.paused && !v.muted && !v.loop && v.webkitAudioDecodedByteCount"
    video = table.page.locator("video")
    wait_for(lambda: video.evaluate(plays))
    video.evaluate("(v) => (v.currentTime = 6)")
    wait_for(lambda: video.evaluate("(v) => v.currentTime < 5 && !v.paused"))
    table.page.reload()
    table.press(1)
    wait_for(lambda: video.evaluate(plays))
    table.menu("Keep the screen on")
    wait_for(lambda: video.evaluate("(v) => v.paused"))
