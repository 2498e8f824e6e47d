"""Check a written sheet."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from scorekeeper.audit.alignment import Alignment, align
from scorekeeper.audit.as_game import as_game
from scorekeeper.audit.lines import Line
from scorekeeper.audit.other_rules import fitting_rules
from scorekeeper.audit.report import CheckedRound, Fault, Report, Unchecked
from scorekeeper.audit.search.column import Move, OutOfWork, Work
from scorekeeper.audit.search.explanations import Explanations
from scorekeeper.audit.search.graph import WORK_BOUND, Search
from scorekeeper.audit.search.rough import rough_graph
from scorekeeper.audit.search.slips import name_slip
from scorekeeper.audit.written import WrittenSheet
from scorekeeper.rules.legality import check_announcements
from scorekeeper.rules.round import present
from scorekeeper.rules.scoring import made_zero, rank

# The share of the odds above which an explanation leads, and the doubt takes one line.
_FAR_LIKELIER = 0.8


def audit(sheet: WrittenSheet) -> Report:
    """Explain a sheet with the fewest slips and, among those, the likeliest."""
    seats, rules, found = len(sheet.players), sheet.rules, align(sheet)
    check_announcements(
        [row.zero for row in sheet.rounds],
        sheet.players,
        rules,
        sheet.on_paper + len(found.plan),
        sheet.on_paper + 1,
    )
    try:
        graph, complete = Search(found.lines, seats, rules, Work(WORK_BOUND)).fewest(), True
    except OutOfWork:
        graph, complete = rough_graph(found.lines, seats, rules), False
    explanations = Explanations(graph, found.lines, rules)
    settled = complete and explanations.agree
    rounds, totals = _corrected(sheet, found.lines, explanations.best)
    given = sheet.given(len(sheet.rounds))
    slips = _slips(sheet, found.lines, explanations, rounds, settled=settled, complete=complete)
    faults = sorted([*found.faults, *slips], key=lambda fault: (fault.round, fault.player or 0))

    level = not rounds or None not in rounds[-1].totals
    played_out = found.reaches_end and len(rounds) == len(found.lines) and level
    announced = [seat for row in sheet.rounds for seat in row.zero] if played_out else []

    gone = found.lines[len(rounds) - 1].out if rounds and (played_out or sheet.ended) else ()

    def places(totals: Sequence[int]) -> tuple[int, ...]:
        return rank(totals, made_zero(totals, announced), gone)

    def leaders(totals: Sequence[int]) -> tuple[int, ...]:
        return tuple(seat for seat, place in enumerate(places(totals)) if place == 1)

    written = leaders(_last_written(sheet, totals))
    endings = explanations.endings(seats) if complete and level and not sheet.single else None
    verdicts = {leaders(_plus(ending, given)) != written for ending in endings or ()}
    report = Report(
        sheet=sheet,
        variant=found.variant,
        rounds=tuple(rounds),
        totals=totals,
        places=places(totals),
        finished=played_out or sheet.ended,
        written_leaders=written,
        winner_changes=verdicts.pop() if len(verdicts) == 1 else None,
        faults=tuple(faults),
        question=None if settled else explanations.question(),
        fits_rules=fitting_rules(sheet, found, len(faults)) if faults else None,
        unchecked=tuple(_unchecked(sheet, found, rounds, complete=complete)),
        search_complete=complete,
        game=as_game(sheet, found, explanations.best) if settled else None,
    )
    return _renumbered(report, sheet.on_paper) if sheet.on_paper else report


def _plus(totals: Sequence[int], more: Sequence[int]) -> tuple[int, ...]:
    return tuple(map(sum, zip(totals, more, strict=True)))


def _renumbered(report: Report, by: int) -> Report:
    """Count the rows on from the rounds of an opening."""
    question = report.question
    return replace(
        report,
        rounds=tuple(replace(each, row=each.row and each.row + by) for each in report.rounds),
        faults=tuple(replace(each, round=each.round + by) for each in report.faults),
        question=question and replace(question, round=question.round + by),
        unchecked=tuple(replace(u, round=u.round and u.round + by) for u in report.unchecked),
    )


def _corrected(
    sheet: WrittenSheet, lines: Sequence[Line], best: Sequence[tuple[Move, ...]]
) -> tuple[list[CheckedRound], tuple[int, ...]]:
    rounds, earned, row = [], (0,) * len(sheet.players), 0
    for line, moves in zip(lines, best, strict=True):
        if not any(move.outcome for move in moves):
            break
        earned, row = _plus(earned, [move.gain for move in moves]), line.number or row
        totals = _plus(earned, sheet.given(row))
        cells = [
            (move.outcome.points, move.award, total) if move.outcome else (None, None, None)
            for move, total in zip(moves, totals, strict=True)
        ]
        rounds.append(CheckedRound(line.number, line.cards, *zip(*cells, strict=True)))
    return rounds, _plus(earned, sheet.given(len(sheet.rounds)))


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


def _last_written(sheet: WrittenSheet, corrected: Sequence[int]) -> list[int]:
    """Return the totals on the last row that has any, or else the corrected ones."""
    scored = [
        row
        for row in sheet.rounds
        if None not in present(row.tricks, row.out) or set(row.totals) != {None}
    ]
    last = scored[-1].totals if scored else corrected
    # Points by hand in the round being played are on no row's totals yet.
    pairs = zip(sheet.given(len(sheet.rounds)), sheet.given(len(scored)), strict=True)
    later = [all_of - so_far for all_of, so_far in pairs] if scored else [0] * len(corrected)
    return [
        right if total is None else total + more
        for total, more, right in zip(last, later, corrected, strict=True)
    ]


def _unchecked(
    sheet: WrittenSheet, found: Alignment, rounds: Sequence[CheckedRound], *, complete: bool
) -> Iterator[Unchecked]:
    if not complete:
        yield Unchecked("search_bound")
    if sheet.single:
        yield Unchecked("other_players")
    for line, checked in zip(found.lines, rounds, strict=False):
        for seat, total in enumerate(checked.totals):
            blank = line.bids[seat] is None or not line.says_something(seat)
            if line.number and total is not None and blank and seat not in line.out:
                yield Unchecked("empty_cell", line.number, seat)
    for seat in range(len(sheet.players)):
        if stop := next((r for r in rounds if r.totals[seat] is None and r.row), None):
            yield Unchecked("column_stops", stop.row, seat)
    last = sheet.rounds[-1].totals if sheet.rounds else ()
    pairs = enumerate(zip(sheet.total_row, last, strict=False))
    differing = [seat for seat, (below, total) in pairs if below not in (None, total)]
    # Where most differ, the row is something else, such as a sum of each column.
    if 2 * len(differing) <= len(last):
        yield from (Unchecked("total_row", player=seat) for seat in differing)
    if not sheet.ended and (len(rounds) < len(found.lines) or not found.reaches_end):
        yield Unchecked("unfinished", (rounds[-1].row or 0) + 1 if rounds else 1)
