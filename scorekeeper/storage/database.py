"""Connections and transactions. Every failure of the database becomes `Unavailable`."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from platformdirs import user_data_path

from scorekeeper.rules.errors import Unavailable, Unreadable
from scorekeeper.storage import schema
from scorekeeper.storage.upgrade import copy_sqlite, upgrade

# Shorter than a page waits for an answer, so that the page gets to hear the cause.
WAIT_SECONDS = 3.0
POOL = 8
# By SQLite's primary result code, or PostgreSQL's SQLSTATE.
_CAUSES: dict[int | str | None, str] = {
    sqlite3.SQLITE_FULL: "disk_full",
    sqlite3.SQLITE_READONLY: "database_read_only",
    "53100": "disk_full",
    "25006": "database_read_only",
}
_FAILED_WRITES = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_FSYNC)


class Database:
    """One database. `file` is its path on SQLite, and None on PostgreSQL."""

    def __init__(self, engine: sa.Engine, file: Path | None) -> None:
        self.engine, self.file = engine, file
        # SQLite's own waiting sleeps and retries; a lock hands over at once.
        self._writer = threading.Lock()
        self._reconnect = False

    @contextmanager
    def reading(self) -> Iterator[sa.Connection]:
        """Yield a connection on which each statement stands alone."""
        with self._failing_clearly(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def snapshot(self) -> Iterator[sa.Connection]:
        """Yield a connection whose statements all see one state."""
        with self.reading() as connection:
            level = "" if self.file else " ISOLATION LEVEL REPEATABLE READ"
            connection.exec_driver_sql(f"BEGIN{level}")
            yield connection

    @contextmanager
    def writing(self) -> Iterator[sa.Connection]:
        """Yield a transaction that is on disk when the block ends."""
        if self.file and not self._writer.acquire(timeout=WAIT_SECONDS):
            raise Unavailable("database_unavailable")
        try:
            if self._reconnect:
                self._reconnect = False
                self.engine.dispose()
            with self.reading() as connection:
                connection.exec_driver_sql("BEGIN IMMEDIATE" if self.file else "BEGIN")
                yield connection
                connection.commit()
        finally:
            if self.file:
                self._writer.release()

    def first_value(self, query: str, **values: object) -> Any:
        """Run a query whose cost matters. On SQLite, SQLAlchemy's part would be most of it."""
        if not self.file:
            with self.reading() as connection:
                return connection.scalar(sa.text(query), values)
        with self._failing_clearly(), closing(self.engine.raw_connection()) as pooled:
            rows = pooled.execute(query, values).fetchall()
        return rows[0][0] if rows else None

    def check(self) -> None:
        """Raise `Unavailable` unless the database answers."""
        with self.reading() as connection:
            connection.execute(sa.select(schema.notebooks.c.id).limit(1)).all()

    def backup(self, target: Path) -> None:
        """Copy an SQLite database, also while it is being served."""
        if not self.file:
            raise Unreadable("backup_needs_sqlite")
        with self._failing_clearly():
            try:
                copy_sqlite(self.file, target)
            except sqlite3.OperationalError as error:
                # A backup only reads the database, so a failed write is the target's.
                if error.sqlite_errorcode not in _FAILED_WRITES:
                    raise
                raise Unreadable("cannot_open", path=target, reason=str(error)) from error

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def _failing_clearly(self) -> Iterator[None]:
        try:
            yield
        except (sa.exc.IntegrityError, sa.exc.ProgrammingError, sa.exc.DataError):
            raise
        except (sa.exc.DBAPIError, sa.exc.TimeoutError, sqlite3.DatabaseError) as error:
            # A connection that was opened while the database was read-only stays so.
            self._reconnect = True
            raise Unavailable(_CAUSES.get(_code(error), "database_unavailable")) from error


def _code(error: Exception) -> int | str | None:
    cause = getattr(error, "orig", error)
    if isinstance(cause, sqlite3.Error):
        return getattr(cause, "sqlite_errorcode", 0) & 0xFF
    return getattr(cause, "sqlstate", None)


def default_file() -> Path:
    return user_data_path("scorekeeper", appauthor=False) / "scorekeeper.db"


def open_database(location: str | Path | None = None, *, create: bool = True) -> Database:
    """Open a file's path or a URL, at this release's version. None is the user's data folder."""
    place = str(location or default_file()).removeprefix("sqlite:///")
    if "://" in place:
        database = Database(_postgresql(place, isolation_level="AUTOCOMMIT"), None)
        migrating = _postgresql(place, wait=600)
    else:
        file = _sqlite_file(Path(place).expanduser().resolve(), create=create)
        if not location:
            file.parent.chmod(0o700)
        database, migrating = Database(_sqlite(file, WAIT_SECONDS), file), _sqlite(file, 600)
        sa.event.listen(database.engine, "connect", _set_up_sqlite)
    try:
        with database._failing_clearly():
            upgrade(migrating, database.file)
    except Unavailable as refusal:
        if (
            isinstance(cause := refusal.__cause__, Exception)
            and _code(cause) == sqlite3.SQLITE_NOTADB
        ):
            raise Unreadable("not_a_database", path=database.file) from cause
        raise
    finally:
        migrating.dispose()
    return database


def _sqlite_file(file: Path, *, create: bool) -> Path:
    try:
        if create and not file.exists():
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            file.touch(mode=0o600)
        file.stat()
    except OSError as error:
        raise Unreadable("cannot_open", path=file, reason=error.strerror) from error
    return file


def _sqlite(file: Path, wait: float) -> sa.Engine:
    # With the driver's own transactions off, `writing` can begin with the write lock taken.
    driver = {"isolation_level": None, "timeout": wait, "check_same_thread": False}
    url = sa.URL.create("sqlite", database=str(file))
    return sa.create_engine(url, connect_args=driver, pool_size=POOL, hide_parameters=True)


def _set_up_sqlite(connection: sqlite3.Connection, _record: Any) -> None:
    # No WAL: SQLite before 3.51.3 can corrupt it when two connections commit and checkpoint at
    # once, and it is unfit for network drives. With the default DELETE journal, FULL would not
    # sync the commit itself; macOS needs fullfsync. secure_delete makes "erase for good" true.
    connection.executescript(
        "PRAGMA journal_mode=TRUNCATE; PRAGMA synchronous=FULL; PRAGMA fullfsync=ON;"
        "PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON;"
    )


def _postgresql(url: str, wait: float | None = None, **options: Any) -> sa.Engine:
    scheme, _, rest = url.partition("://")
    if scheme not in ("postgresql", "postgres", "postgresql+psycopg"):
        raise Unreadable("bad_database_url")
    settings = f"-c synchronous_commit=on -c lock_timeout={int(1000 * (wait or WAIT_SECONDS))}"
    try:
        address = sa.make_url(f"postgresql+psycopg://{rest}")
        driver = {
            "connect_timeout": 5,
            "tcp_user_timeout": 10_000,
            "options": f"{settings} {address.query.get('options', '')}",
        }
        return sa.create_engine(
            address,
            connect_args=driver,
            pool_size=POOL,
            pool_pre_ping=True,
            hide_parameters=True,
            **options,
        )
    except ImportError as error:
        raise Unreadable("needs_psycopg") from error
    except (ValueError, sa.exc.ArgumentError) as error:
        raise Unreadable("bad_database_url") from error
