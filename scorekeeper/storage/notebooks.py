"""Notebooks: a group's games, its name, and the names that it has merged."""

import datetime
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import sqlalchemy as sa

from scorekeeper.formats.gamefile import read_game
from scorekeeper.rules.errors import Refusal
from scorekeeper.rules.game import Game
from scorekeeper.rules.names import TITLE_LENGTH, clean_names, clean_text, fold
from scorekeeper.storage.database import Database
from scorekeeper.storage.errors import NotFound
from scorekeeper.storage.games import notebook_id, rekey
from scorekeeper.storage.keys import missing, new_key, retire
from scorekeeper.storage.pauses import with_pauses
from scorekeeper.storage.schema import changes, games, notebooks, retired_keys

Shelf = Literal["playing", "finished", "deleted", "kept"]

_SHELVES = {
    "playing": (games.c.deleted == sa.false()) & (games.c.finished == sa.false()),
    "finished": (games.c.deleted == sa.false()) & (games.c.finished == sa.true()),
    "deleted": games.c.deleted == sa.true(),
    "kept": games.c.deleted == sa.false(),
}
_NEWEST_FIRST = (games.c.day.desc(), games.c.id.desc())
_BATCH = 200


@dataclass(frozen=True, slots=True)
class Notebook:
    id: int
    key: str
    name: str
    merged_names: dict[str, str]


@dataclass(frozen=True, slots=True)
class Listed:
    """A game on a notebook's shelf."""

    key: str
    watch_key: str
    day: datetime.date
    game: Game
    public_id: str


class Notebooks:
    def __init__(self, database: Database) -> None:
        self._database = database

    def get(self, key: str) -> Notebook:
        with self._database.reading() as connection:
            return find_notebook(connection, key)

    def among(self, keys: Sequence[str]) -> list[Notebook]:
        """Return those of some notebooks that exist, in the order given."""
        with self._database.reading() as connection:
            rows = connection.execute(notebooks.select().where(notebooks.c.key.in_(keys))).all()
        return sorted((Notebook(*row) for row in rows), key=lambda found: keys.index(found.key))

    def usable(self, keys: Sequence[str]) -> list[str]:
        """Return the keys that are not retired."""
        with self._database.reading() as connection:
            retired = set(
                connection.scalars(retired_keys.select().where(retired_keys.c.key.in_(keys)))
            )
        return [key for key in keys if key not in retired]

    def holding(self, keys: Sequence[str], game_key: str) -> str | None:
        """Return the one among some notebooks that holds a game."""
        key = self.of_game(game_key)
        return key if key in keys else None

    def of_game(self, game_key: str) -> str | None:
        """Return the key of a game's notebook, which the game's keeper must not be shown."""
        query = sa.select(notebooks.c.key).join(games).where(games.c.key == game_key)
        with self._database.reading() as connection:
            key: str | None = connection.scalar(query)
        return key

    def every(self) -> list[Notebook]:
        """Return all notebooks. This is for the host's command line, never for a page."""
        with self._database.reading() as connection:
            return [Notebook(*row) for row in connection.execute(notebooks.select().order_by("id"))]

    def shelf(self, notebook: Notebook, shelf: Shelf, start: int, count: int) -> list[Listed]:
        """Return some games, newest first."""
        query = (
            sa.select(games.c.key, games.c.watch_key, games.c.day, games.c.body, games.c.public_id)
            .where(games.c.notebook_id == notebook.id, _SHELVES[shelf])
            .order_by(*_NEWEST_FIRST)
        )
        with self._database.reading() as connection:
            rows = connection.execute(query.offset(start).limit(count)).all()
        return list(map(listed_from, rows))

    def with_id(self, notebook: Notebook, public_id: str) -> list[Listed]:
        query = games.select().filter_by(notebook_id=notebook.id, deleted=False)
        if not public_id.isprintable():
            return []
        with self._database.reading() as connection:
            return list(map(listed_from, connection.execute(query.filter_by(public_id=public_id))))

    def whole_shelf(self, notebook: Notebook, shelf: Shelf) -> Iterator[Listed]:
        """Yield every game, newest first, holding neither them all nor a lock for long."""
        query = sa.select(games.c.id).where(games.c.notebook_id == notebook.id, _SHELVES[shelf])
        with self._database.reading() as connection:
            ids = connection.scalars(query.order_by(*_NEWEST_FIRST)).all()
        for start in range(0, len(ids), _BATCH):
            batch = games.select().where(games.c.id.in_(ids[start : start + _BATCH]))
            with self._database.reading() as connection:
                rows = connection.execute(batch.order_by(*_NEWEST_FIRST)).all()
            yield from map(listed_from, with_pauses(rows))

    def create(self, name: str, key: str | None = None) -> str:
        name, key = clean_text(name, TITLE_LENGTH), key or new_key()
        with self._database.writing() as connection:
            update_notebook(connection, notebook_id(connection, key), name=name)
        return key

    def rename(self, key: str, name: str) -> None:
        with self._database.writing() as connection:
            notebook = find_notebook(connection, key)
            update_notebook(connection, notebook.id, name=clean_text(name, TITLE_LENGTH))

    def merge(self, key: str, alias: str, name: str | None) -> None:
        """Count `alias` as `name` in the figures, or with None as itself again."""
        with self._database.writing() as connection:
            notebook = find_notebook(connection, key, lock=True)
            merged = {a: n for a, n in notebook.merged_names.items() if fold(a) != fold(alias)}
            if name is not None:
                alias, name = clean_names([alias, name])
                merged[alias] = name
            update_notebook(connection, notebook.id, merged_names=merged)

    def set_deleted(self, key: str, game_key: str, *, deleted: bool) -> None:
        with self._database.writing() as connection:
            row = _game_in(connection, key, game_key)
            connection.execute(games.update().filter_by(id=row.id).values(deleted=deleted))

    def move(self, key: str, game_key: str, to: str) -> None:
        """Put a game in another notebook, unless that one has it already. Its links stay."""
        with self._database.writing() as connection:
            row, target = (
                _game_in(connection, key, game_key),
                find_notebook(connection, to, lock=True),
            )
            twin = games.select().filter_by(notebook_id=target.id, public_id=row.public_id)
            if connection.execute(twin.where(games.c.id != row.id)).first():
                raise Refusal("already_there")
            connection.execute(games.update().filter_by(id=row.id).values(notebook_id=target.id))

    def erase(self, key: str, game_key: str) -> None:
        """Remove a deleted game and its record for good."""
        with self._database.writing() as connection:
            row = _game_in(connection, key, game_key)
            if not row.deleted:
                raise NotFound("not_found")
            connection.execute(changes.delete().filter_by(game_id=row.id))
            connection.execute(games.delete().filter_by(id=row.id))
            retire(connection, row.key, row.watch_key)

    def replace_link(self, key: str) -> str:
        """Give a notebook a new key, and its games too: whoever had the link saw theirs."""
        with self._database.writing() as connection:
            notebook, fresh = find_notebook(connection, key, lock=True), new_key()
            keys = sa.select(games.c.id, games.c.key, games.c.watch_key).with_for_update()
            rekey(connection, connection.execute(keys.filter_by(notebook_id=notebook.id)).all())
            update_notebook(connection, notebook.id, key=fresh)
            retire(connection, key)
        return fresh


def listed_from(row: Any) -> Listed:
    return Listed(row.key, row.watch_key, row.day, read_game(row.body.encode()), row.public_id)


def find_notebook(connection: sa.Connection, key: str, *, lock: bool = False) -> Notebook:
    query = notebooks.select().filter_by(key=key)
    row = connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        raise missing(connection, key)
    return Notebook(*row)


def update_notebook(connection: sa.Connection, notebook: int | None, **columns: Any) -> None:
    connection.execute(notebooks.update().filter_by(id=notebook).values(columns))


def _game_in(connection: sa.Connection, key: str, game_key: str) -> Any:
    query = games.select().filter_by(notebook_id=find_notebook(connection, key).id, key=game_key)
    if (row := connection.execute(query.with_for_update()).first()) is None:
        raise NotFound("not_found")
    return row
