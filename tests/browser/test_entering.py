"""The keypad and the tiles."""

import re

from playwright.sync_api import expect

from scorekeeper import Game, Rules, score
from tests.support.games import NAMES, first_rounds, random_game
from tests.support.server import wait_for

EIGHTS = Game(NAMES[:4], "8-first")


def test_the_forbidden_bid_is_struck_out_in_its_place_and_explained(table_for):
    table = table_for(EIGHTS)
    expect(table["special"]).to_have_text("no trump")
    expect(table.tile(3)).to_contain_text("deals")
    table.press(2, 0, 3)
    expect(table["prompt"]).to_have_text("Mihăiță bids, but not 3")
    expect(table["hint"]).to_have_text("Bid 5 of 8; 3 would make it 8")
    expect(table.key(3)).to_have_class("forbidden")
    table.page.wait_for_timeout(200)
    table.key(3).tap(force=True)
    table.expect_figures(2, 0, 3, "?")
    table.press(4)
    expect(table["hint"]).to_have_text("Bid 9 of 8 · over by 1")


def test_tricks_outline_the_bid_disable_the_impossible_and_fill_in_the_rest(table_for):
    table = table_for(EIGHTS.bid(5).bid(2).bid(0).bid(0))
    table.press(5)
    expect(table.key(2)).to_have_class("expected")
    expect(table.key(4)).to_be_disabled()
    table.press(3)
    table.expect_figures("+10", "−1", "+5", "+5")
    expect(table.page.locator(".detail")).to_have_text(["5 → 5", "2 → 3", "0 → (0)", "0 → (0)"])
    table.press(1)
    table.expect_figures("", 1, "?", "")


def test_players_can_be_entered_out_of_turn(table_for, server):
    table = table_for(EIGHTS)
    table.tap_tile(2)
    table.press(4, 1, 0, 2)
    table.tap_tile(3)
    table.press(7, 1)
    table.expect_stored(server, EIGHTS.play([1, 0, 4, 2], [1, 0, 0, 7]))


def test_a_mended_bid_that_makes_the_forbidden_sum_sends_the_last_bidder_back(table_for):
    table = table_for(EIGHTS.bid(2).bid(2).bid(2).bid(1))
    table.press(3)
    table.tap(table["mend"])
    table.tap_tile(1)
    table.press(3)
    table.expect_figures(2, 3, 2, "?")
    expect(table["toast"]).to_contain_text("Mihăiță bids again")


def test_a_bounce_counts_once_and_never_spills_into_the_next_phase(table_for):
    table = table_for(EIGHTS)
    table.key(1).evaluate("(key) => { key.click(); key.click(); }")
    table.expect_figures(1, "?", "", "")
    table.press(2, 0)
    table.key(4).evaluate("(key) => { key.click(); key.nextElementSibling.click(); }")
    table.expect_figures(1, 2, 0, 4)
    expect(table["prompt"]).to_have_text("Ana: tricks?")


def test_undo_goes_back_across_phases_rounds_and_the_end(table_for, server):
    game = random_game(3, 3, variant="1-first")
    table = table_for(first_rounds(game, 20))
    table.play_round(game, 21)
    expect(table["cards"]).to_have_text("Game over")
    for _ in range(4):
        table.undo()
    table.expect_stored(server, first_rounds(game, 20))
    # This browser did not enter round 20, so from here Undo steps back entry by entry.
    table.undo()
    expect(table["count"]).to_have_text("20/21")
    table.expect_figures(*game.rounds[19].bids)


def test_streaks_are_flagged_and_awards_are_shown(table_for):
    game = Game(NAMES[:3], "8-first", rules=Rules(streak_length=3))
    for _ in range(3):
        game = game.play([4, 1, 4], [4, 0, 4])
        if game.played == 2:
            table = table_for(game)
    expect(table.page.locator(".streak.near")).to_have_count(3)
    table.play_round(game, 3)
    expect(table.tile(0)).to_have_accessible_name(re.compile(r"bonus \+10, total 37, place 1"))
    expect(table.tile(1).locator(".detail b")).to_have_text("−10")


def test_playing_for_zero_is_open_in_the_first_half_and_then_shown(table_for):
    rules = Rules(play_for_zero=True, forehead=True, length="short")
    table = table_for(Game(NAMES[:3], rules=rules))
    expect(table["special"]).to_have_text("on the forehead")
    table.menu("Play for zero")
    table.tap(table["zero"].get_by_text("Ștefan"))
    table.press(0, 0, 0)
    table.tap_tile(0)
    expect(table.tile(1)).to_contain_text("zero: −5")
    late = table_for(random_game(1, 3, 7, rules=rules))
    late.tap(late["open-menu"])
    expect(late["open-zero"]).to_be_hidden()


def test_a_keyboard_can_score(table_for):
    table = table_for(EIGHTS, (1280, 720), is_mobile=False)
    table.page.keyboard.type("312")
    table.page.keyboard.press("Backspace")
    table.expect_figures(3, 1, "?", "")


def test_a_trick_moves_three_rounds_back_in_five_taps_and_the_open_round_stays(table_for, server):
    def game_with(first):
        game = Game(NAMES[:3], "8-first", rules=Rules(streak_length=3)).play([3, 3, 1], first)
        return game.play([3, 3, 1], [3, 4, 1]).play([3, 3, 1], [3, 4, 1]).bid(2)

    table = table_for(game_with([2, 4, 2]))
    table.open_cell(1, 0)
    expect(table["editor"]).to_contain_text("Ana bid 3 and took 2: −1; total −1")
    table.draft(1, 0, 3)
    expect(table["state"]).to_contain_text("add up to 9, not 8")
    table.draft(1, 1, 3)
    assert table.taps == 5
    expect(table["toast"]).to_have_text("Round 1 was corrected. Ana 15 → 34, Ștefan −13 → 6")
    table.expect_figures(2, "?", "")
    table.expect_stored(server, game_with([3, 3, 2]))


def test_bids_that_add_up_stand_only_when_the_keeper_says_so(table_for, server):
    table = table_for(EIGHTS.play([2, 2, 2, 1], [2, 2, 2, 2]))
    table.open_cell(1, 3)
    table.draft(0, 3, 2)
    assert server.game(table.game_key).rounds[0].bids[3] == 1
    table.tap(table["waive"])
    table.expect_totals([7, 7, 7, 7])
    table.tap(table["open-sheet"])
    expect(table["paper"]).to_contain_text("* the bids added up, and stand")
    expect(table["notice"]).to_be_hidden()


def test_reseating_and_renaming_keep_each_score_with_its_owner(table_for, server):
    game = random_game(1, 4, 6, variant="1-first")
    table, (ana, stefan, ioana, mihaita) = table_for(game), score(game).totals
    table.menu("Players and rules")
    table["settings"].get_by_label("Move Ioana up").tap()
    table["settings"].get_by_label("Player 1").fill("Anca")
    table["settings"].get_by_label("Who bids first").select_option("Mihăiță")
    table["settings"].get_by_text("Save").tap()
    table.expect_totals([ana, ioana, stefan, mihaita])
    expect(table.page.locator(".name")).to_have_text(["Anca", "Ioana", "Ștefan", "Mihăiță"])
    expect(table["prompt"]).to_have_text("Mihăiță bids")


def test_a_house_rule_can_change_unless_the_rounds_played_do_not_fit(table_for, server):
    table = table_for(EIGHTS.play([3, 3, 3, 0], [3, 3, 1, 1]).play([0, 0, 0, 0], [8, 0, 0, 0]))
    table.menu("Players and rules")
    table["settings"].get_by_text("House rules").tap()
    table["settings"].locator("[name=length]").select_option("short")
    table["settings"].get_by_text("Save").tap()
    expect(table["problem"]).to_contain_text("do not fit")
    table["settings"].locator("[name=length]").select_option("full")
    table["settings"].locator("[name=points]").select_option("triangular")
    table["settings"].get_by_label("Title").fill("\u202aJoi\u202c")
    table["settings"].get_by_text("Save").tap()
    table.expect_totals([11 - 36, 16, 2, 4])
    expect(table["toast"]).to_contain_text("Ana 0 → −25")
    wait_for(lambda: server.game(table.game_key).title == "Joi")


def test_redo_end_early_and_resume(table_for):
    table = table_for(EIGHTS.play([8, 1, 0, 0], [8, 0, 0, 0]).bid(1))
    table.menu("Redo this round")
    expect(table["prompt"]).to_have_text("Ștefan bids")
    table.menu("End the game early")
    expect(table["prompt"]).to_have_text("Ana wins")
    table.menu("Resume the game")
    table.press(3)
    table.expect_figures("", 3, "?", "")
