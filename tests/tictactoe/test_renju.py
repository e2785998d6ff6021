import pytest

from games import InvalidMove
from games.tictactoe import TicTacToeState


def position(*rows):
    """These rows in the top left of a 15x15 board, and X to move. The square to try is a star."""
    marks = "".join(row.ljust(15, ".") for row in rows).ljust(225, ".")
    board = [mark.strip(".*") for mark in marks]
    for cell in range(224, 0, -2)[: marks.count("X") - marks.count("O")]:
        board[cell] = "O"
    return TicTacToeState(15, 15, 5, False, tuple(board), renju=True), marks.index("*") + 1


@pytest.mark.parametrize(
    "foul, rows",
    [
        ("two threes", ("", "....X", "....X", "..XX*")),
        ("two threes", ("", "....X", "", "....X", "..X.*X")),
        ("", ("", "....X", "....X", ".OXX*")),
        ("", ("", "....X", "....X", "O.XX*.O")),
        ("", ("", "....X", "....X", ".XXX*")),
        ("two fours", ("....X", "....X", "....X", "OXXX*")),
        ("two fours", ("X.X*X.X",)),
        ("two fours", ("XX.X*.XX",)),
        ("two fours", ("XXX.*.XXX",)),
        ("", (".XX*X.",)),
        ("an overline", ("XXX*XX",)),
        # A five beats an overline, and two threes.
        ("", ("XXX*XX", "...X", "...X", "...X", "...X")),
        ("", ("", "..X.X", "...XX", "XXXX*")),
        # No three, since either straight four would lead only to an overline at one end.
        ("", ("", ".....X", ".....X", "X..XX*..X")),
        # No three, since the one square that makes it a straight four is an overline.
        ("", ("...X", "...XX", "...XX", ".XX.*", "...X", "...X")),
    ],
)
def test_what_is_a_foul(foul, rows):
    state, square = position(*rows)
    assert state.foul(square) == foul
    assert (square in state.forbidden_squares) == bool(foul) == (square not in state.free_squares)


def test_a_foul_is_refused_with_its_reason_and_only_x_can_make_one():
    state, square = position("XXX*XX")
    with pytest.raises(InvalidMove, match="forbidden: X would make an overline"):
        state.play(square)
    assert state.play_or_foul(square).winner == "O"
    assert state.play(100).forbidden_squares == ()
    board = ["OOO.OO", "......", "X.X.X.", "......", ".X.X.X", "......"]
    assert TicTacToeState.from_board(board, renju=True).play(4).winner == "O"


@pytest.mark.parametrize("rule", [{"exact": True}, {"misere": True}, {"connect": 4}])
def test_renju_goes_with_no_other_rule(rule):
    with pytest.raises(ValueError, match="renju"):
        TicTacToeState.new(15, 15, renju=True, **rule)


def test_a_person_who_fouls_is_told_why_and_moves_again(games):
    typed = "f8|a1|g8|a3|h6|a5|h7|a7|h8|/board h8|/board h|i8|/moves"
    told = games("tictactoe", "--renju", "--spoken", typed=typed).stdout
    assert "Five in a row, 15x15, renju" in told and "Forbidden to X: h8." in told
    assert "Square h8 is forbidden: X would make two threes." in told and "Move 9: X, i8." in told
    assert "h8 is forbidden.\nAcross, d8 to l8: 2 free, 2 X, 5 free." in told
    assert "Column h: X at h6, X at h7." in told and "Across: X has an open three." in told
    assert "does not fit" in games("tictactoe", "--renju", "--size", "3", status=2).stderr
