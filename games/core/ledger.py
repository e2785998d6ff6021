"""The questions that statistics ask of one player's finished games of one kind."""

import unicodedata
from collections.abc import Collection, Iterator
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple, Protocol


class Tally(NamedTuple):
    """The finished games that are alike in their first four fields."""

    helped: bool
    mode: str
    played_on: str
    result: str
    games: int
    mistakes: int
    games_with_mistakes_counted: int


def grouped(tallies: list[Tally], *fields: str) -> list[tuple[Any, list[Tally]]]:
    """The tallies that agree in these fields, beside the values that they share, in order."""
    key = attrgetter(*fields)
    return [(values, list(group)) for values, group in groupby(sorted(tallies, key=key), key)]


class Sighting(NamedTuple):
    """The latest game on a subject. A later game has a higher `order`."""

    order: int
    flawless: bool


class SubjectRecord(NamedTuple):
    # Of the latest game.
    flawless: bool
    played: int
    won: int
    wrong_answers: list[str]


def subject_key(subject: str) -> str:
    """What progress is kept under. Not `casefold`, for which Maße and Masse are one word."""
    return unicodedata.normalize("NFC", subject).lower()


class Ledger(Protocol):
    def tallies(self) -> list[Tally]: ...

    def streaks(self, result: str) -> tuple[int, int]:
        """The current and the longest run of `result`, among games played without help."""

    def days(self, result: str) -> set[str]:
        """The days whose puzzle ended in `result`."""

    def commonest_subjects(self, result: str, limit: int) -> list[tuple[str, int]]: ...

    def last_sightings(self, keys: Collection[str] | None = None) -> dict[str, Sighting]:
        """By subject key: for at least those of `keys` that have been played, or for all."""

    def subject_records(self, keys: Collection[str]) -> dict[str, SubjectRecord]:
        """By subject key: for at least those of `keys` that have been played."""

    def latest_on(self, mark: str, name: str) -> Iterator[tuple[str, bool, int]]:
        """Latest first, the games whose start holds this `deck` mark: each one's subject, whether
        it was flawless, and its `number` in the pass through that deck."""

    def flawed_starts(self) -> list[dict[str, Any]]:
        """The facts of the subjects whose latest game was not flawless, latest first."""
