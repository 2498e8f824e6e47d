"""The all-time table of a notebook, and who is who in it."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from scorekeeper.rules.game import Game
from scorekeeper.rules.names import fold
from scorekeeper.rules.scoring import score


@dataclass(slots=True)
class Career:
    """One person's finished games."""

    name: str
    best: int
    games: int = 0
    wins: int = 0
    places: int = 0
    rounds: int = 0
    hits: int = 0

    @property
    def average_place(self) -> float:
        return self.places / self.games

    @property
    def hit_rate(self) -> float:
        return self.hits / self.rounds if self.rounds else 0.0


class People:
    """Tells who a name stands for. `merged` maps a name to the one that it was merged into."""

    def __init__(self, merged: Mapping[str, str]) -> None:
        self._into = {fold(alias): name for alias, name in merged.items()}

    def name_of(self, name: str) -> str:
        """Follow a name's merges to their end. Merges that form a ring end at its least name."""
        chain = [name]
        while (into := self._into.get(fold(chain[-1]))) is not None:
            if into in chain[1:]:
                return min(chain[chain.index(into, 1) :])
            chain.append(into)
        return chain[-1]

    def at_table(self, names: Sequence[str]) -> Sequence[str]:
        """Return who sat at a table. Two who sat together are two people, whatever is merged."""
        people = [self.name_of(name) for name in names]
        counts = Counter(map(fold, people))
        return [p if counts[fold(p)] == 1 else name for name, p in zip(names, people, strict=True)]


def sat_together(games: Iterable[Game], merged: Mapping[str, str], one: str, other: str) -> bool:
    people = People(merged)
    pair = {fold(people.name_of(name)) for name in (one, other)}
    tables = ({fold(people.name_of(name)) for name in game.players} for game in games)
    return len(pair) == 2 and any(pair <= table for table in tables)


def known_names(games: Iterable[Game], merged: Mapping[str, str]) -> list[str]:
    """Return each person once, as first spelled in `games`."""
    people, found = People(merged), dict[str, str]()
    for game in games:
        for name in map(people.name_of, game.players):
            found.setdefault(fold(name), name)
    return list(found.values())


def all_time(games: Iterable[Game], merged: Mapping[str, str]) -> list[Career]:
    """Return everyone's figures, most wins first. A person has their commonest spelling."""
    people, careers = People(merged), dict[str, Career]()
    spellings: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for game in games:
        if not game.finished or not game.played:
            continue
        result = score(game)
        for seat, name in enumerate(people.at_table(game.players)):
            own = [entry for entry in game.scored_rounds if seat not in entry.out]
            if not own and not game.on_paper:
                continue
            career = careers.setdefault(fold(name), Career(name, best=result.totals[seat]))
            spellings[fold(name)][name] += 1
            career.games += 1
            career.wins += result.places[seat] == 1
            career.places += result.places[seat]
            career.rounds += len(own)
            career.hits += sum(entry.bids[seat] == entry.tricks[seat] for entry in own)
            career.best = max(career.best, result.totals[seat])
    for person, counts in spellings.items():
        careers[person].name = max(
            counts, key=lambda n: (counts[n], n != n.upper(), n != n.lower())
        )
    return sorted(careers.values(), key=lambda c: (-c.wins, c.average_place, fold(c.name)))
