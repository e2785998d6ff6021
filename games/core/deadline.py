"""Time that runs out. Its owner saves the seconds left, so none pass while the program is down."""

from collections.abc import Callable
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
