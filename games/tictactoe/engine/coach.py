"""Advice for a learner: a move with its reason, and the move that threw a game away."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from games.core.errors import InvalidMove
from games.core.stopping import Stop, never
from games.core.wording import tr
from games.tictactoe.engine.clock import Clock, start_clock
from games.tictactoe.engine.grid import Grid, Position, bits, passed
from games.tictactoe.engine.hard import best_cell
from games.tictactoe.engine.solver import OPPOSITE, Solver, Value, final_value
from games.tictactoe.state import TicTacToeState, square_between

Reason = Literal[
    "wins",
    "blocks",
    "forks",
    "traps",
    "stops-fork",
    "forces-win",
    "holds-draw",
    "holds-out",
    "strongest",
]

PROVEN_REASONS: dict[Value | None, Reason] = {
    "win": "forces-win",
    "draw": "holds-draw",
    "loss": "holds-out",
    None: "strongest",
}
# A review first spreads this much of its time over the whole game, which settles the easy
# positions wherever they are. Then each hard one gets a large share of what is left, since
# one long look proves more than several short ones.
QUICK_LOOK_SHARE = 0.4
SECOND_LOOK_SHARE = 0.4


class Suggestion(NamedTuple):
    square: int
    reason: Reason


class Mistake(NamedTuple):
    """Move `number` took `player` from `before` to `after`; `better` would have kept `before`.

    `certain_first` is False when some earlier move could not be judged.
    """

    number: int
    player: str
    square: int
    before: Value
    after: Value
    better: int
    certain_first: bool


def suggest(state: TicTacToeState, seconds: float = 1.0, stop: Stop = never) -> Suggestion:
    """The hard player's move, and the plainest true thing to say for it."""
    clock = start_clock(state, seconds, stop)
    if state.game_over:
        raise InvalidMove(tr("The game is over."))
    solver = Solver(state, clock)
    cell = best_cell(solver, solver.cells)
    tactic = None if solver.misere else _tactic(solver.grid, solver.position, cell)
    # A move that forces a win usually stops a fork too, but that is not the point of it.
    if tactic and not (tactic == "stops-fork" and solver.value() == "win"):
        return Suggestion(cell + 1, tactic)
    # An only move is chosen without a search, so there may be time to learn its value.
    with clock.share():
        solver.judge(cell)
    proven = solver.value() if solver.value() == solver.value_of(cell) else None
    return Suggestion(cell + 1, PROVEN_REASONS[proven])


def _tactic(grid: Grid, position: Position, cell: int) -> Reason | None:
    mover, rival, free = position
    if grid.finishers(mover, free) >> cell & 1:
        return "wins"
    if grid.finishers(rival, free) >> cell & 1:
        return "blocks"
    if _is_fork(grid, position, cell):
        return "forks"
    after = grid.play(position, cell)
    if (block := grid.finishers(after[1], after[2])) and not grid.legal(after, block):
        return "traps"
    if _can_fork(grid, passed(position)) and not _can_fork(grid, grid.play(position, cell)):
        return "stops-fork"
    return None


def _is_fork(grid: Grid, position: Position, cell: int) -> bool:
    """Whether the move threatens two cells, against a rival who cannot win first."""
    rival, mover, free = grid.play(position, cell)
    return grid.finishers(mover, free).bit_count() > 1 and not grid.finishers(rival, free)


def _can_fork(grid: Grid, position: Position) -> bool:
    mover, _, free = position
    checks = grid.legal(position, grid.gaps(mover & grid.lacking[2], free))
    return any(_is_fork(grid, position, cell) for cell in bits(checks))


def first_mistake(
    states: Sequence[TicTacToeState], seconds: float = 1.0, stop: Stop = never
) -> Mistake | None:
    """The first move that is proven to have thrown away a win or a draw.

    `states` holds every position of a game, from the empty board on.
    """
    values, best_squares = _judge_positions(states, start_clock(states[0], seconds, stop))
    certain_first = True
    for number, (state, next_state) in enumerate(pairwise(states), 1):
        before, after = values.get(state), OPPOSITE[values.get(next_state)]
        if before and after and before != after:
            square = square_between(state, next_state)
            better = best_squares[state]
            return Mistake(
                number, state.current_player, square, before, after, better, certain_first
            )
        # A lost position has nothing to throw away, and a winning move throws nothing away.
        if not (before and after) and before != "loss" and after != "win":
            certain_first = False
    return None


def _judge_positions(
    states: Sequence[TicTacToeState], clock: Clock
) -> tuple[dict[TicTacToeState, Value], dict[TicTacToeState, int]]:
    """The value of each position that can be proven, and a square that achieves it."""
    values: dict[TicTacToeState, Value] = {}
    best_squares: dict[TicTacToeState, int] = {}

    def judge(state: TicTacToeState, share: float) -> None:
        clock.check()
        if state.game_over:
            values[state] = final_value(state)
            return
        with clock.share(share):
            solver = Solver(state, clock)
            solver.settle()
            if value := solver.value():
                values[state] = value
                best_squares[state] = max(solver.cells, key=solver.floor.__getitem__) + 1

    # Late positions are the easiest, so start there, and what they leave goes to the others.
    with clock.share(QUICK_LOOK_SHARE):
        for waiting, state in zip(range(len(states), 0, -1), reversed(states), strict=True):
            judge(state, 1 / waiting)
    unproven = [state for state in states if state not in values]
    with clock.share():
        while unproven:
            judge(unproven.pop(), SECOND_LOOK_SHARE if unproven else 1)
    return values, best_squares
