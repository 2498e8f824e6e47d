"""How each player did in one game."""

from dataclasses import dataclass

from scorekeeper.rules.game import Game
from scorekeeper.rules.scoring import Result


@dataclass(slots=True)
class Form:
    """One player's figures. `over` and `under` count bids above and below the tricks taken."""

    rounds: int = 0
    hits: int = 0
    longest_streak: int = 0
    bonuses: int = 0
    penalties: int = 0
    over: int = 0
    under: int = 0

    @property
    def hit_rate(self) -> float:
        return self.hits / self.rounds if self.rounds else 0.0


def form(game: Game, result: Result, seat: int) -> Form:
    """Return a player's figures.

    The longest streak treats one-card rounds as the house rules do, and runs on past an award.
    """
    figures, streak, ones = Form(), 0, game.rules.one_card_rounds
    for entry, scored in zip(game.rounds, result.rounds, strict=False):
        beyond = (entry.bids[seat] or 0) - (entry.tricks[seat] or 0)
        figures.rounds += 1
        figures.hits += beyond == 0
        figures.bonuses += scored.awards[seat] > 0
        figures.penalties += scored.awards[seat] < 0
        if not entry.inferred:
            figures.over += beyond > 0
            figures.under += beyond < 0
        if entry.cards > 1 or ones == "count":
            streak = streak + 1 if beyond == 0 else 0
        elif ones == "break":
            streak = 0
        figures.longest_streak = max(figures.longest_streak, streak)
    return figures
