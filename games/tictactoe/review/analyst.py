"""An outside engine's say in a review. It is an opinion, and never overrules a proof."""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from games.core.stopping import Stop
from games.tictactoe.engine.clock import Clock
from games.tictactoe.engine.solver import Solver
from games.tictactoe.review.verdicts import MoveReview
from games.tictactoe.state import TicTacToeState

# A suggestion is dropped if it loses to a chain of so many threats, found within so many seconds.
_CHAIN, _SECONDS = 2, 0.1


class Analyst(NamedTuple):
    name: str
    # Its square in a position, given the moves that led there. It may raise Forfeit.
    square: Callable[[TicTacToeState, Sequence[int], Stop], int]

    def advised(
        self, move: MoveReview, state: TicTacToeState, played: Sequence[int], stop: Stop
    ) -> MoveReview:
        """`state` is the position before the move."""
        if move.proven or move.missed:
            return move
        square = self.square(state, played, stop)
        solver = Solver(state, Clock(math.inf, stop))
        if move.square - 1 in solver.twins[square - 1]:
            agreed = move._replace(verdict="best", better=None, analyst=self.name)
            return move if move.value == "loss" else agreed
        with solver.clock.share(at_most=_SECONDS):
            solver.loses_to_threats(square - 1, _CHAIN)
        if solver.value_of(square - 1) == "loss":
            return move
        verdict = "good" if move.verdict == "best" else move.verdict
        return move._replace(verdict=verdict, better=square, analyst=self.name)
