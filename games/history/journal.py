"""Writing each game down as it is played, and finding the one to resume."""

import json
import sqlite3
import time
from collections.abc import Sequence

from games.core.record import Record, Start
from games.history.database import Database, StorageError

ALREADY_COUNTED = "Today's puzzle counts once, and it has been counted already."


class Journal:
    """Keeps one row up to date for each round of a match."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._failed = False
        self._start: Start | None = None
        self._row = 0
        self._moves = ""

    def save(self, record: Record) -> str | None:
        """Store `record`. The first failure gives a warning, and play goes on unsaved."""
        if self._failed:
            return None
        moves = json.dumps(record.moves)
        try:
            with self._database.writing() as connection:
                if record.start is not self._start or not self._update(connection, record, moves):
                    self._row = _insert(connection, record, moves)
                counted = _set_outcome(connection, self._row, record)
        except StorageError as error:
            self._failed = True
            return f"{error} Playing on unsaved."
        self._start, self._moves = record.start, moves
        return None if counted else ALREADY_COUNTED

    def reopen_last(self, game: str, start: Start | None = None) -> Record | None:
        """The unfinished game that was last played, from `start` if one is given.

        Further saves go to its row.
        """
        with self._database.reading() as connection:
            row = connection.execute(
                "SELECT id, options, start, words, moves, helped, score"
                " FROM games LEFT JOIN pools ON pool = digest"
                " WHERE NOT finished AND game = ? AND start = coalesce(?, start)"
                " ORDER BY updated DESC LIMIT 1",
                (game, json.dumps(start.facts) if start else None),
            ).fetchone()
            if row is None:
                return None
            self._row, options, facts, words, self._moves, helped, score = row
            self._start = Start(json.loads(facts), words.split("\n") if words else ())
            moves = [tuple(move) for move in json.loads(self._moves)]
            return Record(
                game, json.loads(options), self._start, moves, bool(helped), json.loads(score)
            )

    def _update(self, connection: sqlite3.Connection, record: Record, moves: str) -> bool:
        """False if another process has changed or removed the row, so this game needs its own."""
        changed = connection.execute(
            "UPDATE games SET moves = ?, helped = ?, finished = ?, updated = ?"
            " WHERE id = ? AND moves = ?",
            (moves, record.helped, bool(record.outcome), time.time(), self._row, self._moves),
        )
        return changed.rowcount == 1


def last_unfinished_game(database: Database) -> str | None:
    """The name of the game that "Continue" would open."""
    with database.reading() as connection:
        row = connection.execute(
            "SELECT game FROM games WHERE NOT finished ORDER BY updated DESC LIMIT 1"
        ).fetchone()
        return str(row[0]) if row else None


def _insert(connection: sqlite3.Connection, record: Record, moves: str) -> int:
    added = connection.execute(
        "INSERT INTO games (game, options, start, pool, score, moves, helped, finished, updated)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            record.game,
            json.dumps(record.options),
            json.dumps(record.start.facts),
            _store_pool(connection, record.start.pool) if record.start.pool else None,
            json.dumps(record.score),
            moves,
            record.helped,
            bool(record.outcome),
            time.time(),
        ),
    )
    return added.lastrowid or 0


def _store_pool(connection: sqlite3.Connection, pool: Sequence[str]) -> str:
    from hashlib import sha256

    words = "\n".join(pool)
    digest = sha256(words.encode()).hexdigest()
    connection.execute("INSERT OR IGNORE INTO pools VALUES (?, ?)", (digest, words))
    return digest


def _set_outcome(connection: sqlite3.Connection, row: int, record: Record) -> bool:
    """False if the outcome repeats a puzzle of the day. An undo removes the outcome again."""
    connection.execute("DELETE FROM outcomes WHERE game_id = ?", (row,))
    if record.outcome is None:
        return True
    added = connection.execute(
        "INSERT OR IGNORE INTO outcomes"
        " (game_id, game, result, mode, setting, helped, subject, mistakes, day)"
        " VALUES (:row, :game, :result, :mode, :setting, :helped, :subject, :mistakes, :day)",
        {"row": row, "game": record.game, **record.outcome._asdict()},
    )
    return added.rowcount == 1
