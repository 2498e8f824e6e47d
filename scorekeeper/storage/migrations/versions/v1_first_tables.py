"""Notebooks, games, their changes, and retired keys."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "notebooks",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("key", sa.String(32), nullable=False, unique=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("merged_names", sa.JSON, nullable=False),
    )
    op.create_table(
        "games",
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
        sa.Column("body", sa.Text, nullable=False),
    )
    op.create_index(
        "games_by_notebook", "games", ["notebook_id", "deleted", "finished", "day", "id"]
    )
    op.create_table(
        "changes",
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
    op.create_table("retired_keys", sa.Column("key", sa.String(32), primary_key=True))
