"""What a change did beyond adding entries: the things that watchers must get to see."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from typing import Any

from scorekeeper.rules.errors import RuleError
from scorekeeper.rules.game import Game
from scorekeeper.rules.house import changed_rules
from scorekeeper.rules.round import Round, present
from scorekeeper.rules.schedule import MOST_ROUNDS
from scorekeeper.rules.scoring import score

Correction = dict[str, Any]


def corrections(old: Game, new: Game) -> list[Correction]:
    """Return each difference that can alter a score, or whose score it is."""
    if len(old.players) != len(new.players):
        seated = {"kind": "players", "before": list(old.players), "after": list(new.players)}
        widened = _with_newcomers(old, new)
        return [seated, *(corrections(widened, new) if widened else ())]
    seats = _old_seats(old, new)
    found = _settings(old, new, seats) + _by_pen(old, new, seats)
    if old.on_paper == new.on_paper:
        found += _rounds(old, new, seats) + _open_round(old, new, seats)
    if any(each["kind"] == "round" for each in found) and _names_swapped(old, new):
        same_seats = sorted(seats)
        others = [c for c in _settings(old, new, same_seats) if c["kind"] != "renamed"]
        moved = [name for name, was in zip(new.players, old.players, strict=True) if name != was]
        found = [*others, {"kind": "names_swapped", "names": moved}]
    if found:
        before, after = score(old).totals, score(new).totals
        found[-1]["totals"] = [
            {"name": name, "before": before[was], "after": after[seat]}
            for seat, (name, was) in enumerate(zip(new.players, seats, strict=True))
            if before[was] != after[seat]
        ]
    return found


def _with_newcomers(old: Game, new: Game) -> Game | None:
    """Return `old` with a column for each newcomer, to compare all else."""
    with suppress(RuleError):
        game = replace(old, ended=False, plan=(*old.schedule, 1)[:MOST_ROUNDS]).redo()
        for seat, name in enumerate(new.players):
            if name not in old.players:
                game = game.arrive(name, seat)
        if len(game.players) == len(new.players):
            return replace(game, plan=old.schedule if old.played else new.schedule)
    return None


def _old_seats(old: Game, new: Game) -> list[int]:
    """Return the earlier seat of each player. A new name takes a seat that was given up."""
    given_up = [seat for seat, name in enumerate(old.players) if name not in new.players]
    return [
        old.players.index(name) if name in old.players else given_up.pop(0) for name in new.players
    ]


def _names_swapped(old: Game, new: Game) -> bool:
    """Tell whether names changed columns while every entry stayed where it was."""
    return old.scored_rounds == new.rounds[: len(old.scored_rounds)]


def _settings(old: Game, new: Game, seats: list[int]) -> list[Correction]:
    found: list[Correction] = [
        {"kind": "renamed", "before": old.players[was], "after": name}
        for name, was in zip(new.players, seats, strict=True)
        if old.players[was] != name
    ]
    if seats != sorted(seats):
        found.append({"kind": "players", "before": list(old.players), "after": list(new.players)})
    elif _first_bidder_moved(old, new):
        number = new.played + 1
        name = new.players[new.order(number)[0]]
        found.append({"kind": "first_bidder", "round": number, "name": name})
    if old.rules != new.rules:
        found.append({"kind": "rules", "after": changed_rules(new.rules, old.rules)})
    if old.ended != new.ended:
        found.append({"kind": "ended" if new.ended else "resumed"})
    had = {seats.index(seat) for entry in old.rounds for seat in entry.zero}
    # An announcement in the round being played is an ordinary entry.
    has = {seat for entry in new.rounds for seat in entry.zero}
    backdated = {seat for entry in new.rounds[: len(old.scored_rounds)] for seat in entry.zero}
    for kind, changed in (("zero_withdrawn", had - has), ("zero_backdated", backdated - had)):
        found += [{"kind": kind, "name": new.players[seat]} for seat in sorted(changed)]
    return found


def _first_bidder_moved(old: Game, new: Game) -> bool:
    """Tell whether someone was put first by hand, and not just by a change of company."""
    number = new.played + 1
    before, after = old.order(number), new.order(number)
    return before != after and (
        set(before) == set(after) or (after[0] in before[1:] and before[0] in after)
    )


def _by_pen(old: Game, new: Game, seats: list[int]) -> list[Correction]:
    """Return changes of the opening, the plan, the company, and the points given by hand."""
    found: list[Correction] = []
    same = sorted(seats)

    def opening(game: Game, order: list[int]) -> object:
        paper = game.opening
        return paper and (paper.rounds, [(paper.totals[s], paper.streaks[s]) for s in order])

    def given(game: Game, order: list[int]) -> Counter[tuple[int, int, int, str]]:
        return Counter(
            (number, order.index(each.player), each.points, each.note)
            for number, entry in enumerate(game.rounds, game.on_paper + 1)
            for each in entry.adjustments
        )

    if opening(old, seats) != opening(new, same):
        found.append({"kind": "opening"})
    if old.schedule != new.schedule and (old.plan or new.plan):
        found.append({"kind": "plan", "after": list(new.schedule[new.played :])})
    number = max(old.played, new.played) + 1
    played = {seats.index(seat) for seat in old.order(number)}
    plays = set(new.order(number))
    for kind, changed in (("sits_out", played - plays), ("joins", plays - played)):
        found += [{"kind": kind, "name": new.players[seat]} for seat in sorted(changed)]
    before, after = given(old, seats), given(new, same)
    for kind, entries in (("adjustment_removed", before - after), ("adjusted", after - before)):
        found += [
            {
                "kind": kind,
                "round": number,
                "name": new.players[seat],
                "points": points,
                "note": note,
            }
            for number, seat, points, note in entries.elements()
        ]
    return found


def _rounds(old: Game, new: Game, seats: list[int]) -> list[Correction]:
    found, scored, in_place = [], new.scored_rounds, seats == sorted(seats)
    for index, before in enumerate(old.scored_rounds):
        after = scored[index] if index < len(scored) else None
        if in_place and after == before:
            continue
        entries = [
            {"name": name, "before": _entry(before, was), "after": after and _entry(after, seat)}
            for seat, (name, was) in enumerate(zip(new.players, seats, strict=True))
        ]
        if entries := [entry for entry in entries if entry["before"] != entry["after"]]:
            kind = "round" if after else "taken_back"
            found.append({"kind": kind, "round": old.on_paper + index + 1, "entries": entries})
    return found


def _open_round(old: Game, new: Game, seats: list[int]) -> list[Correction]:
    """Return a round that was cleared, or a bid that changed once the cards were being played."""
    index = len(old.scored_rounds)
    if index == len(old.rounds) or new.played < old.played:
        return []
    before = [old.rounds[-1].bids[was] for was in seats]
    after = new.rounds[index].bids if index < len(new.rounds) else [None] * len(seats)
    if set(after) == {None} and len(before) - before.count(None) > 1:
        return [{"kind": "redone", "round": old.played + 1}]
    entries = [
        {"name": name, "before": {"bid": was}, "after": {"bid": bid}}
        for name, was, bid in zip(new.players, before, after, strict=True)
        if was != bid
    ]
    if None in present(old.rounds[-1].bids, old.rounds[-1].out) or not entries:
        return []
    return [{"kind": "bid_changed", "round": old.played + 1, "entries": entries}]


def _entry(entry: Round, seat: int) -> dict[str, int | None]:
    return {"bid": entry.bids[seat], "tricks": entry.tricks[seat]}
