"""Results as differences in Elo."""

import math
from collections.abc import Sequence
from typing import NamedTuple

# The half-width of a 95% interval, in standard errors.
_Z = 1.96
_ELO_PER_LOG_ODDS = 400 / math.log(10)
_ROUNDS = 500


class Lead(NamedTuple):
    elo: float
    error: float


def lead(won: int, drawn: int, lost: int) -> Lead | None:
    """None if one side took every point, since any lead at all could do that."""
    games = won + drawn + lost
    if games in (won, lost):
        return None
    share = (won + drawn / 2) / games
    # With one win and one loss added, a match of nothing but draws does not claim to be exact.
    squares = (won + 1) * (1 - share) ** 2 + drawn * (0.5 - share) ** 2 + (lost + 1) * share**2
    standard_error = math.sqrt(squares / (games + 2) / games)
    return Lead(
        _ELO_PER_LOG_ODDS * math.log(share / (1 - share)),
        _ELO_PER_LOG_ODDS * _Z * standard_error / (share * (1 - share)),
    )


def ratings(points: Sequence[Sequence[float]]) -> list[float]:
    """For each player, from the points that each took from each other. They average 0.

    This fits the Bradley-Terry model. One draw is added to every pair, or a player who won all
    games would have no bound.
    """
    players = range(len(points))
    strengths = [1.0 for _ in players]
    for _ in range(_ROUNDS):
        for one in players:
            rivals = [
                (other, strengths[one] + strengths[other]) for other in players if other != one
            ]
            taken = sum(points[one][other] + 0.5 for other, _ in rivals)
            met = sum(
                (points[one][other] + points[other][one] + 1) / both for other, both in rivals
            )
            strengths[one] = taken / met
    logs = [*map(math.log, strengths)]
    return [_ELO_PER_LOG_ODDS * (each - sum(logs) / len(logs)) for each in logs]
