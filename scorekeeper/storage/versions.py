"""Games that a notebook holds in versions that differ, and the user's pick between them.

The second version's id names the first one's: by its digest here, and in full in a phone's file.
"""

import hashlib
import re
from collections import defaultdict

import sqlalchemy as sa

from scorekeeper.storage.database import Database
from scorekeeper.storage.errors import NotFound
from scorekeeper.storage.keys import new_public_id
from scorekeeper.storage.notebooks import Listed, find_notebook, listed_from
from scorekeeper.storage.schema import games

_BESIDE = re.compile(r"beside-([0-9a-f]{16})-[0-9a-f]{12}")
_FROM_A_PHONE = re.compile(r"([0-9a-f]{16,20})-[0-9a-f]{8}")
_MOST_SHOWN = 10


def id_beside(public_id: str, digest: str) -> str:
    return f"beside-{_family(public_id)}-{digest[:12]}"


def _is_second(public_id: str) -> bool:
    return bool(_BESIDE.fullmatch(public_id) or _FROM_A_PHONE.fullmatch(public_id))


def _family(public_id: str) -> str:
    """Return what all versions of a game have in common."""
    if beside := _BESIDE.fullmatch(public_id):
        return beside[1]
    first = parts[1] if (parts := _FROM_A_PHONE.fullmatch(public_id)) else public_id
    return hashlib.sha256(first.encode()).hexdigest()[:16]


def _groups(connection: sa.Connection, notebook: int) -> list[dict[int, str]]:
    """Return the rows and ids of each game that has several versions."""
    query = sa.select(games.c.id, games.c.public_id).filter_by(notebook_id=notebook, deleted=False)
    found: defaultdict[str, dict[int, str]] = defaultdict(dict)
    for row, public_id in connection.execute(query.order_by("id")):
        found[_family(public_id)][row] = public_id
    groups = (group for group in found.values() if len(group) > 1)
    return [group for group in groups if any(map(_is_second, group.values()))]


def in_versions(database: Database, notebook: int) -> list[list[Listed]]:
    """Return the first few games that wait for a pick, each as its versions."""
    with database.reading() as connection:
        queries = [
            games.select().where(games.c.id.in_(group)).order_by("id")
            for group in _groups(connection, notebook)[:_MOST_SHOWN]
        ]
        return [list(map(listed_from, connection.execute(query))) for query in queries]


def pick(database: Database, key: str, game_key: str, *, apart: bool) -> None:
    """Keep a version and delete the others, or with `apart` make it a game of its own."""
    with database.writing() as connection:
        notebook = find_notebook(connection, key, lock=True).id
        row = connection.scalar(sa.select(games.c.id).filter_by(notebook_id=notebook, key=game_key))
        if row is None:
            raise NotFound("not_found")
        # A second tap finds no group, and changes nothing.
        group = next((each for each in _groups(connection, notebook) if row in each), {})

        def change(which: int, **columns: object) -> None:
            connection.execute(games.update().filter_by(id=which).values(columns))

        if group and apart:
            change(row, public_id=new_public_id())
        elif group:
            # The kept one takes the id that the game has everywhere else.
            first = min(group, key=lambda each: _is_second(group[each]))
            change(first, public_id=group[row])
            change(row, public_id=group[first])
            for other in group.keys() - {row}:
                change(other, deleted=True)
