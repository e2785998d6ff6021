"""Version 2: named players, progress on each word, and keys in place of English labels.

All that was stored goes to the unnamed player, number 0. A row that is damaged is carried over as
it is, so that it cannot keep the others from opening.
"""

import json
import os.path
import sqlite3
import unicodedata
from typing import Any

_STATEMENTS = (
    """CREATE TABLE players (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        name TEXT NOT NULL,
        key TEXT NOT NULL UNIQUE
    )""",
    "ALTER TABLE games ADD first INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD second INTEGER",
    "ALTER TABLE games ADD origin INTEGER",
    "ALTER TABLE games ADD run TEXT",
    """UPDATE games SET score = replace(replace(score, 'Player 1', 'first'), 'Player 2', 'second')
        WHERE score LIKE '%Player%'""",
    """UPDATE games SET start = json_set(
        start, '$.source', source_of(options, json_extract(start, '$.list'))
    ) WHERE NOT finished AND game = 'hangman' AND json_valid(start)""",
    "UPDATE games SET pool = NULL WHERE finished AND pool IS NOT NULL",
    "DELETE FROM pools WHERE digest NOT IN (SELECT pool FROM games WHERE pool IS NOT NULL)",
    "ALTER TABLE outcomes RENAME TO old_outcomes",
    """CREATE TABLE outcomes (
        id INTEGER PRIMARY KEY,
        game_id INTEGER NOT NULL REFERENCES games,
        origin INTEGER NOT NULL,
        player INTEGER NOT NULL,
        guest INTEGER NOT NULL,
        game TEXT NOT NULL,
        result TEXT NOT NULL,
        mode TEXT NOT NULL,
        played_on TEXT NOT NULL,
        helped INTEGER NOT NULL,
        subject TEXT,
        subject_key TEXT,
        mistakes INTEGER,
        day TEXT,
        flawless INTEGER NOT NULL,
        wrong_answers TEXT,
        UNIQUE (origin, player)
    )""",
    """INSERT INTO outcomes SELECT
        old.id, game_id, game_id, 0, 0, old.game, result, mode,
        played_on(old.game, mode, setting, options),
        old.helped, subject, subject_key(subject), mistakes, day,
        subject IS NOT NULL AND result = 'won' AND coalesce(moves, '') NOT LIKE '%["buy"%'
            AND wrong_answers(moves, result) IS NULL,
        CASE WHEN subject IS NOT NULL THEN wrong_answers(moves, result) END
    FROM old_outcomes AS old LEFT JOIN games ON games.id = game_id""",
    "DROP TABLE old_outcomes",
    """CREATE UNIQUE INDEX once_a_day ON outcomes (player, game, day, subject)
        WHERE day IS NOT NULL""",
    "CREATE INDEX by_kind ON outcomes (player, game, helped, mode, played_on, result, mistakes)",
    """CREATE INDEX by_subject ON outcomes
        (player, game, subject_key, id, flawless, result, wrong_answers, subject)
        WHERE subject_key IS NOT NULL""",
    "ALTER TABLE preferences RENAME TO old_preferences",
    """CREATE TABLE preferences (
        player INTEGER NOT NULL,
        name TEXT NOT NULL,
        value TEXT NOT NULL,
        PRIMARY KEY (player, name)
    )""",
    "INSERT INTO preferences SELECT 0, name, value FROM old_preferences",
    "DROP TABLE old_preferences",
)


def upgrade(connection: sqlite3.Connection) -> None:
    connection.create_function("source_of", 2, _source_of)
    connection.create_function("played_on", 4, _played_on)
    connection.create_function("subject_key", 1, _subject_key)
    connection.create_function("wrong_answers", 2, _wrong_answers)
    for statement in _STATEMENTS:
        connection.execute(statement)


def _source_of(options: Any, name: Any) -> str:
    """The path of the word list that a game was dealt from, or the name of a bundled one."""
    try:
        return str(os.path.normpath(json.loads(options)["game"]))
    except (ValueError, LookupError, TypeError):
        return str(name or "")


def _played_on(game: str, mode: str, label: Any, options: Any) -> str:
    setting = str(label)
    if game == "tictactoe":
        return setting.replace(", ", "/").replace(" in a row", "").replace(" loses", "/misere")
    if mode == "two-player":
        return ""
    source = _source_of(options, setting)
    return source if source.endswith(setting) else setting


def _subject_key(subject: Any) -> str | None:
    return None if subject is None else unicodedata.normalize("NFC", str(subject)).lower()


def _wrong_answers(moves: Any, result: str) -> str | None:
    """Every guess at the whole word was wrong, unless it was the move that won."""
    try:
        played = json.loads(moves) if '"solve"' in moves else []
        played = played[:-1] if result == "won" else played
        wrong = [str(move[1]) for move in played if move[0] == "solve"]
    except (ValueError, LookupError, TypeError):
        return None
    return "\n".join(wrong) or None
