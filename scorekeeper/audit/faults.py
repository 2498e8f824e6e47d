"""A sheet's faults, from its rows and its likeliest explanation."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scorekeeper.audit.alignment import Alignment
from scorekeeper.audit.lines import Line
from scorekeeper.audit.other_slips import MOST_SLIPS, Explained, Repair, with_other_bids
from scorekeeper.audit.report import CheckedRound, Fault
from scorekeeper.audit.search.explanations import Explanations
from scorekeeper.audit.search.slips import name_slip
from scorekeeper.audit.written import WrittenSheet

# The share of the odds above which an explanation leads, and the doubt takes one line.
_FAR_LIKELIER = 0.8


def faults_of(
    sheet: WrittenSheet, found: Alignment, reading: Explained, rounds: Sequence[CheckedRound]
) -> tuple[list[Fault], list[Explanations]]:
    """Return every fault, and the other readings that would explain the sheet as well."""
    best, complete, rivals = (
        reading.best,
        reading.complete,
        [reading.rival] if reading.rival else [],
    )
    settled = complete and best.agree
    # The totals after a row that was never added may be a guess.
    faults = [replace(f, certain=settled) if f.kind == "row_not_added" else f for f in found.faults]
    for slip in _slips(sheet, found.lines, best, rounds, settled=settled, complete=complete):
        swap = reading.rival_swap
        if swap and swap.lines[swap.row].number == slip.round:
            other = next(seat for seat in swap.seats if seat != slip.player)
            slip = replace(slip, certain=False, unless_swapped=other)
        faults.append(slip)
    if reading.swap:
        faults += _swap_faults(sheet, reading.swap, rounds, settled=settled and not rivals)
    elif complete and 0 < len(faults) <= MOST_SLIPS:
        faults, under_other_bids = with_other_bids(faults, found.lines, best, sheet.rules)
        rivals += under_other_bids
    return faults, rivals


def _swap_faults(
    sheet: WrittenSheet, swap: Repair, rounds: Sequence[CheckedRound], *, settled: bool
) -> Iterator[Fault]:
    number, checked = swap.lines[swap.row].number or 0, rounds[swap.row]
    for seat, other in (swap.seats, swap.seats[::-1]):
        facts = {"gain": (checked.points[seat] or 0) + (checked.awards[seat] or 0), "other": other}
        written = sheet.rounds[number - 1].totals[seat]
        yield Fault(
            "points_swapped",
            number,
            seat,
            (seat,),
            written,
            checked.totals[seat],
            settled,
            facts=facts,
        )


def _slips(
    sheet: WrittenSheet,
    lines: Sequence[Line],
    explanations: Explanations,
    rounds: Sequence[CheckedRound],
    *,
    settled: bool,
    complete: bool,
) -> Iterator[Fault]:
    for (row, seat), suspects in explanations.suspects().items():
        line, move = lines[row], explanations.best[row][seat]
        assert line.number is not None
        kind, _ = name_slip(move, sheet.rules)
        if kind == "tricks_do_not_add_up" and not line.must_add_up:
            kind = "adding_mistake"
        yield Fault(
            kind=kind,
            round=line.number,
            player=seat,
            suspects=tuple(sorted(suspects)),
            written=sheet.rounds[line.number - 1].totals[seat],
            correct=rounds[row].totals[seat],
            certain=settled,
            likely=complete and explanations.chance(row, seat) >= _FAR_LIKELIER,
            facts={"gain": move.gain},
        )
