"""The named players. The empty name stands for the unnamed one, who has no row."""

import math
import sqlite3
from collections.abc import Iterable, Sequence

from games.core.errors import GamesError
from games.core.names import name_key
from games.core.text import either, printable, shorten
from games.store import pools
from games.store.database import Database

UNNAMED = 0
# The number of a name that is not stored, which therefore has no games.
NOBODY = -1


class NoSuchPlayer(GamesError):
    """Only playing makes a player, so that a slip of the finger elsewhere makes none."""


def number_of(connection: sqlite3.Connection, name: str) -> int:
    if not name:
        return UNNAMED
    key = name_key(printable(name))
    row = connection.execute("SELECT id FROM players WHERE key = ?", (key,)).fetchone()
    return int(row[0]) if row else NOBODY


def enrolled(connection: sqlite3.Connection, name: str) -> int:
    """The player's number, made now if they had none."""
    if (number := number_of(connection, name)) != NOBODY:
        return number
    added = connection.execute("INSERT INTO players VALUES (NULL, ?, ?)", (name, name_key(name)))
    return added.lastrowid or NOBODY


def names_of(connection: sqlite3.Connection, numbers: Iterable[int | None]) -> tuple[str, ...]:
    query = "SELECT name FROM players WHERE id = ?"
    return tuple(name for number in numbers for (name,) in connection.execute(query, (number,)))


def everyone(database: Database) -> list[str]:
    with database.reading() as connection:
        return [name for (name,) in connection.execute("SELECT name FROM players ORDER BY key")]


def games_played(database: Database) -> dict[str, int]:
    """For each named player, their finished games, with or without help."""
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT name, (SELECT count(*) FROM outcomes WHERE player = players.id)"
            " FROM players ORDER BY key"
        )
        return dict(rows)


def stored_as(database: Database, name: str) -> str | None:
    """The name as it was first written, if there is such a player."""
    with database.reading() as connection:
        return next(iter(names_of(connection, [number_of(connection, name)])), None)


def find(database: Database, name: str) -> str:
    if found := stored_as(database, name):
        return found
    known = everyone(database)
    others = (
        f"There is {shorten(either(known, 'and'), 300)}." if known else "Nobody has a name yet."
    )
    raise NoSuchPlayer(f"No player is called '{shorten(name)}'. {others}")


def enrol(database: Database, names: Sequence[str]) -> None:
    with database.writing() as connection:
        for name in names:
            enrolled(connection, name)


def rename(database: Database, old: str, new: str) -> None:
    """If another player has the new name, that one gains all of this one's games."""
    with database.writing() as connection:
        numbers = {"old": number_of(connection, old), "new": number_of(connection, new)}
        if numbers["new"] in (NOBODY, numbers["old"]):
            values = (new, name_key(new), numbers["old"])
            connection.execute("UPDATE players SET name = ?, key = ? WHERE id = ?", values)
            connection.execute("UPDATE guests SET name = ? WHERE name = ?", (new, old))
            return
        _merge_guests(connection, numbers["old"], numbers["new"])
        for statement in (
            "UPDATE OR IGNORE outcomes SET player = :new WHERE player = :old",
            # A daily word that both had played stays, as an ordinary game.
            "UPDATE OR IGNORE outcomes SET player = :new, day = NULL WHERE player = :old",
            # A game between the two counts once.
            "DELETE FROM outcomes WHERE player = :old",
            "UPDATE games SET first = :new WHERE first = :old",
            "UPDATE games SET second = :new WHERE second = :old",
            "UPDATE games SET second = NULL WHERE second = first",
            "UPDATE OR IGNORE preferences SET player = :new WHERE player = :old",
            "DELETE FROM preferences WHERE player = :old",
            "DELETE FROM players WHERE id = :old",
        ):
            connection.execute(statement, numbers)


def keep_one_board(connection: sqlite3.Connection, room: int, old: int, new: int) -> int:
    """Of two players about to become one, whoever is further on in this room's race.

    The other's finished games leave the room, where they would count twice, and stay in the record.
    """
    own = "room = ? AND first = ? AND second IS NULL"

    def reached(player: int) -> tuple[int, int]:
        query = f"SELECT total(finished = 1), count(*) FROM games WHERE {own}"
        finished, begun = connection.execute(query, (room, player)).fetchone()
        return finished, begun

    kept, other = (new, old) if reached(new) > reached(old) else (old, new)
    if other != kept:
        connection.execute(f"DELETE FROM games WHERE {own} AND NOT finished", (room, other))
        connection.execute(f"UPDATE games SET room = NULL WHERE {own}", (room, other))
    return kept


def _merge_guests(connection: sqlite3.Connection, old: int, new: int) -> None:
    """So that a room which is resumed does not bring the old name back."""
    for (room,) in connection.execute("SELECT id FROM rooms").fetchall():
        keep_one_board(connection, room, old, new)
    names = names_of(connection, (old, new))
    for statement in (
        "DELETE FROM guests WHERE name = :old"
        " AND room IN (SELECT room FROM guests WHERE name = :new)",
        "UPDATE guests SET name = :new WHERE name = :old",
    ):
        connection.execute(statement, {"old": names[0], "new": names[1]})


def remove(database: Database, name: str) -> None:
    with database.writing() as connection:
        player = number_of(connection, name)
        _forget_games(connection, player)
        connection.execute("DELETE FROM preferences WHERE player = ?", (player,))
        connection.execute("DELETE FROM players WHERE id = ?", (player,))
        connection.execute("DELETE FROM guests WHERE name = ?", (name,))
    database.shrink()


def forget_games(database: Database, name: str | None) -> None:
    """Forget one player's games, or for None everybody's. Names and menu choices stay."""
    with database.writing() as connection:
        if name is not None:
            _forget_games(connection, number_of(connection, name))
        else:
            for table in ("outcomes", "games", "pools", "guests", "rooms"):
                connection.execute(f"DELETE FROM {table}")
    database.shrink()


def _forget_games(connection: sqlite3.Connection, player: int) -> None:
    """Whoever they played against keeps their own result."""
    for statement in (
        "DELETE FROM outcomes WHERE player = :player",
        "DELETE FROM games WHERE :player IN (first, second)"
        " AND id NOT IN (SELECT game_id FROM outcomes)",
        "UPDATE games SET first = coalesce(second, first) WHERE first = :player",
        "UPDATE games SET second = NULL WHERE second IN (first, :player)",
    ):
        connection.execute(statement, {"player": player})
    pools.release(connection, math.inf)
