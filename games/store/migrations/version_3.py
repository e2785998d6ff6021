"""Version 3: the rooms of `games host`, their guests, and which games were played in them."""

import sqlite3

_STATEMENTS = (
    """CREATE TABLE rooms (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,
        options TEXT NOT NULL,
        course TEXT NOT NULL,
        code TEXT NOT NULL,
        host_key TEXT NOT NULL,
        port INTEGER NOT NULL,
        lan INTEGER NOT NULL,
        locked INTEGER NOT NULL,
        ended INTEGER NOT NULL,
        process INTEGER NOT NULL,
        opened REAL NOT NULL
    )""",
    """CREATE TABLE guests (
        id INTEGER PRIMARY KEY,
        room INTEGER NOT NULL REFERENCES rooms,
        token TEXT NOT NULL UNIQUE,
        name TEXT NOT NULL,
        is_new INTEGER NOT NULL
    )""",
    "ALTER TABLE games ADD room INTEGER",
    "CREATE INDEX by_room ON games (room, first) WHERE room IS NOT NULL",
)


def upgrade(connection: sqlite3.Connection) -> None:
    for statement in _STATEMENTS:
        connection.execute(statement)
