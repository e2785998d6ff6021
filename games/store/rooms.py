"""The rooms of `games host`: all that a room needs, beside its games, to open again.

Each race, and each board of a duel, has a row of its own. Those of one room share its host's key.
"""

import json
import os
import sqlite3
import time
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from typing import Any, NamedTuple

from games.store import players
from games.store.database import Database

# Older rooms cannot be resumed. Their finished games stay, and so do their races.
_ROOMS_KEPT = 20
_AS_JSON = ("options", "course", "settings")
_ON_ITS_CODE = "room IN (SELECT id FROM rooms WHERE host_key = :host_key)"


@dataclass
class SavedRoom:
    game: str
    options: dict[str, Any]
    # For a race, the facts of each start that every guest is dealt.
    course: list[dict[str, Any]]
    code: str
    host_key: str
    port: int
    lan: bool
    class_name: str = ""
    # The room's own options, beside the game's.
    settings: dict[str, Any] = field(default_factory=dict)
    # Unix time, or None while it is a lobby.
    started: float | None = None
    seconds_left: float | None = None
    paused: bool = False
    # In a dictation, how many words the host has moved on from.
    dictated: int = 0
    locked: bool = False
    ended: bool = False
    # By the next race, or by a new room on its port.
    replaced: bool = False
    # The one that runs it, or last did if that was killed, and when it last saved the room.
    process: int = 0
    opened: float = 0
    # 0 until it is stored.
    id: int = 0

    @property
    def list_name(self) -> str:
        return str(self.course[0].get("list", "")) if self.course else ""


_FIELDS = [each.name for each in fields(SavedRoom)]
_COLUMNS = ", ".join(_FIELDS).replace("class_name", "class")


class SavedGuest(NamedTuple):
    token: str
    name: str
    # Whether the name was unknown when they joined.
    is_new: bool
    team: str = ""
    # For the host to let them in.
    waiting: bool = False


def save(database: Database, room: SavedRoom, guests: Sequence[SavedGuest]) -> None:
    """As what this process runs now, in place of whatever had its port or its code."""
    room.process, room.opened, room.replaced = os.getpid(), time.time(), False
    values = vars(room) | {name: json.dumps(getattr(room, name)) for name in _AS_JSON}
    values |= {"id": room.id or None, "kept": _ROOMS_KEPT}
    with database.writing(room.class_name) as connection:
        added = connection.execute(
            f"REPLACE INTO rooms ({_COLUMNS}) VALUES (:{', :'.join(_FIELDS)})", values
        )
        values["id"] = number = added.lastrowid or 0
        latest = "SELECT id FROM rooms ORDER BY opened DESC LIMIT :kept"
        for statement in (
            "UPDATE rooms SET ended = 1 WHERE id != :id AND host_key = :host_key AND NOT ended",
            "UPDATE rooms SET replaced = 1, process = 0 WHERE id != :id AND NOT replaced"
            f" AND (port = :port OR host_key = :host_key OR id NOT IN ({latest}))",
            "DELETE FROM rooms WHERE replaced AND id NOT IN (SELECT room FROM racers)",
            f"DELETE FROM guests WHERE {_ON_ITS_CODE} OR room NOT IN ({latest})",
            "DELETE FROM games WHERE NOT finished AND room IS NOT NULL"
            " AND room NOT IN (SELECT id FROM rooms)",
        ):
            connection.execute(statement, values)
        for guest in guests:
            _put_guest(connection, room, number, guest)
    room.id = number


def update(database: Database, room: SavedRoom, *names: str) -> None:
    """Only these fields, for what changes often."""
    with database.writing() as connection:
        changes = ", ".join(f"{name} = :{name}" for name in names)
        connection.execute(f"UPDATE rooms SET {changes} WHERE id = :id", dict(vars(room)))


def latest_first(database: Database) -> list[SavedRoom]:
    """Those that can be resumed."""
    return _rooms(database, "NOT replaced ORDER BY opened DESC")


def unfinished_races(database: Database) -> list[SavedRoom]:
    """Those that still have their guests, of whom one has played and one has words left."""
    played = "SELECT count(*) FROM games WHERE room = rooms.id"
    return _rooms(
        database,
        f"NOT ended AND json_valid(course) AND id IN (SELECT room FROM guests) AND ({played})"
        f" AND ({played} AND finished) < json_array_length(course)"
        " * (SELECT count(*) FROM racers WHERE room = rooms.id)",
    )


def numbered(database: Database, number: int) -> SavedRoom | None:
    return next(iter(_rooms(database, "id = ?", number)), None)


def _rooms(database: Database, condition: str, *values: object) -> list[SavedRoom]:
    with database.reading() as connection:
        rows = connection.execute(f"SELECT {_COLUMNS} FROM rooms WHERE {condition}", values)
        found = [SavedRoom(*row) for row in rows]
        for room in found:
            for name, kind in zip(_AS_JSON, (dict, list, dict), strict=True):
                setattr(room, name, kind(json.loads(getattr(room, name))))
        return found


def guests(database: Database, room: int) -> list[SavedGuest]:
    """In the order of joining."""
    with database.reading() as connection:
        query = f"SELECT {', '.join(SavedGuest._fields)} FROM guests WHERE room = ? ORDER BY id"
        return [SavedGuest(*row) for row in connection.execute(query, (room,))]


def save_guest(database: Database, room: SavedRoom, guest: SavedGuest) -> None:
    with database.writing(room.class_name) as connection:
        _put_guest(connection, room, room.id, guest)


def _put_guest(
    connection: sqlite3.Connection, room: SavedRoom, number: int, guest: SavedGuest
) -> None:
    connection.execute(
        "INSERT INTO guests VALUES (NULL, ?, ?, ?, ?, ?, ?) ON CONFLICT (token) DO UPDATE SET"
        " (name, is_new, team, waiting)"
        " = (excluded.name, excluded.is_new, excluded.team, excluded.waiting)",
        (number, *guest),
    )
    if room.course and room.started and not guest.waiting:
        racer = (number, players.enrolled(connection, guest.name), guest.team)
        connection.execute("REPLACE INTO racers VALUES (?, ?, ?)", racer)


def remove_guest(database: Database, room: SavedRoom, guest: SavedGuest, drop: bool) -> None:
    """Unless the games that they played on this code are to `drop`, they can carry on later."""
    with database.writing(room.class_name) as connection:
        connection.execute("DELETE FROM guests WHERE token = ?", (guest.token,))
        player = players.number_of(connection, guest.name)
        if drop:
            players.forget(connection, player, _ON_ITS_CODE, host_key=room.host_key)
        connection.execute(
            "DELETE FROM racers WHERE room = :room AND player = :player AND NOT EXISTS"
            " (SELECT 1 FROM games WHERE room = :room AND first = :player)",
            {"room": room.id, "player": player},
        )
        if guest.is_new:
            _drop_if_unused(connection, player)


def rename_guest(database: Database, room: SavedRoom, old: SavedGuest, new: SavedGuest) -> None:
    """The games on this code go to the new name. Those of earlier weeks stay with the old."""
    with database.writing(room.class_name) as connection:
        if (was := players.number_of(connection, old.name)) != players.NOBODY:
            now = players.enrolled(connection, new.name)
            players.hand_over(connection, was, now, _ON_ITS_CODE, host_key=room.host_key)
            if old.is_new and was == now:
                connection.execute("UPDATE players SET name = ? WHERE id = ?", (new.name, now))
            elif old.is_new:
                _drop_if_unused(connection, was)
        _put_guest(connection, room, room.id, new)


def _drop_if_unused(connection: sqlite3.Connection, player: int) -> None:
    """A slip, or a rude word, that was a player only in this room is not left among them."""
    connection.execute(
        "DELETE FROM players WHERE id = :player AND id NOT IN (SELECT player FROM racers)"
        " AND NOT EXISTS (SELECT 1 FROM games WHERE :player IN (first, second))",
        {"player": player},
    )
