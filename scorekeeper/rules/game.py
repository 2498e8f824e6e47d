"""A game: one immutable value that is always legal."""

import datetime
from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass, replace
from typing import Any, Self

from scorekeeper.rules import errors
from scorekeeper.rules.house import DEFAULT_RULES, Rules, check_choice
from scorekeeper.rules.names import TITLE_LENGTH, clean_names, clean_text
from scorekeeper.rules.schedule import check_table_size, first_half, schedule

Entries = Sequence[int | None]


@dataclass(frozen=True, slots=True)
class Round:
    """What each seat bid and took. None is "not yet"."""

    cards: int
    bids: Entries
    tricks: Entries = ()
    _: KW_ONLY
    zero: Sequence[int] = ()
    waived: bool = False
    inferred: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "bids", tuple(self.bids))
        object.__setattr__(self, "tricks", tuple(self.tricks) or (None,) * len(self.bids))
        object.__setattr__(self, "zero", tuple(self.zero))

    @property
    def scored(self) -> bool:
        """Whether everyone's tricks are in."""
        return None not in self.tricks


@dataclass(frozen=True, slots=True)
class Game:
    """Who plays, under which rules, and what they bid and took.

    Seats count clockwise from 0 and rounds from 1. An illegal game cannot be made: the
    constructor and every method raise `RuleError` instead. Methods return a new game.
    """

    players: Sequence[str]
    variant: str = "1-first"
    _: KW_ONLY
    first_bidder: int = 0
    rules: Rules = DEFAULT_RULES
    rounds: Sequence[Round] = ()
    title: str = ""
    date: datetime.date | None = None
    fixed_dealer: int | None = None
    ended: bool = False

    def __post_init__(self) -> None:
        check_table_size(len(self.players))
        object.__setattr__(self, "players", clean_names(self.players))
        object.__setattr__(self, "rounds", tuple(self.rounds))
        object.__setattr__(self, "title", clean_text(self.title, TITLE_LENGTH))
        self._check_seat("first_bidder", self.first_bidder)
        if self.fixed_dealer is not None:
            self._check_seat("fixed_dealer", self.fixed_dealer)
        self._check_rounds()

    @property
    def schedule(self) -> tuple[int, ...]:
        """The cards dealt in each round."""
        return schedule(len(self.players), self.variant, self.rules)

    @property
    def played(self) -> int:
        """How many rounds are scored."""
        return len(self.rounds) - (bool(self.rounds) and not self.rounds[-1].scored)

    @property
    def finished(self) -> bool:
        """Whether the last round is scored, or the table stopped early."""
        return self.ended or self.played == len(self.schedule)

    @property
    def turn(self) -> int | None:
        """The seat whose bid, or else whose tricks, come next. None after the end."""
        if self.finished:
            return None
        now = self._current()
        entries = now.bids if None in now.bids else now.tricks
        return next(seat for seat in self.order(self.played + 1) if entries[seat] is None)

    @property
    def allowed_bids(self) -> list[int]:
        """The bids open to the player in turn; none once everyone has bid.

        >>> Game(["Ana", "Dan", "Ioana"]).bid(0).bid(0).allowed_bids
        [0]
        """
        if self.finished or None not in (now := self._current()).bids:
            return []
        is_last = now.bids.count(None) == 1 and self.rules.last_bid_rule
        forbidden = now.cards - sum(filter(None, now.bids)) if is_last else None
        return [bid for bid in range(now.cards + 1) if bid != forbidden]

    def order(self, number: int) -> list[int]:
        """Return the seats in the order in which they bid in a round."""
        seats = len(self.players)
        return [(self.first_bidder + number - 1 + place) % seats for place in range(seats)]

    def dealer(self, number: int) -> int:
        """Return the seat that deals a round."""
        return self.order(number)[-1] if self.fixed_dealer is None else self.fixed_dealer

    def bid(self, bid: int) -> Self:
        """Enter the bid of the player in turn."""
        now = self._current()
        if None not in now.bids:
            raise errors.WrongEntryCount(round=self.played + 1, count=len(self.players))
        bids = [bid if seat == self.turn else old for seat, old in enumerate(now.bids)]
        return self._with(replace(now, bids=bids))

    def take(self, tricks: Sequence[int]) -> Self:
        """Score the current round with everyone's tricks, by seat."""
        return self._with(replace(self._current(), tricks=tricks))

    def play(self, bids: Sequence[int], tricks: Sequence[int]) -> Self:
        """Enter a whole round, by seat."""
        return self._with(replace(self._current(), bids=bids, tricks=tricks))

    def announce_zero(self, seat: int) -> Self:
        """Record that a player aims to end on exactly 0."""
        now = self._current()
        return self._with(replace(now, zero=(*now.zero, seat)))

    def redo(self) -> Self:
        """Clear the current round after a misdeal. Its announcements stand."""
        now = self._current()
        return self._with(Round(now.cards, (None,) * len(self.players), zero=now.zero))

    def end(self) -> Self:
        """Stop early. The scored rounds decide."""
        return replace(self, ended=True)

    def _current(self) -> Round:
        if self.finished:
            raise errors.GameOver()
        if self.played < len(self.rounds):
            return self.rounds[-1]
        return Round(self.schedule[self.played], (None,) * len(self.players))

    def _with(self, current: Round) -> Self:
        return replace(self, rounds=(*self.rounds[: self.played], current))

    def _check_seat(self, field: str, seat: int) -> None:
        check_choice(field, seat, range(len(self.players)))

    def _who(self, number: int, seat: int) -> dict[str, Any]:
        return {"round": number, "player": seat, "name": self.players[seat]}

    def _check_rounds(self) -> None:
        plan, seats = self.schedule, len(self.players)
        if len(self.rounds) > len(plan):
            raise errors.TooManyRounds(round=len(plan) + 1, count=len(plan))
        for number, (entry, cards) in enumerate(zip(self.rounds, plan, strict=False), 1):
            if entry.cards != cards:
                raise errors.WrongCards(round=number, written=entry.cards, cards=cards)
            if len(entry.bids) != seats or len(entry.tricks) != seats:
                raise errors.WrongEntryCount(round=number, count=seats)
            self._check_bids(number, entry)
            self._check_tricks(number, entry)
            if number < len(self.rounds) and not entry.scored:
                waiting = entry.bids if None in entry.bids else entry.tricks
                raise errors.IncompleteRound(**self._who(number, waiting.index(None)))
        check_announcements([r.zero for r in self.rounds], self.players, self.rules, len(plan))

    def _check_bids(self, number: int, entry: Round) -> None:
        if (seat := _out_of_range(entry.bids, entry.cards)) is not None:
            who = self._who(number, seat)
            raise errors.BidOutOfRange(**who, bid=entry.bids[seat], cards=entry.cards)
        # Someone has to miss, so the bids may not add up to the cards dealt.
        if bids_add_up(entry.bids, entry.cards) and self.rules.last_bid_rule and not entry.waived:
            last = self.order(number)[-1]
            who = self._who(number, last)
            raise errors.ForbiddenBid(**who, bid=entry.bids[last], cards=entry.cards)

    def _check_tricks(self, number: int, entry: Round) -> None:
        if None in entry.bids and entry.tricks.count(None) < len(entry.tricks):
            raise errors.TricksBeforeBids(**self._who(number, entry.bids.index(None)))
        if (seat := _out_of_range(entry.tricks, entry.cards)) is not None:
            who = self._who(number, seat)
            raise errors.TricksOutOfRange(**who, tricks=entry.tricks[seat], cards=entry.cards)
        taken = sum(filter(None, entry.tricks))
        if taken > entry.cards or (taken < entry.cards and entry.scored):
            raise errors.WrongTrickTotal(round=number, taken=taken, cards=entry.cards)


def check_announcements(
    by_round: Sequence[Sequence[int]], players: Sequence[str], rules: Rules, rounds: int
) -> None:
    """Refuse an announcement of zero that the rules do not allow."""
    announced: set[int] = set()
    for number, seats in enumerate(by_round, 1):
        for seat in seats:
            check_choice("zero", seat, range(len(players)))
            who: dict[str, Any] = {"round": number, "player": seat, "name": players[seat]}
            if not rules.play_for_zero:
                raise errors.ZeroNotAllowed(**who)
            if number > first_half(rounds):
                raise errors.LateZero(**who, last=first_half(rounds))
            if seat in announced:
                raise errors.RepeatedZero(**who)
            announced.add(seat)


def bids_add_up(bids: Entries, cards: int) -> bool:
    """Tell whether everyone has bid, and to exactly the cards dealt."""
    return None not in bids and sum(filter(None, bids)) == cards


def _out_of_range(entries: Entries, cards: int) -> int | None:
    for seat, count in enumerate(entries):
        if count is not None and (type(count) is not int or not 0 <= count <= cards):
            return seat
    return None
