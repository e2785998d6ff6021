"""Tic-tac-toe as the terminal opens it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from shlex import quote
from typing import TYPE_CHECKING, Any

import typer
from rich.cells import cell_len
from rich.color import Color, ColorParseError

from games.core.errors import GamesError, InvalidOption
from games.core.grid import Report
from games.core.ledger import Ledger
from games.core.narration import Narrator
from games.core.rules import Rules
from games.core.text import shorten
from games.core.view import View
from games.core.wording import Aside, Mention
from games.store.database import Database
from games.terminal.game import Course, Game, Sitting
from games.terminal.pane import Pane
from games.terminal.render import Block
from games.terminal.themes import Theme
from games.tictactoe.options import TicTacToeOptions, is_program, rival_name
from games.tictactoe.view import TITLE, Board

if TYPE_CHECKING:
    from games.terminal.presets import GameMenu


class TicTacToe(Game[TicTacToeOptions, Board]):
    name = "tictactoe"
    title = TITLE
    options = TicTacToeOptions
    summary = "Get three in a row, or five on a large board, against a friend or the computer."
    examples = (
        "games tictactoe",
        "games tictactoe --vs hard --play-as O",
        "games tictactoe --vs 3 --size 15 --exact",
        "games tictactoe --vs bot.py",
        "games tictactoe --vs engine:./pbrain-rapfi --size 15",
        "games tictactoe --symbols @,# --colors blue,yellow",
    )

    board = Board
    host_summary = "Two guests play on any board, and later ones watch."
    host_examples = ("games host tictactoe --lan", "games host tictactoe --size 15 --exact --lan")

    def open(
        self, options: TicTacToeOptions, sitting: Sitting, resuming: bool
    ) -> Rules[Any, Any, Board]:
        from games.tictactoe.rules import TicTacToeRules

        _check_looks(options)
        if not is_program(options.vs):
            return TicTacToeRules(options)
        from games.tictactoe.arena.rivals import program_player

        rival = program_player(options.vs, options.empty_board(), options.think)
        rules = TicTacToeRules(options, rival)
        rules.notes = (f"{options.rival} is not sandboxed: it can do whatever you can.",)
        return rules

    def course(self, options: TicTacToeOptions, sitting: Sitting) -> Course:
        if options.vs != "human":
            raise InvalidOption("A room is for two people, so it takes no ", Mention("vs"), ".")
        _check_looks(options)
        return Course(options)

    def hosted(
        self, options: TicTacToeOptions, starts: Sequence[dict[str, Any]]
    ) -> Rules[Any, Any, Board]:
        from games.tictactoe.rules import TicTacToeRules

        return TicTacToeRules(options)

    def draw(self, view: View[Board], theme: Theme, width: int) -> Block:
        from games.tictactoe.terminal import draw
        from games.tictactoe.terminal.moves import with_moves

        return with_moves(draw.small_board(view.board, theme), view.board, theme, width)

    def narrator(self) -> Narrator[Board]:
        from games.tictactoe.narration import TicTacToeNarrator

        return TicTacToeNarrator()

    def pane(self) -> Pane[Board]:
        from games.tictactoe.terminal.pane import TicTacToePane

        return TicTacToePane()

    def figures(self, ledger: Ledger) -> dict[str, Any]:
        from games.tictactoe.stats import figures

        return figures(ledger)

    def statistics(self, figures: dict[str, Any], player: str) -> Report:
        from games.tictactoe.grids import statistics

        return statistics(figures, player)

    def menu(self, database: Database) -> "GameMenu":
        from games.tictactoe.terminal.menu import TicTacToeMenu

        return TicTacToeMenu(database)

    def solve_command(self) -> typer.Typer:
        from games.tictactoe.terminal.solve import app

        return app

    def arena_command(self) -> typer.Typer:
        from games.tictactoe.terminal.arena import app

        return app

    def commands(self) -> Mapping[str, Callable[[], typer.Typer]]:
        return {"review": _review_command, "brain": _brain_command}

    def options_to_resume(
        self, saved: Mapping[str, Any], asked: TicTacToeOptions
    ) -> TicTacToeOptions:
        """Saved data never starts a program: the command line has to name it again."""
        if not is_program(rival := str(saved.get("vs"))):
            return self.options.from_form(saved)
        if not is_program(asked.vs) or asked.rival != rival_name(rival):
            raise GamesError(
                f"The unfinished game is against {rival_name(rival)}, which runs only when you "
                "name it",
                Aside(f": games tictactoe --resume --vs {quote(rival)}", " on the command line."),
            )
        return replace(self.options.from_form({**saved, "vs": "hard"}), vs=asked.vs)


def _review_command() -> typer.Typer:
    from games.tictactoe.terminal.review import review_command

    return review_command(TICTACTOE)


def _brain_command() -> typer.Typer:
    from games.tictactoe.terminal.brain import app

    return app


def _check_looks(options: TicTacToeOptions) -> None:
    """Check what only a terminal can: that it can draw these marks and colours."""
    from games.tictactoe.terminal import draw

    for mark in options.marks.values():
        if not mark.replace("\u200d", "").isprintable() or cell_len(mark) not in (1, 2):
            raise InvalidOption(f"A mark is one or two columns wide, and '{shorten(mark)}' is not.")
    for name in options.mark_colors.values():
        try:
            Color.parse(draw.colour_name(name))
        except ColorParseError:
            raise InvalidOption(
                f"'{shorten(name)}' is not a known colour. Try red, orange, yellow, green, cyan, "
                "blue, purple, pink, white or #rrggbb."
            ) from None


TICTACTOE = TicTacToe()
