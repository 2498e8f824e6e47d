"""Find house rules under which a sheet with faults has none."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Any

from scorekeeper.audit.alignment import Alignment, align
from scorekeeper.audit.lines import Line, opening_streak
from scorekeeper.audit.search.column import OutOfWork, Work
from scorekeeper.audit.search.graph import Search
from scorekeeper.audit.written import WrittenSheet
from scorekeeper.rules.errors import Unreadable
from scorekeeper.rules.house import CHOICES, Rules, changed_rules
from scorekeeper.rules.scoring import next_streak

_WORK_BOUND = 20_000
_MOST_TRIED = 12
_WRONG_LENGTH = ("round_skipped", "round_repeated", "round_extra")
# Any one wrong award fits some amount. An amount that no table uses needs this many faults.
_FAULTS_FOR_ODD_AMOUNT = 3

# For each cell: the cards, whether the step is a hit, and the awards that would explain it.
_Step = tuple[int, bool, set[int]]


def fitting_rules(sheet: WrittenSheet, found: Alignment, faults: int) -> dict[str, Any] | None:
    """Return the smallest change of rules that clears the sheet, if there is one."""
    rules = sheet.rules
    if any(fault.kind in _WRONG_LENGTH for fault in found.faults):
        rules = replace(rules, length="short" if rules.length == "full" else "full")
        with suppress(Unreadable):
            found = align(replace(sheet, rules=rules))
    if any(fault.kind != "bids_add_up" for fault in found.faults):
        return None
    if found.faults:
        rules = replace(rules, last_bid_rule=False)
    candidates = [
        candidate
        for candidate in _candidates(found.lines, len(sheet.players), rules)
        if candidate != sheet.rules
        and (faults >= _FAULTS_FOR_ODD_AMOUNT or not _odd_amounts(candidate, rules))
    ]
    candidates.sort(key=lambda candidate: _distance(candidate, rules))
    work = Work(_WORK_BOUND)
    with suppress(OutOfWork):
        for candidate in candidates[:_MOST_TRIED]:
            if Search(found.lines, len(sheet.players), candidate, work).within(0) is not None:
                return changed_rules(candidate, sheet.rules)
    return None


def _odd_amounts(candidate: Rules, given: Rules) -> int:
    changed = changed_rules(candidate, given)
    return sum(changed.get(key, 0) % 5 > 0 for key in ("streak_bonus", "streak_penalty"))


def _distance(candidate: Rules, given: Rules) -> tuple[int, int, bool, int]:
    return (
        len(changed_rules(candidate, given)),
        _odd_amounts(candidate, given),
        candidate.streak_bonus != candidate.streak_penalty,
        abs(candidate.streak_length - given.streak_length),
    )


def _candidates(lines: Sequence[Line], seats: int, given: Rules) -> Iterator[Rules]:
    """Yield the rules whose streaks fall where the sheet has awards, with those amounts."""
    for points in CHOICES["points"]:
        scoring = replace(given, points=points)
        columns = [list(_steps(lines, seat, scoring)) for seat in range(seats)]
        for length, ones in product(CHOICES["streak_length"], CHOICES["one_card_rounds"]):
            rules = replace(scoring, streak_length=length, one_card_rounds=ones)
            if amounts := _amounts(
                lines, columns, replace(rules, streak_bonus=1, streak_penalty=1)
            ):
                bonuses, penalties = amounts
                for bonus in bonuses or {given.streak_bonus}:
                    for penalty in penalties or {given.streak_penalty}:
                        yield replace(rules, streak_bonus=bonus, streak_penalty=penalty)


def _steps(lines: Sequence[Line], seat: int, rules: Rules) -> Iterator[_Step]:
    before = 0
    for line in lines:
        if (total := line.totals[seat]) is None:
            return
        step, before = total - before, total
        if seat in line.out:
            continue
        alike = [o for o in line.outcomes(seat, rules) if (o.points >= 0) == (step >= 0)]
        amounts = {(step - o.points) * (1 if step >= 0 else -1) for o in alike}
        yield line.cards, step >= 0, amounts.intersection(CHOICES["streak_bonus"])


def _amounts(
    lines: Sequence[Line], columns: list[list[_Step]], rules: Rules
) -> tuple[set[int], set[int]] | None:
    """Return the bonuses and the penalties that fit. A set is empty if none falls due."""
    fitting: dict[bool, set[int]] = {}
    for seat, column in enumerate(columns):
        streak = opening_streak(lines, seat)
        for cards, hit, amounts in column:
            streak, due = next_streak(streak, hit, cards, rules)
            if due:
                fitting[hit] = fitting.get(hit, amounts) & amounts
            if not (fitting[hit] if due else 0 in amounts):
                return None
    return fitting.get(True, set()), fitting.get(False, set())
