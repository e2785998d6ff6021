"""What the menu and the page remember for each player, and the reviews that are kept."""

import json
from dataclasses import dataclass
from typing import Any, NamedTuple

from games.store import players
from games.store.database import Database


@dataclass(eq=False, repr=False)
class _Preference:
    database: Database
    player: str
    name: str
    text: str

    def __call__(self) -> None:
        with self.database.writing() as connection:
            row = (players.enrolled(connection, self.player), self.name, self.text)
            connection.execute("REPLACE INTO preferences VALUES (?, ?, ?)", row)


def recall(database: Database, player: str = "", prefix: str = "") -> dict[str, Any]:
    """Those whose names start with `prefix`, also if they still wait to be saved."""
    kept = {}
    with database.forgiving(), database.reading() as connection:
        rows = connection.execute(
            "SELECT name, value FROM preferences WHERE player = ? AND instr(name, ?) = 1",
            (players.number_of(connection, player), prefix),
        )
        kept = {name: json.loads(value) for name, value in rows}
    for each in database.waiting.values():
        if isinstance(each, _Preference) and each.player == player and each.name.startswith(prefix):
            kept[each.name] = json.loads(each.text)
    return kept


def remember(database: Database, name: str, value: object, player: str = "") -> None:
    database.keep(_Preference(database, player, name, json.dumps(value)), key=(player, name))


class Shelf(NamedTuple):
    """For what belongs to a game, whoever asks about it."""

    database: Database

    def recall(self, name: str) -> Any:
        return recall(self.database, "", name).get(name)

    def remember(self, name: str, value: object) -> None:
        remember(self.database, name, value)
