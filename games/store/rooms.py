"""The rooms of `games host`: all that a room needs, beside its games, to open again."""

import json
import os
import sqlite3
import time
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from games.store import players
from games.store.database import Database

# Older rooms cannot be resumed. Their finished games stay.
_ROOMS_KEPT = 20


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
    locked: bool = False
    ended: bool = False
    process: int = 0
    # 0 until it is stored.
    id: int = 0


class SavedGuest(NamedTuple):
    token: str
    name: str
    # Whether the name was unknown when they joined.
    is_new: bool


class Result(NamedTuple):
    subject: str
    won: bool
    flawless: bool
    mistakes: int


def save(database: Database, room: SavedRoom) -> None:
    """As the room that this process runs. A new one replaces any that had its port."""
    values = asdict(room) | {"process": os.getpid(), "opened": time.time(), "kept": _ROOMS_KEPT}
    values |= {"options": json.dumps(room.options), "course": json.dumps(room.course)}
    with database.writing() as connection:
        added = connection.execute(
            "REPLACE INTO rooms VALUES (nullif(:id, 0), :game, :options, :course, :code,"
            " :host_key, :port, :lan, :locked, :ended, :process, :opened)",
            values,
        )
        values["id"] = number = added.lastrowid or 0
        for statement in (
            "DELETE FROM rooms WHERE id != :id AND (port = :port"
            " OR id NOT IN (SELECT id FROM rooms ORDER BY opened DESC LIMIT :kept))",
            "DELETE FROM guests WHERE room NOT IN (SELECT id FROM rooms)",
            "DELETE FROM games WHERE NOT finished AND room IS NOT NULL"
            " AND room NOT IN (SELECT id FROM rooms)",
        ):
            connection.execute(statement, values)
    room.id = number


def latest_first(database: Database) -> list[SavedRoom]:
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT game, options, course, code, host_key, port, lan, locked, ended, process, id"
            " FROM rooms ORDER BY opened DESC"
        )
        return [
            SavedRoom(game, dict(json.loads(options)), list(json.loads(course)), *others)
            for game, options, course, *others in rows
        ]


def guests(database: Database, room: int) -> list[SavedGuest]:
    """In the order of joining."""
    with database.reading() as connection:
        query = "SELECT token, name, is_new FROM guests WHERE room = ? ORDER BY id"
        rows = connection.execute(query, (room,))
        return [SavedGuest(token, name, bool(is_new)) for token, name, is_new in rows]


def add_guest(database: Database, room: int, guest: SavedGuest) -> None:
    with database.writing() as connection:
        connection.execute("INSERT INTO guests VALUES (NULL, ?, ?, ?, ?)", (room, *guest))


def remove_guest(database: Database, guest: SavedGuest) -> None:
    """Their games stay, so that they can carry on if they join again under that name."""
    with database.writing() as connection:
        connection.execute("DELETE FROM guests WHERE token = ?", (guest.token,))


def rename_guest(database: Database, room: int, old: SavedGuest, new: SavedGuest) -> bool:
    """The games of this room go to the new name. Those of earlier weeks stay with the old.

    True if the new name had got further in this race, so that its board is the one to go on with.
    """
    with database.writing() as connection:
        connection.execute(
            "UPDATE guests SET name = :name, is_new = :is_new WHERE token = :token", new._asdict()
        )
        values = {"room": room, "old": players.number_of(connection, old.name)}
        if values["old"] == players.NOBODY:
            return players.number_of(connection, new.name) != players.NOBODY
        values["new"] = players.enrolled(connection, new.name)
        kept = players.keep_one_board(connection, room, values["old"], values["new"])
        for statement in (
            "UPDATE OR REPLACE outcomes SET player = :new WHERE player = :old"
            " AND game_id IN (SELECT id FROM games WHERE room = :room)",
            "UPDATE games SET first = :new WHERE room = :room AND first = :old",
            "UPDATE games SET second = :new WHERE room = :room AND second = :old",
        ):
            connection.execute(statement, values)
        if old.is_new:
            _respell_or_drop(connection, values["old"], values["new"], new.name)
        return kept != values["old"]


def _respell_or_drop(connection: sqlite3.Connection, old: int, new: int, name: str) -> None:
    """A slip, or a rude word, that was a player only in this room is not left among them."""
    if old == new:
        connection.execute("UPDATE players SET name = ? WHERE id = ?", (name, new))
    elif not connection.execute(
        "SELECT 1 FROM games WHERE ? IN (first, second)", (old,)
    ).fetchone():
        connection.execute("DELETE FROM players WHERE id = ?", (old,))


def results(database: Database, room: int, name: str) -> list[Result]:
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT subject, result = 'won', flawless, mistakes FROM games JOIN outcomes"
            " ON outcomes.origin = coalesce(games.origin, games.id) AND game_id = games.id"
            " WHERE room = ? AND first = ? ORDER BY games.id",
            (room, players.number_of(connection, name)),
        )
        return [Result(*row) for row in rows]
