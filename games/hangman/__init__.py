"""Hangman."""

from games.hangman.state import HangmanState

__all__ = ["HangmanState"]
