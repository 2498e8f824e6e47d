"""Adding a file's games to a notebook, so that each is there once, in its latest state."""

import hashlib
import re
from collections import defaultdict
from typing import Any, Literal

import sqlalchemy as sa

from scorekeeper.formats.archive import Entry
from scorekeeper.formats.gamefile import read_game, write_game
from scorekeeper.rules.game import Game
from scorekeeper.rules.succession import goes_on
from scorekeeper.storage import record
from scorekeeper.storage.games import insert_game
from scorekeeper.storage.schema import games

Outcome = Literal["added", "updated", "skipped"]

_TELLING_ROUNDS = 4
_PLAYERS_AND_BIDS = re.compile(r'"(?:players|bids)":\[.*?\](?=,"|})')


def _opening_moves(body: str) -> tuple[str, ...]:
    """Return what tells a game with no id: its players and first bids, or else all of it."""
    found = _PLAYERS_AND_BIDS.findall(body)
    return tuple(found[: _TELLING_ROUNDS + 1]) if len(found) > _TELLING_ROUNDS + 1 else (body,)


class Arrivals:
    """One import into one notebook, inside the caller's transaction."""

    def __init__(self, connection: sa.Connection, notebook: int) -> None:
        self._connection, self._notebook = connection, notebook
        self._by_id: dict[str, Any] = {}
        self._by_content: defaultdict[tuple[str, ...], list[Any]] = defaultdict(list)
        self._seen: set[tuple[str | None, str]] = set()
        for row in connection.execute(
            games.select().filter_by(notebook_id=notebook).with_for_update()
        ):
            self._by_id[row.public_id] = row
            self._by_content[_opening_moves(row.body)].append(row)

    def add(self, entry: Entry, game: Game) -> Outcome:
        """A state that differs from the one here is kept beside it, as a game of its own."""
        body = write_game(game).decode()
        if (entry.id, body) in self._seen:
            return "skipped"
        self._seen.add((entry.id, body))
        namesake = self._by_id.get(entry.id or "")
        other_id = f"{(entry.id or '')[:24]}-{hashlib.sha256(body.encode()).hexdigest()[:12]}"
        # Two games with ids of their own can look alike until some rounds are played.
        is_telling = not entry.id or game.played >= _TELLING_ROUNDS
        alike = self._by_content[_opening_moves(body)] if is_telling else []
        for row in filter(None, [namesake, self._by_id.get(other_id), *alike]):
            if outcome := self._merge(row, game, body):
                return outcome
        public_id = other_id if namesake else entry.id
        insert_game(self._connection, game, self._notebook, public_id=public_id, day=entry.day)
        return "added"

    def _merge(self, row: Any, game: Game, body: str) -> Outcome | None:
        here = game if body == row.body else read_game(row.body.encode())
        is_later = here != game and goes_on(here, game)
        if not (is_later or here == game or goes_on(game, here)):
            return None
        update = games.update().filter_by(id=row.id)
        if is_later:
            change = record.change_row(row.revision + 1, row.body, body, [])
            state = {name: change[name] for name in ("revision", "etag")}
            self._connection.execute(update.values(body=body, finished=game.finished, **state))
            self._connection.execute(record.INSERT, {"game_id": row.id, **change})
        if is_later or row.deleted:
            self._connection.execute(update.values(deleted=False))
            self._replace(row, self._connection.execute(games.select().filter_by(id=row.id)).one())
        return "added" if row.deleted else "updated" if is_later else "skipped"

    def _replace(self, old: Any, new: Any) -> None:
        self._by_id[new.public_id] = new
        self._by_content[_opening_moves(old.body)].remove(old)
        self._by_content[_opening_moves(new.body)].append(new)
