"""The time limit of one search."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

from games.core.errors import InvalidOption

# The rest of the time is for unwinding the search and freeing its tables.
USABLE_SHARE = 0.95


class OutOfTime(Exception):
    """Unwinds a search to the nearest `Clock.share` block."""


def check_seconds(seconds: float) -> None:
    if not isinstance(seconds, int | float) or not 0 < seconds < math.inf:
        raise InvalidOption(f"Thinking time is a number of seconds above 0, not {seconds!r}.")


class Clock:
    """A deadline, which each stage of a search can bring forward for itself."""

    def __init__(self, seconds: float) -> None:
        self.deadline = perf_counter() + seconds * USABLE_SHARE

    @property
    def seconds_left(self) -> float:
        return max(0.0, self.deadline - perf_counter())

    def check(self) -> None:
        if perf_counter() >= self.deadline:
            raise OutOfTime

    @contextmanager
    def share(self, fraction: float = 1.0) -> Iterator[None]:
        """Give a block this much of the time left, and leave it quietly when that runs out."""
        deadline = self.deadline
        self.deadline = min(deadline, perf_counter() + self.seconds_left * fraction)
        try:
            yield
        except OutOfTime:
            pass
        finally:
            self.deadline = deadline
