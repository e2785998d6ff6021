from functools import cache
from random import Random

import pytest

from games.tictactoe import TicTacToeState, choose_move
from games.tictactoe.engine.analysis import analyse
from games.tictactoe.engine.clock import StepClock
from games.tictactoe.engine.coach import suggest
from games.tictactoe.engine.players import pick_square
from games.tictactoe.engine.solver import Solver
from games.tictactoe.notation import parse_moves, positions
from games.tictactoe.review.verdicts import review_game

NAMES = {1: "win", 0: "draw", -1: "loss"}


@cache
def value(state):
    if state.game_over:
        return {None: 0, state.current_player: 1}.get(state.winner, -1)
    return max(-value(state.play(square)) for square in state.free_squares)


def crowded(side, empty, rng):
    """X takes the middle, where its stones meet, and nobody makes five."""
    state = TicTacToeState.new(side, side, renju=True)
    while state.board.count("") > empty:
        sign = 1 if state.current_player == "X" else -1
        squares = sorted(
            state.free_squares,
            key=lambda s: sign * abs((s - 1) // side - side // 2) + 6 * rng.random(),
        )
        after = next((a for a in map(state.play, squares) if not a.game_over), None)
        state = after or TicTacToeState.new(side, side, renju=True)
    return state


def test_endgames_with_fouls_agree_with_a_plain_minimax():
    rng, with_fouls = Random(1), 0
    while with_fouls < 25:
        state = crowded(7, rng.randint(2, 7), rng)
        later = (state, *map(state.play, state.free_squares))
        with_fouls += any(each.forbidden_squares for each in later)
        found = analyse(state, 600)
        assert found.moves == {s: NAMES[-value(state.play(s))] for s in state.free_squares}
        assert found.value == NAMES[value(state)] == found.moves[found.best]


def test_a_win_by_threats_holds_against_any_replies():
    rng, proofs = Random(2), 0
    while proofs < 6:
        state = TicTacToeState.new(9, 9, renju=True)
        winner = None
        while not state.game_over:
            solver = Solver(state, StepClock(1500))
            with solver.clock.share():
                solver.seek_win_by_threats()
            if solver.value() == "win" and winner is None:
                winner, proofs = state.current_player, proofs + 1
            level = "hard" if winner else "3"
            state = state.play(pick_square(state, level, StepClock(3000), rng))
        assert winner in (None, state.winner)


def test_o_wins_by_a_four_that_x_may_not_block():
    empty = TicTacToeState.new(15, 15, renju=True)
    # h8 is two threes, and O's slant from d4 runs through it.
    states = positions(empty, parse_moves(empty, "f8d4g8e5h6f6h7a15c3"))
    assert suggest(states[-1], 60) == (6 * 15 + 7, "traps")
    trapped = states[-1].play(6 * 15 + 7)
    for level in ("easy", "medium", *"12345678"):
        assert choose_move(trapped, level, 60, Random(1)) in trapped.free_squares
    foul = review_game([trapped, trapped.play_or_foul(113)], 60)[-1]
    assert (foul.value, foul.proven) == ("loss", True)


@pytest.mark.parametrize("level", ["easy", "medium", "1", "3", "5"])
def test_no_level_fouls(level):
    rng, state, forbidden = Random(level), None, 0
    while forbidden < 10:
        state = state if state and not state.game_over else crowded(8, 34, rng)
        forbidden += bool(state.forbidden_squares)
        square = choose_move(state, level, rng=rng)
        assert square in state.free_squares
        state = state.play(square)
