"""The computer's levels."""

import random
from collections.abc import Mapping, Sequence

from games.core.errors import InvalidMove, InvalidOption
from games.core.wording import tr
from games.tictactoe.engine import LEVELS
from games.tictactoe.engine.clock import Clock, start_clock
from games.tictactoe.engine.grid import grid_for
from games.tictactoe.engine.hard import hard_cell
from games.tictactoe.engine.levels import NUMBERED, level_cell
from games.tictactoe.engine.promise import obvious_cells
from games.tictactoe.state import TicTacToeState, opponent
from games.tictactoe.variants import lines

# The centre, the corners and the edges of 3x3.
CLASSROOM_ORDER = ((5,), (1, 3, 7, 9), (2, 4, 6, 8))


# English: the Python API.
def choose_move(
    state: TicTacToeState,
    level: str | int = "hard",
    seconds: float = 1.0,
    rng: random.Random | None = None,
) -> int:
    """The square that the computer plays. `rng` picks among equal moves.

    Only hard, which is level 8, heeds `seconds`. The others play alike on any machine.
    """
    if not isinstance(level, str | int) or str(level) not in LEVELS:
        raise InvalidOption(f"There is no level {level!r}. Pick easy, medium, hard or 1 to 8.")
    rng = random.Random() if rng is None else rng
    if not hasattr(rng, "choice"):
        raise InvalidOption(f"rng is a random.Random, not a {type(rng).__name__}.")
    return pick_square(state, str(level), start_clock(state, seconds), rng)


def pick_square(state: TicTacToeState, level: str, clock: Clock, rng: random.Random) -> int:
    if state.game_over:
        raise InvalidMove(tr("The game is over."))
    if level == "easy":
        return rng.choice(state.free_squares)
    if level == "medium":
        return rng.choice(_medium_squares(state))
    if level in NUMBERED:
        return level_cell(state, NUMBERED[level], clock, rng) + 1
    return hard_cell(state, clock, rng) + 1


# English: the Python API.
def rule_move(board: Sequence[str], player: str) -> int:
    """The medium player's square on 3x3, the first of equals."""
    if (
        isinstance(board, Mapping)
        or not hasattr(board, "__getitem__")
        or not hasattr(board, "__len__")
    ):
        raise InvalidOption(f"The board is a sequence of squares, not a {type(board).__name__}.")
    if len(board) != 9:
        raise InvalidOption(f"The classroom rules need a board of 9 squares, not {len(board)}.")
    if strange := [mark for mark in board if mark and mark not in ("X", "O")]:
        raise InvalidOption(f"A square holds X, O or an empty string, not {strange[0]!r}.")
    if player not in ("X", "O"):
        raise InvalidOption(f"The player is X or O, not {player!r}.")
    return _classroom_squares(board, player)[0]


def _classroom_squares(board: Sequence[str], player: str) -> list[int]:
    """Win, else block, else the centre, a corner, an edge."""
    rules = (_finishing(board, player), _finishing(board, opponent(player)), *CLASSROOM_ORDER)
    for squares in rules:
        if free := [square for square in squares if not board[square - 1]]:
            return free
    raise InvalidMove(tr("The game is over."))


def _finishing(board: Sequence[str], player: str) -> list[int]:
    """The squares of each 3x3 line on which the player has two marks."""
    every_line = (line.cells for line in lines(3, 3, 3))
    nearly = [line for line in every_line if sum(board[cell] == player for cell in line) == 2]
    return sorted({cell + 1 for line in nearly for cell in line})


def _medium_squares(state: TicTacToeState) -> list[int]:
    """The squares that medium likes equally. It never looks ahead.

    The centre beats a corner, and a corner an edge, because more lines pass through it. Other
    boards keep that idea: win, else block, else where the open lines are most and fullest.
    Misère turns it round: make no line, and keep away from the lines of both players.
    """
    if len(state.board) == 9 and not state.variant.line_loses:
        return _classroom_squares(state.board, state.current_player)
    grid = grid_for(state)
    mover, rival, free = position = grid.position(state)
    return [cell + 1 for cell in obvious_cells(grid, (mover, rival, grid.legal(position, free)))]
