"""Tic-tac-toe on any board: its rules, computer players and a solver."""

from typing import TYPE_CHECKING

from games.tictactoe.state import TicTacToeState

__all__ = ["TicTacToeState", "choose_move", "rule_move", "solve"]

if TYPE_CHECKING:
    from games.tictactoe.engine.players import choose_move, rule_move
    from games.tictactoe.engine.solver import solve
else:

    def __getattr__(name: str) -> object:
        """An empty board needs no engine, so that loads when it is first asked for."""
        if name not in __all__:
            # English: the Python API.
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        from games.tictactoe.engine import players, solver

        return getattr(solver if name == "solve" else players, name)
