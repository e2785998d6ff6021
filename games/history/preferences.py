"""What the menu remembers. Losing it is no reason to stop, or even to warn."""

import json
from contextlib import suppress
from typing import Any

from games.history.database import Database, StorageError


def recall(database: Database) -> dict[str, Any]:
    with suppress(StorageError), database.reading() as connection:
        rows = connection.execute("SELECT name, value FROM preferences")
        return {name: json.loads(value) for name, value in rows}
    return {}


def remember(database: Database, name: str, value: object) -> None:
    with suppress(StorageError), database.writing() as connection:
        connection.execute("REPLACE INTO preferences VALUES (?, ?)", (name, json.dumps(value)))
