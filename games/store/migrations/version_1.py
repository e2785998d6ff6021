"""Version 1: the games and the results of one nameless player."""

import sqlite3

_STATEMENTS = (
    """CREATE TABLE pools (
        digest TEXT PRIMARY KEY,
        words TEXT NOT NULL
    )""",
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        game TEXT NOT NULL,
        options TEXT NOT NULL,
        start TEXT NOT NULL,
        pool TEXT REFERENCES pools,
        score TEXT NOT NULL,
        moves TEXT NOT NULL,
        helped INTEGER NOT NULL,
        finished INTEGER NOT NULL,
        updated REAL NOT NULL
    )""",
    "CREATE INDEX unfinished_games ON games (updated) WHERE NOT finished",
    """CREATE TABLE outcomes (
        id INTEGER PRIMARY KEY,
        game_id INTEGER NOT NULL UNIQUE REFERENCES games,
        game TEXT NOT NULL,
        result TEXT NOT NULL,
        mode TEXT NOT NULL,
        setting TEXT NOT NULL,
        helped INTEGER NOT NULL,
        subject TEXT,
        mistakes INTEGER,
        day TEXT
    )""",
    "CREATE UNIQUE INDEX once_a_day ON outcomes (game, day, subject) WHERE day IS NOT NULL",
    "CREATE INDEX by_kind ON outcomes (game, helped, mode, setting, result, mistakes)",
    "CREATE INDEX by_subject ON outcomes (game, result, subject) WHERE subject IS NOT NULL",
    """CREATE TABLE preferences (
        name TEXT PRIMARY KEY,
        value TEXT NOT NULL
    )""",
)


def create(connection: sqlite3.Connection) -> None:
    for statement in _STATEMENTS:
        connection.execute(statement)
