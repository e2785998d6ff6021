import json
import sys
from itertools import islice
from pathlib import Path
from random import Random

import pytest

from games.core.errors import InvalidOption
from games.tictactoe.arena.contest import varied_openings
from games.tictactoe.options import TicTacToeOptions
from games.tictactoe.review.records import files
from games.tictactoe.review.records.draft import BoardSpec
from games.tictactoe.state import TicTacToeState

FIRST_FREE = "def move(state):\n    return state.free_squares[0]\n"


def test_openings_do_not_repeat_until_they_must():
    large = list(islice(varied_openings(TicTacToeState.new(15, 15), Random(1)), 200))
    small = list(islice(varied_openings(TicTacToeState.new(), Random(1)), 18))
    assert len(set(large)) == 200 and sorted(small) == sorted([(n,) for n in range(1, 10)] * 2)


def test_a_match_alternates_colours_repeats_with_its_seed_and_is_saved(games):
    match = ("arena", "tictactoe", "easy", "2", "--size", "9", "--games", "4", "--seed", "1")
    found = json.loads(games(*match, "--json", "--save", "a.sgf").stdout)
    assert "level 2 won every game" in games(*match, "--jobs", "1", "--save", "b.sgf").stdout
    assert (found["games"], found["elo"], found["elo_error"]) == (4, None, None)
    assert [(p["name"], p["won"], p["lost"]) for p in found["players"]] == [
        ("easy", 0, 4),
        ("2", 4, 0),
    ]
    assert Path("a.sgf").read_bytes() == Path("b.sgf").read_bytes()
    saved = [files.read("a.sgf", BoardSpec(), number)[0] for number in (1, 2, 3, 4)]
    assert [game.players["X"] for game in saved] == ["easy", "level 2"] * 2
    assert saved[0].squares[:3] == saved[1].squares[:3] != saved[2].squares[:3]


def test_a_forfeit_costs_one_game(games):
    Path("bot.py").write_text(
        FIRST_FREE.replace("\n", "\n    assert state.current_player == 'O'\n", 1)
    )
    shown = games("arena", "tictactoe", "bot.py", "hard", "--games", "4", "--seed", "1").stdout
    assert "forfeited 2 games:\n  bot.py, line 2: raised AssertionError. (2 games)" in shown


@pytest.mark.parametrize(
    "arguments, cause",
    [
        ("9 hard", "FILE.py or engine:COMMAND"),
        ("gone.py hard", "Cannot read the bot"),
        ("engine:gone hard --size 15", "no such program"),
        ("engine:gone hard", "plays 5 in a row"),
        ("1 2 --games 0", "from 1"),
        ("1 2 --save bot.py", ".sgf"),
    ],
)
def test_a_match_that_cannot_begin(games, arguments, cause):
    assert cause in games("arena", "tictactoe", *arguments.split(), status=2).stderr


def test_a_saved_game_never_starts_a_bot_by_itself(games):
    Path("bot.py").write_text(f"open('ran', 'w').close()\n{FIRST_FREE}")
    assert "took square 1" in games("tictactoe", "--vs", "bot.py", "--play-as", "O").stdout
    Path("ran").unlink()
    assert "--resume --vs bot.py" in games("tictactoe", "--resume", status=2).stderr
    assert not Path("ran").exists()
    assert "You win" in games("tictactoe", "--resume", "--vs", "bot.py", typed="5|3|7").stdout


def test_playing_against_an_engine(games):
    engine = f'engine:"{sys.executable}" "{Path(__file__).with_name("fake_engine.py")}" stubborn'
    shown = games("tictactoe", "--size", "9", "--vs", engine, typed="e5|e6").stdout
    assert "took a1" in shown and "forfeited. The engine played a1" in shown and "You win" in shown


@pytest.mark.parametrize("rival", ["bot.py", "engine:anything"])
def test_no_form_can_name_a_program(rival):
    with pytest.raises(InvalidOption, match="must be human"):
        TicTacToeOptions.from_form({"vs": rival, "size": "15"})


def test_what_a_bot_prints_is_shown_as_text_and_its_position_can_be_pasted(games):
    Path("helper.py").write_text("def pick(state):\n    return 1 // state.board.count('O')\n")
    Path("bot.py").write_text(
        "import sys, helper\ndef move(state):\n    print('\\x1b[31m[b]é')\n"
        "    print('aside', file=sys.stderr)\n    return helper.pick(state)\n"
    )
    match = ("arena", "tictactoe", "bot.py", "3", "--games", "2", "--seed", "1")
    shown = games(*match).stdout
    assert "bot.py printed:\n  ?[31m[b]é\n  aside\n" in shown and "bot_side" not in shown
    assert 'File "helper.py", line 2, in pick' in shown
    bot, _ = json.loads(games(*match, "--json").stdout)["players"]
    (divided,) = (each for each in bot["forfeits"] if each["traceback"])
    exec(divided["given"], pasted := {})
    assert pasted["state"].board.count("X") == 1 and "aside" in bot["printed"]
    played = games("tictactoe", "--vs", "bot.py", "--play-as", "O").stdout
    assert "  aside" in played and 'from_board(".../.../...", connect=3)' in played


def test_a_folder_plays_all_against_all_without_the_bot_that_does_not_load(games):
    Path("class").mkdir()
    for name, text in (("=a", FIRST_FREE), ("b", "def move(state): pass"), ("c", "def move(")):
        Path(f"class/{name}.py").write_text(text)
    match = ("arena", "tictactoe", "class", "hard", "--games", "2", "--seed", "1")
    done = games(*match, "--json")
    found = json.loads(done.stdout)
    names = [Path(each["name"]).name for each in found["players"]]
    assert names == ["hard", "=a.py", "b.py"] and found["games"] == 6
    ratings = [each["elo"] for each in found["players"]]
    assert ratings == sorted(ratings, reverse=True) and sum(ratings) == pytest.approx(0, abs=0.2)
    assert "c.py does not load" in done.stderr and "SyntaxError" in found["unloaded"][0]["reason"]
    head, _, second, _ = games(*match, "--csv").stdout.splitlines()
    assert head.endswith("elo,hard,'=a.py,b.py") and second.startswith("'=a.py,2,")
    assert "Points taken from" in games(*match).stdout


def test_a_swap2_match_knows_who_ended_up_with_which_side(games):
    Path("bot.py").write_text(FIRST_FREE)
    match = ("arena", "tictactoe", "bot.py", "3", "--swap2", "--renju", "--size", "9")
    found = json.loads(
        games(*match, "--games", "2", "--seed", "1", "--json", "--save", "a.sgf").stdout
    )
    saved = [files.read("a.sgf", BoardSpec(), number)[0] for number in (1, 2)]
    assert [game.players[game.winner] for game in saved] == ["level 3"] * 2
    assert found["players"][1]["won"] == 2 and saved[0].laid == 3 and saved[0].empty.renju
