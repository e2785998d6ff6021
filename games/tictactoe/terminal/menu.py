"""Tic-tac-toe in the menu."""

from random import Random

from games.core.match import Match
from games.terminal.pages import PICTURE_SIZE
from games.terminal.presets import GameMenu, Preset, Values
from games.terminal.render import Block
from games.terminal.themes import Theme
from games.tictactoe.options import TicTacToeOptions

# Games in progress, for the pictures.
_THREE = ("3", "b2 a1 c1 a3")
_FIVE = ("11", "f6 g5 e5 g7 g6 e6 d4 c3 h6 f4 h4")


class TicTacToeMenu(GameMenu):
    presets = (
        Preset(
            "tictactoe",
            "Tic-tac-toe against the computer",
            "Get three in a row before it does.",
            usual=("vs", "play_as", "size"),
            defaults={"vs": "medium"},
            without={"vs": ("human",)},
        ),
        Preset(
            "two players",
            "Two players",
            "Tic-tac-toe for two people at this keyboard.",
            usual=("size", "symbols"),
            fixed={"vs": "human"},
        ),
        Preset(
            "five in a row",
            "Five in a row",
            "Gomoku: the first to line up five on a large board wins.",
            usual=("vs", "play_as", "size"),
            defaults={"vs": "3", "size": "15"},
            fixed={"connect": 5},
            without={"size": ("3", "4", "5", "6", "6x7")},
        ),
    )

    def summary(self, values: Values) -> str:
        size, rival = str(values["size"]), str(values["vs"])
        parts = (
            "" if rival == "human" else f"level {rival}" if rival.isdecimal() else rival,
            size if "x" in size.lower() else f"{size}x{size}",
            "misère" if values["misere"] else "",
        )
        return ", ".join(filter(None, parts))

    def people(self, values: Values) -> int:
        return 2 if values["vs"] == "human" else 1

    def picture(self, values: Values, theme: Theme) -> Block:
        from games.tictactoe.rules import TicTacToeRules
        from games.tictactoe.terminal.pane import TicTacToePane

        size, moves = _FIVE if values["connect"] == 5 else _THREE
        match = Match(TicTacToeRules(TicTacToeOptions(size=size)), Random())
        for move in moves.split():
            match.send(move)
        without_cursor = match.view()._replace(over=True)
        return TicTacToePane().draw(without_cursor, theme, *PICTURE_SIZE, tick=0) or []
