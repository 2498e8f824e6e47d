"""A sheet as someone wrote it. Its shape is sound; its figures may be wrong in any way."""

import datetime
from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.rules.errors import TooManyRounds, WrongEntryCount
from scorekeeper.rules.house import DEFAULT_RULES, Rules, check_choice
from scorekeeper.rules.names import TITLE_LENGTH, clean_names, clean_text
from scorekeeper.rules.schedule import VARIANTS, check_table_size

MOST_ROWS = 60
LARGEST_FIGURE = 99_999

Figures = tuple[int | None, ...]


@dataclass(frozen=True, slots=True)
class WrittenRound:
    """One row. None is an empty cell."""

    cards: int | None
    bids: Figures
    tricks: Figures
    totals: Figures
    zero: tuple[int, ...] = ()
    waived: bool = False
    inferred: bool = False


@dataclass(frozen=True, slots=True)
class WrittenSheet:
    """A whole table's sheet, or one player's column. With no variant, the audit infers it."""

    players: Sequence[str]
    rounds: Sequence[WrittenRound]
    variant: str | None = None
    rules: Rules = DEFAULT_RULES
    first_bidder: int = 0
    title: str = ""
    date: datetime.date | None = None
    fixed_dealer: int | None = None
    ended: bool = False
    # What a row of totals below the rounds says, if there is one.
    total_row: Figures = ()

    def __post_init__(self) -> None:
        seats = len(self.players)
        if not self.single:
            check_table_size(seats)
            check_choice("first_bidder", self.first_bidder, range(seats))
            check_choice("fixed_dealer", self.fixed_dealer or 0, range(seats))
        object.__setattr__(self, "players", clean_names(self.players))
        object.__setattr__(self, "title", clean_text(self.title, TITLE_LENGTH))
        if self.variant is not None:
            check_choice("variant", self.variant, VARIANTS)
        if len(self.rounds) > MOST_ROWS:
            raise TooManyRounds(round=MOST_ROWS + 1, count=MOST_ROWS)
        for number, row in enumerate(self.rounds, 1):
            if not len(row.bids) == len(row.tricks) == len(row.totals) == seats:
                raise WrongEntryCount(round=number, count=seats)

    @property
    def single(self) -> bool:
        """Whether this is one column, from a table of unknown size."""
        return len(self.players) == 1
