"""The one SQLite file: where it is, opening it safely, and naming what went wrong."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path

from games.core.errors import GamesError
from games.store import folders
from games.store.schema import APPLICATION_ID, VERSION, migrate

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
        self._journal = folders.chosen_journal()
        # Holds the folder of the copy that is read while the file itself is read-only.
        self._copy: ExitStack | None = None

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
                migrate(connection)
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
            if self._copy:
                raise self.error(_CAUSES[sqlite3.SQLITE_READONLY])
            self._check(connection)
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                yield connection

    def shrink(self) -> None:
        """Give the room of deleted rows back. Another process may be in the way, which is fine."""
        with suppress(sqlite3.Error):
            _shrink(self._open())

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        if self._copy:
            self._copy.close()
        self._connection = self._copy = None

    def error(self, cause: str) -> StorageError:
        return StorageError(f"Cannot use {self.path}: {cause}.")

    def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            connection = _connect(self._usable_path())
            try:
                self._prepare(connection)
            except BaseException:
                connection.close()
                raise
            self._connection = connection
        return self._connection

    def _usable_path(self) -> Path:
        if not folders.is_read_only(self.path):
            folders.free_sidecars(self.path)
            return self.path
        from tempfile import TemporaryDirectory

        self._copy = self._copy or ExitStack()
        folder = self._copy.enter_context(TemporaryDirectory())
        return folders.copy_with_journal(self.path, Path(folder))

    def _check(self, connection: sqlite3.Connection) -> None:
        """Before the first change, so that a damaged file is left as it is."""
        check = not self._checked and self.path.stat().st_size <= _MAX_CHECKED_BYTES
        if check and connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise self.error(_DAMAGED)
        self._checked = True

    def _prepare(self, connection: sqlite3.Connection) -> None:
        version, owner, tables = connection.execute(
            "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)"
            " FROM pragma_user_version, pragma_application_id"
        ).fetchone()
        if version > VERSION:
            raise self.error("it was written by a newer version of games")
        if tables and owner != APPLICATION_ID:
            raise self.error("it belongs to another program")
        # The file keeps its kind of journal, so the folder is looked at only this once.
        journal = self._journal or (
            version < VERSION and folders.suitable_journal(self.path.parent)
        )
        if journal:
            self._check(connection)
            _use_journal(connection, journal)
        if version < VERSION:
            migrate(connection)
        if 0 < version < VERSION and not self._copy:
            with suppress(sqlite3.Error):
                _shrink(connection)
        if connection.execute("PRAGMA journal_mode").fetchone() == ("wal",):
            # With a write-ahead log this loses nothing to a kill, and no move waits for the disk.
            connection.execute("PRAGMA synchronous = NORMAL")

    @contextmanager
    def _named_errors(self) -> Iterator[None]:
        try:
            yield
        except GamesError:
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


def _use_journal(connection: sqlite3.Connection, kind: str) -> None:
    """SQLite does not wait for the lock that this takes, so two first games can collide."""
    deadline = time.monotonic() + _LOCK_SECONDS
    while True:
        try:
            connection.execute(f"PRAGMA journal_mode = {kind}")
            return
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _shrink(connection: sqlite3.Connection) -> None:
    connection.execute("VACUUM")
    connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
