"""What is known of one player's finished games of one kind. `games.store.ledger` counts it."""

import unicodedata
from itertools import groupby
from operator import attrgetter
from typing import Any, NamedTuple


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
