"""The questions that statistics ask of one game's outcomes. SQLite does the counting."""

import json
import sqlite3
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple


class Tally(NamedTuple):
    """The finished games that are alike in their first four fields."""

    helped: bool
    mode: str
    setting: str
    result: str
    games: int
    mistakes: int
    games_with_mistakes_counted: int


def grouped(tallies: list[Tally], *fields: str) -> list[tuple[Any, list[Tally]]]:
    """The tallies that agree in these fields, beside the values that they share, in order."""
    key = attrgetter(*fields)
    return [(values, list(group)) for values, group in groupby(sorted(tallies, key=key), key)]


class Ledger:
    def __init__(self, connection: sqlite3.Connection, game: str) -> None:
        self._connection = connection
        self._game = game

    def tallies(self) -> list[Tally]:
        rows = self._rows(
            "SELECT helped, mode, setting, result, count(*), total(mistakes), count(mistakes)"
            " FROM outcomes WHERE game = :game GROUP BY helped, mode, setting, result"
        )
        return [Tally(*row) for row in rows]

    def streaks(self, result: str) -> tuple[int, int]:
        """The current and the longest run of `result`, among games played without help."""
        [(marks,)] = self._rows(
            "SELECT group_concat(result = :result, '') FROM (SELECT result FROM outcomes"
            " NOT INDEXED WHERE game = :game AND NOT helped ORDER BY id)",
            result=result,
        )
        runs = [len(run) for run in (marks or "").split("0")]
        return runs[-1], max(runs)

    def days(self, result: str) -> set[str]:
        """The days whose puzzle ended in `result`."""
        rows = self._rows(
            "SELECT day FROM outcomes INDEXED BY once_a_day"
            " WHERE game = :game AND day IS NOT NULL AND result = :result",
            result=result,
        )
        return {day for (day,) in rows}

    def commonest_subjects(self, result: str, limit: int) -> list[tuple[str, int]]:
        return self._rows(
            "SELECT subject, count(*) FROM outcomes"
            " WHERE game = :game AND result = :result AND subject IS NOT NULL"
            " GROUP BY subject ORDER BY count(*) DESC, max(id) DESC LIMIT :limit",
            result=result,
            limit=limit,
        )

    def starts_last_ended(self, result: str) -> list[dict[str, Any]]:
        """The starting positions of the subjects whose latest game ended in `result`."""
        rows = self._rows(
            "SELECT start FROM games JOIN (SELECT game_id, result, max(id) AS latest FROM outcomes"
            " WHERE game = :game AND subject IS NOT NULL GROUP BY subject) ON game_id = games.id"
            " WHERE result = :result ORDER BY latest DESC",
            result=result,
        )
        return [json.loads(start) for (start,) in rows]

    def _rows(self, query: str, **values: object) -> list[Any]:
        return self._connection.execute(query, {"game": self._game, **values}).fetchall()
