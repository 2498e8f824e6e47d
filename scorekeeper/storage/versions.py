"""Games that a notebook holds in versions that differ, and the user's pick between them.

A version that arrives second takes the first one's id, cut short, with a digest after it. A phone's
file names its own second versions in the same way.
"""

import re
from collections import defaultdict

import sqlalchemy as sa

from scorekeeper.storage.database import Database
from scorekeeper.storage.errors import NotFound
from scorekeeper.storage.keys import new_public_id
from scorekeeper.storage.notebooks import Listed, find_notebook, listed_from
from scorekeeper.storage.schema import games

_STEM = 24
_SUFFIX = re.compile(r"-([0-9a-f]{8}|[0-9a-f]{12})\Z")
_MOST_SHOWN = 10


def id_beside(public_id: str, digest: str) -> str:
    return f"{_stem(public_id)}-{digest[:12]}"


def _stem(public_id: str) -> str:
    return _SUFFIX.sub("", public_id)[:_STEM]


def _groups(connection: sa.Connection, notebook: int) -> list[dict[int, str]]:
    """Return the rows and ids of each game that has several versions."""
    query = sa.select(games.c.id, games.c.public_id).filter_by(notebook_id=notebook, deleted=False)
    found: defaultdict[str, dict[int, str]] = defaultdict(dict)
    for row, public_id in connection.execute(query.order_by("id")):
        found[_stem(public_id)][row] = public_id
    return [
        group
        for group in found.values()
        if len({not _SUFFIX.search(each) for each in group.values()}) == 2
    ]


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
            first = min(group, key=lambda each: len(group[each]))
            change(first, public_id=group[row])
            change(row, public_id=group[first])
            for other in group.keys() - {row}:
                change(other, deleted=True)
