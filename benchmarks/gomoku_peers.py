"""Gomoku programs that do not speak the Gomocup protocol, as players for the arena."""

import re
import shutil
import tempfile
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random

import pexpect
import pyspiel
import pyte

from games.core.seats import Forfeit
from games.core.stopping import Stop
from games.tictactoe.state import TicTacToeState

# OpenSpiel's own example settings, with the clock as the only limit.
EXPLORATION = 2.0
ROLLOUTS = 1
SIMULATIONS = 10**9
MEMORY_MB = 1000

BSD_SIDE = 19
BSD_COLUMNS = "ABCDEFGHJKLMNOPQRST"
# BSD gomoku has no clock. Most of its moves are quick, but a few take minutes.
BSD_PATIENCE_SECONDS = 150


class Mcts:
    """OpenSpiel's C++ Monte Carlo tree search, with its solver for won positions switched on."""

    printed = ""

    def __init__(self, seconds: float) -> None:
        self.seconds = seconds

    def square(self, state: TicTacToeState, played: Sequence[int], rng: Random, stop: Stop) -> int:
        game = pyspiel.load_game("gomoku", {"size": state.rows, "connect": state.connect})
        seed = rng.randrange(2**31)
        bot = pyspiel.MCTSBot(
            game,
            pyspiel.RandomRolloutEvaluator(ROLLOUTS, seed),
            uct_c=EXPLORATION,
            max_simulations=SIMULATIONS,
            max_memory_mb=MEMORY_MB,
            solve=True,
            seed=seed,
            verbose=False,
            max_wall_clock_time=self.seconds,
        )
        position = game.new_initial_state()
        for square in played:
            position.apply_action(square - 1)
        return int(bot.step(position)) + 1

    def close(self) -> None:
        """It holds nothing open."""


class BsdGomoku:
    """`gomoku` from bsdgames. Its batch mode prints no moves, so read its screen."""

    printed = ""

    def __init__(self) -> None:
        self.program = shutil.which("gomoku") or shutil.which("gomoku", path="/usr/games")
        if not self.program:
            raise SystemExit("gomoku was not found: install bsdgames, or name other contests.")
        self.child: pexpect.spawn | None = None
        self.known: list[int] = []

    def square(self, state: TicTacToeState, played: Sequence[int], rng: Random, stop: Stop) -> int:
        if not self.child or list(played[:-1]) != self.known:
            # After loading a game it waits for its opponent, so stop the record before that move.
            self._load(played[:-1])
        self.child.sendline(_bsd_name(played[-1]))
        self._wait_for(lambda: len(_stones(self.screen)) > len(played))
        (square,) = _stones(self.screen) - set(played)
        self.known = [*played, square]
        return square

    def close(self) -> None:
        if self.child:
            self.child.close(force=True)
            self.child = None

    def _load(self, squares: Sequence[int]) -> None:
        self.close()
        self.screen = pyte.Screen(80, 24)
        self.stream = pyte.ByteStream(self.screen)
        with tempfile.TemporaryDirectory() as folder:
            saved_game = Path(folder, "opening")
            saved_game.write_text("".join(f"{_bsd_name(square)}\n" for square in squares))
            self.child = pexpect.spawn(
                self.program, [str(saved_game)], env={"TERM": "linux"}, dimensions=(24, 80)
            )
            self._wait_for(lambda: "move?" in self.screen.display[-1])

    def _wait_for(self, is_ready: Callable[[], bool]) -> None:
        deadline = time.monotonic() + BSD_PATIENCE_SECONDS
        while not is_ready():
            try:
                self.stream.feed(
                    self.child.read_nonblocking(4096, max(0, deadline - time.monotonic()))
                )
            except (pexpect.TIMEOUT, pexpect.EOF):
                self.close()
                raise Forfeit("BSD gomoku did not come back with a move.") from None


def _bsd_name(square: int) -> str:
    row, column = divmod(square - 1, BSD_SIDE)
    return f"{BSD_COLUMNS[column]}{BSD_SIDE - row}"


def _stones(screen: pyte.Screen) -> set[int]:
    """The taken squares. The board starts on the second row, a character to every other column."""
    board = "".join(row[3::2][:BSD_SIDE] for row in screen.display[1 : BSD_SIDE + 1])
    return {stone.end() for stone in re.finditer("[*O]", board)}
