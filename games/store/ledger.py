"""The questions that are asked of one player's finished games of one kind. SQLite counts."""

import json
import sqlite3
from collections.abc import Collection, Iterator
from typing import Any

from games.core.ledger import Sighting, SubjectRecord, Tally
from games.store.players import number_of

_OWN = "player = :player AND game = :game"
# Up to this many subjects are looked up one by one. For more, reading them all is quicker.
_MOST_LOOKUPS = 2000


class Ledger:
    def __init__(self, connection: sqlite3.Connection, game: str, player: str = "") -> None:
        self._connection = connection
        self._own = {"game": game, "player": number_of(connection, player)}

    def has_any(self) -> bool:
        return bool(self._rows(f"SELECT 1 FROM outcomes WHERE {_OWN} LIMIT 1"))

    def tallies(self) -> list[Tally]:
        rows = self._rows(
            "SELECT helped, mode, played_on, result, count(*), total(mistakes), count(mistakes)"
            f" FROM outcomes WHERE {_OWN} GROUP BY helped, mode, played_on, result"
        )
        return [Tally(*row) for row in rows]

    def streaks(self, result: str) -> tuple[int, int]:
        """The current and the longest run of `result`, among games played without help."""
        [(marks,)] = self._rows(
            "SELECT group_concat(result = :result, '') FROM (SELECT result FROM outcomes"
            f" NOT INDEXED WHERE {_OWN} AND NOT helped AND NOT guest ORDER BY id)",
            result=result,
        )
        runs = [len(run) for run in (marks or "").split("0")]
        return runs[-1], max(runs)

    def days(self, result: str) -> set[str]:
        """The days whose puzzle ended in `result`."""
        rows = self._rows(
            "SELECT day FROM outcomes INDEXED BY once_a_day"
            f" WHERE {_OWN} AND day IS NOT NULL AND result = :result",
            result=result,
        )
        return {day for (day,) in rows}

    def counted_try(self, day: str, subject: str) -> tuple[Any, Any] | None:
        """The facts and the moves of the game that counted for that day's puzzle."""
        rows = self._rows(
            "SELECT start, moves FROM games WHERE json_valid(start) AND json_valid(moves) AND id ="
            f" (SELECT game_id FROM outcomes WHERE {_OWN} AND day = :day AND subject = :subject)",
            day=day,
            subject=subject,
        )
        return next(((json.loads(start), json.loads(moves)) for start, moves in rows), None)

    def commonest_subjects(self, result: str, limit: int) -> list[tuple[str, int]]:
        rows = self._rows(
            "SELECT subject, count(*), max(id) FROM outcomes INDEXED BY by_subject"
            f" WHERE {_OWN} AND result = :result AND subject_key IS NOT NULL"
            " GROUP BY subject_key ORDER BY count(*) DESC, max(id) DESC LIMIT :limit",
            result=result,
            limit=limit,
        )
        return [(subject, times) for subject, times, _ in rows]

    def last_sightings(self, keys: Collection[str] | None = None) -> dict[str, Sighting]:
        """By subject key: for at least those of `keys` that have been played, or for all."""
        rows = self._by_subject("max(id), flawless", keys)
        return {key: Sighting(order, bool(flawless)) for key, order, flawless in rows}

    def subject_records(self, keys: Collection[str]) -> dict[str, SubjectRecord]:
        """By subject key: for at least those of `keys` that have been played."""
        columns = (  # English: SQL.
            "max(id), flawless, count(*), sum(result = 'won'), group_concat(wrong_answers, '\n')"
        )
        return {
            key: SubjectRecord(bool(flawless), played, won, wrong.split("\n") if wrong else [])
            for key, _, flawless, played, won, wrong in self._by_subject(columns, keys)
        }

    def latest_on(self, mark: str, name: str) -> Iterator[tuple[str, bool, int]]:
        """Latest first, the games whose start holds this `deck` mark: each one's subject, whether
        it was flawless, and its `number` in the pass through that deck."""
        # A game that was saved with no mark is known by its list's name and its deck's length.
        return self._connection.execute(
            "SELECT subject, flawless, json_extract(start, '$.number') FROM games JOIN"
            f" (SELECT id AS finish, game_id, subject, flawless FROM outcomes WHERE {_OWN}"
            " AND subject_key IS NOT NULL) ON game_id = games.id WHERE json_valid(start) AND"
            " coalesce(json_extract(start, '$.deck') = :mark,"
            " json_extract(start, '$.total') = CAST(:mark AS INTEGER)"
            " AND json_extract(start, '$.list') = json_extract(:name, '$')) ORDER BY finish DESC",
            self._own | {"mark": mark, "name": json.dumps(name)},
        )

    def results(self, keys: Collection[str] | None = None) -> list[tuple[int, str, bool, str, str]]:
        """In order of finishing, for at least those of `keys` that have been played: each game's
        order, subject key, whether it was flawless, its mode and what it was played on."""
        return self._about("SELECT id, subject_key, flawless, mode, played_on FROM outcomes", keys)

    def finishing_times(self, keys: Collection[str]) -> list[tuple[int, str, float]]:
        """Likewise each game's order, subject key and Unix time."""
        time = "(SELECT updated FROM games WHERE games.id = game_id)"
        return self._about(f"SELECT id, subject_key, coalesce({time}, 0) FROM outcomes", keys)

    def latest_starts(self, keys: Collection[str]) -> dict[str, Any]:
        """The facts of each subject's latest game."""
        start = "(SELECT start FROM games WHERE games.id = game_id AND json_valid(start))"
        rows = self._by_subject(f"max(id), {start}", keys)
        return {key: json.loads(start) for key, _, start in rows if start}

    def flawed_starts(self) -> list[dict[str, Any]]:
        """The facts of the subjects whose latest game was not flawless, latest first."""
        rows = self._rows(
            "SELECT start FROM games JOIN (SELECT game_id, flawless, max(id) AS latest"
            f" FROM outcomes WHERE {_OWN} AND subject_key IS NOT NULL GROUP BY subject_key)"
            " ON game_id = games.id WHERE NOT flawless AND json_valid(start) ORDER BY latest DESC"
        )
        return [json.loads(start) for (start,) in rows]

    def _by_subject(self, columns: str, keys: Collection[str] | None) -> list[Any]:
        """Beside max(id), SQLite takes a plain column from the row that has that id."""
        select = f"SELECT subject_key, {columns} FROM outcomes INDEXED BY by_subject"
        return self._about(select, keys, "GROUP BY subject_key")

    def _about(
        self, select: str, keys: Collection[str] | None, then: str = "ORDER BY id"
    ) -> list[Any]:
        wanted = "IS NOT NULL"
        if is_few := keys is not None and len(keys) <= _MOST_LOOKUPS:
            wanted += " AND subject_key IN (SELECT value FROM json_each(:keys))"
        return self._rows(
            f"{select} WHERE {_OWN} AND subject_key {wanted} {then}",
            keys=json.dumps(list(keys or ())) if is_few else None,
        )

    def _rows(self, query: str, **values: object) -> list[Any]:
        return self._connection.execute(query, self._own | values).fetchall()
