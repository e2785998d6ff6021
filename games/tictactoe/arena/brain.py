"""The brain's side of the Gomocup protocol, which lets our engine play in others' programs."""

import math
import sys
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import takewhile
from random import Random
from time import perf_counter

import psutil

from games.core.errors import GamesError
from games.core.text import shorten
from games.tictactoe.arena.manager import CONNECT, RULES, owned, places_of
from games.tictactoe.engine.clock import Clock, allowance
from games.tictactoe.engine.players import pick_square
from games.tictactoe.engine.swap2 import opening_answer
from games.tictactoe.state import TicTacToeState
from games.tictactoe.variants import EXACT, FIRST_STONES, MOST_STONES, RENJU

Place = tuple[int, int]

_OWN, _OTHER = 1, 2
_USUAL_MILLISECONDS = 1000
# A move gets this share of what is left for the match, so that there is always some left.
_MATCH_SHARE = 1 / 20
# Kept back for the pipes, and for a manager that is slow to look at its clock.
_TIME_SHARE = 0.9
_TIME_MARGIN = 0.03
_LEAST_SECONDS = 0.005
# A table that doubles in size holds both copies for a moment.
_MEMORY_SHARE = 0.8
# Memory that a search has freed still counts, and the next one cannot quite make do with it.
_CREEP_SHARE = 0.02
_MOST_MEMORY_SHARE = 0.9
_WEIGH_EVERY_SECONDS = 0.01


class _FrugalClock(Clock):
    """It also runs out when the process has grown too large."""

    def __init__(self, seconds: float, limit: float) -> None:
        self._full = False
        self._process = psutil.Process()
        crept = self._process.memory_info().rss + limit * _CREEP_SHARE
        self._most_bytes = min(max(crept, limit * _MEMORY_SHARE), limit * _MOST_MEMORY_SHARE)
        self._next_weighing = 0.0
        super().__init__(seconds)

    def now(self) -> float:
        now = perf_counter()
        if now >= self._next_weighing and not self._full:
            self._next_weighing = now + _WEIGH_EVERY_SECONDS
            self._full = self._process.memory_info().rss > self._most_bytes
        return sys.float_info.max if self._full else now


class Brain:
    def __init__(self) -> None:
        self._empty: TicTacToeState | None = None
        self._stones: dict[Place, int] = {}
        self._info: dict[str, float] = {}
        self._rng = Random()
        self._has_moved = False

    def answers(self, lines: Iterable[str]) -> Iterator[str]:
        """One for each command that wants one, until END."""
        stripped = filter(None, (line.replace("\ufeff", "").strip() for line in lines))
        commands = takewhile(lambda line: line.upper().split()[0] != "END", stripped)
        for line in commands:
            word, *rest = line.split(None, 1)
            word, argument = word.upper(), "".join(rest)
            if word == "INFO":
                with suppress(ValueError, OverflowError):
                    key, value = argument.split()
                    self._info[key.lower()] = float(int(value))
                continue
            try:
                yield self._answer(word, argument, commands)
            except GamesError as error:
                yield f"ERROR {error}"

    def _answer(self, word: str, argument: str, following: Iterator[str]) -> str:
        match word:
            case "ABOUT":
                from importlib.metadata import version

                return f'name="games", version="{version("games")}"'
            case "START" | "RECTSTART":
                sides = _numbers(argument, 1) * 2 if word == "START" else _numbers(argument, 2)
                self._empty, self._stones = TicTacToeState.new(sides[1], sides[0], CONNECT), {}
                # The first search on a board builds its tables, and this command is not timed.
                for rule in sorted(
                    RULES.values(), key=lambda each: each == self._info.get("rule", 0)
                ):
                    state = _under(self._empty, rule).play(1).play(2)
                    pick_square(state, "hard", Clock(_LEAST_SECONDS), self._rng)
            case "RESTART":
                self._board()
                self._stones = {}
            case "TAKEBACK":
                if self._stones.pop(self._place(argument), None) is None:
                    raise GamesError(f"There is no stone at {argument}.")
            case "PLAY":
                self._stones = self._with_stone(self._stones, argument, _OWN)
                return "{},{}".format(*self._place(argument))
            case "BEGIN":
                return self._move(self._stones)
            case "TURN":
                return self._move(self._with_stone(self._stones, argument, _OTHER))
            case "BOARD":
                return self._move(self._read_stones(_until_done(word, following)))
            case "SWAP2BOARD":
                return self._open(_until_done(word, following))
            case _:
                return f"UNKNOWN {shorten(ascii(word))} is not a command."
        return "OK"

    def _read_stones(self, lines: list[str]) -> dict[Place, int]:
        stones: dict[Place, int] = {}
        for line in lines:
            if (owner := _numbers(line, 3)[2]) not in (_OWN, _OTHER):
                raise GamesError(f"A stone is 1 or 2, not {owner}.")
            stones = self._with_stone(stones, line.rpartition(",")[0], owner)
        return stones

    def _move(self, stones: dict[Place, int]) -> str:
        state, clock = self._question(stones)
        if state.forbidden_squares and not state.free_squares:
            # The protocol has no pass, and a manager would wait until the time ran out.
            square = state.forbidden_squares[0]
        else:
            square = pick_square(state, "hard", clock, self._rng)
        y, x = divmod(square - 1, state.cols)
        self._stones, self._has_moved = {**stones, (x, y): _OWN}, True
        return f"{x},{y}"

    def _open(self, lines: list[str]) -> str:
        """Some managers give each stone an owner here too, which its place in the order tells."""
        if len(lines) not in (0, FIRST_STONES, MOST_STONES):
            raise GamesError(f"SWAP2BOARD takes 0, 3 or 5 stones, not {len(lines)}.")
        places = [",".join(line.split(",")[:2]) for line in lines]
        state, clock = self._question(self._read_stones(owned(places)))
        answer = places_of(state, opening_answer(state, "hard", clock, self._rng))
        # Whichever side it has taken, the last stone is of that side.
        self._stones = self._read_stones(owned([*places, *answer], last=_OWN))
        return " ".join(answer) or "SWAP"

    def _question(self, stones: dict[Place, int]) -> tuple[TicTacToeState, Clock]:
        began, empty, rule = perf_counter(), self._board(), self._info.get("rule", 0)
        if rule not in RULES.values():
            raise GamesError(
                f"The rules played are 0 (freestyle), 1 (exact) and 4 (renju), not {rule:g}."
            )
        memory = max(self._info.get("max_memory", 0), 0) or math.inf
        if memory < (used := psutil.Process().memory_info().rss) and not self._has_moved:
            raise GamesError(f"The memory limit is too small: {used} bytes are in use already.")
        # X is to move when the sides are level, and O in any other position.
        is_level = 2 * sum(owner == _OWN for owner in stones.values()) == len(stones)
        marks = {_OWN: "X", _OTHER: "O"} if is_level else {_OWN: "O", _OTHER: "X"}
        places = ((x, y) for y in range(empty.rows) for x in range(empty.cols))
        board = tuple(marks.get(stones.get(place, 0), "") for place in places)
        state = replace(_under(empty, rule), board=board)
        seconds = allowance(state, self._seconds()) - (perf_counter() - began)
        return state, _FrugalClock(seconds, memory)

    def _seconds(self) -> float:
        limit = self._info.get("timeout_turn", _USUAL_MILLISECONDS)
        if (whole := self._info.get("timeout_match")) != 0:
            limit = min(limit, self._info.get("time_left", whole or math.inf) * _MATCH_SHARE)
        return max(limit / 1000 * _TIME_SHARE - _TIME_MARGIN, _LEAST_SECONDS)

    def _board(self) -> TicTacToeState:
        if self._empty is None:
            raise GamesError("START comes first.")
        return self._empty

    def _place(self, text: str) -> Place:
        board, (x, y) = self._board(), _numbers(text, 2)
        if not (0 <= x < board.cols and 0 <= y < board.rows):
            raise GamesError(f"{x},{y} is off the board.")
        return x, y

    def _with_stone(self, stones: dict[Place, int], text: str, owner: int) -> dict[Place, int]:
        if (place := self._place(text)) in stones:
            raise GamesError(f"{text} is taken.")
        return {**stones, place: owner}


def _under(empty: TicTacToeState, rule: float) -> TicTacToeState:
    return replace(empty, exact=rule == RULES[EXACT], renju=rule == RULES[RENJU])


def _until_done(command: str, following: Iterator[str]) -> list[str]:
    lines: list[str] = []
    for line in following:
        if line.upper() == "DONE":
            return lines
        lines.append(line)
    raise GamesError(f"{command} ends with DONE.")


def _numbers(text: str, count: int) -> list[int]:
    with suppress(ValueError):
        if len(numbers := [int(part) for part in text.split(",")]) == count:
            return numbers
    raise GamesError(f"Expected {count} number(s), not {shorten(ascii(text))}.")


def main() -> None:
    """`pbrain-games`. It skips the command line's imports, since a match's clock is running."""
    lines = (line.decode(errors="replace") for line in sys.stdin.buffer)
    with suppress(KeyboardInterrupt, BrokenPipeError):
        for answer in Brain().answers(lines):
            print(answer, flush=True)
