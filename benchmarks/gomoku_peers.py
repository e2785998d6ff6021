"""Other gomoku programs, each wrapped as a function from a position to a square."""

import re
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import pexpect
import pyspiel
import pyte

from games.tictactoe.state import TicTacToeState

# Given the position and the squares played so far, the next square.
Player = Callable[[TicTacToeState, Sequence[int]], int]

# OpenSpiel's own example settings, with the clock as the only limit.
EXPLORATION = 2.0
ROLLOUTS = 1
SIMULATIONS = 10**9
MEMORY_MB = 1000

BSD_SIDE = 19
BSD_COLUMNS = "ABCDEFGHJKLMNOPQRST"
# BSD gomoku has no clock. Most of its moves are quick, but a few take minutes.
BSD_PATIENCE_SECONDS = 150


class Stalled(Exception):
    """The peer did not come back with a move."""


@contextmanager
def mcts(side: int, seconds: float, seed: int) -> Iterator[Player]:
    """OpenSpiel's C++ Monte Carlo tree search, with its solver for won positions switched on."""
    game = pyspiel.load_game("gomoku", {"size": side, "connect": 5})
    bot = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(ROLLOUTS, seed),
        uct_c=EXPLORATION,
        max_simulations=SIMULATIONS,
        max_memory_mb=MEMORY_MB,
        solve=True,
        seed=seed,
        verbose=False,
        max_wall_clock_time=seconds,
    )

    def move(_: TicTacToeState, squares: Sequence[int]) -> int:
        position = game.new_initial_state()
        for square in squares:
            position.apply_action(square - 1)
        return int(bot.step(position)) + 1

    yield move


def find_bsd_gomoku() -> str | None:
    return shutil.which("gomoku") or shutil.which("gomoku", path="/usr/games")


@contextmanager
def bsd_gomoku(opening: Sequence[int], mark: str) -> Iterator[Player]:
    """`gomoku` from bsdgames as `mark`. Its batch mode prints no moves, so read its screen."""
    screen = pyte.Screen(80, 24)
    stream = pyte.ByteStream(screen)

    def wait_for(is_ready: Callable[[], bool]) -> None:
        deadline = time.monotonic() + BSD_PATIENCE_SECONDS
        while not is_ready():
            try:
                stream.feed(child.read_nonblocking(4096, max(0, deadline - time.monotonic())))
            except (pexpect.TIMEOUT, pexpect.EOF) as error:
                raise Stalled from error

    def move(_: TicTacToeState, squares: Sequence[int]) -> int:
        child.sendline(_bsd_name(squares[-1]))
        wait_for(lambda: len(_stones(screen)) > len(squares))
        (square,) = _stones(screen) - set(squares)
        return square

    # After loading a game it waits for its opponent, so stop the record before such a move.
    record = opening[:-1] if "XO"[len(opening) % 2] == mark else opening
    with tempfile.TemporaryDirectory() as folder:
        saved_game = Path(folder, "opening")
        saved_game.write_text("".join(f"{_bsd_name(square)}\n" for square in record))
        child = pexpect.spawn(
            find_bsd_gomoku(), [str(saved_game)], env={"TERM": "linux"}, dimensions=(24, 80)
        )
        try:
            wait_for(lambda: "move?" in screen.display[-1])
            yield move
        finally:
            child.close(force=True)


def _bsd_name(square: int) -> str:
    row, column = divmod(square - 1, BSD_SIDE)
    return f"{BSD_COLUMNS[column]}{BSD_SIDE - row}"


def _stones(screen: pyte.Screen) -> set[int]:
    """The taken squares. The board starts on the second row, a character to every other column."""
    board = "".join(row[3::2][:BSD_SIDE] for row in screen.display[1 : BSD_SIDE + 1])
    return {stone.end() for stone in re.finditer("[*O]", board)}
