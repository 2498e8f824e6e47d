"""The game file: the same JSON is the file, the API's body and what is stored."""

import datetime
from typing import Annotated, Any

import msgspec

from scorekeeper.audit.written import LARGEST_FIGURE, MOST_ROWS, Figures, WrittenRound, WrittenSheet
from scorekeeper.formats.json_input import FORMAT, read_json, without_decimal_zeros
from scorekeeper.rules.errors import TooManyRounds, Unreadable
from scorekeeper.rules.game import Game, Round
from scorekeeper.rules.house import CHOICES, Rules, rule_values
from scorekeeper.rules.schedule import check_table_size, schedule

Figure = Annotated[int, msgspec.Meta(ge=-LARGEST_FIGURE, le=LARGEST_FIGURE)]
Version = Annotated[int, msgspec.Meta(ge=1)]


class _Round(msgspec.Struct, forbid_unknown_fields=True):
    cards: Figure | None = None
    bids: tuple[Figure | None, ...] | None = None
    tricks: tuple[Figure | None, ...] | None = None
    totals: tuple[Figure | None, ...] | None = None
    zero: tuple[Figure, ...] = ()
    waived: bool = False
    inferred: bool = False


class _File(msgspec.Struct, forbid_unknown_fields=True):
    players: list[str]
    format: Version = FORMAT
    variant: str | None = None
    first_bidder: Figure = 0
    rules: dict[str, bool | Figure | str] = {}
    rounds: list[_Round] = []
    title: str | None = None
    date: datetime.date | None = None
    fixed_dealer: Figure | None = None
    ended: bool = False

    def check_size(self) -> None:
        """Refuse long lists before anything multiplies them."""
        if len(self.players) > 1:
            check_table_size(len(self.players))
        if len(self.rounds) > MOST_ROWS:
            raise TooManyRounds(round=MOST_ROWS + 1, count=MOST_ROWS)

    def settings(self) -> dict[str, Any]:
        for key in self.rules:
            if key not in CHOICES:
                raise Unreadable("unknown_field", field=f"rules.{key[:40]}")
        rules: dict[str, Any] = self.rules
        return {
            "first_bidder": self.first_bidder,
            "rules": Rules(**rules),
            "title": self.title or "",
            "date": self.date,
            "fixed_dealer": self.fixed_dealer,
            "ended": self.ended,
        }

    def filled(self, entries: Figures | None) -> Figures:
        return entries or (None,) * len(self.players)


def read_game(data: bytes) -> Game:
    """Read a game, dropping any written totals."""
    file = read_json(data, _File)
    file.check_size()
    settings = file.settings()
    variant = "1-first" if file.variant is None else file.variant
    plan = schedule(len(file.players), variant, settings["rules"])
    rounds = [
        Round(
            plan[index % len(plan)] if entry.cards is None else entry.cards,
            file.filled(entry.bids),
            file.filled(entry.tricks),
            zero=entry.zero,
            waived=entry.waived,
            inferred=entry.inferred,
        )
        for index, entry in enumerate(file.rounds)
    ]
    return Game(file.players, variant, rounds=rounds, **settings)


def read_written(data: bytes) -> WrittenSheet:
    """Read a written sheet. Without a variant, the cards tell it; with neither, it is 1-first."""
    file = read_json(without_decimal_zeros(data), _File)
    file.check_size()
    rounds = [
        WrittenRound(
            entry.cards,
            file.filled(entry.bids),
            file.filled(entry.tricks),
            file.filled(entry.totals),
            entry.zero,
            entry.waived,
            entry.inferred,
        )
        for entry in file.rounds
    ]
    untold = file.variant is None and all(entry.cards is None for entry in rounds)
    variant = "1-first" if untold else file.variant
    return WrittenSheet(file.players, rounds, variant, **file.settings())


def write_game(game: Game) -> bytes:
    """Write a game. Equal games give equal bytes."""
    return msgspec.json.encode(game_document(game))


def game_document(game: Game | WrittenSheet) -> dict[str, Any]:
    """Return a game or a written sheet as plain values, with every rule spelled out."""
    document: dict[str, Any] = {
        "format": FORMAT,
        "players": game.players,
        "variant": game.variant,
        "first_bidder": game.first_bidder,
        "rules": rule_values(game.rules),
    }
    if game.title:
        document["title"] = game.title
    if game.date:
        document["date"] = game.date.isoformat()
    if game.fixed_dealer is not None:
        document["fixed_dealer"] = game.fixed_dealer
    if game.ended:
        document["ended"] = True
    # Rounds come last, so that an entry changes the end of the text.
    document["rounds"] = [_round_document(entry) for entry in game.rounds]
    return document


def _round_document(entry: Round | WrittenRound) -> dict[str, Any]:
    document: dict[str, Any] = {"cards": entry.cards, "bids": entry.bids}
    if entry.tricks.count(None) < len(entry.tricks):
        document["tricks"] = entry.tricks
    if isinstance(entry, WrittenRound):
        document["totals"] = entry.totals
    if entry.zero:
        document["zero"] = entry.zero
    if entry.waived:
        document["waived"] = True
    if entry.inferred:
        document["inferred"] = True
    return document
