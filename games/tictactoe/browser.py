"""Tic-tac-toe as the web page opens it."""

from collections.abc import Mapping
from typing import Any

from games.tictactoe.options import TicTacToeOptions
from games.tictactoe.rules import TicTacToeRules

OPTIONS = TicTacToeOptions


def open_rules(form: Mapping[str, Any], upload: object = None) -> TicTacToeRules:
    return TicTacToeRules(TicTacToeOptions.from_form(form))
