"""How a round of tic-tac-toe starts, and which seat has which mark and the turn in it.

Its moves are ("mark", square, ...), and under swap2 ("choose", "X" or "O" or "two", square, ...).
A draw is ("offer", seat), and then ("agree",) or ("decline",).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Self

from games.core.round import Move, Round, Start
from games.tictactoe.state import TicTacToeState, opponent
from games.tictactoe.variants import FIRST_STONES, MOST_STONES


@dataclass(frozen=True, kw_only=True)
class TicTacToeStart(Start):
    rows: int
    cols: int
    connect: int
    misere: bool
    exact: bool = False
    renju: bool = False
    # If so, the seat that has X below only lays the first stones, and the sides are chosen then.
    swap2: bool = False
    # The computer's mark, or None between two people.
    computer: str | None
    # Two people's seats are keyed X and O. If so, each has the other's mark in this round.
    swapped: bool = False

    @classmethod
    def on(
        cls, board: TicTacToeState, computer: str | None, swapped: bool = False, swap2: bool = False
    ) -> Self:
        """With this board's shape and rules."""
        rules = {name: getattr(board, name) for name in _RULES}
        return cls(**rules, swap2=swap2, computer=computer, swapped=swapped)

    def state(self) -> TicTacToeState:
        return TicTacToeState.new(*(getattr(self, name) for name in _RULES))

    def seat_of(self, mark: str) -> str:
        if self.computer is None:
            return opponent(mark) if self.swapped else mark
        return {self.computer: "computer", opponent(self.computer): "you"}[mark]


_RULES = ("rows", "cols", "connect", "misere", "exact", "renju")
TicTacToeRound = Round[TicTacToeStart, TicTacToeState]


class Turn(NamedTuple):
    seat: str
    # To play a move, to lay a stone of an opening, to choose a side, or to answer an offer.
    task: Literal["play", "lay", "choose", "answer"]
    # How many stones there are when the opening has been laid.
    laid: int = 0


def turn_in(round: TicTacToeRound) -> Turn:
    turn = _turn_on_the_board(round)
    if round.moves and round.moves[-1][0] == "offer":
        seats = map(round.start.seat_of, "XO")
        return Turn(next(seat for seat in seats if seat != round.moves[-1][1]), "answer", turn.laid)
    return turn


def _turn_on_the_board(round: TicTacToeRound) -> Turn:
    start, choices = round.start, _choices(round)
    laid = start.swap2 * (MOST_STONES if "two" in choices else FIRST_STONES)
    if not start.swap2 or choices[-1:] in (["X"], ["O"]):
        return Turn(seats_in(round)[round.state.current_player], "play", laid)
    layer = "O" if choices else "X"
    if len(squares_played(round)) < laid:
        return Turn(start.seat_of(layer), "lay", laid)
    return Turn(start.seat_of(opponent(layer)), "choose", laid)


def seats_in(round: TicTacToeRound) -> dict[str, str]:
    """By mark."""
    is_swapped = _choices(round) in (["X"], ["two", "O"])
    return {mark: round.start.seat_of(opponent(mark) if is_swapped else mark) for mark in "XO"}


def computer_in(round: TicTacToeRound) -> str | None:
    """The computer's mark."""
    return next((mark for mark, seat in seats_in(round).items() if seat == "computer"), None)


def _choices(round: TicTacToeRound) -> list[str]:
    return [move[1] for move in round.moves if move[0] == "choose"] if round.start.swap2 else []


def is_over(round: TicTacToeRound) -> bool:
    return bool(round.concession) or round.moves[-1:] == (("agree",),) or round.state.game_over


def winning_mark(round: TicTacToeRound) -> str | None:
    """On the board, or because the other side has conceded."""
    if conceded := round.concession:
        return "O" if conceded.seat == seats_in(round)["X"] else "X"
    return round.state.winner


def opening_move(answer: Sequence[int]) -> Move:
    """From a program's answer under swap2, which its count of squares tells apart."""
    verb = {0: ("choose", "X"), 1: ("choose", "O"), 2: ("choose", "two")}.get(
        len(answer), ("mark",)
    )
    return (*verb, *map(str, answer))


def squares_in(move: Move) -> list[int]:
    return [*map(int, move[{"mark": 1, "choose": 2}.get(move[0], len(move)) :])]


def squares_played(round: TicTacToeRound) -> list[int]:
    return [square for move in round.moves for square in squares_in(move)]
