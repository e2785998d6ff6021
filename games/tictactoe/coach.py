"""Advice for a learner: a move with its reason, and the move that threw a game away."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from games.core.errors import InvalidMove
from games.tictactoe.clock import Clock, check_seconds
from games.tictactoe.grid import Grid, Position, bits, passed
from games.tictactoe.hard import best_cell
from games.tictactoe.solver import Solver, Value, final_value
from games.tictactoe.state import TicTacToeState

Reason = Literal[
    "wins", "blocks", "forks", "stops-fork", "forces-win", "holds-draw", "holds-out", "strongest"
]

PROVEN_REASONS: dict[Value | None, Reason] = {
    "win": "forces-win",
    "draw": "holds-draw",
    "loss": "holds-out",
    None: "strongest",
}
# What the same position is worth to the other player.
OPPOSITE: dict[Value, Value] = {"win": "loss", "draw": "draw", "loss": "win"}
# Of a review's time left, for any one position: a hard one must not use up the rest.
POSITION_SHARE = 0.25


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


def suggest(state: TicTacToeState, seconds: float = 1.0) -> Suggestion:
    """The hard player's move, and the plainest true thing to say for it."""
    check_seconds(seconds)
    if state.game_over:
        raise InvalidMove("The game is over.")
    solver = Solver(state, seconds)
    cell = best_cell(solver, solver.cells)
    reason = None if state.misere else _tactic(solver.grid, solver.position, cell)
    if reason is None or (reason == "stops-fork" and solver.value() == "win"):
        if not solver.value():
            # A forced move is chosen without a search, so there may be time to learn its value.
            with solver.clock.share():
                if not solver.wins(cell):
                    solver.loses(cell)
        value = solver.value_of(cell)
        reason = PROVEN_REASONS[value if value == solver.value() else None]
    return Suggestion(cell + 1, reason)


def _tactic(grid: Grid, position: Position, cell: int) -> Reason | None:
    mover, rival, free = position
    if grid.finishers(mover, free) >> cell & 1:
        return "wins"
    if grid.finishers(rival, free) >> cell & 1:
        return "blocks"
    if _is_fork(grid, position, cell):
        return "forks"
    if _can_fork(grid, passed(position)) and not _can_fork(grid, grid.play(position, cell)):
        return "stops-fork"
    return None


def _is_fork(grid: Grid, position: Position, cell: int) -> bool:
    """Whether the move threatens two cells, against a rival who cannot win first."""
    rival, mover, free = grid.play(position, cell)
    return grid.finishers(mover, free).bit_count() > 1 and not grid.finishers(rival, free)


def _can_fork(grid: Grid, position: Position) -> bool:
    mover, _, free = position
    checks = grid.gaps(mover & grid.lacking[2], free)
    return any(_is_fork(grid, position, cell) for cell in bits(checks))


def first_mistake(states: Sequence[TicTacToeState], seconds: float = 1.0) -> Mistake | None:
    """The first move that is proven to have thrown away a win or a draw.

    `states` holds every position of a game, from the empty board on.
    """
    check_seconds(seconds)
    verdicts = _judge_positions(states, Clock(seconds))
    certain_first = True
    for number in range(1, len(states)):
        before, reply = verdicts.get(number - 1), verdicts.get(number)
        after = OPPOSITE[reply.value] if reply else None
        if before and after and before.value != after:
            state = states[number - 1]
            (square,) = set(state.free_squares) - set(states[number].free_squares)
            return Mistake(
                number,
                state.current_player,
                square,
                before.value,
                after,
                before.square,
                certain_first,
            )
        # Nothing can be thrown away from a lost position, or by a move that wins.
        certain_first &= (
            bool(before and after) or after == "win" or bool(before and before.value == "loss")
        )
    return None


class _Verdict(NamedTuple):
    value: Value
    square: int


def _judge_positions(states: Sequence[TicTacToeState], clock: Clock) -> dict[int, _Verdict]:
    verdicts = {}
    for number, state in reversed(list(enumerate(states))):
        if not clock.seconds_left and len(state.board) > 9:
            break
        if state.game_over:
            verdicts[number] = _Verdict(final_value(state), 0)
            continue
        solver = Solver(state, clock.seconds_left * POSITION_SHARE)
        solver.settle()
        if value := solver.value():
            verdicts[number] = _Verdict(value, max(solver.cells, key=solver.floor.__getitem__) + 1)
    return verdicts
