"""Hangman: its rules and a guesser."""

from games.hangman.guesser import Guesser
from games.hangman.state import HangmanState

__all__ = ["Guesser", "HangmanState"]
