"""The keypad and the rows."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from scorekeeper import Game, Rules, score
from tests.support.browser import PAST_THE_BOUNCE
from tests.support.games import NAMES, first_rounds, random_game
from tests.support.server import wait_for

EIGHTS = Game(NAMES[:4], "8-first")
# Both events are made before either is handled, so a busy machine cannot part them.
DOUBLE_TAP = """(first, selector) => {
  const taps = [0, 1].map(() => new MouseEvent("click", { bubbles: true, cancelable: true }));
  first.dispatchEvent(taps[0]);
  (selector ? document.querySelector(selector) : first).dispatchEvent(taps[1]);
}"""


def test_the_forbidden_bid_is_struck_out_and_the_roles_follow_the_phase(table_for):
    table = table_for(EIGHTS)
    expect(table["special"]).to_have_text("no trump")
    expect(table.shown(".role")).to_have_text(["", "", "", "deals"])
    table.press(2, 0, 3)
    expect(table["prompt"]).to_have_text("Mihăiță bids, but not 3")
    expect(table["balance"]).to_have_text("5 of 8")
    expect(table.key(3)).to_have_class("forbidden")
    table.page.evaluate(PAST_THE_BOUNCE)
    table.key(3).tap(force=True)
    table.expect_figures(2, 0, 3, "?")
    table.press(4)
    expect(table["balance"]).to_have_text("one over")
    expect(table.shown(".role")).to_have_text(["leads", "", "", ""])


def test_every_count_is_entered_and_a_wrong_sum_is_refused_and_mended(table_for):
    table = table_for(EIGHTS.bid(5).bid(2).bid(0).bid(0))
    table.press(5)
    expect(table.key(2)).to_have_class("expected")
    table.press(2, 0, 0)
    expect(table["prompt"]).to_have_text("That makes 7 of 8")
    table.expect_totals([0, 0, 0, 0])
    table.tap_row(1)
    table.press(3, 0)
    table.expect_figures("+10", "−1", "+5", "+5")
    expect(table.shown(".detail")).to_have_text(["5 of 5", "one over", "0 of 0", "0 of 0"])
    expect(table.page.locator(".row.first .name")).to_have_text("Ana")
    table.press(1)
    table.expect_figures("", 1, "?", "")


def test_players_can_be_entered_out_of_turn(table_for, server):
    table = table_for(EIGHTS)
    table.tap_row(2)
    table.press(4, 1, 0, 2)
    table.tap_row(3)
    table.press(7, 1, 0, 0)
    table.expect_stored(server, EIGHTS.play([1, 0, 4, 2], [1, 0, 0, 7]))


def test_a_mended_bid_that_makes_the_forbidden_sum_sends_the_last_bidder_back(table_for):
    table = table_for(EIGHTS.bid(2).bid(2).bid(2).bid(1))
    table.press(3)
    table.menu("Change a bid")
    table.tap_row(1)
    table.press(3)
    table.expect_figures(2, 3, 2, "?")
    expect(table["toast"]).to_contain_text("Mihăiță bids again. The tricks were cleared.")


def test_a_bounce_counts_once_and_never_spills_into_the_next_phase(table_for):
    table = table_for(EIGHTS)
    table.ready()
    table.key(1).evaluate(DOUBLE_TAP)
    table.expect_figures(1, "?", "", "")
    table.press(2, 0)
    table.key(4).evaluate(DOUBLE_TAP, "[data-keys] [data-key='5']")
    table.expect_figures(1, 2, 0, 4)
    expect(table["prompt"]).to_have_text("Ana: tricks?")


def test_undo_goes_back_across_phases_rounds_and_the_end(table_for, server):
    game = random_game(3, 3, variant="1-first")
    table = table_for(first_rounds(game, 20))
    table.play_round(game, 21)
    expect(table["cards"]).to_have_text("Game over")
    table.expect_totals(sorted(score(game).totals, reverse=True))
    for _ in range(4):
        table.undo()
    table.expect_stored(server, first_rounds(game, 20))
    # This browser did not enter round 20, so from here Undo steps back entry by entry.
    table.undo()
    expect(table["count"]).to_have_text("Round 20 of 21")
    table.expect_figures(*game.rounds[19].bids)


def test_streaks_are_flagged_and_awards_are_shown(table_for):
    game = Game(NAMES[:3], "8-first", rules=Rules(streak_length=3))
    for _ in range(3):
        game = game.play([4, 1, 4], [4, 0, 4])
        if game.played == 2:
            table = table_for(game)
    expect(table.shown(".under")).to_have_text(["●●○+10?", "✕✕○−10?deals", "●●○+10?"])
    table.play_round(game, 3)
    expect(table.row(0)).to_have_accessible_name(re.compile(r"bonus \+10, total 37, place 1"))
    table.expect_figures("+19", "−11", "+19")


def test_playing_for_zero_is_open_in_the_first_half_and_then_shown(table_for):
    rules = Rules(play_for_zero=True, forehead=True, length="short")
    table = table_for(Game(NAMES[:3], rules=rules))
    expect(table["special"]).to_have_text("on the forehead")
    table.menu("Play for zero")
    table.tap(table["zero"].get_by_text("Ștefan"))
    table.press(0, 0, 0)
    table.tap_row(0)
    expect(table.row(1)).to_contain_text("→0")
    table.menu("Play for zero")
    table.tap(table["zero"].get_by_text("Ștefan"))
    expect(table["toast"]).to_have_text("Ștefan no longer plays for zero.")
    late = table_for(replace(random_game(1, 3, 7, rules=Rules(length="short")), rules=rules))
    late.tap(late["open-menu"])
    expect(late["item=zero"]).to_be_hidden()


def test_a_keyboard_can_score(table_for):
    table = table_for(EIGHTS, (1280, 720), is_mobile=False)
    table.ready()
    table.page.keyboard.type("312")
    table.page.keyboard.press("Backspace")
    table.expect_figures(3, 1, "?", "")


def test_a_trick_moves_three_rounds_back_and_the_open_round_stays(table_for, server):
    def game_with(first):
        game = Game(NAMES[:3], "8-first", rules=Rules(streak_length=3)).play([3, 3, 1], first)
        return game.play([3, 3, 1], [3, 4, 1]).play([3, 3, 1], [3, 4, 1]).bid(2)

    table = table_for(game_with([2, 4, 2]))
    table.open_cell(1, 0)
    expect(table["editor"]).to_contain_text("Ana bid 3 and took 2: −1; total −1")
    table.draft(1, 0, 3)
    expect(table["state"]).to_contain_text("add up to 9, not 8")
    table.draft(1, 1, 3)
    table.choose("Save")
    expect(table["toast"]).to_have_text("Round 1 was corrected. Ana 15 → 34, Ștefan −13 → 6")
    table.expect_figures(2, "?", "")
    table.expect_stored(server, game_with([3, 3, 2]))
    table.undo()
    expect(table["toast"]).to_contain_text("Undone: the change to round 1. Ana 34 → 15")
    table.choose("Redo")
    table.expect_totals(score(game_with([3, 3, 2])).totals)


def test_two_bids_are_mended_in_one_trip_and_a_double_tap_on_save_undoes_nothing(table_for, server):
    table = table_for(EIGHTS.play([2, 2, 2, 1], [2, 2, 2, 2]))
    table.open_cell(1, 0, "bids")
    table.tap(table["editor"].locator("[data-key='3']"))
    table.draft(0, 1, 3)
    table["save"].evaluate(DOUBLE_TAP, "[data-undo]")
    table.expect_stored(server, EIGHTS.play([3, 3, 2, 1], [2, 2, 2, 2]))


def test_bids_that_add_up_stand_only_when_the_keeper_says_so(table_for, server):
    table = table_for(EIGHTS.play([2, 2, 2, 1], [2, 2, 2, 2]))
    table.open_cell(1, 3)
    table.draft(0, 3, 2)
    assert server.game(table.game_key).rounds[0].bids[3] == 1
    table.choose("Let it stand")
    table.expect_totals([7, 7, 7, 7])
    table.tap(table["open-sheet"])
    expect(table["paper"]).to_contain_text("* the bids added up, and stand")
    expect(table["notice"]).to_be_hidden()


def test_reseating_and_renaming_keep_each_score_with_its_owner(table_for, server):
    game = random_game(1, 4, 6, variant="1-first")
    table, (ana, stefan, ioana, mihaita) = table_for(game), score(game).totals
    table.menu("Players and rules")
    table.ready()
    table["settings"].get_by_label("Move Ioana up").tap()
    table["settings"].get_by_label("Player 1").fill("Anca")
    table["settings"].get_by_label("Who bids first").select_option("Mihăiță")
    table.choose("Save")
    table.expect_totals([ana, ioana, stefan, mihaita])
    expect(table.shown(".name")).to_have_text(["Anca", "Ioana", "Ștefan", "Mihăiță"])
    expect(table["prompt"]).to_have_text("Mihăiță bids")


def test_a_house_rule_can_change_unless_the_rounds_played_do_not_fit(table_for, server):
    table = table_for(EIGHTS.play([3, 3, 3, 0], [3, 3, 1, 1]).play([0, 0, 0, 0], [8, 0, 0, 0]))
    table.menu("Players and rules")
    table.ready()
    table["settings"].get_by_text("House rules").tap()
    table["settings"].get_by_label("1 card first").check()
    table.choose("Save")
    expect(table["settings"].get_by_role("alert")).to_contain_text("do not fit")
    table["settings"].get_by_label("8 cards first").check()
    table["settings"].locator("[name=length]").select_option("short")
    table["settings"].locator("[name=points]").select_option("triangular")
    table["settings"].get_by_label("Title").fill("\u202aJoi\u202c")
    table.choose("Save")
    table.expect_totals([11 - 36, 16, 2, 4])
    expect(table["toast"]).to_contain_text("Ana 0 → −25")
    expect(table["count"]).to_have_text("Round 3 of 16")
    wait_for(lambda: server.game(table.game_key).title == "Joi")


def test_redo_end_early_and_resume(table_for):
    table = table_for(EIGHTS.play([8, 1, 0, 0], [8, 0, 0, 0]).bid(1))
    table.menu("Redo this round")
    expect(table["prompt"]).to_have_text("Ștefan bids")
    table.menu("End the game early")
    table.choose("End it")
    expect(table["prompt"]).to_have_text("Ana wins")
    table.menu("Resume the game")
    table.press(3)
    table.expect_figures("", 3, "?", "")
