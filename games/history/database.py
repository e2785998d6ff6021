"""The one SQLite file: where it is, opening it safely, and naming what went wrong."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path

from games.core.errors import GamesError
from games.history.schema import APPLICATION_ID, MIGRATIONS, VERSION

FILE_NAME = "games.sqlite3"
# Another game holds the write lock for a millisecond, so after this long it is stuck.
_LOCK_SECONDS = 5.0
# Checking a whole file holds up the first move. Beyond this size, some 10,000 games, we
# rely on SQLite's checks of the pages that it touches.
_MAX_CHECKED_BYTES = 8 * 2**20
_DAMAGED = "the file is damaged"
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full",
    sqlite3.SQLITE_IOERR: "the disk is full or failing",
    sqlite3.SQLITE_READONLY: "the file or its folder is read-only",
    sqlite3.SQLITE_CANTOPEN: "the file or its folder is read-only or out of reach",
    sqlite3.SQLITE_BUSY: "another program has locked the file",
}


class StorageError(GamesError):
    """Saved data cannot be read or written."""


class Database:
    """Opened at first use, so that starting a game costs the same however much is stored."""

    def __init__(self) -> None:
        self._connection: sqlite3.Connection | None = None
        self._checked = False

    @cached_property
    def path(self) -> Path:
        if home := os.environ.get("GAMES_HOME"):
            return Path(home).expanduser() / FILE_NAME
        from platformdirs import user_data_path

        return user_data_path("games", appauthor=False) / FILE_NAME

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """One consistent look at the data. With no file yet it is empty, and makes none."""
        with self._named_errors():
            if self._connection is None and not self.path.exists():
                connection = _connect(":memory:")
                _migrate(connection)
            else:
                connection = self._open()
            with connection:
                connection.execute("BEGIN")
                yield connection
            if connection is not self._connection:
                connection.close()

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction: all of it is in the file by the end of the block, or none."""
        with self._named_errors():
            connection = self._open()
            check = not self._checked and self.path.stat().st_size <= _MAX_CHECKED_BYTES
            if check and connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                raise self.error(_DAMAGED)
            self._checked = True
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                yield connection

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def error(self, cause: str) -> StorageError:
        return StorageError(f"Cannot use {self.path}: {cause}.")

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            connection = _connect(self.path)
            try:
                self._prepare(connection)
            except BaseException:
                connection.close()
                raise
            self._connection = connection
        return self._connection

    def _prepare(self, connection: sqlite3.Connection) -> None:
        version, owner, tables = connection.execute(
            "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if version > VERSION:
            raise self.error("it was written by a newer version of games")
        if tables and owner != APPLICATION_ID:
            raise self.error("it belongs to another program")
        if version < VERSION:
            _use_write_ahead_log(connection)
            _migrate(connection)
        # With a write-ahead log this loses nothing to a kill, and no move waits for the disk.
        connection.execute("PRAGMA synchronous = NORMAL")

    @contextmanager
    def _named_errors(self) -> Iterator[None]:
        try:
            yield
        except StorageError:
            raise
        except sqlite3.Error as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            raise self.error(_CAUSES.get(code, _DAMAGED)) from error
        except (FileExistsError, NotADirectoryError) as error:
            raise self.error("a file stands where its folder should be") from error
        except PermissionError as error:
            raise self.error(_CAUSES[sqlite3.SQLITE_CANTOPEN]) from error
        except OSError as error:
            raise self.error(str(error.strerror).lower()) from error
        except (ValueError, TypeError) as error:  # A row that does not hold what we put there.
            raise self.error(_DAMAGED) from error


def _connect(path: Path | str) -> sqlite3.Connection:
    return sqlite3.connect(path, timeout=_LOCK_SECONDS, isolation_level=None)


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    """SQLite does not wait for the lock that this takes, so two first games can collide."""
    deadline = time.monotonic() + _LOCK_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _migrate(connection: sqlite3.Connection) -> None:
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        # Read under the lock, since another process may just have done the work.
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        for number, statements in enumerate(MIGRATIONS[version:], version + 1):
            for statement in statements:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {number}")
