"""A game that has been played, here or anywhere else."""

from collections.abc import Mapping
from typing import NamedTuple

from games.core.seats import Seat
from games.tictactoe.notation import positions
from games.tictactoe.start import TicTacToeRound, squares_played, winning_mark
from games.tictactoe.state import TicTacToeState


class Transcript(NamedTuple):
    empty: TicTacToeState
    squares: tuple[int, ...]
    # By mark, where known.
    players: Mapping[str, str] = {}
    # By a line, or because the other side resigned or forfeited.
    winner: str | None = None
    forfeit: str = ""
    # What a reader should know, such as a rule that we do not have.
    note: str = ""

    def states(self) -> tuple[TicTacToeState, ...]:
        return positions(self.empty, self.squares)


def transcript_of(round: TicTacToeRound, seats: Mapping[str, Seat], rival: str) -> Transcript:
    """`rival` is what to call the computer."""
    sitting = {mark: seats[round.start.seat_of(mark)] for mark in "XO"}
    names = {mark: rival if seat.player else seat.person for mark, seat in sitting.items()}
    return Transcript(
        round.states[0],
        tuple(squares_played(round)),
        {mark: name for mark, name in names.items() if name},
        winning_mark(round),
        conceded.reason if (conceded := round.concession) else "",
    )
