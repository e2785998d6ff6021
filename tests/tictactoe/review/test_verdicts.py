import random
from itertools import accumulate, count

import pytest

from games.core.stopping import Stopped
from games.tictactoe.engine import clock
from games.tictactoe.engine.players import choose_move
from games.tictactoe.review.verdicts import review_game, review_moves
from games.tictactoe.state import TicTacToeState, opponent

AMPLE = 300
RANK = {"loss": 0, "draw": 1, "win": 2}


def game(start, squares):
    return list(accumulate(squares, TicTacToeState.play, initial=start))


def played_out(start, choose):
    states = [start]
    while not states[-1].game_over:
        states.append(states[-1].play(choose(states[-1])))
    return states


def random_game(start, rng):
    return played_out(start, lambda state: rng.choice(state.free_squares))


@pytest.fixture
def ticking(monkeypatch):
    """Time passes only as the clock is read, so a review is the same on any machine."""
    monkeypatch.setattr(clock, "perf_counter", (n / 20_000 for n in count()).__next__)


def assert_true_to(minimax, states, reviews, complete):
    assert [review.number for review in reviews] == list(range(1, len(states)))
    for state, review in zip(states, reviews, strict=False):
        moves, best = minimax.moves(state), minimax.value(state)
        after, faulty = state.play(review.square), review.verdict in ("mistake", "blunder")
        assert review.value in (None, moves[review.square])
        if review.proven:
            assert faulty == (moves[review.square] != best)
            assert not faulty or RANK[moves[review.better]] > RANK[moves[review.square]]
        if complete:
            assert review.proven
            sign = 1 if review.player == "X" else -1
            assert review.balance == sign * (RANK[moves[review.square]] - 1)
            assert (review.verdict == "blunder") == (faulty and review.value == "loss")
            assert bool(review.punishment) == (review.verdict == "blunder" and not after.game_over)
            assert bool(review.missed) == (faulty and best == "win")
        for start, line in ((after, review.punishment), (state, review.missed)):
            for step in game(start, line) if line else ():
                ours = step.current_player == start.current_player
                assert minimax.value(step) == ("win" if ours else "loss")
            assert not (line and complete) or game(start, line)[-1].game_over


@pytest.mark.parametrize("misere", [False, True])
def test_random_3x3_games_match_minimax(minimax, misere):
    rng = random.Random(0)
    for _ in range(30):
        states = random_game(TicTacToeState.new(misere=misere), rng)
        assert_true_to(minimax, states, review_game(states), complete=True)


def test_endgames_match_minimax_and_are_sound_when_cut_short(endgames, minimax, ticking):
    rng = random.Random(0)
    for start in endgames[:4]:
        states = random_game(start, rng)
        for seconds in (1e-9, 0.005, 0.01, AMPLE):
            assert_true_to(minimax, states, review_game(states, seconds), seconds == AMPLE)


def test_a_slower_win_is_good_and_names_the_quicker():
    review = review_game(game(TicTacToeState.new(), [1, 2, 5, 3, 7]))[-1]
    assert (review.verdict, review.better, review.proven) == ("good", 9, True)


def test_a_loss_on_15x15_is_traced_to_a_move_and_its_punishment(ticking):
    rng, levels = random.Random(0), {"X": "6", "O": "medium"}
    states = played_out(
        TicTacToeState.new(15, 15),
        lambda state: choose_move(state, levels[state.current_player], rng=rng),
    )
    winner, reviews = states[-1].winner, review_game(states, 0.1)
    fatal = [each for each in reviews if each.player == opponent(winner) and each.punishment][-1]
    assert fatal.better in set(states[fatal.number - 1].free_squares) - {fatal.square}
    assert game(states[fatal.number], fatal.punishment)[-1].winner == winner
    assert not reviews[0].proven
    assert abs(reviews[0].balance) < 1 == abs(reviews[-1].balance)


def test_a_game_with_no_moves_has_nothing_to_review():
    assert review_game([TicTacToeState.new(15, 15)], AMPLE) == []


def test_a_review_can_be_stopped_between_its_moves(ticking):
    done = []
    states = game(TicTacToeState.new(20, 20), [190, 191, 210])
    with pytest.raises(Stopped):
        for review in review_moves(states, 0.05, stop=lambda: bool(done)):
            done.append(review.number)
    assert done == [3]
