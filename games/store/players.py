"""The named players. The empty name stands for the unnamed one, who has no row.

A name means the player of that name in the class that the database, or the transaction, is set to.
"""

import math
import sqlite3
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from games.core.errors import GamesError
from games.core.names import name_key, parse_name
from games.core.text import printable, shorten
from games.core.wording import advice, all_of, sentences, tr, trc
from games.store import pools
from games.store.database import Database

UNNAMED = 0
# The number of a name that is not stored, which therefore has no games.
NOBODY = -1
_AS_GUEST = "name = :name AND room IN (SELECT id FROM rooms WHERE class = :class)"


class NoSuchPlayer(GamesError):
    """Only playing makes a player, so that a slip of the finger elsewhere makes none."""


class Listed(NamedTuple):
    name: str
    class_name: str
    # Their finished games, with or without help.
    played: int


def _class_of(connection: sqlite3.Connection, named: str | None) -> str:
    return getattr(connection, "class_name", "") if named is None else named


def _key(name: str, class_name: str) -> str:
    """No name's key holds a line break."""
    return (f"{name_key(class_name)}\n" if class_name else "") + name_key(printable(name))


def number_of(connection: sqlite3.Connection, name: str, class_name: str | None = None) -> int:
    if not name:
        return UNNAMED
    key = _key(name, _class_of(connection, class_name))
    row = connection.execute("SELECT id FROM players WHERE key = ?", (key,)).fetchone()
    return int(row[0]) if row else NOBODY


def enrolled(connection: sqlite3.Connection, name: str, class_name: str | None = None) -> int:
    """The player's number, made now if they had none."""
    class_name = _class_of(connection, class_name)
    if (number := number_of(connection, name, class_name)) != NOBODY:
        return number
    row = (name, _key(name, class_name), class_name)
    return connection.execute("INSERT INTO players VALUES (NULL, ?, ?, ?)", row).lastrowid or NOBODY


def names_of(connection: sqlite3.Connection, numbers: Iterable[int | None]) -> tuple[str, ...]:
    query = "SELECT name FROM players WHERE id = ?"
    return tuple(name for number in numbers for (name,) in connection.execute(query, (number,)))


def everyone(database: Database) -> list[str]:
    with database.reading() as connection:
        query = "SELECT name FROM players WHERE class = ? ORDER BY key"
        return [name for (name,) in connection.execute(query, (database.class_name,))]


def of_every_class(database: Database) -> list[Listed]:
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT name, class, (SELECT count(*) FROM outcomes WHERE player = players.id)"
            " FROM players ORDER BY class, key"
        )
        return [Listed(*row) for row in rows]


def games_played(database: Database) -> dict[str, int]:
    listed = of_every_class(database)
    return {each.name: each.played for each in listed if each.class_name == database.class_name}


def classes(database: Database) -> list[str]:
    with database.reading() as connection:
        query = "SELECT class FROM players UNION SELECT class FROM rooms ORDER BY 1"
        return [name for (name,) in connection.execute(query) if name]


def class_named(database: Database, typed: str) -> str:
    """The name of a class as it was first written, whether it is new or not."""
    name = parse_name(typed)
    with database.forgiving():
        return next((each for each in classes(database) if name_key(each) == name_key(name)), name)
    return name


def stored_as(database: Database, name: str, class_name: str | None = None) -> str | None:
    """The name as it was first written, if there is such a player."""
    with database.reading(class_name) as connection:
        return next(iter(names_of(connection, [number_of(connection, name)])), None)


def find(database: Database, name: str) -> str:
    if found := stored_as(database, name):
        return found
    for other in of_every_class(database):
        if name_key(other.name) == name_key(name):
            if other.class_name:
                where = tr(
                    "{name} is in class {class_name}.", name=other.name, class_name=other.class_name
                )
                raise NoSuchPlayer(sentences(where, advice(tr("Name it with --class."))))
            where = tr("{name} is in no class.", name=other.name)
            raise NoSuchPlayer(sentences(where, advice(tr("Leave out --class."))))
    known = shorten(all_of(everyone(database)), 300)
    others = (
        trc("the players that there are", "There is {names}.", names=known)
        if known
        else tr("Nobody has a name yet.")
    )
    raise NoSuchPlayer(sentences(tr("No player is called '{name}'.", name=shorten(name)), others))


def enrol(database: Database, names: Sequence[str]) -> None:
    with database.writing() as connection:
        for name in names:
            enrolled(connection, name)


def rename(database: Database, old: str, new: str, new_class: str | None = None) -> None:
    """If another player has the new name, that one gains all of this one's games."""
    own = database.class_name
    new_class = own if new_class is None else new_class
    with database.writing() as connection:
        was, now = number_of(connection, old), number_of(connection, new, new_class)
        if now in (NOBODY, was):
            row = (new, _key(new, new_class), new_class, was)
            connection.execute("UPDATE players SET name = ?, key = ?, class = ? WHERE id = ?", row)
        else:
            [new] = names_of(connection, [now])
            hand_over(connection, was, now)
            connection.execute(
                "UPDATE OR IGNORE preferences SET player = ? WHERE player = ?", (now, was)
            )
            _delete(connection, was)
        # So that a room which is resumed does not bring the old name back.
        if new_class == own:
            connection.execute(
                f"UPDATE guests SET name = :new WHERE {_AS_GUEST}"
                " AND room NOT IN (SELECT room FROM guests WHERE name = :new)",
                {"name": old, "new": new, "class": own},
            )
        if (new, new_class) != (old, own):
            connection.execute(f"DELETE FROM guests WHERE {_AS_GUEST}", {"name": old, "class": own})


def hand_over(
    connection: sqlite3.Connection, old: int, new: int, where: str = "1", **values: str
) -> None:
    """Give one player's games to another: all, or those whose `room` meets the condition."""
    if old == new:
        return
    numbers = {"old": old, "new": new, **values}
    raced = connection.execute(f"SELECT room FROM racers WHERE player = :old AND {where}", numbers)
    for (room,) in raced.fetchall():
        _keep_one_board(connection, room, old, new)
    own = f"player = :old AND game_id IN (SELECT id FROM games WHERE {where})"
    for statement in (
        f"UPDATE OR IGNORE outcomes SET player = :new WHERE {own}",
        # A daily word that both had played stays, as an ordinary game.
        f"UPDATE OR IGNORE outcomes SET player = :new, day = NULL WHERE {own}",
        # A game between the two counts once.
        f"DELETE FROM outcomes WHERE {own}",
        f"UPDATE games SET first = :new WHERE first = :old AND {where}",
        f"UPDATE games SET second = :new WHERE second = :old AND {where}",
        f"UPDATE games SET second = NULL WHERE second = first AND {where}",
        f"UPDATE OR REPLACE racers SET player = :new WHERE player = :old AND {where}",
    ):
        connection.execute(statement, numbers)


def _keep_one_board(connection: sqlite3.Connection, room: int, old: int, new: int) -> None:
    """Of two players about to become one, keep the board of whoever is further on in this race.

    The other's finished games leave the race, where they would count twice, and stay in the record.
    """
    own = "room = ? AND first = ?"
    counted = "EXISTS (SELECT 1 FROM outcomes WHERE origin = coalesce(games.origin, games.id))"

    def reached(player: int) -> tuple[int, int]:
        query = f"SELECT total({counted}), count(*) FROM games WHERE {own}"
        finished, begun = connection.execute(query, (room, player)).fetchone()
        return finished, begun

    other = old if reached(new) > reached(old) else new
    connection.execute(f"DELETE FROM games WHERE {own} AND NOT {counted}", (room, other))
    connection.execute(f"UPDATE games SET room = NULL WHERE {own}", (room, other))


def remove(database: Database, name: str) -> None:
    with database.writing() as connection:
        forget(connection, player := number_of(connection, name))
        _delete(connection, player)
        connection.execute(
            f"DELETE FROM guests WHERE {_AS_GUEST}", {"name": name, "class": database.class_name}
        )
    database.shrink()


def _delete(connection: sqlite3.Connection, player: int) -> None:
    connection.execute("DELETE FROM preferences WHERE player = ?", (player,))
    connection.execute("DELETE FROM players WHERE id = ?", (player,))


def forget_games(database: Database, name: str | None) -> None:
    """Forget one player's games, or for None everybody's. Names and menu choices stay."""
    with database.writing() as connection:
        if name is not None:
            forget(connection, number_of(connection, name))
        else:
            for table in ("outcomes", "games", "pools", "racers", "guests", "rooms"):
                connection.execute(f"DELETE FROM {table}")
    database.shrink()


def forget(connection: sqlite3.Connection, player: int, where: str = "1", **values: str) -> None:
    """Their games, chosen as for `hand_over`. Whoever they played keeps their own result."""
    for statement in (
        "DELETE FROM outcomes WHERE player = :player"
        f" AND game_id NOT IN (SELECT id FROM games WHERE ({where}) IS NOT 1)",
        f"DELETE FROM games WHERE :player IN (first, second) AND {where}"
        " AND id NOT IN (SELECT game_id FROM outcomes)",
        f"UPDATE games SET first = coalesce(second, first) WHERE first = :player AND {where}",
        f"UPDATE games SET second = NULL WHERE second IN (first, :player) AND {where}",
        f"DELETE FROM racers WHERE player = :player AND {where}",
    ):
        connection.execute(statement, {"player": player, **values})
    pools.release(connection, math.inf)
