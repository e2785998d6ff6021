"""How a round of tic-tac-toe starts, and which seat has which mark in it."""

from dataclasses import dataclass
from typing import Self

from games.core.round import Round, Start
from games.tictactoe.state import TicTacToeState, opponent


@dataclass(frozen=True, kw_only=True)
class TicTacToeStart(Start):
    rows: int
    cols: int
    connect: int
    misere: bool
    exact: bool = False
    # The computer's mark, or None between two people.
    computer: str | None
    # Two people's seats are keyed X and O. If so, each has the other's mark in this round.
    swapped: bool = False

    @classmethod
    def on(cls, board: TicTacToeState, computer: str | None, swapped: bool = False) -> Self:
        """With this board's shape and rules."""
        return cls(
            rows=board.rows,
            cols=board.cols,
            connect=board.connect,
            misere=board.misere,
            exact=board.exact,
            computer=computer,
            swapped=swapped,
        )

    def state(self) -> TicTacToeState:
        return TicTacToeState.new(self.rows, self.cols, self.connect, self.misere, self.exact)

    def seat_of(self, mark: str) -> str:
        if self.computer is None:
            return opponent(mark) if self.swapped else mark
        return {self.computer: "computer", opponent(self.computer): "you"}[mark]


TicTacToeRound = Round[TicTacToeStart, TicTacToeState]


def winning_mark(round: TicTacToeRound) -> str | None:
    """By a line, or because the other side has conceded."""
    if conceded := round.concession:
        return "O" if conceded.seat == round.start.seat_of("X") else "X"
    return round.state.winner


def squares_played(round: TicTacToeRound) -> list[int]:
    return [int(move[1]) for move in round.moves if move[0] == "mark"]
