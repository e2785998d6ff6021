"""One round's row in the store, and its outcomes."""

import json
import sqlite3
from collections.abc import Sequence
from typing import Any, NamedTuple, Protocol, Self

from games.core.ledger import subject_key
from games.core.record import Outcome, Record
from games.core.wording import tr
from games.store import players, pools
from games.store.database import Database

ALREADY_COUNTED = tr("Today's puzzle counts once, and it has been counted already.")
FINISHED_ELSEWHERE = tr("This game was also finished in another window, and it counts once.")


class Place(Protocol):
    """Where a game is played. A room has its number only once it has been stored itself."""

    @property
    def id(self) -> int: ...

    @property
    def class_name(self) -> str: ...


class KnownPlace(NamedTuple):
    # 0 outside any room.
    id: int
    class_name: str


class Entry:
    """It holds all that writing it takes, so it can wait for a store that is out of use."""

    def __init__(self, record: Record, names: Sequence[str], place: Place) -> None:
        self.record, self.names, self.place = record, names, place
        self.updated = 0.0
        # Its row, the row that the game began in, and the moves that are stored there.
        self.row, self.origin, self.moves = 0, 0, ""
        # The row and moves of the round before, and whether another round has followed this one.
        self.follows, self.is_left = (0, ""), False
        # Why its outcome did not count, if it did not.
        self.warning = ""

    def to_plain(self) -> dict[str, Any]:
        outcome = self.record.outcome and self.record.outcome._asdict()
        more = {"outcome": outcome, "is_interval": self.record.is_interval}
        place = (self.place.id, self.place.class_name)
        return vars(self) | {"record": self.record.to_plain() | more, "place": place}

    @classmethod
    def from_plain(cls, saved: dict[str, Any]) -> Self:
        plain = saved["record"]
        outcome = plain["outcome"] and Outcome(**plain["outcome"])
        record = Record.from_plain(plain)._replace(
            outcome=outcome, is_interval=plain["is_interval"]
        )
        entry = cls(record, (), KnownPlace(*saved["place"]))
        vars(entry).update(saved, record=record, place=entry.place)
        return entry

    def write(self, database: Database) -> None:
        """A room plays on meanwhile, so `record` is read only once."""
        moves = json.dumps((record := self.record).moves)
        values = {
            "start": json.dumps(record.facts),
            "options": json.dumps(record.options),
            "moves": moves,
            "helped": record.helped,
            "finished": record.is_finished or self.is_left,
            "updated": self.updated,
        }
        with database.writing() as connection:
            # Nothing is changed if another process has changed or removed the row.
            changed = connection.execute(
                "UPDATE games SET start = :start, options = :options, moves = :moves,"
                " helped = :helped, finished = :finished, updated = :updated"
                " WHERE id = :row AND moves = :stored",
                values | {"row": self.row, "stored": self.moves},
            )
            row = self.row if changed.rowcount else self._insert(connection, values)
            warning = self._set_outcome(connection, record, row, self.origin or row)
        self.row, self.origin, self.moves, self.warning = row, self.origin or row, moves, warning

    def _insert(self, connection: sqlite3.Connection, values: dict[str, Any]) -> int:
        record, class_name = self.record, self.place.class_name
        people = [players.enrolled(connection, name, class_name) for name in self.names]
        # A series goes on in this row.
        connection.execute(
            "UPDATE games SET finished = 1 WHERE id = ? AND moves = ? AND NOT finished",
            self.follows,
        )
        values = values | {
            "game": record.game,
            "first": people[0] if people else players.UNNAMED,
            "second": people[1] if len(people) > 1 else None,
            "room": self.place.id or None,
            "origin": self.origin or None,
            "pool": pools.store(connection, record.pool) if record.pool else None,
            "score": json.dumps(record.score),
            "run": json.dumps(record.run),
        }
        statement = f"INSERT INTO games ({', '.join(values)}) VALUES (:{', :'.join(values)})"
        return connection.execute(statement, values).lastrowid or 0

    def _set_outcome(
        self, connection: sqlite3.Connection, record: Record, row: int, origin: int
    ) -> str:
        """A warning if the game has counted already. An undo removes the outcome again."""
        family = {"row": row, "origin": origin}
        connection.execute("DELETE FROM outcomes WHERE origin = :origin AND game_id = :row", family)
        if (outcome := record.outcome) is None:
            return ""
        if connection.execute("SELECT 1 FROM outcomes WHERE origin = :origin", family).fetchone():
            return FINISHED_ELSEWHERE
        people = connection.execute("SELECT first, second FROM games WHERE id = :row", family)
        values = family | outcome._asdict()
        values |= {
            "game": outcome.ledger or record.game,
            # A file's name may hold bytes that are no text, and SQLite takes only text.
            "played_on": outcome.played_on.encode(errors="replace").decode(),
            "key": outcome.subject and subject_key(outcome.subject),
            "wrong_answers": "\n".join(outcome.wrong_answers) or None,
        }
        for player, result, guest in _credited(people.fetchone(), outcome.credits, outcome.result):
            added = connection.execute(
                "INSERT OR IGNORE INTO outcomes VALUES (NULL, :row, :origin, :player, :guest,"
                " :game, :result, :mode, :played_on, :helped, :subject, :key, :mistakes, :day,"
                " :flawless, :wrong_answers)",
                values | {"player": player, "result": result, "guest": guest},
            )
            if not added.rowcount:
                return ALREADY_COUNTED
        return ""


def _credited(
    people: Sequence[int | None], credits: Sequence[str | None], result: str
) -> list[tuple[int, str, bool]]:
    """Each player that a game counts for, its result for them, and whether a guest earned it."""
    if people[0] == players.UNNAMED:
        return [(players.UNNAMED, result, credits[0] is None)] if any(credits) else []
    pairs = zip(people, credits, strict=False)
    return [(player, credit, False) for player, credit in pairs if player and credit]
