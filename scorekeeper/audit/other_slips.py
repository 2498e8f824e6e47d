"""Slips that the search does not look for: a miscopied bid, and two neighbours' points swapped.

Each is tried as a repair of the lines. It counts as one slip, so it must clear at least as many.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from scorekeeper.audit.lines import Line
from scorekeeper.audit.report import Fault
from scorekeeper.audit.search.column import OutOfWork, Work
from scorekeeper.audit.search.explanations import Explanations
from scorekeeper.audit.search.graph import WORK_BOUND, Search
from scorekeeper.audit.search.rough import rough_graph
from scorekeeper.audit.search.steps import can_add_up
from scorekeeper.rules.house import Rules
from scorekeeper.rules.round import bids_add_up

MOST_SLIPS = 6
_WORK_BOUND = 30_000
# On the scale of `search.slips`.
_SWAP_WEIGHT = 4.5


@dataclass(frozen=True, slots=True)
class Explained:
    """The likeliest explanations, any swap that they rest on, and others with as few slips."""

    best: Explanations
    complete: bool = True
    swap: "Repair | None" = None
    rival: Explanations | None = None
    rival_swap: "Repair | None" = None


@dataclass(frozen=True, slots=True)
class Repair:
    """`bid` is the first seat's other bid. Without one, the two seats' points were swapped."""

    row: int
    seats: tuple[int, ...]
    lines: list[Line]
    bid: int | None = None


def repairs(
    lines: Sequence[Line], rules: Rules, cells: set[tuple[int, int]], slips: int, *, swaps: bool
) -> Iterator[tuple[Repair, Explanations]]:
    """Yield each repair of (row, seat) cells that leaves at most `slips`, and what it leaves."""
    work, seats = Work(_WORK_BOUND), len(lines[0].bids)
    tried = _swaps(lines, rules, {row for row, _ in cells}) if swaps else _bids(lines, rules, cells)
    try:
        for repair in tried:
            if _is_possible(repair.lines, repair.row, rules):
                graph = Search(repair.lines, seats, rules, work).within(slips)
                if graph is not None:
                    yield repair, Explanations(graph, repair.lines, rules)
    except OutOfWork:
        return


def explained(lines: Sequence[Line], seats: int, rules: Rules) -> Explained:
    try:
        graph = Search(lines, seats, rules, Work(WORK_BOUND)).fewest()
    except OutOfWork:
        return Explained(Explanations(rough_graph(lines, seats, rules), lines, rules), False)
    plain = Explanations(graph, lines, rules)
    if not 0 < plain.slips <= MOST_SLIPS:
        return Explained(plain)
    swaps = list(repairs(lines, rules, set(plain.suspects()), plain.slips - 1, swaps=True))
    if not swaps:
        return Explained(plain)
    swap, rest = min(swaps, key=lambda each: (each[1].slips, each[1].weight))
    if rest.slips + 1 < plain.slips:
        return Explained(rest, swap=swap, rival=next((r for s, r in swaps if s != swap), None))
    if rest.weight + _SWAP_WEIGHT < plain.weight:
        return Explained(rest, swap=swap, rival=plain)
    return Explained(plain, rival=rest, rival_swap=swap)


def _before(lines: Sequence[Line], row: int) -> tuple[int | None, ...]:
    return lines[row - 1].totals if row else (0,) * len(lines[0].bids)


def _is_possible(lines: Sequence[Line], row: int, rules: Rules) -> bool:
    line = lines[row]
    tricks = line.tricks_from_steps(_before(lines, row), rules)
    return can_add_up(tricks, line.cards) if line.must_add_up else all(tricks)


def _bids(lines: Sequence[Line], rules: Rules, cells: set[tuple[int, int]]) -> Iterator[Repair]:
    for row, seat in sorted(cells):
        line = lines[row]
        if (written := line.bids[seat]) is None:
            continue
        for bid in sorted(range(line.cards + 1), key=lambda other: abs(other - written)):
            bids = (*line.bids[:seat], bid, *line.bids[seat + 1 :])
            is_forbidden = (
                line.must_add_up and rules.last_bid_rule and bids_add_up(bids, line.cards, line.out)
            )
            if bid != written and not is_forbidden:
                yield Repair(
                    row, (seat,), [*lines[:row], replace(line, bids=bids), *lines[row + 1 :]], bid
                )


def _swaps(lines: Sequence[Line], rules: Rules, rows: set[int]) -> Iterator[Repair]:
    """An award may have gone with the points, or stayed with its owner."""
    awards = sorted(
        {0, *(sign * n for sign in (1, -1) for n in (rules.streak_bonus, rules.streak_penalty))},
        key=abs,
    )
    for row in sorted(rows):
        pairs = zip(_before(lines, row), lines[row].totals, strict=True)
        steps = [None if was is None or now is None else now - was for was, now in pairs]
        for left in range(len(steps) - 1):
            own, other = steps[left : left + 2]
            if own is None or other is None:
                continue
            for moved in filter(None, (other - own + award for award in awards)):
                shifts = {left: moved, left + 1: -moved}
                below = [
                    replace(
                        line,
                        totals=tuple(
                            t if t is None else t + shifts.get(s, 0)
                            for s, t in enumerate(line.totals)
                        ),
                    )
                    for line in lines[row:]
                ]
                yield Repair(row, (left, left + 1), [*lines[:row], *below])


def with_other_bids(
    faults: list[Fault], lines: Sequence[Line], found: Explanations, rules: Rules
) -> tuple[list[Fault], list[Explanations]]:
    """Mark the faults that another bid would clear, and return the readings under those bids."""
    rows = {line.number: row for row, line in enumerate(lines)}
    marked, rivals = [], []
    for fault in faults:
        is_slip = fault.correct is not None and fault.player is not None
        if is_slip or fault.kind in ("bids_add_up", "bid_out_of_range"):
            seats = (
                fault.suspects if fault.kind == "bid_out_of_range" else range(len(lines[0].bids))
            )
            cells = {(rows[fault.round], seat) for seat in seats}
            fitting = list(repairs(lines, rules, cells, found.slips - is_slip, swaps=False))
            rivals += [rest for _, rest in fitting]
            own = [repair for repair, _ in fitting if repair.seats == (fault.player,)]
            if first := next(iter(own or [repair for repair, _ in fitting if is_slip]), None):
                fault = replace(fault, unless_bid=first.bid, unless_player=first.seats[0])
        marked.append(fault)
    return marked, rivals
