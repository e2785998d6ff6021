"""A game as data: its options, its starting position and its moves."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeVar

State = TypeVar("State")

# A verb and its arguments, such as ("guess", "e"). Saved games hold these, so a verb that has been
# released keeps its meaning.
Move = tuple[str, ...]


class Start(NamedTuple):
    """A starting position, as JSON values. `pool` is a long list that many games may share.

    A puzzle of the day has its date as the fact "day".
    """

    facts: dict[str, Any]
    pool: Sequence[str] = ()


class Outcome(NamedTuple):
    """How a game ended: all that statistics need, so that they replay nothing."""

    result: str
    # Whose column of the running score gets the point.
    point: str
    mode: str
    setting: str
    helped: bool
    subject: str | None = None
    mistakes: int | None = None
    # Set for a puzzle of the day, which counts once.
    day: str | None = None


class Record(NamedTuple):
    """Everything needed to carry on from where a game stood."""

    game: str
    options: dict[str, Any]
    start: Start
    moves: Sequence[Move]
    helped: bool
    # The running score before this game.
    score: dict[str, int]
    outcome: Outcome | None = None


@dataclass(frozen=True, eq=False)
class Round(Generic[State]):
    """One game in progress. `states[n]` is the position after `n` moves."""

    start: Start
    moves: tuple[Move, ...]
    states: tuple[State, ...]
    helped: bool = False

    @property
    def state(self) -> State:
        return self.states[-1]
