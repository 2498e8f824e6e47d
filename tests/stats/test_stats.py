"""The expected figures are worked out from the rules, round by round, in the comments."""

from scorekeeper import Game, Rules
from scorekeeper.stats.all_time import People, all_time, known_names

RULES = Rules(streak_length=2)
# Ana: +8, +7 and 10, +6 = 31. Ștefan: −1, −2 and −10, +8 = −5. Ioana: +6, +7 and 10, −1 = 22.
FIRST = (
    Game(["Ana", "Ștefan", "Ioana"], "8-first", rules=RULES)
    .play([3, 5, 1], [3, 4, 1])
    .play([2, 2, 2], [2, 4, 2])
    .play([1, 3, 3], [1, 3, 4])
    .end()
)
# stefan: +6. ANA: +5. Oana: −1.
SECOND = Game(["stefan", "ANA", "Oana"]).play([1, 0, 1], [1, 0, 0]).end()
UNFINISHED = Game(["Ana", "Dan", "Ioana"]).play([1, 1, 1], [1, 0, 0])


def table(games, merged):
    careers = all_time(games, merged)
    return [(c.name, c.games, c.wins, c.average_place, c.hit_rate, c.best) for c in careers]


def test_spellings_are_one_person_and_only_finished_games_count():
    assert table([FIRST, SECOND, UNFINISHED], {}) == [
        ("Ana", 2, 1, 1.5, 1.0, 31),
        ("Ștefan", 2, 1, 2.0, 0.5, 6),
        ("Ioana", 1, 0, 2.0, 2 / 3, 22),
        ("Oana", 1, 0, 3.0, 0.0, -1),
    ]


def test_merged_names_share_a_row():
    assert table([FIRST, SECOND], {"oana": "Ioana"})[2:] == [("Ioana", 2, 0, 2.5, 0.5, 22)]
    assert known_names([SECOND, FIRST], {"Oana": "Ioana"}) == ["stefan", "ANA", "Ioana"]


def test_merges_in_a_ring_still_give_one_person():
    people = People({"A": "B", "B": "C", "C": "A"})
    assert {people.name_of(name) for name in "ABC"} == {"A"}


def test_one_game_in_capitals_renames_nobody():
    assert table([SECOND, FIRST], {})[0][0] == "Ana"


def test_two_who_sat_together_never_count_as_one():
    assert [row[:2] for row in table([FIRST], {"Ioana": "Ana"})] == [
        ("Ana", 1),
        ("Ioana", 1),
        ("Ștefan", 1),
    ]
