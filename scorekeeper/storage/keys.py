"""Keys: 128 random bits, as 32 lowercase hex digits."""

import re
import secrets

import sqlalchemy as sa

from scorekeeper.rules.errors import Refusal
from scorekeeper.storage.errors import Gone, NotFound
from scorekeeper.storage.schema import retired_keys

KEY = re.compile(r"[0-9a-f]{32}")


def new_key() -> str:
    return secrets.token_hex(16)


def is_retired(connection: sa.Connection, key: str) -> bool:
    return bool(connection.scalar(sa.select(retired_keys.c.key).filter_by(key=key)))


def missing(connection: sa.Connection, key: str) -> Refusal:
    """Return the refusal for a key that opens nothing."""
    return Gone("gone") if is_retired(connection, key) else NotFound("not_found")


def retire(connection: sa.Connection, *keys: str) -> None:
    """Remember keys for ever, so that no old page can bring one back."""
    for key in keys:
        if not is_retired(connection, key):
            connection.execute(retired_keys.insert().values(key=key))
