"""Hangman and tic-tac-toe, in a terminal and in a browser."""

from games.core.errors import InvalidMove

__all__ = ["InvalidMove"]
