"""The one place that names the games.

A game is a package with the modules `game`, `browser`, `cli`, `solve_cli` and `stats`.
Beside its name stand the subpackages whose `cli` is a further top-level command.
"""

from importlib import import_module
from typing import Any

GAMES: dict[str, tuple[str, ...]] = {
    "hangman": ("wordlist",),
    "tictactoe": (),
}


def load(game: str, module: str, name: str) -> Any:
    """Import part of a game when it is first needed, so that the rest costs no start-up time."""
    return getattr(import_module(f"games.{game}.{module}"), name)
