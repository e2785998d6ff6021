"""A verdict on every move of a game.

The game is read from its end. What is known of a position then helps with the one before, so a
loss is traced back to the last move that could have avoided it.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from games.core.stopping import Stop, never
from games.tictactoe.engine.clock import Clock, allowance
from games.tictactoe.engine.forced import forced_line
from games.tictactoe.engine.solver import LOSS, WIN, Solver, Value
from games.tictactoe.engine.standing import POINTS, Standing, standing_before, standing_of
from games.tictactoe.state import TicTacToeState, square_between

Verdict = Literal["best", "good", "mistake", "blunder"]

# An opinion goes by the share of the points that a move gives away. Two searches of one position
# often differ by a few hundredths, so that much is no fault.
GIVES_AWAY: tuple[tuple[float, Verdict], ...] = (
    (0.3, "blunder"),
    (0.15, "mistake"),
    (0.05, "good"),
)
# Playing out a proof mostly reads the tables. It has this much time of its own.
LINE_SHARE = 0.5


class MoveReview(NamedTuple):
    """The verdict on move `number`, counted from 1. Squares count from 1 too.

    `proven` says whether the verdict is proven or an opinion. `value` is what the move is proven
    to lead to, so a move can be proven to lose while it is only an opinion that `better` holds.
    After a mistake, `punishment` is the other side's forced win, from their reply on, and
    `missed` is the player's own, from `better` on. Each is empty unless proven.
    `balance` is who stands better after the move: from -1, O wins, to 1, X wins.
    """

    number: int
    player: str
    square: int
    verdict: Verdict
    better: int | None
    proven: bool
    value: Value | None
    punishment: tuple[int, ...]
    missed: tuple[int, ...]
    balance: float
    # The outside engine whose opinion `better` is, if any.
    analyst: str = ""


def review_game(
    states: Sequence[TicTacToeState], seconds: float = 0.5, stop: Stop = never
) -> list[MoveReview]:
    """Every move in order. `states` holds every position, and `seconds` is for each move."""
    return list(review_moves(states, seconds, stop))[::-1]


def review_moves(
    states: Sequence[TicTacToeState], seconds: float = 0.5, stop: Stop = never
) -> Iterator[MoveReview]:
    """The same one at a time, last move first. Time passes only while a move is being judged."""
    seconds, clock = allowance(states[-1], seconds), Clock(math.inf, stop)
    if len(states) < 2:
        return
    with clock.share(at_most=seconds):
        later = standing_of(states[-1], clock)
    for number in range(len(states) - 1, 0, -1):
        state = states[number - 1]
        square = square_between(state, states[number])
        with clock.share(at_most=seconds):
            solver = Solver(state, clock, later.solver)
            standing = standing_before(solver, square - 1, later)
        with clock.share(at_most=seconds * LINE_SHARE):
            review = _review(number, solver, square - 1, standing, later)
        yield review
        later = standing


def _review(number: int, solver: Solver, played: int, now: Standing, later: Standing) -> MoveReview:
    verdict, proven = _verdict(solver, played, now, later)
    faulty, player = verdict in ("mistake", "blunder"), solver.state.current_player
    value = solver.value_of(played)
    points = POINTS[value] if value else 1 - later.points
    return MoveReview(
        number,
        player,
        played + 1,
        verdict,
        None if verdict == "best" else now.cell + 1,
        proven,
        value,
        _winning_line(later) if faulty else (),
        _winning_line(now) if faulty else (),
        round((2 * points - 1) * (1 if player == "X" else -1), 3) + 0.0,
    )


def _verdict(solver: Solver, played: int, now: Standing, later: Standing) -> tuple[Verdict, bool]:
    if solver.floor[now.cell] > solver.ceiling[played]:
        return "blunder" if solver.ceiling[played] == LOSS else "mistake", True
    if now.value and now.value == solver.value_of(played):
        # The result is the same either way, but a win can be quicker and a loss slower.
        longer = solver.turns.get(played, 0) - solver.turns.get(now.cell, 0)
        return "good" if longer * solver.floor[played] > 0 else "best", True
    if now.cell == played:
        return "best", False
    lost = now.points - (1 - later.points)
    verdict: Verdict = next((name for least, name in GIVES_AWAY if lost >= least), "best")
    # However bad things were, the move that makes them hopeless is the one to learn from.
    if later.seems_won and not now.seems_lost and verdict != "blunder":
        return "mistake", False
    return verdict, False


def _winning_line(standing: Standing) -> tuple[int, ...]:
    squares: list[int] = []
    if (solver := standing.solver) and solver.floor[standing.cell] == WIN:
        with solver.clock.share():
            for cell in forced_line(solver, standing.cell):
                squares.append(cell + 1)
    return tuple(squares)
