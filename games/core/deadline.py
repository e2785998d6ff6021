"""Time that runs out. Its owner saves the seconds left, so none pass while the program is down."""

from collections.abc import Callable, Mapping
from time import monotonic


class Deadline:
    """It stands still until it is told to run."""

    def __init__(self, seconds: float, clock: Callable[[], float] = monotonic) -> None:
        self._seconds, self._clock = seconds, clock
        self._since: float | None = None

    @property
    def is_running(self) -> bool:
        return self._since is not None

    @property
    def seconds_left(self) -> float:
        spent = 0 if self._since is None else self._clock() - self._since
        return max(0, self._seconds - spent)

    def run(self, running: bool) -> None:
        self._seconds, self._since = self.seconds_left, self._clock() if running else None

    def extend(self, seconds: float) -> None:
        self._seconds += seconds


class Clocks:
    """One deadline for each seat, of which one runs at a time. A game with no clock has none."""

    def __init__(self, seconds: Mapping[str, float] = {}, increment: float = 0) -> None:
        self.deadlines = {seat: Deadline(left) for seat, left in seconds.items()}
        self._increment = increment

    @property
    def seconds_left(self) -> dict[str, float]:
        return {seat: round(each.seconds_left, 3) for seat, each in self.deadlines.items()}

    @property
    def running(self) -> str | None:
        return next((seat for seat, each in self.deadlines.items() if each.is_running), None)

    def run(self, running: str | None) -> None:
        for seat, deadline in self.deadlines.items():
            deadline.run(seat == running)

    def reward(self, seat: str) -> None:
        """For a move."""
        if self.deadlines:
            self.deadlines[seat].extend(self._increment)
