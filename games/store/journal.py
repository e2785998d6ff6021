"""Writing each game down as it is played, and finding the one to resume."""

import json
import sqlite3
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from typing import Any

from games.core.errors import Damaged
from games.core.ledger import subject_key
from games.core.names import names_key
from games.core.record import Record
from games.store import players, pools
from games.store.database import Database, StorageError

ALREADY_COUNTED = "Today's puzzle counts once, and it has been counted already."
FINISHED_ELSEWHERE = "This game was also finished in another window, and it counts once."
# The value of `finished` for a row that is kept, but no longer offered.
_SET_ASIDE = 2
# A game that two windows carry on becomes two rows with one origin. Either ending finishes it.
_UNFINISHED = (
    "NOT finished AND room IS NULL AND (:one IN (first, second)) AND (:other IN (first, second))"
    " AND NOT EXISTS (SELECT 1 FROM outcomes WHERE origin = coalesce(games.origin, games.id))"
)


class Journal:
    """Keeps one row up to date for each round of a match. `Journal.save` is the match's `Save`."""

    def __init__(self, database: Database, names: Sequence[str] = (), room: int = 0) -> None:
        # Who is playing, in the order of their seats. Nobody, for the unnamed player.
        self.names = tuple(names)
        self._database = database
        self._room = room
        self._failed = False
        self._number: int | None = None
        self._row = self._origin = 0
        self._moves = ""

    def save(self, record: Record) -> str | None:
        """Store `record`. A failure gives one warning, and the next try is when a game ends."""
        if self._failed and not record.outcome:
            return None
        moves = json.dumps(record.moves)
        try:
            with self._database.writing() as connection:
                if record.number != self._number:
                    self._close_round(connection)
                    self._row = self._origin = self._insert(connection, record, moves, None)
                elif not self._update(connection, record, moves):
                    self._row = self._insert(connection, record, moves, self._origin)
                warning = self._set_outcome(connection, record)
        except StorageError as error:
            has_warned, self._failed = self._failed, True
            return None if has_warned else f"{error} Playing on unsaved."
        self._failed = False
        self._number, self._moves = record.number, moves
        return warning

    def reopen_last(
        self, game: str, facts: Mapping[str, str] = {}, names: Mapping[str, str] = {}
    ) -> Record | None:
        """The unfinished game that these people last played, among those with these facts, and
        whose options hold these `names`, however they were typed.

        Further saves go to its row, and `names` becomes the people in it.
        """
        values: dict[str, str] = {}
        condition = _UNFINISHED
        for at, (name, value) in enumerate(facts.items()):
            values |= {f"path{at}": f"$.{name}", f"fact{at}": value}
            condition += f" AND json_valid(start) AND json_extract(start, :path{at}) = :fact{at}"
        for at, (option, typed) in enumerate(names.items()):
            values |= {f"option{at}": f"$.{option}", f"names{at}": typed}
            condition += (
                " AND json_valid(options)"
                f" AND names_key(json_extract(options, :option{at})) = names_key(:names{at})"
            )
        return self._reopen(game, f"{condition} ORDER BY updated DESC", values)

    def reopen_in_room(self, game: str) -> Record | None:
        """The last game, finished or not, that exactly these people played in this room."""
        condition = (
            "room = :room AND first IN (:one, :other)"
            " AND first + coalesce(second, first) = :one + :other ORDER BY id DESC"
        )
        return self._reopen(game, condition, {"room": self._room})

    def reopen(self, game: str, row: int) -> Record | None:
        """The game in this `row`, finished or not, if these people played it."""
        condition = "id = :row AND first = :one AND coalesce(second, first) = :other"
        return self._reopen(game, f"{condition} AND finished != {_SET_ASIDE}", {"row": row})

    def read_last(self, game: str) -> Record | None:
        """The last game, finished or not, that got past its first move. With no names, anyone's."""
        whose = " AND :one IN (first, second) AND :other IN (first, second)" if self.names else ""
        begun = "json_valid(moves) AND json_array_length(moves) > 1"
        return self._reopen(
            game, f"{begun} AND finished != {_SET_ASIDE}{whose} ORDER BY updated DESC", {}
        )

    @property
    def row(self) -> int:
        """Where the current round is kept, or 0 before it is."""
        return self._row

    def _reopen(self, game: str, condition: str, values: Mapping[str, object]) -> Record | None:
        with self._database.reading() as connection:
            connection.create_function("names_key", 1, lambda text: text and names_key(str(text)))
            row = connection.execute(
                "SELECT id, coalesce(origin, id), first, second, moves,"
                " options, start, CAST(words AS TEXT), helped, score, run"
                " FROM games LEFT JOIN pools ON pool = digest"
                f" WHERE game = :game AND {condition} LIMIT 1",
                {"game": game, **_people(connection, self.names), **values},
            ).fetchone()
            if row is None:
                return None
            self._row, self._origin, first, second, self._moves, *parts = row
            self.names = players.names_of(connection, (first, second))
        self._number = 0
        return _record(game, self._moves, *parts)

    def set_aside(self) -> None:
        """Stop offering the game that was reopened, which is damaged."""
        with suppress(StorageError), self._database.writing() as connection:
            connection.execute(
                "UPDATE games SET finished = ? WHERE id = ?", (_SET_ASIDE, self._row)
            )

    def _close_round(self, connection: sqlite3.Connection) -> None:
        """A series goes on in the next round's row."""
        connection.execute(
            "UPDATE games SET finished = 1 WHERE id = ? AND moves = ? AND NOT finished",
            (self._row, self._moves),
        )

    def _insert(
        self, connection: sqlite3.Connection, record: Record, moves: str, origin: int | None
    ) -> int:
        people = [players.enrolled(connection, name) for name in self.names]
        added = connection.execute(
            "INSERT INTO games (game, first, second, room, origin, options, start, pool, score,"
            " run, moves, helped, finished, updated)"
            " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                record.game,
                people[0] if people else players.UNNAMED,
                people[1] if len(people) > 1 else None,
                self._room or None,
                origin,
                json.dumps(record.options),
                json.dumps(record.facts),
                pools.store(connection, record.pool) if record.pool else None,
                json.dumps(record.score),
                json.dumps(record.run),
                moves,
                record.helped,
                record.is_finished,
                time.time(),
            ),
        )
        return added.lastrowid or 0

    def _update(self, connection: sqlite3.Connection, record: Record, moves: str) -> bool:
        """False if another process has changed or removed the row, so this game needs its own."""
        changed = connection.execute(
            "UPDATE games SET moves = ?, helped = ?, finished = ?, updated = ?"
            " WHERE id = ? AND moves = ?",
            (moves, record.helped, record.is_finished, time.time(), self._row, self._moves),
        )
        return changed.rowcount == 1

    def _set_outcome(self, connection: sqlite3.Connection, record: Record) -> str | None:
        """A warning if the game has counted already. An undo removes the outcome again."""
        family = {"row": self._row, "origin": self._origin}
        connection.execute("DELETE FROM outcomes WHERE origin = :origin AND game_id = :row", family)
        if (outcome := record.outcome) is None:
            return None
        if connection.execute("SELECT 1 FROM outcomes WHERE origin = :origin", family).fetchone():
            return FINISHED_ELSEWHERE
        people = connection.execute("SELECT first, second FROM games WHERE id = :row", family)
        values = family | outcome._asdict()
        values |= {
            "game": record.game,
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
        return None


def _credited(
    people: Sequence[int | None], credits: Sequence[str | None], result: str
) -> list[tuple[int, str, bool]]:
    """Each player that a game counts for, its result for them, and whether a guest earned it."""
    if people[0] == players.UNNAMED:
        return [(players.UNNAMED, result, credits[0] is None)] if any(credits) else []
    pairs = zip(people, credits, strict=False)
    return [(player, credit, False) for player, credit in pairs if player and credit]


def last_unfinished_game(database: Database, names: Sequence[str] = ()) -> str | None:
    """The name of the game that "Continue" would open for these people."""
    with database.reading() as connection:
        row = connection.execute(
            f"SELECT game FROM games WHERE {_UNFINISHED} ORDER BY updated DESC LIMIT 1",
            _people(connection, names),
        ).fetchone()
        return str(row[0]) if row else None


def _people(connection: sqlite3.Connection, names: Sequence[str]) -> dict[str, Any]:
    numbers = [players.number_of(connection, name) for name in names or ("",)]
    return {"one": numbers[0], "other": numbers[-1]}


def _record(
    game: str, moves: Any, options: Any, facts: Any, words: Any, helped: Any, score: Any, run: Any
) -> Record:
    def parsed(text: Any, part: str) -> Any:
        try:
            return json.loads(text)
        except (ValueError, TypeError):
            raise Damaged(f"its {part} cannot be read") from None

    start = {"facts": parsed(facts, "start"), "pool": str(words).split("\n") if words else []}
    return Record.from_plain(
        {
            "game": game,
            "options": parsed(options, "options"),
            "start": start,
            "moves": parsed(moves, "moves"),
            "helped": bool(helped),
            "score": parsed(score, "score"),
            "run": run and parsed(run, "score"),
        }
    )
