"""From a photo to a verdict, through the screens."""

import io
import re

import cv2
import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from scorekeeper import score
from tests.support import photos
from tests.support.browser import Table
from tests.support.engines import ENGINES, phone_with
from tests.support.games import random_game

pytestmark = pytest.mark.usefixtures("pango")
READ = 60_000
# How many of a canvas's pixels are in the faults' red.
RED = """const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
return data.filter((red, at) => at % 4 === 0 && red === 208 && data[at + 1] === 33).length;"""


def take(page, server, jpeg):
    page.goto(f"{server.url}/check")
    page.set_input_files("[data-take]", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": jpeg})


def truth(place, written):
    number, seat = map(int, re.search(r"Round (\d+).*Player (\d)", place).groups())
    row = written.rounds[number - 1] if number <= len(written.rounds) else None
    value = row and (row.bids if place.endswith("bid") else row.totals)[seat - 1]
    return "empty" if value is None else str(value).replace("-", "−")


def spell(page, text):
    doubt = page.locator("[data-doubt]")
    doubt.get_by_role("button", name="Something else").tap()
    for key in ["It is empty"] if text == "empty" else [*text, "OK"]:
        page.wait_for_timeout(160)
        doubt.get_by_role("button", name=key, exact=True).tap()


def answer_all(page, written):
    expect(page.locator("[data-doubt]:visible, [data-summary] p:visible").first).to_be_visible(
        timeout=READ
    )
    while page.locator("[data-doubt]").is_visible():
        text = truth(page.locator("[data-place]").inner_text(), written)
        key = page.locator("[data-choices]").get_by_role("button", name=text, exact=True)
        key.tap() if key.count() else spell(page, text)


def test_a_clean_sheet_is_scaled_down_named_and_saved(server, phone):
    page, shot, sent = phone(), photos.shot(31, players=4), []
    large = Image.open(io.BytesIO(shot.jpeg)).resize((3072, 4096))
    large.save(file := io.BytesIO(), "JPEG", quality=98)
    page.on("request", lambda request: "check/file" in request.url and sent.append(request))
    take(page, server, file.getvalue())
    expect(page.get_by_role("progressbar")).to_be_visible()
    answer_all(page, shot.written)
    assert int(sent[0].all_headers()["content-length"]) < len(file.getvalue()) / 3
    expect(page.locator("[data-summary] p").first).to_have_text("Everything adds up.")
    for seat, name in enumerate(["Ana", "ana"]):
        page.locator("[data-names] input").nth(seat).fill(name)
    expect(page.locator("[data-misnamed]")).to_contain_text("count as one name")
    expect(page.locator("[data-save]")).to_be_hidden()
    # The names count at once, before the server has seen them.
    page.route("**/api/check", lambda route: None)
    page.locator("[data-names] input").nth(1).fill("<b>Dan")
    page.get_by_role("button", name="Save as a game").tap()
    game = server.game(Table(page).game_key)
    assert game.players == ("Ana", "<b>Dan", "Player 3", "Player 4")
    assert score(game).totals == shot.written.rounds[-1].totals


def test_doubts_can_wait_be_taken_back_and_outlive_a_reload(server, phone):
    page, shot = phone((320, 568)), photos.shot(32, "carried", rough=1.5, players=6)
    take(page, server, shot.jpeg)
    expect(page.locator("[data-count]")).to_contain_text("1 of ", timeout=READ)
    assert Axe().run(page).response["violations"] == []
    first = page.locator("[data-choices]").inner_text()
    spell(page, "7")
    expect(page.locator("[data-count]")).to_contain_text("2 of ")
    page.reload()
    expect(page.locator("[data-crop]")).to_be_visible()
    page.locator("[data-previous]").tap()
    expect(page.locator("[data-choices]")).to_have_text(first, use_inner_text=True)
    expect(page.get_by_role("button", name="Answer later")).to_be_in_viewport()
    page.get_by_role("button", name="Answer later").tap()
    expect(page.locator("[data-summary] p").first).to_contain_text("so this verdict may change")
    expect(page.locator("[data-save]")).to_be_hidden()
    page.get_by_role("button", name="Confirm what is written").tap()
    answer_all(page, shot.written)
    expect(page.locator("[data-faults] li")).to_contain_text([f"Round {shot.slip[0]},"])
    expect(page.locator("[data-summary]")).not_to_contain_text("may change")
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    assert Axe().run(page).response["violations"] == []
    page.get_by_role("button", name="Misread?").tap()
    expect(page.locator("[data-hint]")).to_contain_text(f"Round {shot.slip[0]} ")
    expect(page.locator("[data-glimpse]")).to_be_visible()


def test_an_unfinished_sheet_goes_on_at_the_table(server, phone):
    page, shot = phone(), photos.shot(33, players=5, rounds=11)
    take(page, server, shot.jpeg)
    answer_all(page, shot.written)
    page.locator("[name=first]").select_option("1")
    page.get_by_role("button", name="Go on with it on this phone").tap()
    table = Table(page)
    table.expect_totals(score(random_game(33, players=5, rounds=11)).totals)
    expect(table["count"]).to_contain_text("Round 12 ")


def test_a_bad_photo_gets_advice_and_the_next_can_be_taken_at_once(server, phone):
    page, good = phone(), photos.pixels(photos.shot(31, players=4).jpeg)
    take(page, server, photos.as_jpeg(cv2.GaussianBlur(good, (0, 0), 7)))
    expect(page.locator("[data-problem]")).to_contain_text("is blurred", timeout=READ)
    expect(page.get_by_text("Take a photo")).to_be_in_viewport()


@pytest.mark.parametrize("engine", ENGINES[1:])
def test_other_engines_read_a_photo_and_mark_its_fault(engine, server, tmp_path):
    shot = photos.shot(34, "carried", players=4)
    (file := tmp_path / "photo.jpg").write_bytes(shot.jpeg)
    with phone_with(engine) as keeper:
        keeper.open(f"{server.secure_url}/check")
        keeper.find("[data-take]").send_keys(str(file))
        keeper.find("[data-doubt], [data-summary] p")
        while place := keeper.texts("[data-place]"):
            choices = keeper.texts("[data-choices] button")
            keeper.tap("[data-choices] button", index=choices.index(truth(place[0], shot.written)))
        keeper.find("[data-faults] li", f"Round {shot.slip[0]},")
        for selector in ("[data-marked]", ".evidence canvas"):
            assert keeper.until(f"const canvas = document.querySelector('{selector}'); {RED}") > 50
