"""The one SQLite file: opening it safely, and what happens while it cannot be used."""

import errno
import sqlite3
import time
from collections.abc import Callable, Hashable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path

from games.core.errors import GamesError
from games.core.wording import sentences, tr
from games.store import folders
from games.store.schema import APPLICATION_ID, VERSION, migrate

FILE_NAME = "games.sqlite3"
# Another game holds the write lock for a millisecond, so after this long it is stuck.
_LOCK_SECONDS = 5.0
# Checking a whole file holds up the first move. Beyond this size, some 10,000 games, we
# rely on SQLite's checks of the pages that it touches.
_MAX_CHECKED_BYTES = 8 * 2**20
SAVING_AGAIN = tr("Saving works again, and nothing was lost.")
_DAMAGED = tr("the file is damaged")
_CAUSES = {
    sqlite3.SQLITE_FULL: tr("the disk is full"),
    sqlite3.SQLITE_IOERR: tr("the disk is full or failing"),
    sqlite3.SQLITE_READONLY: tr("the file or its folder is read-only"),
    sqlite3.SQLITE_CANTOPEN: tr("the file or its folder is read-only or out of reach"),
    sqlite3.SQLITE_BUSY: tr("another program has locked the file"),
}
_SYSTEM_CAUSES: dict[int | None, str] = {
    errno.ENOSPC: _CAUSES[sqlite3.SQLITE_FULL],
    errno.EROFS: _CAUSES[sqlite3.SQLITE_READONLY],
}
# These pass by themselves, or as soon as some room is made.
_PASSING = [_CAUSES[c] for c in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_BUSY)]


class StorageError(GamesError):
    """Saved data cannot be read or written."""

    may_pass = False


class Connection(sqlite3.Connection):
    # The class whose players a name stands for, in this transaction. Empty for those in none.
    class_name = ""


class Database:
    """Opened at first use, so that starting a game costs the same however much is stored."""

    def __init__(self) -> None:
        # Where names are looked up, unless a transaction names another class.
        self.class_name = ""
        # What keeps the file from being used now, if anything does.
        self.fault: StorageError | None = None
        # The writes that it has held up, oldest first.
        self.waiting: dict[Hashable, Callable[[], object]] = {}
        self._connection: Connection | None = None
        self._empty: Connection | None = None
        self._checked = False
        self._journal = folders.chosen_journal()
        # Holds the folder of the copy that is read while the file itself is read-only.
        self._copy: ExitStack | None = None

    @cached_property
    def path(self) -> Path:
        return folders.home() / FILE_NAME

    @property
    def is_empty(self) -> bool:
        """Whether there is no file yet."""
        with self._named_errors():
            return self._connection is None and not self.path.exists()

    @contextmanager
    def reading(self, class_name: str | None = None) -> Iterator[sqlite3.Connection]:
        """One consistent look at the data. With no file yet it is empty, and makes none."""
        with self._named_errors():
            if self.is_empty:
                if self._empty is None:
                    self._empty = _connect(":memory:")
                    migrate(self._empty)
                connection = self._empty
            else:
                connection = self._open()
            connection.class_name = self.class_name if class_name is None else class_name
            with connection:
                connection.execute("BEGIN")
                yield connection

    @contextmanager
    def writing(self, class_name: str | None = None) -> Iterator[sqlite3.Connection]:
        """One transaction: all of it is in the file by the end of the block, or none."""
        with self._named_errors():
            connection = self._open()
            if self._copy:
                raise self.error(_CAUSES[sqlite3.SQLITE_READONLY])
            self._check(connection)
            connection.class_name = self.class_name if class_name is None else class_name
            with connection:
                connection.execute("BEGIN IMMEDIATE")
                yield connection

    @contextmanager
    def forgiving(self) -> Iterator[None]:
        """For what play can do without: a fault ends the block, and is kept in `fault`."""
        try:
            yield
        except StorageError as error:
            self._note(error)
        else:
            if self.fault and not self.waiting:
                self._note(None)

    def keep(self, write: Callable[[], object], key: Hashable = None) -> None:
        """Write now or, after a fault, once it has passed. It replaces a write with its `key`."""
        self.waiting[key or object()] = write
        self.catch_up()

    def catch_up(self) -> str:
        """Try the writes that wait. Gives the warning for a player, or "" if all is well."""
        if self.waiting:
            with self.forgiving():
                for key, write in list(self.waiting.items()):
                    write()
                    del self.waiting[key]
        if not self.fault:
            return ""
        return sentences(
            self.fault.sentence,
            tr("Playing on unsaved for now. All is saved when that has passed.")
            if self.fault.may_pass
            else tr("Playing on unsaved."),
        )

    def shrink(self) -> None:
        """Give the room of deleted rows back. Another process may be in the way, which is fine."""
        with suppress(sqlite3.Error):
            _shrink(self._open())

    def close(self) -> None:
        for connection in filter(None, (self._connection, self._empty)):
            connection.close()
        if self._copy:
            self._copy.close()
        self._connection = self._empty = self._copy = None

    def error(self, cause: str) -> StorageError:
        error = StorageError(tr("Cannot use {name}: {cause}.", name=self.path, cause=cause))
        error.may_pass = cause in _PASSING
        return error

    @property
    def _patience(self) -> float:
        """One long wait tells that the file is stuck. After that, no move waits for it."""
        return 0 if self.fault else _LOCK_SECONDS

    def _note(self, fault: StorageError | None) -> None:
        self.fault = fault
        if self._connection:
            self._connection.execute(f"PRAGMA busy_timeout = {1000 * self._patience:.0f}")

    def _open(self) -> Connection:
        if self._connection is None:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            connection = _connect(self._usable_path(), self._patience)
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
            raise self.error(tr("it was written by a newer version of games"))
        if tables and owner != APPLICATION_ID:
            raise self.error(tr("it belongs to another program"))
        # The file keeps its kind of journal, so the folder is looked at only this once.
        journal = self._journal or (
            version < VERSION and folders.suitable_journal(self.path.parent)
        )
        if journal:
            self._check(connection)
            _use_journal(connection, journal, self._patience)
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
            raise self.error(tr("a file stands where its folder should be")) from error
        except PermissionError as error:
            raise self.error(_CAUSES[sqlite3.SQLITE_CANTOPEN]) from error
        except OSError as error:
            raise self.error(
                _SYSTEM_CAUSES.get(error.errno, str(error.strerror).lower())
            ) from error
        except (ValueError, TypeError) as error:  # A row that does not hold what we put there.
            raise self.error(_DAMAGED) from error


def _connect(path: Path | str, patience: float = 0) -> Connection:
    """A front end may catch up on another thread, but never on two at once."""
    return sqlite3.connect(
        path, timeout=patience, isolation_level=None, check_same_thread=False, factory=Connection
    )


def _use_journal(connection: sqlite3.Connection, kind: str, patience: float) -> None:
    """SQLite does not wait for the lock that this takes, so two first games can collide."""
    deadline = time.monotonic() + patience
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
