"""The manager's side of the Gomocup protocol, which seats anyone's engine.

The protocol is described at https://plastovicka.github.io/protocl2en.htm. It counts x and y from 0.
"""

import math
import os.path
import re
import shlex
import shutil
import sys
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from random import Random

from games.arena.countdown import Countdown
from games.arena.process import Ended, Process
from games.core.errors import InvalidMove, InvalidOption
from games.core.seats import Forfeit
from games.core.stopping import Stop, Stopped, never
from games.core.text import shorten
from games.tictactoe.notation import notation_for
from games.tictactoe.state import TicTacToeState
from games.tictactoe.variants import EXACT, FIRST_STONES, FREESTYLE, RENJU

CONNECT = 5
RULES = {FREESTYLE: 0, EXACT: 1, RENJU: 4}
# On top of its time for a move.
GRACE_SECONDS = 1.0
START_SECONDS = 10.0
_ABOUT_SECONDS = 1.0
_ASK_AGAIN_SECONDS = 0.05
_NO_LIMIT = 2**31 - 1
_ABOUT = re.compile(r'\w+\s*=\s*"')
_NAME = re.compile(r'\bname\s*=\s*"([^"]+)"', re.IGNORECASE)
_PLACE = r"(-?\d{1,9})\s*,\s*(-?\d{1,9})"
_MOVE = re.compile(rf"(SUGGEST\s+)?{_PLACE}", re.IGNORECASE)
_OPENING = re.compile(rf"SWAP|{_PLACE}(\s+{_PLACE})*", re.IGNORECASE)


def check_rules(empty: TicTacToeState) -> None:
    if empty.connect != CONNECT or empty.variant not in RULES:
        raise InvalidOption(
            f"An engine plays {CONNECT} in a row, but this game is "
            f"{empty.variant.describe(empty.connect)}. Try --size 15."
        )


def engine_command(text: str) -> list[str]:
    """A program and its arguments. No shell is involved, but quotes keep spaces in a word."""
    try:
        words = shlex.split(text.replace("\\", "\\\\") if sys.platform == "win32" else text)
    except ValueError:
        raise InvalidOption(f"The engine's command has an open quote: {shorten(text)}") from None
    if not words:
        raise InvalidOption("Name a program after engine:, as in engine:./pbrain-rapfi.")
    for name, *arguments in ([text], words):
        path = os.path.expanduser(name)  # noqa: PTH111 (Path.expanduser raises for a stranger)
        if found := shutil.which(path) or shutil.which(path, path=os.curdir):
            return [os.path.abspath(found), *arguments]  # noqa: PTH100
    cause = "it is not executable" if os.path.isfile(path) else "no such program"  # noqa: PTH113
    raise InvalidOption(f"Cannot run the engine {shorten(words[0], 80)}: {cause}.")


class Engine:
    def __init__(
        self, command: Sequence[str], seconds: float, info: Mapping[str, object] = {}
    ) -> None:
        """`info` holds further INFO lines, such as {"max_node": 1000}."""
        self._command, self._seconds, self._info = command, seconds, info
        self._process: Process | None = None
        # The moves that it knows of.
        self._known: list[int] = []
        self._tells_about = self._has_answered = False
        # What it calls itself, and what is left on its clock if the game has one.
        self.name, self.seconds_left = "", math.inf

    @property
    def printed(self) -> str:
        return ""

    def start(self, empty: TicTacToeState, stop: Stop = never) -> None:
        with self._forfeiting(f"did not start within {START_SECONDS:g} s"):
            self._process, self._has_answered = Process(self._command, "END"), False
            is_square = empty.rows == empty.cols
            self._send(
                f"START {empty.cols}" if is_square else f"RECTSTART {empty.cols},{empty.rows}"
            )
            if not self._agrees(stop):
                raise Forfeit(f"The engine does not play on {empty.rows}x{empty.cols}.")
            self._send("ABOUT")
            self._tells_about = False
            with suppress(TimeoutError):
                about = self._reply(Countdown(_ABOUT_SECONDS), stop)
                self._tells_about = bool(_ABOUT.match(about))
                self.name = "".join(_NAME.findall(about)[:1])

    def square(self, state: TicTacToeState, played: Sequence[int], rng: Random, stop: Stop) -> int:
        follows = self._prepare(state, bool(self._known) and list(played[:-1]) == self._known, stop)
        with self._forfeiting(f"took more than {self._seconds:g} s"):
            places = places_of(state, played)
            position = ["BOARD", *owned(places), "DONE"] if played else ["BEGIN"]
            self._ask(state, follows, *([f"TURN {places[-1]}"] if follows else position))
            square = self._move(state, Countdown(self._seconds + GRACE_SECONDS), stop)
        self._known = [*played, square]
        return square

    def opening(
        self, state: TicTacToeState, played: Sequence[int], rng: Random, stop: Stop
    ) -> tuple[int, ...]:
        places = places_of(state, played)
        # The protocol gives the stones no owner, but Rapfi 0.43 refuses them without one.
        for stones in (places, owned(places)):
            self._prepare(state, False, stop)
            self._known = []
            with self._forfeiting(f"took more than {self._seconds:g} s"):
                self._ask(state, False, "SWAP2BOARD", *stones, "DONE")
                line = self._answer(Countdown(self._seconds + GRACE_SECONDS), stop)
                if line.upper().startswith("ERROR") and stones is places and played:
                    self.close()
                    continue
                found = re.findall(_PLACE, line)
                due = {0: (FIRST_STONES,), FIRST_STONES: (0, 1, 2)}.get(len(played), (0, 1))
                if not _OPENING.fullmatch(line) or len(found) not in due:
                    raise Forfeit(f"The engine answered SWAP2BOARD with '{shorten(line, 100)}'.")
                squares = []
                for x, y in found:
                    squares.append(_free_square(state, int(x), int(y)))
                    state = state.play(squares[-1])
                break
        return tuple(squares)

    def close(self) -> None:
        if process := self._process:
            self._process = None
            process.close()

    def _prepare(self, state: TicTacToeState, follows: bool, stop: Stop) -> bool:
        """Have it listening, with an empty board unless the game `follows` on. Whether it does."""
        if self._process and self._has_answered:
            with self._forfeiting("stopped answering"):
                self._wait_until_listening(stop)
                if not follows:
                    self._send("RESTART")
                    if not self._agrees(stop):
                        self.close()
        if not self._process:
            self.start(state, stop)
            return False
        return follows

    def _ask(self, state: TicTacToeState, follows: bool, *question: str) -> None:
        left = round(min(self.seconds_left * 1000, _NO_LIMIT))
        limits = {"timeout_turn": round(self._seconds * 1000), "timeout_match": 0}
        limits |= {"timeout_match": left} if left < _NO_LIMIT else {}
        settings = {} if follows else {"rule": RULES[state.variant], **limits, **self._info}
        info = (f"INFO {key} {value}" for key, value in {**settings, "time_left": left}.items())
        self._send(*info, *question)
        self._has_answered = True

    def _answer(self, limit: Countdown, stop: Stop) -> str:
        # It may have been asked ABOUT more than once, and some engines answer INFO with OK.
        while _ABOUT.match(line := self._reply(limit, stop)) or line == "OK":
            pass
        return line

    def _move(self, state: TicTacToeState, limit: Countdown, stop: Stop) -> int:
        while True:
            if not (move := _MOVE.fullmatch(line := self._answer(limit, stop))):
                raise Forfeit(f"The engine answered '{shorten(line, 100)}' in place of a move.")
            x, y = int(move[2]), int(move[3])
            square = _free_square(state, x, y)
            if not move[1]:
                return square
            self._send(f"PLAY {x},{y}")

    def _wait_until_listening(self, stop: Stop) -> None:
        """Rapfi drops a command that comes just after its move, so a harmless one goes first."""
        patience = Countdown(START_SECONDS)
        while self._tells_about:
            self._send("ABOUT")
            try:
                limit = Countdown(_ASK_AGAIN_SECONDS)
                while not _ABOUT.match(self._reply(limit, stop)):
                    pass
                return
            except TimeoutError:
                if patience.has_run_out():
                    raise

    def _agrees(self, stop: Stop) -> bool:
        """Anything else, such as a banner, is passed over."""
        limit = Countdown(START_SECONDS)
        while (word := self._reply(limit, stop).split()[0].upper()) != "OK":
            if word in ("ERROR", "UNKNOWN"):
                return False
        return True

    def _reply(self, limit: Countdown, stop: Stop) -> str:
        assert self._process
        while (line := self._process.receive(limit, stop)).upper().startswith(("MESSAGE", "DEBUG")):
            pass
        return line

    def _send(self, *lines: str) -> None:
        assert self._process
        self._process.send(*lines)

    @contextmanager
    def _forfeiting(self, when_late: str) -> Iterator[None]:
        """Whatever goes wrong, the engine is ended, so the next question finds a fresh one."""
        try:
            yield
        except (Forfeit, Stopped, Ended, OSError) as failure:
            process, self._process = self._process, None
            if process and isinstance(failure, Ended):
                status, errors = process.status(), process.errors().strip().splitlines()
                said = f" It said: {shorten(errors[-1], 100)}" if errors else ""
                raise Forfeit(f"The engine ended, with status {status}.{said}") from None
            if process:
                process.kill()
            if isinstance(failure, TimeoutError):
                raise Forfeit(f"The engine {when_late}.") from None
            if isinstance(failure, OSError):
                raise Forfeit(f"The engine cannot be run: {failure.strerror}.") from None
            raise


def _free_square(state: TicTacToeState, x: int, y: int) -> int:
    names = notation_for(state)
    try:
        square = names.square_at(y + 1, x + 1)
    except InvalidMove:
        raise Forfeit(f"The engine played {x},{y}, which is off the board.") from None
    if state.board[square - 1]:
        raise Forfeit(f"The engine played {names.coordinate(square)}, which is taken.")
    if foul := state.foul(square):
        raise Forfeit(f"The engine played {names.coordinate(square)}, a foul: {foul}.")
    return square


def places_of(state: TicTacToeState, played: Sequence[int]) -> list[str]:
    return ["{1},{0}".format(*divmod(square - 1, state.cols)) for square in played]


def owned(places: Sequence[str], last: int = 2) -> list[str]:
    """In turns, back from the `last`: 1 for the brain's own stone, and 2 for the other side's."""
    return [f"{place},{1 + (len(places) - at + last) % 2}" for at, place in enumerate(places)]
