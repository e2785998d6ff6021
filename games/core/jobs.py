"""Slow work that a match waits for: a computer's move, a hint, a takeaway or a review."""

from collections.abc import Callable
from random import Random
from typing import Any, Generic, Literal, TypeVar

from games.core.errors import GamesError
from games.core.round import CONCEDE, Move, Round
from games.core.seats import Forfeit, Player
from games.core.stopping import Stop, Stopped, never
from games.core.text import printable, shorten

JobKind = Literal["move", "advice", "takeaway", "review"]
Result = TypeVar("Result")

# A player that fails this often at one turn has lost the game.
_ATTEMPTS = 3


class Job(Generic[Result]):
    """`run` changes nothing, so any thread may call it. The match hands its result to `then`."""

    def __init__(
        self, kind: JobKind, work: Callable[[Stop], Result], then: Callable[[Result], None]
    ) -> None:
        self.kind = kind
        self.then = then
        self.stopped = False
        self._work = work

    def run(self, interrupted: Stop = never) -> Result | None:
        """None if the match stopped the work, or the caller `interrupted` it."""
        try:
            return self._work(lambda: self.stopped or interrupted())
        except Stopped:
            return None


def legal_move(
    player: Player,
    seat: str,
    round: Round[Any, Any],
    apply: Callable[[Any, Move], object],
    rng: Random,
    stop: Stop,
) -> Move:
    """The player's move or, if it has no legal one to give, its concession."""
    reason = ""
    for _ in range(_ATTEMPTS):
        try:
            move = player(round, rng, stop)
            apply(round.state, move)
        except Stopped:
            raise
        except Exception as error:
            # English, since it is saved, and only a program's failure can get here.
            reason = str(error) if isinstance(error, GamesError) else f"It failed with {error!r}."
            if isinstance(error, Forfeit):
                break
        else:
            return move
    return (CONCEDE, seat, printable(shorten(reason, 300)))
