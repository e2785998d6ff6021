"""What the menu remembers for each player. Losing it is no reason to stop, or even to warn."""

import json
from contextlib import suppress
from typing import Any

from games.store import players
from games.store.database import Database, StorageError


def recall(database: Database, player: str = "") -> dict[str, Any]:
    with suppress(StorageError), database.reading() as connection:
        rows = connection.execute(
            "SELECT name, value FROM preferences WHERE player = ?",
            (players.number_of(connection, player),),
        )
        return {name: json.loads(value) for name, value in rows}
    return {}


def remember(database: Database, name: str, value: object, player: str = "") -> None:
    with suppress(StorageError), database.writing() as connection:
        row = (players.enrolled(connection, player), name, json.dumps(value))
        connection.execute("REPLACE INTO preferences VALUES (?, ?, ?)", row)
