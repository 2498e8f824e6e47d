"""Romanian Whist, scored. The names exported here are the whole public Python interface."""

from scorekeeper.rules.errors import RuleError
from scorekeeper.rules.game import Game
from scorekeeper.rules.house import Rules
from scorekeeper.rules.round import Adjustment, Opening, Round
from scorekeeper.rules.schedule import schedule
from scorekeeper.rules.scoring import Result, round_points, score

__all__ = [
    "Adjustment",
    "Game",
    "Opening",
    "Result",
    "Round",
    "RuleError",
    "Rules",
    "round_points",
    "schedule",
    "score",
]
