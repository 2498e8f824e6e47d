"""The tables as this release reads them. A change here needs a migration and a new `VERSION`."""

import sqlalchemy as sa

VERSION = "1"

metadata = sa.MetaData()

notebooks = sa.Table(
    "notebooks",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("key", sa.String(32), nullable=False, unique=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("merged_names", sa.JSON, nullable=False),
)

games = sa.Table(
    "games",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("key", sa.String(32), nullable=False, unique=True),
    sa.Column("watch_key", sa.String(32), nullable=False, unique=True),
    sa.Column("public_id", sa.String(40), nullable=False),
    sa.Column("notebook_id", sa.Integer, sa.ForeignKey("notebooks.id")),
    sa.Column("etag", sa.String(32), nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("corrections", sa.Integer, nullable=False),
    sa.Column("finished", sa.Boolean, nullable=False),
    sa.Column("deleted", sa.Boolean, nullable=False),
    sa.Column("day", sa.Date, nullable=False),
    # Last, so that SQLite reads a poll's columns without following the text to other pages.
    sa.Column("body", sa.Text, nullable=False),
    sa.Index("games_by_notebook", "notebook_id", "deleted", "finished", "day", "id"),
)

changes = sa.Table(
    "changes",
    metadata,
    sa.Column("game_id", sa.Integer, sa.ForeignKey("games.id"), primary_key=True),
    sa.Column("revision", sa.Integer, primary_key=True),
    sa.Column("etag", sa.String(32), nullable=False),
    sa.Column("at", sa.BigInteger, nullable=False),
    sa.Column("head", sa.Integer, nullable=False),
    sa.Column("tail", sa.Integer, nullable=False),
    sa.Column("text", sa.Text, nullable=False),
    sa.Column("corrections", sa.Text),
    sqlite_with_rowid=False,
)

retired_keys = sa.Table("retired_keys", metadata, sa.Column("key", sa.String(32), primary_key=True))
