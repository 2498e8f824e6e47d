"""What stands in for the search beyond its bound: each column read on its own, in linear time."""

from collections.abc import Sequence

from scorekeeper.audit.lines import Line
from scorekeeper.audit.search.column import Column, Move, State
from scorekeeper.audit.search.graph import Edge, Graph
from scorekeeper.audit.search.slips import weight
from scorekeeper.rules.house import Rules

_BEAM = 3
_SLIP_WEIGHT = 100


def rough_graph(lines: Sequence[Line], seats: int, rules: Rules) -> Graph:
    """Return one fair explanation."""
    columns = [_rough_column(lines, seat, rules) for seat in range(seats)]
    return [[Edge((), (), moves)] for moves in zip(*columns, strict=True)]


def _rough_column(lines: Sequence[Line], seat: int, rules: Rules) -> tuple[Move, ...]:
    column = Column(lines, seat, rules)
    beam: dict[State, tuple[float, tuple[Move, ...]]] = {column.start: (0.0, ())}
    for row in range(len(lines)):
        options, trusted = [], _follows_a_gap(lines[: row + 1], seat, rules)
        for state, (cost, path) in beam.items():
            for move in column.moves(row, state, slips=True):
                if trusted and move.slips and move.outcome:
                    if move.ignored:
                        continue
                    outcome = move.outcome._replace(points=move.step - move.award)
                    move = Move(move.state, outcome, move.award)
                options.append((cost + _SLIP_WEIGHT * move.slips + weight(move, rules), path, move))
        beam = {}
        for cost, path, move in sorted(options, key=lambda option: option[0]):
            if len(beam) < _BEAM and move.state not in beam:
                beam[move.state] = (cost, (*path, move))
    return next(iter(beam.values()))[1]


def _follows_a_gap(lines: Sequence[Line], seat: int, rules: Rules) -> bool:
    """Tell whether the last total comes after empty cells, and within what they can have given.

    A beam this narrow cannot bridge such cells, so it takes that total on trust.
    """
    *above, last = (line.totals[seat] for line in lines)
    start = max((row + 1 for row, total in enumerate(above) if total is not None), default=0)
    gap = [line for line in lines[start:] if not line.unadded]
    if last is None or all(line.says_something(seat) for line in gap):
        return False
    step = last - ((above[start - 1] or 0) if start else 0)
    points = [[outcome.points for outcome in line.outcomes(seat, rules)] for line in gap]
    awards = -(-len(gap) // rules.streak_length)
    least = sum(map(min, points)) - awards * rules.streak_penalty
    return least <= step <= sum(map(max, points)) + awards * rules.streak_bonus
