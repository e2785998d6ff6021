"""The time limit of one search."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

from games.core.errors import InvalidOption
from games.tictactoe.state import TicTacToeState

# Kept back for unwinding a search and freeing its tables, which grow with the time.
RESERVED_SHARE = 0.04
RESERVED_SECONDS = 0.003
# 3x3 takes milliseconds, so it is never cut short: even a stalled machine plays it perfectly.
UNTIMED_SQUARES = 9


class OutOfTime(Exception):
    """Unwinds a search to the nearest `Clock.share` block."""


class Clock:
    """A deadline, which each stage of a search can bring forward for itself."""

    def __init__(self, seconds: float) -> None:
        self.deadline = perf_counter() + seconds

    def check(self) -> None:
        if perf_counter() >= self.deadline:
            raise OutOfTime

    @contextmanager
    def share(self, fraction: float = 1.0, at_most: float = math.inf) -> Iterator[None]:
        """Give a block this much of the time left, and leave it quietly when that runs out."""
        deadline, now = self.deadline, perf_counter()
        self.deadline = min(deadline, now + (deadline - now) * fraction, now + at_most)
        try:
            yield
        except OutOfTime:
            pass
        finally:
            self.deadline = deadline


def start_clock(state: TicTacToeState, seconds: float) -> Clock:
    """The clock for a search of `state` that has to be over within `seconds`."""
    if not isinstance(seconds, int | float) or not 0 < seconds < math.inf:
        raise InvalidOption(f"Thinking time is a number of seconds above 0, not {seconds!r}.")
    if len(state.board) <= UNTIMED_SQUARES:
        return Clock(math.inf)
    return Clock(seconds * (1 - RESERVED_SHARE) - RESERVED_SECONDS)
