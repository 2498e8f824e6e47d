"""Romanian Whist, scored. The names exported here are the whole public Python interface."""

from scorekeeper.rules.errors import RuleError
from scorekeeper.rules.game import Game, Round
from scorekeeper.rules.house import Rules
from scorekeeper.rules.schedule import schedule
from scorekeeper.rules.scoring import Result, round_points, score

__all__ = ["Game", "Result", "Round", "RuleError", "Rules", "round_points", "schedule", "score"]
