"""Export and import: a notebook without its keys, or a whole installation with them.

An import is one transaction, and skips what is here already.
"""

from collections import Counter
from dataclasses import dataclass
from typing import Any

import msgspec
import sqlalchemy as sa

from scorekeeper.formats import archive
from scorekeeper.formats.gamefile import read_game, write_game
from scorekeeper.rules.corrections import corrections
from scorekeeper.rules.errors import Refusal, Unreadable
from scorekeeper.rules.game import Game
from scorekeeper.storage import record
from scorekeeper.storage.arrivals import Arrivals
from scorekeeper.storage.database import Database
from scorekeeper.storage.games import insert_game, inserted_id, notebook_id
from scorekeeper.storage.keys import is_retired, new_key, retire
from scorekeeper.storage.notebooks import find_notebook, update_notebook
from scorekeeper.storage.schema import games, notebooks, retired_keys


@dataclass(frozen=True, slots=True)
class Imported:
    added: int
    skipped: int
    notebook: str | None = None
    updated: int = 0


def export_notebook(database: Database, key: str) -> archive.NotebookFile:
    with database.snapshot() as connection:
        notebook = find_notebook(connection, key)
        query = games.select().filter_by(notebook_id=notebook.id, deleted=False).order_by("id")
        rows = connection.execute(query).all()
    entries = [archive.Entry(**_entry(row)) for row in rows]
    return archive.NotebookFile(
        name=notebook.name, merged_names=notebook.merged_names, games=entries
    )


def export_all(database: Database) -> archive.Installation:
    with database.snapshot() as connection:
        books = {row.id: row for row in connection.execute(notebooks.select().order_by("id"))}
        rows = connection.execute(games.select().order_by("id")).all()
        retired = connection.scalars(retired_keys.select()).all()
    kept = [
        archive.HostedGame(
            **_entry(row),
            key=row.key,
            watch_key=row.watch_key,
            notebook=books[row.notebook_id].key if row.notebook_id else None,
            deleted=row.deleted,
            changes=changes,
        )
        for row in rows
        if (changes := _changes_up_to(database, row))
    ]
    return archive.Installation(
        notebooks=[
            archive.HostedNotebook(key=book.key, name=book.name, merged_names=book.merged_names)
            for book in books.values()
        ],
        games=kept,
        retired_keys=sorted(retired),
    )


def _entry(row: Any) -> dict[str, Any]:
    return {"id": row.public_id, "day": row.day, "game": msgspec.Raw(row.body)}


def _changes_up_to(database: Database, row: Any) -> list[archive.Change]:
    """Return the record of a game as it was in `row`, or nothing if it has been erased since.

    A record only grows, so it needs no snapshot, which on SQLite would hold up every save.
    """
    with database.reading() as connection:
        splices = record.changes_of(connection, row.id)[: row.revision]
    return list(map(_change, splices)) if splices and splices[-1].etag == row.etag else []


def _change(splice: Any) -> archive.Change:
    copied = {name: getattr(splice, name) for name in ("etag", "at", "head", "tail", "text")}
    return archive.Change(**copied, corrected=splice.corrections is not None)


def import_notebook(database: Database, file: archive.NotebookFile, key: str | None) -> Imported:
    """Add a file's games to a notebook. With no key, to one that has some of them, or a new one."""
    incoming = [(entry, entry.read(number)) for number, entry in enumerate(file.games, 1)]
    with database.writing() as connection:
        key = key or _home_of(connection, file, incoming) or new_key()
        notebook_id(connection, key)
        notebook = find_notebook(connection, key, lock=True)
        arrivals = Arrivals(connection, notebook.id)
        done = Counter(arrivals.add(entry, game) for entry, game in incoming)
        merged = file.merged_names | notebook.merged_names
        update_notebook(
            connection, notebook.id, name=notebook.name or file.name, merged_names=merged
        )
    return Imported(done["added"], done["skipped"], key, done["updated"])


def _home_of(
    connection: sa.Connection,
    file: archive.NotebookFile,
    incoming: list[tuple[archive.Entry, Game]],
) -> str | None:
    query = sa.select(notebooks.c.key).select_from(notebooks.outerjoin(games))
    if not incoming:
        query = query.where(notebooks.c.name == file.name, games.c.id.is_(None))
    elif ids := [entry.id for entry, _ in incoming[:500] if entry.id]:
        query = query.where(games.c.public_id.in_(ids))
    else:
        query = query.where(games.c.body == write_game(incoming[0][1]).decode())
    key: str | None = connection.scalar(query.order_by(notebooks.c.id).limit(1))
    return key


def import_all(database: Database, file: archive.Installation) -> Imported:
    """Add an installation with its links. What was erased or replaced here stays so."""
    with database.writing() as connection:
        if any(_is_live(connection, key) for key in file.retired_keys):
            raise Unreadable("link_replaced")
        for book in file.notebooks:
            here = connection.scalar(sa.select(notebooks.c.id).filter_by(key=book.key))
            if not here and not is_retired(connection, book.key):
                inserted_id(connection, notebooks, msgspec.structs.asdict(book))
        added = 0
        for number, entry in enumerate(file.games, 1):
            game = entry.read(number)
            try:
                added += _add_hosted(connection, entry, game)
            except Refusal as refusal:
                refusal.facts["game"] = f"{number} ({', '.join(game.players)})"
                raise
        retire(connection, *file.retired_keys)
    return Imported(added, len(file.games) - added)


def _is_live(connection: sa.Connection, key: str) -> bool:
    columns = (games.c.key, games.c.watch_key, notebooks.c.key)
    return any(connection.scalar(sa.select(column).where(column == key)) for column in columns)


def _add_hosted(connection: sa.Connection, entry: archive.HostedGame, game: Game) -> bool:
    keys = (entry.key, entry.watch_key)
    taken = sa.select(games.c.public_id).where(games.c.key.in_(keys) | games.c.watch_key.in_(keys))
    owners = set(connection.scalars(taken))
    if owners - {entry.id} or entry.key == entry.watch_key:
        raise Unreadable("key_taken")
    if owners or is_retired(connection, entry.key):
        return False
    texts = ["", *record.replay(entry.changes)]
    if read_game(texts[-1].encode()) != game:
        raise Unreadable("broken_record")
    rows, count = [], 0
    for revision, change in enumerate(entry.changes, 1):
        row, found = msgspec.structs.asdict(change), []
        if row.pop("corrected"):
            found = corrections(
                *(read_game(t.encode()) for t in texts[revision - 1 : revision + 1])
            )
        rows.append({**row, "revision": revision, "corrections": record.encode_corrections(found)})
        count += len(found)
    own = {name: getattr(entry, name) for name in ("key", "watch_key", "day", "deleted")}
    own |= {"public_id": entry.id, "body": texts[-1], "corrections": count}
    insert_game(connection, game, notebook_id(connection, entry.notebook), rows, **own)
    return True
