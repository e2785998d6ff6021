from pathlib import Path

import pytest

from games.tictactoe.notation import notation_for, parse_moves
from games.tictactoe.review.records import files
from games.tictactoe.review.records.draft import BadRecord, BoardSpec
from games.tictactoe.review.transcript import Transcript
from games.tictactoe.state import TicTacToeState

SGF = "(;FF[4]GM[4]SZ[15]PB[Zoë]PW[Jiří]RE[W+R]\n;B[hh];W[ii]C[a \\] b]\n;B[hj])\n"
PSQ = "Piskvorky 15x15, 11:11, 1\n8,8,0\n9,9,120\n8,10,31\nJiří\nZoë\n-1\n"
SIX = "a1a3b1c3c1e3e1g3f1i3d1k3"


def read(name, text, encoding="utf-8", number=1, **asked):
    Path(name).write_bytes(text.encode(encoding))
    return files.read(name, BoardSpec(**asked), number)[0]


def moves(game):
    return notation_for(game.empty).move_string(game.squares)


@pytest.mark.parametrize("name, text", [("a.sgf", SGF), ("A.PSQ", PSQ)])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", " \n\n"])
def test_a_record_however_it_was_saved(name, text, encoding, newline):
    game = read(name, text.replace("\n", newline), encoding)
    assert (moves(game), game.players) == ("h8i9h10", {"X": "Zoë", "O": "Jiří"})


@pytest.mark.parametrize(
    "text",
    [
        "From a friend:\n(;B[hh];W[ii];B[hj])",
        "(;GM[4];B[hh](;W[ii](;B[hj])(;B[aa]))(;W[bb]))",
        "(;GM[4]AB[hh][hj]AW[ii])",
        "(;GM[4];W[hh];B[ii];W[hj];B[])",
        "(;GM[4]SZ[20];B[hh];W[ii];B[hj];W[];B[])",
    ],
)
def test_the_ways_that_sgf_gives_moves(text):
    assert moves(read("a.sgf", text)) == "h8i9h10"


@pytest.mark.parametrize(
    "shape", [(15, 15), (6, 20, 4), (3, 3, 3, True), (9, 9, 5, False, True)], ids=str
)
def test_what_is_written_reads_back(shape):
    empty = TicTacToeState.new(*shape)
    game = Transcript(empty, (len(empty.board), 2), {"X": "a]b\\", "O": "猫"}, winner="O")
    files.write(Path("a.sgf"), [game._replace(squares=(1,)), game])
    assert files.read("a.sgf", BoardSpec(), 2) == (game, 2)


def test_stones_set_up_as_a_rectangle():
    assert moves(read("a.sgf", "(;AB[aa:ab]AW[gg:hg];B[ca])")) == "a1g7a2h7c1"


@pytest.mark.parametrize(
    "declared, encoding", [("KOI8-R", "koi8-r"), ("KOI8-R", "utf-8"), ("rot13", "utf-16")]
)
def test_the_encoding_that_a_record_declares(declared, encoding):
    assert read("a.sgf", f"(;CA[{declared}]PB[Иван];B[aa])", encoding).players == {"X": "Иван"}


def test_a_winner_is_the_board_s_before_the_record_s():
    assert read("a.sgf", SGF).winner == "O"
    assert read("a.sgf", "(;SZ[3]RE[W+];B[aa];W[ab];B[ba];W[bb];B[ca])").winner == "X"


def test_the_rule_comes_from_the_record_or_from_a_flag():
    squares = parse_moves(TicTacToeState.new(15, 15, exact=True), SIX)
    six = "Piskvorky 15x15, 11:11, 0\n" + "".join(
        f"{(s - 1) % 15 + 1},{(s - 1) // 15 + 1},0\n" for s in squares
    )
    with pytest.raises(BadRecord, match=r"Move 12, k3, comes after the end.*With --exact"):
        read("a.psq", six)
    assert moves(read("a.psq", six, exact=True)) == SIX
    assert read("a.sgf", "(;RU[1];B[aa])").empty.exact
    assert read("a.sgf", "(;RU[Renju];B[aa])").empty.renju


@pytest.mark.parametrize(
    "name, text, cause",
    [
        ("a.sgf", "", "no game"),
        ("a.sgf", "(;B[aa])(;B[aa];W[", "Game 2 is damaged"),
        ("a.sgf", "(;GM[1]SZ[19];B[aa])", "game of Go"),
        ("a.sgf", "(;SZ[25];B[aa])", "3 to 20"),
        ("a.sgf", "(;SZ[big];B[aa])", "not a board's size"),
        ("a.sgf", "(;B[aa];B[bb])", r"Move 2, B\[bb\], is out of turn"),
        ("a.sgf", "(;B[aa];W[];B[bb])", "Move 2 is a pass"),
        ("a.sgf", "(;B[aa];W[h8])", r"Move 2, W\[h8\], is not a point"),
        ("a.sgf", "(;B[aa];W[aa])(;B[aa])", "game 1: Move 2, a1, is on the square of move 1"),
        ("a.sgf", "(;SZ[9];B[aa];W[ja])", "Move 2, j1, is off the 9x9 board"),
        ("a.psq", "8,8,0", "begins with"),
        ("a.psq", PSQ.replace("9,9", "9,x"), "Move 2, '9,x,120', is not"),
        ("a.psq", PSQ.replace("8,10", "0,10"), "Move 3, 0,10,31, is off the board"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(name, text, cause):
    with pytest.raises(BadRecord, match=cause):
        read(name, text)


@pytest.mark.parametrize(
    "head", ["GM[1]CA[gb2312]SZ[15]", "GM[5]FF[4]", "GM[1]", "GM[1]SZ[15]KM[0.0]CA[GB2312]"]
)
def test_five_in_a_row_as_renju_tools_write_it(head):
    game = read("a.sgf", f"(;{head}PB[张伟];B[hh]LB[ih:直](;W[ii];)(;W[ig]))", "gbk")
    assert (moves(game), game.empty.rows) == ("h8i9", 15)
    assert game.players["X"] == "张伟" or "CA" not in head


@pytest.mark.parametrize(
    "text, sign",
    [
        ("SZ[13];B[dd]", "13x13"),
        (";B[pd]", "19x19"),
        ("SZ[15]KM[6.5];B[dd]", "komi of 6.5"),
        ("SZ[15];B[ba];W[aa];B[ab];W[hh];B[aa]", "captured"),
    ],
)
def test_a_game_of_go_is_known(text, sign):
    with pytest.raises(BadRecord, match=f"game of Go.*{sign}"):
        read("a.sgf", f"(;GM[1]{text})")


def test_a_game_that_ends_in_five_is_not_go_on_any_board():
    stones = "".join(f";W[{col}c];B[{col}a]" for col in "bcde")
    assert read("a.sgf", f"(;GM[1]SZ[19]KM[6.5];B[aa]{stones})").winner == "X"


def test_a_league_gives_the_rule():
    def rule(league):
        game = read("a.psq", f"{PSQ}{league}\n")
        assert game.players == {"X": "Zoë", "O": "Jiří"}
        return game.empty.variant.name

    leagues = ("1,Standard", "2,Standard1", "0,Renju", "Renju", "1,Freestyle15_2", "1,Fastgame")
    assert [*map(rule, leagues)] == ["exact"] * 2 + ["renju"] * 2 + ["freestyle"] * 2
    with pytest.raises(BadRecord, match=r"Caro.*not played here"):
        rule("1,Caro")


def test_the_move_comes_first_in_its_node_and_a_foul_ends_a_record():
    game = read("a.sgf", "(;RU[renju];B[fh];W[aa];B[gh];W[ac];B[hf];W[ae];B[hg];W[ag];B[hh];W[ai])")
    assert (len(game.squares), game.winner, game.foul) == (9, "O", "two threes")
    files.write(Path("b.sgf"), [game], ["fine"] * 9)
    assert ";W[aa]C[fine]" in Path("b.sgf").read_text()
