"""What a browser keeps for one site: the same store as the terminal's, and the visitor's lists."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from games.core.ledger import Ledger
from games.core.offer import Visit
from games.store import players, preferences
from games.store.database import Database, StorageError
from games.store.ledger import StoredLedger
from games.web.library import Library


class Bookmark(NamedTuple):
    """A tab's place in one game. The tab holds it, so no other tab can change its table."""

    form: dict[str, Any]
    table: str = ""
    # Of the journal.
    row: int = 0
    # The export that it was last opened under.
    edition: str = ""


class Home:
    def __init__(self, site: Mapping[str, Any], downloads: Path) -> None:
        self.site = site
        # As the page last gave it.
        self.today = ""
        self.database = Database()
        self.library = Library(site["lists"], downloads, self.database.path.parent / "wordlists")
        # Otherwise each read before the first move would build an empty store of its own.
        with suppress(StorageError):
            if not self.database.path.exists():
                players.enrol(self.database, ())

    def visit(self, game: str, player: str) -> Visit:
        ledger = partial(self._ledger, game, player)
        return Visit(self.library.names(), self.library.read, ledger, self.today)

    def everyone(self) -> list[str]:
        with suppress(StorageError):
            return players.everyone(self.database)
        return []

    def latest(self, game: str) -> Bookmark | None:
        """Where a new tab opens."""
        kept = preferences.recall(self.database).get(f"page {game}")
        return Bookmark(**kept) if kept else None

    def row_at(self, game: str, names: Sequence[str], table: str) -> int:
        """The game that these people left at this table, or 0."""
        kept = preferences.recall(self.database, names[0] if names else "")
        return int(kept.get(_key(game, names, table), 0))

    def shelve(self, game: str, names: Sequence[str], table: str, row: int) -> None:
        preferences.remember(self.database, _key(game, names, table), row, *names[:1])

    def set_latest(self, game: str, bookmark: Bookmark) -> None:
        preferences.remember(self.database, f"page {game}", bookmark._asdict())

    @contextmanager
    def _ledger(self, game: str, player: str) -> Iterator[Ledger]:
        with self.database.reading() as connection:
            yield StoredLedger(connection, game, player)


def _key(game: str, names: Sequence[str], table: str) -> str:
    return " ".join(("page", game, table, *names[1:]))
