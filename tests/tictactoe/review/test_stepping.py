import json
from pathlib import Path
from random import Random

import pytest

from games.core.match import Match
from games.core.plain import plain, typed
from games.terminal.render import width_of
from games.terminal.themes import THEMES
from games.tictactoe.options import TicTacToeOptions
from games.tictactoe.rules import TicTacToeRules
from games.tictactoe.terminal.pane import TicTacToePane
from games.tictactoe.view import Board

# O answers a corner with an edge, and loses.
LOST = "a1b1b2c1c3"


def reviewed(lines=("1", "2", "5", "3", "9"), save=None, **options):
    match = Match(TicTacToeRules(TicTacToeOptions(**options)), Random(1), save)
    for line in (*lines, "/review"):
        assert match.send(line), match.message.text
        if match.thinking:
            match.settle()
    return match


def after(match, *lines):
    match.settle()
    for line in lines:
        assert match.send(line), match.view().message.text
    return match.view()


def test_a_mistake_is_shown_with_the_better_move_and_the_line_that_punishes_it():
    view = after(reviewed(), "/mistake")
    assert "a blunder (proven). Better was square 5. X now wins by force" in view.message.text
    assert view.board.cells[:3] == ("X", "O", "") and view.board.suggested == 5
    assert [move.balance for move in view.board.review.moves] == [0, 1, 1, 1, 1]
    assert len(view.board.review.line) == 5 and typed(Board, plain(view.board)) == view.board


@pytest.mark.parametrize(
    "lines, at", [([], 5), ([""], 1), (["/back"], 4), (["3", "/next"], 4), (["/go 0", "/back"], 0)]
)
def test_stepping(lines, at):
    assert after(reviewed(), *lines).board.review.at == at


@pytest.mark.parametrize("line", ["6", "/go", "/undo", "/play", "²"])
def test_a_refused_line_changes_nothing(line):
    match = reviewed()
    assert not match.send(line) and match.view().message.tone == "error"
    assert match.view().board.review.at == 5


def test_it_can_be_stepped_through_and_interrupted_while_it_is_judged():
    match = reviewed()
    match.finish(match.job, match.job.run())
    assert match.send("2") and "1 of 5 done" in match.view().status.text
    match.finish(match.job, match.job.run(lambda: True))
    match.job.run()  # A result that is never handed in.
    assert after(match).board.review == after(reviewed(), "2").board.review


def test_playing_on_is_a_new_game_and_the_old_one_stays_counted():
    saved = []
    match = reviewed(save=saved.append)
    view = after(match, "2", "/retry", "5")
    assert view.board.played == (1, 5) and not view.board.review and match.score["X"] == 1
    assert (saved[4].number, saved[4].outcome.point) == (0, "X")
    assert (saved[-1].number, saved[-1].helped) == (1, True)


def test_closing_it_gives_back_the_finished_game():
    match = reviewed(("5", "/resign"), vs="hard")
    assert after(match, "1", "/done").over and match.score["computer"] == 1
    assert after(match, "/review", "1", "/play") and match.thinking


@pytest.mark.parametrize("size", ["3", "9", "15", "20"])
@pytest.mark.parametrize("room", [(40, 11), (80, 18), (150, 45)])
def test_the_drawing_fits(size, room):
    view = after(reviewed(("a1", "b1", "b2", "/resign"), size=size, think=0.01), "2")
    block = TicTacToePane().draw(view, THEMES["classic"], *room, 0)
    assert width_of(block) <= room[0] and len(block) <= room[1]
    assert room[0] < 80 or any("proven" in part.text for line in block for part in line)


def test_json_and_saving(games):
    found = json.loads(games("review", LOST, "--size", "3", "--json", "--save", "a.sgf").stdout)
    verdicts = [
        [move[key] for key in ("move", "verdict", "better", "proven")] for move in found["moves"]
    ]
    assert found["winner"] == "X"
    assert verdicts[:2] == [["a1", "best", None, True], ["b1", "blunder", "b2", True]]
    assert "C[A blunder (proven)" in Path("a.sgf").read_text()
    assert json.loads(games("review", "a.sgf", "--json").stdout) == found
    assert "being read" in games("review", "a.sgf", "--save", "a.sgf", status=2).stderr


def test_the_last_game_is_the_one_with_no_argument(games):
    assert "Nothing to review" in games("review").stdout
    games("tictactoe", "--player", "Ada,Bo", typed="1|2|5|3|9|y|5")
    shown = games("review", typed="2|/retry").stdout
    assert "X is Ada, O is Bo" in shown and "Move 2: O played square 2, a blunder" in shown
    assert "Move for O" in shown


def test_in_full_screen_after_a_game(terminal):
    game = terminal("tictactoe", "--no-animation")
    game.wait_for("X to move")
    game.send("12539")
    game.wait_for("X wins")
    game.send("v")
    game.wait_for("1 mistake: move 2")
    game.send("\x1b[B")
    game.wait_for("Better was square 5")
    game.send("t")
    game.wait_for("O to move")
