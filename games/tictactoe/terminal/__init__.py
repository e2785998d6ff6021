"""Tic-tac-toe in a terminal: its drawings and its own commands."""

from random import Random
from typing import TYPE_CHECKING

from rich.cells import cell_len
from rich.color import Color, ColorParseError

from games.core.errors import InvalidOption
from games.core.match import Match
from games.core.seats import Player
from games.core.text import shorten
from games.core.view import View
from games.core.wording import one_of, tr
from games.terminal.game import PICTURE_SIZE, InTerminal
from games.terminal.render import Block
from games.terminal.themes import Theme
from games.tictactoe.options import TicTacToeOptions, is_program
from games.tictactoe.view import NUMBERS, Board

if TYPE_CHECKING:
    from games.terminal.pane import Pane

_COLOURS = ("red", "orange", "yellow", "green", "cyan", "blue", "purple", "pink", "white")
# Games in progress, for the pictures.
_THREE = ("3", "b2 a1 c1 a3")
_FIVE = ("11", "f6 g5 e5 g7 g6 e6 d4 c3 h6 f4 h4")


class TicTacToeInTerminal(InTerminal[TicTacToeOptions, Board]):
    summary = "Get three in a row, or five on a large board, against a friend or the computer."
    examples = (
        "games tictactoe",
        "games tictactoe --vs hard --play-as O",
        "games tictactoe --vs 3 --size 15 --exact",
        "games tictactoe --renju --swap2 --clock 5+3 --rows-from bottom",
        "games tictactoe --vs bot.py",
        "games tictactoe --vs engine:./pbrain-rapfi --size 15",
        "games tictactoe --symbols @,# --colors blue,yellow",
    )
    host_summary = "Two guests play on any board, and later ones watch."
    host_examples = ("games host tictactoe --lan", "games host tictactoe --renju --clock 5+3 --lan")
    commands = ("review", "brain")

    def draw(self, view: View[Board], theme: Theme, width: int) -> Block:
        from games.tictactoe.terminal import draw
        from games.tictactoe.terminal.moves import with_moves

        drawing = draw.small_board(view.board, theme, numbers=NUMBERS in view.switched)
        return with_moves(drawing, view.board, theme, width)

    def pane(self) -> "Pane[Board]":
        from games.tictactoe.terminal.pane import TicTacToePane

        return TicTacToePane()

    def picture(self, options: TicTacToeOptions, theme: Theme) -> Block:
        from games.tictactoe.rules import TicTacToeRules

        size, moves = _FIVE if options.connect == 5 else _THREE
        match = Match(TicTacToeRules(TicTacToeOptions(size=size)), Random())
        for move in moves.split():
            match.send(move)
        without_cursor = match.view()._replace(over=True)
        return self.pane().draw(without_cursor, theme, *PICTURE_SIZE, tick=0) or []

    def check(self, options: TicTacToeOptions) -> None:
        for mark in options.marks.values():
            if not mark.replace("\u200d", "").isprintable() or cell_len(mark) not in (1, 2):
                raise InvalidOption(
                    tr(
                        "A mark is one or two columns wide, and '{mark}' is not.",
                        mark=shorten(mark),
                    )
                )
        for name in options.mark_colors.values():
            from games.tictactoe.terminal import draw

            try:
                Color.parse(draw.colour_name(name))
            except ColorParseError:
                raise InvalidOption(
                    tr(
                        "'{name}' is not a known colour. Try {colours}.",
                        name=shorten(name),
                        colours=one_of((*_COLOURS, "#rrggbb")),
                    )
                ) from None

    def outside_player(self, options: TicTacToeOptions) -> Player | None:
        if not is_program(options.vs):
            return None
        from games.tictactoe.arena.rivals import ProgramPlayer

        return ProgramPlayer(options.vs, options.empty_board(), options.think)


IN_TERMINAL = TicTacToeInTerminal()
