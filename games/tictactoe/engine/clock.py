"""The time limit of one search."""

import math
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter

from games.core.checks import of_kind
from games.core.errors import InvalidOption
from games.core.stopping import Stop, Stopped, never
from games.tictactoe.state import TicTacToeState

# Kept back for unwinding a search and freeing its tables, which grow with the time.
RESERVED_SHARE = 0.04
RESERVED_SECONDS = 0.003
# 3x3 takes milliseconds, so it is never cut short: even a stalled machine plays it perfectly.
UNTIMED_SQUARES = 9
# How often a search asks whether to stop. In a browser the question takes about a millisecond.
ASK_EVERY_SECONDS = 0.02
# What a step of a search counts as, where steps are counted. It is about what one takes.
STEP_SECONDS = 0.00003


class OutOfTime(Exception):
    """Unwinds a search to the nearest `Clock.share` block."""


class Clock:
    """A deadline, which each part of a search can bring forward for itself."""

    def __init__(self, seconds: float, stop: Stop = never) -> None:
        self.deadline = self.now() + seconds
        self.stop = stop
        self._next_question = -math.inf

    def now(self) -> float:
        return perf_counter()

    def check(self) -> None:
        now = self.now()
        if now >= self._next_question:
            self._next_question = now + ASK_EVERY_SECONDS
            if self.stop():
                raise Stopped
        if now >= self.deadline:
            raise OutOfTime

    @contextmanager
    def share(self, fraction: float = 1.0, at_most: float = math.inf) -> Iterator[None]:
        """Give a block this much of the time left, and leave it quietly when that runs out."""
        deadline, now = self.deadline, self.now()
        self.deadline = min(deadline, now + (deadline - now) * fraction, now + at_most)
        try:
            yield
        except OutOfTime:
            pass
        finally:
            self.deadline = deadline


class StepClock(Clock):
    """Runs out after so many checks, so that a search ends at the same place on any machine."""

    def __init__(self, steps: float, stop: Stop = never) -> None:
        self.steps = 0
        super().__init__(steps * STEP_SECONDS, stop)
        # A slow machine takes longer over its steps, and has to stop just as soon.
        self._watch = Clock(math.inf, stop)

    def now(self) -> float:
        return self.steps * STEP_SECONDS

    def check(self) -> None:
        self._watch.check()
        self.steps += 1
        if self.now() >= self.deadline:
            raise OutOfTime


def start_clock(state: TicTacToeState, seconds: float, stop: Stop = never) -> Clock:
    """The clock for a search of `state` that has to be over within `seconds`."""
    return Clock(allowance(state, seconds), stop)


# English: the Python API.
def allowance(state: TicTacToeState, seconds: float) -> float:
    """How long such a search may run."""
    of_kind(state, TicTacToeState, "The state")
    if not isinstance(seconds, int | float) or not 0 < seconds < math.inf:
        raise InvalidOption(f"Thinking time is a number of seconds above 0, not {seconds!r}.")
    if len(state.board) <= UNTIMED_SQUARES:
        return math.inf
    return seconds * (1 - RESERVED_SHARE) - RESERVED_SECONDS
