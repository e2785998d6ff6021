import random

import pytest

from games.tictactoe.engine import memo
from games.tictactoe.engine.clock import StepClock
from games.tictactoe.engine.grid import bits, grid_for
from games.tictactoe.engine.hard import best_guess
from games.tictactoe.engine.opinion import shapes
from games.tictactoe.engine.opinion.misere import MisereSearch
from games.tictactoe.engine.opinion.survey import Survey, crossings
from games.tictactoe.engine.solver import Solver
from games.tictactoe.state import TicTacToeState


def guess(state, steps=2000):
    solver = Solver(state, StepClock(steps))
    return best_guess(solver, solver.cells), solver


@pytest.mark.parametrize(
    ("stretch", "longer_counts", "shape"),
    [
        ("XX*XX", True, shapes.FIVE),
        ("XX*XXX", True, shapes.FIVE),
        ("XX*XXX", False, shapes.NOTHING),
        (".XX*X.", True, shapes.OPEN_FOUR),
        ("X.X*X.X", True, shapes.OPEN_FOUR),
        ("XX*X.", True, shapes.FOUR),
        (".XX*X.X", False, shapes.FOUR),
        ("..X*X..", True, shapes.WIDE_THREE),
        (".X*.X.", True, shapes.OPEN_THREE),
        ("X*X...", True, shapes.THREE),
        ("XX*X", True, shapes.NOTHING),
    ],
)
def test_the_shape_that_a_mark_makes(stretch, longer_counts, shape):
    own = sum(1 << cell for cell, mark in enumerate(stretch) if mark == "X")
    assert shapes.shapes_along(len(stretch), own, 5, longer_counts)[stretch.index("*")] == shape


@pytest.mark.parametrize("exact", [False, True])
@pytest.mark.parametrize("shape", [(3, 9, 3), (9, 3, 4), (7, 10, 5), (20, 20, 6)])
def test_the_survey_follows_a_game_and_agrees_with_the_proofs_grid(shape, exact, monkeypatch):
    monkeypatch.setattr(memo, "TABLE_BYTES", 200_000)
    state, rng = TicTacToeState.new(*shape, exact=exact), random.Random(0)
    survey, grid = Survey(*shape, state.variant), grid_for(state)
    scene, side = survey.scene(state.board), 0
    while not state.game_over:
        mover, _, free = grid.position(state)
        once, _ = crossings(scene)
        fives, fours = (
            once >> survey.shift(side, least) & survey.every_cell
            for least in (shapes.FIVE, shapes.FOUR)
        )
        assert fives == grid.finishers(mover, free)
        assert fours == grid.gaps(mover & grid.within[2], free)
        assert all(free >> cell & 1 for cell, some in enumerate(survey.appeal(scene, side)) if some)
        cell = rng.choice(bits(free))
        state, scene, side = state.play(cell + 1), survey.play(scene, side, cell), 1 - side
    assert scene == survey.scene(state.board)


def test_answers_an_open_three(gomoku):
    state = gomoku(xs=[(7, 6), (7, 7), (7, 8)], os=[(0, 0), (0, 14)])
    assert guess(state)[0].cell in {7 * 15 + 5, 7 * 15 + 9}


def test_prevents_a_double_three(gomoku):
    state = gomoku(xs=[(7, 6), (7, 8), (6, 7), (8, 7)], os=[(5, 8), (9, 8), (5, 6)])
    assert 7 in divmod(guess(state, 200)[0].cell, 15)


def test_a_win_that_the_search_sees_is_then_proven(gomoku):
    state = gomoku(xs=[(7, 6), (7, 8), (6, 7), (8, 7)], os=[(0, 0), (0, 14), (14, 0), (14, 14)])
    found, solver = guess(state)
    assert solver.value_of(found.cell) == "win"


def test_misere_search_plays_an_endgame_that_it_can_see_through(board, minimax):
    state = board("X../.O./..X", misere=True)
    cells = [square - 1 for square in state.free_squares]
    *_, last = MisereSearch(state, StepClock(10**6)).guesses(cells, 1)
    assert minimax.moves(state)[last.cell + 1] == minimax.value(state)
