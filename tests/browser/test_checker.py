import pytest
from playwright.sync_api import expect

from scorekeeper import score
from scorekeeper.formats.files import read_sheet
from tests.support.browser import PAST_THE_BOUNCE, Table
from tests.support.games import DATA
from tests.support.pdfs import pages

SHEETS = DATA / "sheets"


@pytest.fixture
def checker(server, phone):
    def open_checker(file=None, **options):
        page = phone(**options)
        page.goto(f"{server.url}/check")
        if file:
            page.set_input_files("[data-file]", SHEETS / file)
        return page

    return open_checker


def tap_key(page, label):
    page.evaluate(PAST_THE_BOUNCE)
    page.locator("[data-pad]").get_by_role(
        "button", name=str(label).replace("-", "−"), exact=True
    ).tap()


def enter_cell(page, bid, total):
    """Return whether the total had to be typed."""
    tap_key(page, bid)
    typed = str(total).replace("-", "−") not in page.locator("[data-keys] button").all_inner_texts()
    for key in ["Something else", *str(total), "OK"] if typed else [total]:
        tap_key(page, key)
    return typed


def paste(page, text):
    page.evaluate(
        """(text) => { const clipboardData = new DataTransfer(); clipboardData.setData("text/plain", text);
        document.activeElement.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true })); }""",
        text,
    )


def test_a_slipped_sheet_is_entered_on_a_phone_and_the_slip_is_found(checker, server):
    sheet, page = read_sheet((SHEETS / "award-forgotten.csv").read_bytes()), checker()
    page.get_by_label("Names, with commas").fill(", ".join(sheet.players))
    page.get_by_label("1 card first" if sheet.rounds[0].cards == 1 else "8 cards first").check()
    page.get_by_text("Type the sheet in").tap()
    typed = []
    for number, row in enumerate(sheet.rounds, 1):
        typed += [
            (number, seat)
            for seat in range(3)
            if enter_cell(page, row.bids[seat], row.totals[seat])
        ]
        if number == 7:
            page.reload()
        if number == 15:
            expect(page.locator("[data-latest]")).to_contain_text("Round 14, Ștefan")
    assert typed == [(14, 1)]
    expect(page.locator("[data-summary]")).to_contain_text("The winner does not change: Ioana.")
    expect(page.locator("[data-faults] li")).to_contain_text(
        ["Round 14, Ștefan: the bonus was forgotten"]
    )
    expect(page.locator(".cell .fault small")).to_have_text(str(sheet.rounds[13].totals[1] + 10))
    assert len(pages(page.pdf(format="A4"))) == 1
    page.get_by_label("Date").fill("2025-05-01")
    page.get_by_text("Save as a game").tap()
    saved = server.game(Table(page).game_key)
    assert (score(saved).totals, str(saved.date)) == ((53, 69, 76), "2025-05-01")


def test_one_column_with_a_negative_total_typed_on_the_pad(checker):
    page = checker()
    page.get_by_text("Type the sheet in").tap()
    assert [enter_cell(page, 1, -1), enter_cell(page, 1, -12), enter_cell(page, 0, -7)] == [
        False,
        True,
        False,
    ]
    tap_key(page, "Report")
    expect(page.locator("[data-faults] li")).to_contain_text(["Round 2, Player 1"])
    expect(page.locator("[data-unchecked]")).to_contain_text("With one column")


def test_an_answer_settles_the_doubt(checker):
    page = checker("cannot-tell-whose.csv")
    expect(page.locator(".cell .suspect")).to_have_count(2)
    expect(page.locator("[data-save]")).to_be_hidden()
    expect(page.locator("[data-question]")).to_contain_text(
        "How many tricks did Ștefan take in round 19?"
    )
    page.get_by_role("button", name="I don't know").tap()
    expect(page.locator("[data-unknown]")).to_be_visible()
    page.get_by_text("Take my answers back").tap()
    page.get_by_role("button", name="likeliest").tap()
    expect(page.locator(".cell .suspect")).to_have_count(0)
    expect(page.locator("[data-save]")).to_be_visible()
    page.get_by_text("Take my answers back").tap()
    expect(page.locator(".cell .suspect")).to_have_count(2)


def test_other_house_rules_stand_beside_the_verdict_and_clear_the_sheet(checker):
    page = checker("award-5.csv")
    expect(page.locator("[data-summary]")).to_contain_text("the bonus is 5 and the penalty is 5")
    expect(page.locator("[data-faults] li").first).to_be_visible()
    page.locator("[data-use-rules]").tap()
    expect(page.locator("[data-summary]")).to_contain_text("Everything adds up.The winner: ")


def test_an_unfinished_sheet_asks_who_bids_first_and_is_one_game_however_often(checker, server):
    page, keys = checker(), set()
    for _ in range(2):
        page.goto(f"{server.url}/check")
        page.set_input_files("[data-file]", SHEETS / "unfinished.csv")
        expect(page.locator("[data-bring-back]")).to_be_visible(visible=bool(keys))
        page.get_by_text("Go on with it on this phone").tap()
        expect(page.get_by_role("alert")).to_contain_text("who bids first")
        page.get_by_label("Who bids first").select_option("2")
        page.evaluate(PAST_THE_BOUNCE)
        page.get_by_text("Go on with it on this phone").tap()
        Table(page).expect_totals([44, 22, 58, 35])
        keys.add(Table(page).game_key)
    (key,) = keys
    assert server.game(key).turn == 2


def test_a_phone_can_paste_under_its_chosen_rules_and_with_no_storage(server, phone):
    page = phone()
    page.add_init_script(
        "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })"
    )
    page.goto(f"{server.url}/check")
    page.locator("[data-setup]").get_by_text("House rules", exact=True).tap()
    for rule in ("Bonus", "Penalty"):
        page.locator("[data-setup]").get_by_label(rule).fill("5")
    table = (SHEETS / "award-5.csv").read_text(encoding="utf-8")
    page.get_by_label("Or paste").fill(table.rstrip() + "\nTotal,,999")
    page.get_by_text("Check what is pasted").tap()
    expect(page.locator("[data-summary]")).to_contain_text("Everything adds up.")
    expect(page.locator("[data-reading]")).to_contain_text("with bids and running totals")
    expect(page.locator("[data-unchecked]")).to_contain_text("The total row differs")


def test_typed_digits_outlive_a_reload_tabs_agree_and_sideways_no_cell_is_hidden(checker):
    page = checker(size=(568, 300))
    page.get_by_text("Type the sheet in").tap()
    other = page.context.new_page()
    other.goto(page.url)
    page.bring_to_front()
    for key in [1, "Something else", 4]:
        tap_key(page, key)
    page.reload()
    for each in (page, other):
        expect(each.locator(".cell [aria-current]")).to_have_text("4")
    cell, pad = (page.locator(part).bounding_box() for part in (".cell [aria-current]", ".pad"))
    assert cell["x"] + cell["width"] <= pad["x"]


def test_a_laptop_takes_typing_and_pasting(checker):
    page = checker(size=(1280, 720), is_mobile=False, has_touch=False)
    page.get_by_label("The whole sheet").check()
    page.get_by_text("Type the sheet in").click()
    expect(page.locator(".cell [aria-current]")).to_be_focused()
    for key in ["1", "-", "1", "Enter", "0", "Tab", "5", "Tab", "0", "5", "Enter", *"16", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("[data-totals] li")).to_have_text(
        ["Player 4: 6", "Player 2: 5", "Player 3: 5", "Player 1: −1"]
    )
    paste(page, "1\t1\t5\t0\t10\t0\t10\t1\t5\n1\t0\t10\t0\t9\t0\t25\t0\t10\n")
    expect(page.locator("[data-faults] li")).to_contain_text(["Round 3, Player 3"])
    paste(page, "1\tx\n")
    expect(page.get_by_role("alert")).to_contain_text("“x” is not a whole number")
    paste(page, (SHEETS / "clean-names-only.tsv").read_text(encoding="utf-8"))
    expect(page.locator("[data-totals] li").first).to_have_text("Ioana: 96")


def test_a_verdict_on_figures_that_have_since_changed_cannot_be_saved(checker):
    page = checker("clean.csv")
    expect(page.locator("[data-save]")).to_be_visible()
    page.route("**/api/check", lambda route: None)
    page.locator("[data-do='cell 0 0 bids']").tap()
    tap_key(page, "Erase")
    tap_key(page, "Report")
    expect(page.locator("[data-report]")).to_be_visible()
    expect(page.locator("[data-save]")).to_be_hidden()
