"""Writing each game down as it is played, and finding the one to resume."""

import json
import sqlite3
import time
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from games.core.errors import Damaged
from games.core.names import names_key
from games.core.record import Record, unreadable
from games.store import players
from games.store.database import Database
from games.store.entry import Entry, KnownPlace, Place

# The value of `finished` for a row that is kept, but no longer offered.
_SET_ASIDE = 2
# A game that two windows carry on becomes two rows with one origin. Either ending finishes it.
_UNFINISHED = (
    "NOT finished AND room IS NULL AND (:one IN (first, second)) AND (:other IN (first, second))"
    " AND NOT EXISTS (SELECT 1 FROM outcomes WHERE origin = coalesce(games.origin, games.id))"
)


class Journal:
    """Keeps one row up to date for each round of a match. `Journal.save` is the match's `Save`."""

    def __init__(
        self, database: Database, names: Sequence[str] = (), room: Place | None = None
    ) -> None:
        # Who is playing, in the order of their seats. Nobody, for the unnamed player.
        self.names = tuple(names)
        self.database = database
        self._place = room or KnownPlace(0, database.class_name)
        self._entry: Entry | None = None
        # The row that was last reopened, even if it could not be read.
        self._found = 0

    @property
    def row(self) -> int:
        """Where the current round is kept, or 0 before it is."""
        return self._entry.row if self._entry else 0

    def save(self, record: Record) -> str:
        """Store `record`, now or when the store is back. Gives any warning about its outcome."""
        entry = earlier = self._entry
        if entry is None or entry.record.number != record.number:
            entry = self._entry = Entry(record, self.names, self._place)
            if earlier:
                earlier.is_left, entry.follows = True, (earlier.row, earlier.moves)
        entry.record, entry.names, entry.updated, entry.warning = (
            record,
            self.names,
            time.time(),
            "",
        )
        self.database.keep(partial(entry.write, self.database), key=entry)
        return entry.warning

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
            # As JSON on both sides, since a file's name may hold bytes that are no text.
            values |= {f"path{at}": f"$.{name}", f"fact{at}": json.dumps(value)}
            condition += (
                " AND json_valid(start)"
                f" AND json_extract(start, :path{at}) = json_extract(:fact{at}, '$')"
            )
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
        return self._reopen(game, condition, {"room": self._place.id})

    def reopen(self, game: str, rows: Sequence[int]) -> Record | None:
        """The latest game among these `rows`, finished or not, that these people played."""
        condition = (
            "id IN (SELECT value FROM json_each(:rows)) AND first = :one"
            f" AND coalesce(second, first) = :other AND finished != {_SET_ASIDE} ORDER BY id DESC"
        )
        return self._reopen(game, condition, {"rows": json.dumps(rows)})

    def read_last(self, game: str) -> Record | None:
        """The last game, finished or not, that got past its first move. With no names, anyone's."""
        whose = " AND :one IN (first, second) AND :other IN (first, second)" if self.names else ""
        begun = "json_valid(moves) AND json_array_length(moves) > 1"
        return self._reopen(
            game, f"{begun} AND finished != {_SET_ASIDE}{whose} ORDER BY updated DESC", {}
        )

    def read(self, game: str, row: int) -> Record | None:
        """Whoever played it."""
        return self._reopen(game, f"id = :row AND finished != {_SET_ASIDE}", {"row": str(row)})

    def _reopen(self, game: str, condition: str, values: Mapping[str, object]) -> Record | None:
        with self.database.reading(self._place.class_name) as connection:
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
            self._found, origin, first, second, moves, *parts = row
            names = players.names_of(connection, (first, second))
        entry = Entry(record_from(game, moves, *parts), names, self._place)
        entry.row, entry.origin, entry.moves = self._found, origin, moves
        self._entry, self.names = entry, names
        return entry.record

    def set_aside(self) -> None:
        """Stop offering the game that was reopened, which is damaged, and start afresh."""
        row, self._entry = self._found, None

        def write() -> None:
            with self.database.writing() as connection:
                connection.execute("UPDATE games SET finished = ? WHERE id = ?", (_SET_ASIDE, row))

        self.database.keep(write)


class Finished(NamedTuple):
    row: int
    time: float
    names: tuple[str, ...]
    record: Record


def finished_games(
    database: Database, game: str, names: Sequence[str], limit: int = -1
) -> list[Finished]:
    """These people's, or with no names anyone's, latest first. Damaged ones are passed over."""
    found = []
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT id, updated, first, second, moves, options, start, NULL, helped, score, run"
            " FROM games WHERE game = :game AND finished = 1"
            " AND (:anybody OR :one IN (first, second) AND :other IN (first, second))"
            " AND EXISTS (SELECT 1 FROM outcomes"
            "  WHERE origin = coalesce(games.origin, games.id) AND game_id = games.id)"
            " ORDER BY updated DESC, id DESC LIMIT :limit",
            {"game": game, "anybody": not names, "limit": limit, **_people(connection, names)},
        )
        for row, updated, first, second, *parts in rows.fetchall():
            with suppress(Damaged):
                people = players.names_of(connection, (first, second))
                found.append(Finished(row, updated, people, record_from(game, *parts)))
    return found


def recent_options(database: Database, game: str, player: str | None) -> list[dict[str, Any]]:
    """Of the latest games of this player, or for None of anybody. The latest is first."""
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT options FROM games WHERE game = :game AND (:anybody OR :one IN (first, second))"
            " AND json_valid(options) ORDER BY id DESC LIMIT 200",
            {"game": game, "anybody": player is None, **_people(connection, [player or ""])},
        )
        return [dict(json.loads(options)) for (options,) in rows]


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


def record_from(
    game: str, moves: Any, options: Any, facts: Any, words: Any, helped: Any, score: Any, run: Any
) -> Record:
    def parsed(text: Any, part: str) -> Any:
        try:
            return json.loads(text)
        except (ValueError, TypeError):
            raise unreadable(part) from None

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
