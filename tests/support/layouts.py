"""Seeded games, laid out as people and other apps lay them out."""

import csv
import io
import random

from scorekeeper import score
from tests.support.games import random_game

PEOPLE = [
    "Ana",
    "Ștefan",
    "Ioana Pop",
    "Dan Pop",
    "Mihăiță",
    "Gelu",
    "Luminița",
    "Bob",
    "Eva-Maria",
]
WORDS = {
    "bid": ["Bid", "Prediction", "Pariu", "B", "Zis", "Mâini"],
    "tricks": ["Tricks", "Win", "Făcut", "T", "Actual"],
    "points": ["Points", "Pts", "Runda +/-", "Delta"],
    "total": ["Total", "Score", "Puncte", "S", "Running"],
}
PARTS = [
    ["bid", "total"],
    ["total", "bid"],
    ["bid", "tricks"],
    ["bid", "points"],
    ["bid", "tricks", "total"],
    ["total", "bid", "tricks"],
    ["bid", "tricks", "points"],
    ["bid", "tricks", "points", "total"],
]
SHAPES = ["two headings", "one heading", "names alone", "blocks", "long", "stacked", "one cell"]


def as_csv(rows):
    file = io.StringIO()
    csv.writer(file).writerows(rows)
    return file.getvalue().encode()


def laid_out(seed):
    """Return a game, its file, and the layout's name."""
    rng = random.Random(f"layout {seed}")
    names, parts, shape = rng.sample(PEOPLE, 6), rng.choice(PARTS), rng.choice(SHAPES)
    game = random_game(seed, rounds=rng.choice([None, None, rng.randint(8, 20)]), names=names)
    names, words = game.players, [rng.choice(WORDS[part]) for part in parts]
    rounds = []
    for entry, scored in zip(game.rounds, score(game).rounds, strict=True):
        gains = [sum(pair) for pair in zip(scored.points, scored.awards, strict=True)]
        figures = {
            "bid": entry.bids,
            "tricks": entry.tricks,
            "points": gains,
            "total": scored.totals,
        }
        rounds.append((entry.cards, list(zip(*(figures[part] for part in parts), strict=True))))
    gaps = [""] * (len(parts) - 1)
    flat = [[cards, *(n for own in cells for n in own)] for cards, cells in rounds]
    over = ["", *(cell for name in names for cell in (name, *gaps))]
    rows = {
        "two headings": [over, ["Cards", *words * len(names)], *flat],
        "one heading": [["Cards", *(f"{name} {word}" for name in names for word in words)], *flat],
        "names alone": [over, *flat],
        "blocks": [
            ["", *(cell for word in words for cell in (word, *[""] * (len(names) - 1)))],
            ["Cards", *names * len(parts)],
            *(
                [cards, *(n for part in zip(*cells, strict=True) for n in part)]
                for cards, cells in rounds
            ),
        ],
        "long": [
            ["Round", "Cards", "Player", *words],
            *(
                [n, cards, name, *own]
                for n, (cards, cells) in enumerate(rounds, 1)
                for name, own in zip(names, cells, strict=True)
            ),
        ],
        "stacked": [
            ["Cards", "", *names],
            *(
                ["" if place else cards, word, *(own[place] for own in cells)]
                for cards, cells in rounds
                for place, word in enumerate(words)
            ),
        ],
        "one cell": [
            ["Cards", *names],
            *([cards, *("/".join(map(str, own)) for own in cells)] for cards, cells in rounds),
        ],
    }[shape]
    turned = shape != "long" and rng.random() < 0.25
    rows = (
        list(zip(*rows, strict=True)) if turned else [["Whist, Thursday"]] * rng.randrange(2) + rows
    )
    return game, as_csv(rows), f"{shape}: {parts}, {words}{', turned' * turned}"
