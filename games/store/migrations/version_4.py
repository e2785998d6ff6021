"""Version 4: classes, lobbies, time limits and teams; a room's row is kept as its race's report."""

import re
import sqlite3
import unicodedata
from itertools import count

_STATEMENTS = (
    "ALTER TABLE players ADD class TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE rooms ADD class TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE rooms ADD settings TEXT NOT NULL DEFAULT '{}'",
    "ALTER TABLE rooms ADD started REAL",
    "ALTER TABLE rooms ADD seconds_left REAL",
    "ALTER TABLE rooms ADD paused INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE rooms ADD dictated INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE rooms ADD replaced INTEGER NOT NULL DEFAULT 0",
    "UPDATE rooms SET started = coalesce("
    "(SELECT min(updated) FROM games WHERE room = rooms.id), opened)",
    "ALTER TABLE guests ADD team TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE guests ADD waiting INTEGER NOT NULL DEFAULT 0",
    """CREATE TABLE racers (
        room INTEGER NOT NULL REFERENCES rooms,
        player INTEGER NOT NULL REFERENCES players,
        team TEXT NOT NULL,
        PRIMARY KEY (room, player)
    )""",
    """INSERT INTO racers SELECT room, first, '' FROM games JOIN rooms ON room = rooms.id
        WHERE course != '[]' AND first UNION
        SELECT room, players.id, '' FROM guests JOIN rooms ON room = rooms.id
        JOIN players USING (name) WHERE course != '[]'""",
)
# The characters that told names apart until this version, and no longer do.
_INVISIBLE = (
    "[\u034f\u17b4\u17b5\u180b-\u180f\u2065\u206a-\u206f\ufff0-\ufffb"
    "\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e0fff]"
)


def upgrade(connection: sqlite3.Connection) -> None:
    for statement in _STATEMENTS:
        connection.execute(statement)
    for number, name, key in connection.execute("SELECT id, name, key FROM players").fetchall():
        if re.search(_INVISIBLE, str(key)):
            _rekey(connection, number, name, key)


def _rekey(connection: sqlite3.Connection, number: int, name: str, key: str) -> None:
    """A player whose name now is another's gets a number after it, and keeps their games."""
    key = " ".join(unicodedata.normalize("NFKC", re.sub(_INVISIBLE, "", key)).split())
    for times in count(1):
        ending = f" {times}" * (times > 1)
        values = {"id": number, "old": name, "name": name + ending, "key": (key + ending).strip()}
        if connection.execute(
            "UPDATE OR IGNORE players SET name = :name, key = :key WHERE id = :id", values
        ).rowcount:
            connection.execute("UPDATE guests SET name = :name WHERE name = :old", values)
            return
