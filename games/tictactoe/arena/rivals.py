"""A level, a bot or an engine, behind one interface."""

import random
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from random import Random
from threading import Lock
from typing import Protocol

from games.arena.bot import Bot, bot_file, details, printed_lines
from games.arena.process import tidy_up_when_terminated
from games.core.errors import InvalidMove, InvalidOption
from games.core.round import Move
from games.core.seats import Forfeit
from games.core.stopping import Stop
from games.core.text import shorten
from games.terminal.streams import warn
from games.tictactoe.arena.manager import Engine, check_rules, engine_command
from games.tictactoe.engine import LEVELS
from games.tictactoe.engine.clock import start_clock
from games.tictactoe.engine.players import choose_move
from games.tictactoe.engine.swap2 import opening_answer
from games.tictactoe.notation import parse_square
from games.tictactoe.options import ENGINE_PREFIX, is_program, rival_name
from games.tictactoe.start import TicTacToeRound, opening_move, squares_played, turn_in
from games.tictactoe.state import TicTacToeState
from games.tictactoe.variants import FREESTYLE


class Rival(Protocol):
    """`start`, `square` and `opening` raise Forfeit."""

    @property
    def printed(self) -> str:
        """Since this was last read."""

    def start(self, empty: TicTacToeState) -> None: ...

    def square(
        self, state: TicTacToeState, played: Sequence[int], rng: Random, stop: Stop
    ) -> int: ...

    def opening(
        self, state: TicTacToeState, played: Sequence[int], rng: Random, stop: Stop
    ) -> tuple[int, ...]:
        """Under swap2: the first three stones; or none to take X, O's move, or two more stones."""

    def close(self) -> None: ...


class BotRival:
    """A level, or a user's file. A file has only `move`, so the computer plays its openings."""

    def __init__(self, source: Path | str, seconds: float) -> None:
        level = source if isinstance(source, str) else "7"
        moving = source if isinstance(source, Path) else partial(_level_move, level, seconds)
        self._bot = Bot(moving, "move", seconds)
        self._opener = Bot(partial(_level_opening, level, seconds), "", seconds)

    @property
    def printed(self) -> str:
        return self._bot.printed

    def start(self, empty: TicTacToeState) -> None:
        self._bot.start()

    def square(self, state: TicTacToeState, played: Sequence[int], rng: Random, stop: Stop) -> int:
        read = partial(_legal_square, state)
        return self._bot.ask((state,), read, rng, stop, partial(_as_python, state))

    def opening(
        self, state: TicTacToeState, played: Sequence[int], rng: Random, stop: Stop
    ) -> tuple[int, ...]:
        return self._opener.ask((state,), lambda text: tuple(map(int, text.split())), rng, stop)

    def close(self) -> None:
        self._bot.close()
        self._opener.close()


def _as_python(state: TicTacToeState) -> str:
    marks = "".join(mark or "." for mark in state.board)
    rows = "/".join(marks[at : at + state.cols] for at in range(0, len(marks), state.cols))
    rule = "" if state.variant == FREESTYLE else f", {state.variant.name}=True"
    return (
        "from games.tictactoe import TicTacToeState\n"
        f'state = TicTacToeState.from_board("{rows}", connect={state.connect}{rule})'
    )


def _legal_square(state: TicTacToeState, answer: int | str | None) -> int:
    if answer is None:
        raise InvalidMove("A move is a square's number, or text such as 'h8'.")
    state.play(square := parse_square(state, str(answer).strip()))
    return square


def _level_move(level: str, seconds: float, state: TicTacToeState) -> int:
    return choose_move(state, level, seconds, Random(random.random()))


def _level_opening(level: str, seconds: float, state: TicTacToeState) -> str:
    answer = opening_answer(state, level, start_clock(state, seconds), Random(random.random()))
    return " ".join(map(str, answer))


def entrant(name: str, empty: TicTacToeState, seconds: float) -> Callable[[], Rival]:
    """What makes the player of this name. A name that stands for nothing is refused at once."""
    if name in LEVELS:
        return partial(BotRival, name, seconds)
    if name.startswith(ENGINE_PREFIX):
        check_rules(empty)
        return partial(Engine, engine_command(name.removeprefix(ENGINE_PREFIX)), seconds)
    if is_program(name):
        return partial(BotRival, bot_file(name), seconds)
    raise InvalidOption(
        f"A player is easy, medium, hard, 1 to 8, FILE.py or engine:COMMAND, not '{shorten(name)}'."
    )


def move_of(rival: Rival, round: TicTacToeRound, rng: Random, stop: Stop) -> Move:
    asked = round.state, squares_played(round), rng, stop
    if turn_in(round).task == "play":
        return ("mark", str(rival.square(*asked)))
    return opening_move(rival.opening(*asked))


class ProgramPlayer:
    """For a seat in a match. A program that cannot start is refused before anyone has moved."""

    def __init__(self, name: str, empty: TicTacToeState, seconds: float) -> None:
        self._name, self._rival, self._busy = (
            rival_name(name),
            entrant(name, empty, seconds)(),
            Lock(),
        )
        tidy_up_when_terminated()
        try:
            self._rival.start(empty)
        except Forfeit as failure:
            self._rival.close()
            for line in self._report(failure):
                warn(line)
            raise InvalidOption(str(failure)) from None
        # What it printed over its last move, and how that went wrong if it did.
        self.report = self._report()

    def __call__(self, round: TicTacToeRound, rng: Random, stop: Stop) -> Move:
        # After an undo, the next question may come before the last has seen that it was stopped.
        with self._busy:
            if isinstance(self._rival, Engine):
                self._rival.seconds_left = round.seconds_left
            try:
                move = move_of(self._rival, round, rng, stop)
            except Forfeit as failure:
                self.report = self._report(failure)
                raise
            self.report = self._report()
            return move

    def _report(self, failure: Forfeit | None = None) -> tuple[str, ...]:
        lines = printed_lines(self._name, self._rival.printed)
        return (*lines, *(details(failure.traceback, failure.given) if failure else ()))
