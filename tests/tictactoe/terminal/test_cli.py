import json
import re

import pytest
from rich.cells import cell_len


def test_a_win_a_draw_and_a_lesson(games):
    typed = "1|1 2|2,1|3|6|5|8|9|7|y|1|5|9|2|8|7|3|6|4|n"
    shown = games("tictactoe", typed=typed).stdout
    assert re.findall(r"X wins|O wins|Draw", shown) == ["X wins", "Draw"]
    assert shown.count("[X]") == 3 and "--vs" in shown
    assert "on move 2, O threw away a draw with square 2; square 5 kept it" in shown
    assert shown.endswith("X: 1, O: 0, drawn: 1.\n")


def test_bad_moves_keep_the_turn_and_undo_gives_it_back(games):
    shown = games("tictactoe", typed="5|5|0|-1|10|1 4|q|/undo|/undo").stdout
    assert re.findall(r"([XO]) to move", shown) == ["X", *"O" * 7, "X", "X"]


def test_sides_swap_against_the_computer(games):
    typed = "|".join([*"123456789", "y"])
    shown = games("tictactoe", "--vs", "hard", typed=typed).stdout
    assert "You lose" in shown and shown.endswith(
        "Move for O:\nFinal score - you: 0, computer: 1, drawn: 0.\n"
    )


@pytest.mark.parametrize(
    "moves, hint", [("1|4|2|5", "square 3: it wins"), ("1|5|2", "square 3: it blocks")]
)
def test_a_hint_says_why(games, moves, hint):
    assert hint in games("tictactoe", typed=f"{moves}|/hint").stdout


def test_wide_marks_keep_the_grid_aligned(games):
    shown = games("tictactoe", "--symbols", "❌,猫", typed="1|5").stdout
    assert len({cell_len(line) for line in shown.splitlines() if line[-1:] in ("│", "┤")}) == 1
    assert "猫" in shown


def test_15x15_fits_80x24(terminal):
    game = terminal("tictactoe", "--size", "15", "--plain")
    game.wait_for("Move for X")
    game.send("15 15\r")
    game.wait_for("Move for O")
    assert game.screen.display[0].startswith("Five in a row")
    assert game.text.count("┼") == 13 * 13 - 5 and "X took o15" in game.text


def test_the_colours_of_line_mode(terminal):
    game = terminal("tictactoe", "--plain")
    game.send("1\r2\r")
    game.wait_for("O took")
    game.wait_for("Move for X")
    row = game.screen.buffer[4]
    assert [row[x].fg for x in (5, 9, 13)] == ["green", "red", "875fd7"]


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("--size 2", "3 to 20"),
        ("--size 3x21", "3 to 20"),
        ("--size big", "6x5"),
        ("--connect 4", "does not fit"),
        ("--play-as O", "needs --vs"),
        ("--think nan", "from 0.01"),
        ("--symbols A,A", "different"),
        ("--symbols A", "two values"),
        ("--symbols cat,dog", "columns wide"),
        ("--colors red,reddish", "reddish"),
    ],
)
def test_impossible_options(games, arguments, cause):
    assert cause in games("tictactoe", *arguments.split(), status=2).stderr


def test_solve(games):
    found = json.loads(games("solve", "tictactoe", "XXO/OX./O..", "--json").stdout)
    assert found.pop("best") in (8, 9)
    assert found == {"to_move": "X", "value": "win", "moves": {"6": "win", "8": "win", "9": "win"}}
    assert "X to move, 3 in a row: a draw" in games("solve", "tictactoe", ".../.../...").stdout
    assert "X wins" in games("solve", "tictactoe", "XXX/OO./...").stdout


def test_solve_says_what_is_unproven(games):
    arguments = ("solve", "tictactoe", "/".join(["." * 15] * 15), "--think", "0.05")
    assert json.loads(games(*arguments, "--json").stdout)["value"] is None
    assert "unproven in the time" in games(*arguments).stdout


def test_a_result_is_printed_before_its_review_and_an_answer_ends_that(terminal):
    game = terminal("tictactoe", "--size", "15", "--think", "600", "--plain")
    game.send("".join(f"{square}\r" for square in (1, 16, 2, 17, 3, 18, 4, 19, 5)))
    game.wait_for("X wins")
    game.wait_for("Play again?")
    game.send("n\r")
    assert game.finish() == 0


def test_solve_takes_moves_and_labels_only_what_is_proven(games):
    shown = games("solve", "tictactoe", "a1a3b1b3c1c3d1h8", "--think", "0.05").stdout
    assert "Best move: e1" in shown and "?" not in shown
    found = games("solve", "tictactoe", "b2b1", "--size", "3", "--json").stdout
    assert json.loads(found)["value"] == "win"


def test_h8_typed_in_full_screen(terminal):
    game = terminal("tictactoe", "--size", "15")
    game.wait_for("X to move")
    game.send("h8\r")
    game.wait_for("X took h8")
    game.send("\x12")
    game.wait_for("Started again")
