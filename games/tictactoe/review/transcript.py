"""A game that has been played, here or anywhere else."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from games.core.seats import Seat
from games.tictactoe.notation import positions
from games.tictactoe.start import (
    TicTacToeRound,
    is_over,
    seats_in,
    squares_played,
    turn_in,
    winning_mark,
)
from games.tictactoe.state import TicTacToeState

# A review asks for them with every view.
_positions = lru_cache(maxsize=1)(positions)


class Transcript(NamedTuple):
    empty: TicTacToeState
    squares: tuple[int, ...]
    # By mark, where known.
    players: Mapping[str, str] = {}
    # By a line, or because the other side resigned, forfeited or ran out of time.
    winner: str | None = None
    forfeit: str = ""
    # What a reader should know, such as a rule that we do not have.
    note: str = ""
    # How many stones were laid as a swap2 opening, before anyone had a side.
    laid: int = 0
    is_agreed_draw: bool = False

    def states(self) -> tuple[TicTacToeState, ...]:
        return _positions(self.empty, self.squares)

    @property
    def foul(self) -> str:
        """What its last move was forbidden for, if it was."""
        return self.states()[-2].foul(self.squares[-1]) if self.squares else ""


def transcript_of(round: TicTacToeRound, seats: Mapping[str, Seat], rival: str) -> Transcript:
    """`rival` is what to call the computer."""
    sitting = {mark: seats[seat] for mark, seat in seats_in(round).items()}
    names = {mark: rival if seat.player else seat.person for mark, seat in sitting.items()}
    return Transcript(
        round.states[0],
        tuple(squares_played(round)),
        {mark: name for mark, name in names.items() if name},
        winning_mark(round),
        conceded.reason if (conceded := round.concession) else "",
        laid=turn_in(round).laid,
        is_agreed_draw=is_over(round) and not (round.state.game_over or conceded),
    )
