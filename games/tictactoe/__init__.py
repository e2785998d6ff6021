"""Tic-tac-toe."""

from games.tictactoe.state import TicTacToeState

__all__ = ["TicTacToeState"]
