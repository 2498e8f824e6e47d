"""Games for tests and benchmarks: recorded ones, and seeded random ones."""

import json
import random
from dataclasses import replace
from pathlib import Path

from scorekeeper import Game, Round, Rules
from scorekeeper.rules.house import CHOICES

ROOT = Path(__file__).parents[2]
DATA = ROOT / "tests" / "data"
RECORDED = sorted([*DATA.glob("games/*.json"), *DATA.glob("house-rules/*.json")])
NAMES = ["Ana", "Ștefan", "Ioana", "Mihăiță", "Bogdan", "Irina"]
LONG_NAMES = [
    "Alexandru Popescu-Tăriei",
    "Alexandru Popovici",
    "Alexandru Popescu-Tănase",
    "Maria-Magdalena Ionescu",
    "Maria-Magdalena Iliescu",
    "W" * 24,
]


def load(path):
    return json.loads(Path(path).read_text(encoding="utf-8"))


def written_totals(path):
    return [entry["totals"] for entry in load(path)["rounds"]]


def random_rules(rng):
    return Rules(**{key: rng.choice(choices) for key, choices in CHOICES.items()})


def random_round(rng, game, skill=0.6):
    """Deal the tricks at random; a player foresees theirs with the chance `skill`."""
    seats, cards = len(game.players), game.schedule[game.played]
    tricks = [0] * seats
    for _ in range(cards):
        tricks[rng.randrange(seats)] += 1
    while True:
        errors = [0 if rng.random() < skill else rng.choice([-2, -1, -1, 1, 1, 2]) for _ in tricks]
        bids = [min(cards, max(0, t + e)) for t, e in zip(tricks, errors, strict=True)]
        if sum(bids) != cards or not game.rules.last_bid_rule:
            return Round(cards, bids, tricks)


def random_game(seed, players=None, rounds=None, any_rules=False, names=NAMES, **settings):
    rng = random.Random(seed)
    players = players or rng.randint(3, 6)
    settings.setdefault("variant", rng.choice(["1-first", "8-first"]))
    if any_rules:
        settings.update(rules=random_rules(rng), first_bidder=rng.randrange(players))
    game = Game(names[:players], **settings)
    if game.rules.play_for_zero:
        game = game.announce_zero(rng.randrange(players))
    for _ in game.schedule[:rounds]:
        entry = random_round(rng, game)
        game = game.play(entry.bids, entry.tricks)
    return game


def first_rounds(game, count):
    return replace(game, rounds=game.rounds[:count])


def zero_game():
    """A short game that Ana, who announced zero, ends on exactly 0.

    She hits a bid of 1 and a bid of 2 (+13), and misses the other thirteen rounds by one.
    """
    rules = Rules(length="short", play_for_zero=True, streak_penalty=0, streak_bonus=0)
    game = Game(NAMES[:3], rules=rules).announce_zero(0)
    for number, cards in enumerate(game.schedule, 1):
        took = {3: 1, 4: 2}.get(number, 0)
        bid = took or 1
        game = game.play([bid, cards - took, 1], [took, cards - took, 0])
    return game
