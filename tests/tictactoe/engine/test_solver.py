import math

import pytest

from games.core.errors import InvalidOption
from games.tictactoe.engine import memo
from games.tictactoe.engine.clock import Clock
from games.tictactoe.engine.solver import Solver, solve
from games.tictactoe.state import TicTacToeState

# Far more than any proof here needs, so that a busy machine cannot fail a test.
AMPLE = 300


def test_every_3x3_position_matches_minimax(every_3x3, minimax):
    assert len(every_3x3) == 5478
    for state in every_3x3:
        assert solve(state) == minimax.value(state), state


def test_larger_boards_match_minimax(endgames, minimax):
    for state in endgames:
        assert solve(state, AMPLE) == minimax.value(state), state


@pytest.mark.parametrize("shape", [(4, 3, 3), (4, 4, 3), (6, 5, 4), (6, 6, 4)])
def test_known_wins(shape):
    assert solve(TicTacToeState.new(*shape), AMPLE) == "win"


@pytest.mark.parametrize(
    "shape", [(3, 3, 3), (4, 4, 4), (5, 4, 4), (5, 5, 4), (5, 5, 5), (6, 6, 5)]
)
def test_known_draws(shape):
    assert solve(TicTacToeState.new(*shape), AMPLE) == "draw"


def test_lines_too_long_to_finish_are_a_draw_on_the_largest_board():
    assert solve(TicTacToeState.new(19, 19, 15), AMPLE) == "draw"


@pytest.mark.parametrize("misere", [False, True])
def test_what_is_out_of_reach_is_unproven(misere):
    assert solve(TicTacToeState.new(15, 15, 5, misere), 0.05) is None


def test_3x3_is_proven_however_short_the_time():
    assert solve(TicTacToeState.new(), 1e-9) == "draw"


def test_two_open_threes_are_a_proven_loss_on_a_large_board(gomoku):
    state = gomoku(
        xs=[(7, 6), (7, 7), (7, 8), (6, 7), (8, 7)], os=[(0, 0), (0, 14), (14, 0), (2, 5)]
    )
    assert solve(state, AMPLE) == "loss"


def test_a_full_table_is_emptied_and_the_answer_stays_right(monkeypatch):
    monkeypatch.setattr(memo, "TABLE_BYTES", 10_000)
    solver = Solver(TicTacToeState.new(5, 4, 4), Clock(AMPLE))
    solver.settle()
    assert solver.value() == "draw"
    assert 0 < len(solver.prover.failed_turns) <= solver.prover.failed_turns.capacity < 50


@pytest.mark.parametrize("seconds", [0, -1, math.nan, math.inf, "1", None])
def test_bad_seconds(seconds):
    with pytest.raises(InvalidOption, match="seconds"):
        solve(TicTacToeState.new(), seconds)
