"""Swap2, the clock, draws, rows from the bottom, and past games."""

import json
import sys
from pathlib import Path
from random import Random

import pytest

from games.core import deadline
from games.core.errors import InvalidOption
from games.core.match import Match
from games.core.record import Record
from games.tictactoe.options import TicTacToeOptions
from games.tictactoe.rules import TicTacToeRules
from games.web.postcard import Postcard

from ..tabs import Tab

WIN = "a1|a3|b1|c3|c1|e3|d1|g3|e1"


def match_of(typed="", saved=None, **options):
    rules = TicTacToeRules(TicTacToeOptions.from_keys(options))
    match = Match(rules, Random(1), saved=saved, names=["Ann", "Bo"][: rules.options.people])
    match.attend(True)
    assert all(map(match.send, typed.split()))
    return match


@pytest.fixture
def wait(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(deadline.Deadline.__init__, "__defaults__", (lambda: now[0],))
    return lambda seconds: now.insert(0, now[0] + seconds)


@pytest.mark.parametrize(
    "choices, white",
    [("black", "Ann"), ("o", "Bo"), ("two a1 a2 white", "Ann"), ("t a1 a2 x", "Bo")],
)
def test_swap2_gives_each_their_side_and_their_result(choices, white):
    match = match_of("h8 h9 h10", swap2=True)
    assert "Bo's turn: choose" in match.view().status.text and not match.send("a5")
    assert all(map(match.send, choices.split()))
    assert match.view().status.text == f"O to move as white: {white}'s turn."
    match.send("/resign")
    assert match.view().board.winner == "X" and f"{white}: 0" in match.score_line
    again = match_of(
        swap2=True, saved=Record.from_plain(json.loads(json.dumps(match.record.to_plain())))
    )
    assert again.outcome == match.outcome


def test_the_computer_lays_varied_openings_and_takes_the_better_side():
    match, openings = match_of(swap2=True, vs="2", play_as="O"), set()
    for _ in range(3):
        match.settle()
        openings.add(match.view().board.played)
        assert [choice.line for choice in match.view().board.choices] == ["black", "white", "two"]
        match.next_round()
    assert len(openings) == 3
    for stones, side in (("h8 a1 i8", "black (X)"), ("a1 h8 o15", "white (O)")):
        match = match_of(stones, swap2=True, vs="2")
        match.settle()
        assert f"The computer chose {side}" in match.message.text and match.view().to_move


def test_a_clock_gains_with_each_move_stops_while_left_and_runs_out(wait):
    match = match_of(clock="0.5+2")
    wait(10), match.send("5"), wait(5)
    assert match.view().clock_line == "Clock - Ann: 0:22, Bo: 0:25"
    match.attend(False), wait(1000)
    match = match_of(saved=match.record, clock="0.5+2")
    wait(24)
    assert not match.tick() and not match.send("5")
    wait(1)
    assert not match.send("1") and match.message.text == "Bo ran out of time."
    assert match.view().status.text.startswith("X wins on time!") and not match.send("/undo")
    match.next_round()
    assert match.view().clock_line == "Clock - Ann: 0:30, Bo: 0:30"


@pytest.mark.parametrize("clock", ["", "0", "five", "5+", "-1+3", "601", "nan+1", "5+3+1"])
def test_a_clock_that_makes_no_sense(clock):
    with pytest.raises(InvalidOption, match=r"as in 5\+3"):
        TicTacToeOptions(clock=clock)


def test_a_flag_falls_while_nobody_types(terminal):
    for flags in (("--plain",), ()):
        terminal("tictactoe", "--clock", "0.005", *flags).wait_for("O wins on time")


def test_two_people_can_agree_a_draw_and_offer_one_only_once_in_a_position():
    match = match_of("5 /draw no")
    assert not match.send("/draw") and match.send("1") and match.send("/draw", "O")
    assert match.send("9") and match.send("/draw") and not match.send("3")
    assert match.send("y") and match.score["drawn"] == 1 and "Draw" in match.view().status.text
    assert not match_of(vs="1").send("/draw")


def test_rows_count_from_the_bottom_only_when_asked_or_on_the_page(games):
    flags = ("--size", "15", "--rows-from", "bottom")
    assert "a1b2" in games("tictactoe", *flags, typed="a1|2 2|/moves").stdout
    for more, first in (((), "a15"), (flags[2:], "a1")):
        moves = json.loads(games("review", "--json", "--think", "0.01", *more).stdout)["moves"]
        assert moves[0]["move"] == first
    tab = Tab("tictactoe")
    tab.change(vs="human", size="15")
    assert tab.ask("send", line="a1")["view"]["board"]["played"] == [211]
    assert tab.change(rows_from="top")["view"]["board"]["moves"] == ["a15"]


def test_past_games_are_listed_and_their_reviews_kept(games):
    games("tictactoe", "--size", "9", "--player", "Ann,Bo", typed=WIN)
    games("tictactoe", "--vs", "1", "--play-as", "O", typed="/resign")
    games("tictactoe", typed="1|2")
    later, first = json.loads(games("review", "--list", "--json").stdout)
    assert (later["players"], later["winner"]) == (["level 1", None], "X")
    assert (first["players"], first["board"]) == (["Ann", "Bo"], "9x9, 5 in a row")
    assert "Ann against Bo" in games("review", "--list", "--player", "bo").stdout
    asked = ("review", "--id", str(first["id"]), "--json")
    assert games(*asked, "--think", "0.01").stdout == games(*asked).stdout
    assert "number 99" in games("review", "--id", "99", status=2).stderr


def test_a_review_on_the_page_survives_a_reload():
    tab = Tab("tictactoe")
    tab.change(vs="human")
    for square in "12539":
        tab.ask("send", line=square)
    tab.change(size="4")
    tab.follow("Past games", tab.follow("Past games")["step"]["links"][0]["label"])
    while tab.ask("look")["job"]:
        tab.bridge.think("tictactoe", lambda: False)
        tab.ask("finish")
    before = tab.ask("send", line="/go 2")
    after = Tab("tictactoe", bookmark=before["bookmark"]).opened
    assert after["view"] == before["view"] and not after["job"]
    assert (
        "first choose this game's board" in tab.ask("send", line="/play")["view"]["message"]["text"]
    )


def test_trying_again_takes_back_ones_own_move_and_records_no_loss():
    match = match_of(vs="hard")
    while not match.outcome:
        match.send(str(match.round.state.free_squares[0]))
        match.settle()
    assert match.send("/review") and match.send("/back") and not match.send("/play")
    assert match.send("/done") and match.send("/review") and match.send("/retry")
    match.settle()
    assert match.view().to_move and match.score["computer"] == 1


def test_an_analyst_has_its_say_where_nothing_is_proven(games):
    script = Path(__file__).parent / "arena" / "fake_engine.py"
    asked = ("review", "h8a9i8a11j8a13k8a15l8", "--think", "0.05", "--analyst")
    analyst = f'engine:"{sys.executable}" "{script}"'
    moves = json.loads(games(*asked, f"{analyst} plain", "--json").stdout)["moves"]
    assert (moves[0]["better"], moves[0]["analyst"], moves[0]["proven"]) == ("a1", "fake", False)
    assert moves[-1]["proven"] and not any(move["analyst"] for move in moves if move["proven"])
    assert "fake gave up" in games(*asked, f"{analyst} crash", "--json").stderr


def test_a_whole_swap2_game_fits_in_a_link():
    squares = [*map(str, Random(1).sample(range(1, 226), 225))]
    lines = (*squares[:3], "two", *squares[3:5], "black", *squares[5:])
    card = Postcard(2**39, {"renju": True, "size": "15", "swap2": True}, ("Ann", "Bo"), 0, lines)
    assert Postcard.read(card.code()) == card and len(f"/tictactoe?play={card.code()}") <= 500
