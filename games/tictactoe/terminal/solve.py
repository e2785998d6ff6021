"""`games solve tictactoe`."""

from typing import Annotated, Any

import typer

from games.core.errors import InvalidOption
from games.terminal import render
from games.terminal.arguments import Json, new_app, print_json, takes, with_options
from games.terminal.streams import new_console
from games.terminal.themes import for_lines
from games.tictactoe.engine.analysis import Analysis, analyse
from games.tictactoe.notation import USUAL_SIDE, notation_for, parse_moves, positions
from games.tictactoe.options import TicTacToeOptions as Options
from games.tictactoe.state import TicTacToeState
from games.tictactoe.terminal import draw
from games.tictactoe.terminal.flags import Size
from games.tictactoe.view import board_of

app = new_app()


@app.add(
    "games solve tictactoe XXO/OX./O..",
    "games solve tictactoe ..../..../..../.... --connect 3 --json",
    "games solve tictactoe h8i9h9 --exact",
)
@with_options(Options, "connect", "misere", "exact", "renju")
def solve_tictactoe(
    board: Annotated[
        str,
        typer.Argument(
            metavar="BOARD",
            help="Rows of X, O and . for empty, joined by /. Or the moves, as in h8i9h9.",
        ),
    ],
    size: Size = None,
    think: Annotated[float, takes("--think", "SECONDS", "The longest that it may search.")] = 10.0,
    as_json: Json = False,
    **rules: Any,
) -> None:
    """Give a position's value, the best move, and the value of each move."""
    options = Options(think=think)
    squares = []
    if "/" not in board and any(map(str.isdigit, board)) and not board.strip().isdigit():
        shape = Options(size=size or str(USUAL_SIDE), **rules)
        squares = parse_moves(shape.empty_board(), board)
        state = positions(shape.empty_board(), squares)[-1]
    elif size:
        raise InvalidOption("--size goes with moves. A board shows its own size.")
    else:
        state = TicTacToeState.from_board(board, **rules)
    analysis = analyse(state, options.think)
    if as_json:
        print_json({"to_move": state.current_player, **analysis._asdict()})
        return
    theme = for_lines()
    tones = {"win": theme.good, "loss": theme.bad}
    labels = {
        square: (value[0].upper(), tones.get(value, theme.muted))
        for square, value in analysis.moves.items()
        if value
    }
    shown = board_of(state, options, squares, analysis.best)
    verdict = [[render.span(line)] for line in _verdict(state, analysis)]
    render.show(new_console(), [*draw.small_board(shown, theme, labels=labels), *verdict], theme)


def _verdict(state: TicTacToeState, analysis: Analysis) -> list[str]:
    if analysis.best is None:
        return [f"The game is over: {f'{state.winner} wins' if state.winner else 'a draw'}."]
    value = f"a {analysis.value} with best play" if analysis.value else "unproven in the time given"
    lines = [
        f"{state.current_player} to move, {state.variant.describe(state.connect)}: {value}.",
        f"Best move: {notation_for(state).name(analysis.best)}.",
    ]
    if any(analysis.moves.values()):
        rest = "" if all(analysis.moves.values()) else " The other squares are unproven."
        lines.append(f"For {state.current_player}, W is a win, D a draw and L a loss.{rest}")
    return lines
