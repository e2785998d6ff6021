"""The computer's part in a swap2 opening: laying three stones that favour nobody, or choosing."""

import math
from random import Random

from games.tictactoe.engine.clock import Clock, StepClock
from games.tictactoe.engine.hard import best_guess
from games.tictactoe.engine.opinion.worth import SURE, Guess
from games.tictactoe.engine.solver import Solver
from games.tictactoe.state import TicTacToeState
from games.tictactoe.variants import FIRST_STONES

# The stones fall within this many squares of one point.
REACH = 3
# How many openings get a look, in each round. Those that seem the most level go on to the next.
ROUNDS = (24, 6, 2)
# What the levels that do not go by the clock spend on an opening.
STEPS = 3000


def opening_answer(state: TicTacToeState, level: str, clock: Clock, rng: Random) -> tuple[int, ...]:
    """As the Gomocup protocol has it: three squares for an empty board. Then none to take X, or
    O's move to take O."""
    clock = clock if level in ("hard", "8") else StepClock(STEPS, clock.stop)
    if not any(state.board):
        return _level_opening(state, clock, rng)
    guess = _guess_for_o(state, clock)
    return (guess.cell + 1,) if guess.score >= 0 else ()


def _guess_for_o(state: TicTacToeState, clock: Clock) -> Guess:
    solver = Solver(state, clock)
    return best_guess(solver, solver.cells) or Guess(solver.cells[0], -SURE)


def _level_opening(empty: TicTacToeState, clock: Clock, rng: Random) -> tuple[int, ...]:
    openings = [_scattered(empty, rng) for _ in range(ROUNDS[0])]
    for done, count in enumerate(ROUNDS):
        leads: dict[tuple[int, ...], float] = {}
        with clock.share(1 / (len(ROUNDS) - done)):
            for at, squares in enumerate(openings[:count]):
                clock.check()
                state = empty.play(squares[0]).play(squares[1]).play(squares[2])
                with clock.share(1 / (count - at)):
                    leads[squares] = abs(_guess_for_o(state, clock).score)
        openings.sort(key=lambda squares: leads.get(squares, math.inf))
    return openings[0]


def _scattered(empty: TicTacToeState, rng: Random) -> tuple[int, ...]:
    row, col = rng.randrange(empty.rows), rng.randrange(empty.cols)
    near = [
        r * empty.cols + c + 1
        for r in range(max(row - REACH, 0), min(row + REACH + 1, empty.rows))
        for c in range(max(col - REACH, 0), min(col + REACH + 1, empty.cols))
    ]
    return tuple(rng.sample(near, FIRST_STONES))
