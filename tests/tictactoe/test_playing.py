from random import Random

import pytest

from games.core.errors import InvalidMove
from games.core.match import Match
from games.core.record import Run
from games.terminal.pane import Entry
from games.tictactoe.engine.ladder import next_level
from games.tictactoe.notation import notation_for, parse_moves, parse_square
from games.tictactoe.options import TicTacToeOptions
from games.tictactoe.rules import TicTacToeRules
from games.tictactoe.state import TicTacToeState
from games.tictactoe.terminal.pane import TicTacToePane

BOARD = TicTacToeState.new(15, 15)


def played(*lines, **options):
    match = Match(TicTacToeRules(TicTacToeOptions(**options)), Random(1))
    for line in lines:
        assert match.send(line), match.message.text
        if match.thinking:
            match.settle()
    return match


@pytest.mark.parametrize("text", ["h9", "H9", "h 9", "h,9", "9 8", "9,8", "128"])
def test_the_ways_to_write_a_square(text):
    assert parse_square(BOARD, text) == 128


@pytest.mark.parametrize("rows, cols", [(3, 3), (3, 20), (20, 3), (20, 20)])
def test_every_square_reads_back(rows, cols):
    state = TicTacToeState.new(rows, cols)
    assert all(
        parse_square(state, notation_for(state).coordinate(s)) == s for s in state.free_squares
    )


@pytest.mark.parametrize("text, cause", [("p1", "a to o"), ("a16", "no row 16"), ("h", "as h8")])
def test_squares_that_are_not_there(text, cause):
    with pytest.raises(InvalidMove, match=cause):
        parse_square(BOARD, text)


@pytest.mark.parametrize("text", ["h8i9h10", "H8 I9, H10\n", "1. h8 2. i9 3. h10", "h8-i9-h10."])
def test_the_ways_to_write_a_game(text):
    assert notation_for(BOARD).move_string(parse_moves(BOARD, text)) == "h8i9h10"


@pytest.mark.parametrize(
    "text, cause",
    [
        ("h8i9h8", "Move 3, h8, is on the square of move 1"),
        ("h8p9", "Move 2, p9, is off the 15x15 board"),
        ("h8i0", "Move 2, i0, is off"),
        ("h8ii9", "Move 2, ii9, is not"),
        ("a1a2b1b2c1c2d1d2e1e2", "Move 10, e2, comes after the end"),
    ],
)
def test_a_wrong_move_is_named(text, cause):
    with pytest.raises(InvalidMove, match=cause):
        parse_moves(BOARD, text)


def test_letters_are_columns_only_where_there_are_such_columns():
    pane, large, small = TicTacToePane(), played(size="15").view(), played().view()
    assert [pane.on_key(large, key) for key in "hr"] == [Entry("Square", text=k) for k in "hr"]
    assert "r" not in {key for shortcut in pane.shortcuts(large) for key in shortcut.keys}
    assert pane.on_key(small, "b") == Entry("Square", text="b")
    assert (pane.on_key(small, "h"), pane.on_key(small, "enter")) == (None, "4")


def test_redo_gives_back_the_same_replies_until_another_move_is_made():
    match = played("h8", "a1", "o15", size="15", vs="easy")
    before = match.round.moves
    for line in ("/undo", "/undo", "/redo", "/redo"):
        assert match.send(line)
    assert match.round.moves == before and match.round.helped and not match.send("/redo")
    assert match.send("/undo") and match.send("o1") and not match.send("/redo")


def test_resigning_loses_and_can_be_taken_back():
    match = played("5", "/resign", vs="easy")
    assert match.score["computer"] == 1 and "You lose" in match.view().status.text
    assert match.send("/undo") and not match.outcome and len(match.round.moves) == 2


def test_the_moves_are_listed_and_asking_is_no_help():
    match = played("8 8", "i9", "/moves", size="15")
    assert match.view().board.moves == ("h8", "i9")
    assert match.message.text == "h8i9" and not match.round.helped


@pytest.mark.parametrize("exact", [False, True])
def test_a_longer_run_wins_unless_the_rule_is_exact(exact):
    moves = "a1 a3 b1 c3 c1 e3 e1 g3 f1 i3 d1"
    assert played(*moves.split(), size="15", exact=exact).view().over != exact


@pytest.mark.parametrize(
    "level, run, expected",
    [
        ("3", Run("you", 3), "4"),
        ("3", Run("you", 2), None),
        ("3", Run("drawn", 5), None),
        ("hard", Run("computer", 3), "7"),
        ("8", Run("you", 3), None),
        ("1", Run("computer", 3), None),
    ],
)
def test_the_next_level(level, run, expected):
    assert next_level(level, run) == expected


def test_a_run_of_losses_brings_a_suggestion():
    match = played("/resign", "/restart", "/resign", "/restart", "/resign", vs="hard")
    assert match.view().epilogue[0] == "3 losses in a row. For a closer game, try --vs 7."
