"""The races that have been run: who took part, and how each word went for them."""

from collections import defaultdict
from typing import NamedTuple

from games.core.record import Record
from games.store import players
from games.store.database import Database
from games.store.journal import record_from


class Listed(NamedTuple):
    id: int
    started: float
    class_name: str
    list_name: str
    players: int


class Result(NamedTuple):
    result: str
    mistakes: int = 0
    flawless: bool = False


# By each word's number in the race, from 1.
Results = dict[int, Result]


class Racer(NamedTuple):
    name: str
    team: str
    results: Results


_GAMES = (
    "games LEFT JOIN outcomes ON outcomes.origin = coalesce(games.origin, games.id)"
    " AND game_id = games.id WHERE room = :room AND json_valid(start)"
)
_NUMBER = "json_extract(start, '$.number')"


def newest_first(database: Database) -> list[Listed]:
    with database.reading() as connection:
        rows = connection.execute(
            "SELECT id, started, class, CAST(json_extract(course, '$[0].list') AS BLOB), count(*)"
            " FROM rooms JOIN racers ON room = id WHERE json_valid(course)"
            " GROUP BY id ORDER BY started DESC"
        )
        # A file's name may hold bytes that are no text.
        return [
            Listed(number, started, class_name, (name or b"").decode(errors="replace"), count)
            for number, started, class_name, name, count in rows
        ]


def racers(database: Database, room: int, name: str | None = None) -> dict[int, Racer]:
    """By their numbers as players, with the words that they finished. With a `name`, that one."""
    with database.reading() as connection:
        values = {"room": room, "player": name and players.number_of(connection, name)}
        own = " AND {} = :player" * bool(name)
        results: defaultdict[int, Results] = defaultdict(dict)
        for player, number, result, mistakes, flawless in connection.execute(
            f"SELECT first, {_NUMBER}, result, mistakes, flawless FROM {_GAMES}"
            f" AND result IS NOT NULL{own.format('first')}",
            values,
        ):
            results[player][number] = Result(result, mistakes or 0, bool(flawless))
        rows = connection.execute(
            "SELECT id, name, team FROM racers JOIN players ON player = id"
            f" WHERE room = :room{own.format('player')} ORDER BY key",
            values,
        )
        return {player: Racer(called, team, results[player]) for player, called, team in rows}


def unfinished(database: Database, room: int) -> list[tuple[int, int, Record]]:
    """Each word that was begun and has no result: its player, its number and its game."""
    with database.reading() as connection:
        rows = connection.execute(
            f"SELECT first, {_NUMBER}, games.game, moves, options, start, NULL, games.helped,"
            f" score, run FROM {_GAMES} AND result IS NULL AND json_valid(moves)",
            {"room": room},
        )
        return [(player, number, record_from(*parts)) for player, number, *parts in rows]
