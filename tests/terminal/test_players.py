"""Named players, through the installed command."""

import json
import shlex

import pytest

WIN, LOSE = "f|i|g", "a|b|c|d|e|h"
X_WINS = "1|4|2|5|3"


@pytest.fixture
def hangman(games, word_list):
    word_list("fig")
    return lambda *more, **how: games("hangman", "-g", "words.txt", *more, **how)


@pytest.fixture
def stats(games):
    def of(player=None):
        return json.loads(
            games("stats", "--json", *(["--player", player] if player else [])).stdout
        )

    return of


def listed(games):
    return {row["name"]: row["played"] for row in json.loads(games("players", "--json").stdout)}


def test_each_player_has_their_own_results_whatever_the_case(games, hangman, stats):
    assert "New player: Zoë" in hangman("--player", "Zoë", typed=WIN).stdout
    again = hangman("--player", " ZOE\u0308 ", typed=WIN).stdout
    assert "New player" not in again and "Zoë: words.txt" in again
    hangman("--player", "[b]李", typed=LOSE)
    assert stats("zoë")["hangman"]["current_streak"] == 2
    assert stats("[b]李")["hangman"]["most_missed"] == [{"word": "fig", "times": 1}]
    assert stats()["hangman"]["played"] == 0
    assert listed(games) == {"[b]李": 1, "Zoë": 2} and "[b]李" in games("players").stdout
    assert "No missed words" in games("hangman", "--practice", "--player", "zoë").stdout
    assert "You win" in games("hangman", "--practice", "--player", "[b]李", typed=WIN).stdout


def test_resume_and_the_daily_word_are_each_players_own(games, hangman, stats):
    hangman("--player", "Ann", "--daily", typed="z")
    for others in ([], ["--player", "Bo"]):
        assert "Nothing to resume" in games("hangman", "--resume", *others).stdout
    assert not hangman("--player", "Bo", "--daily", typed=WIN).stderr
    assert "5/6 lives" in games("hangman", "--resume", "--player", "ann", typed=WIN).stdout
    assert stats("Ann")["hangman"]["daily_streak"] == stats("Bo")["hangman"]["daily_streak"] == 1


def test_two_people_are_shown_and_credited(games, stats):
    games("tictactoe", "--player", "Ann,Bo", typed="1|4")
    shown = games("tictactoe", "--resume", "--player", "bo", typed="2|5|3").stdout
    assert "X to move: Ann's turn" in shown and shown.endswith("Ann: 1, Bo: 0, drawn: 0.\n")
    assert (stats("Ann")["tictactoe"]["won"], stats("Bo")["tictactoe"]["lost"]) == (1, 1)
    shown = games(
        "hangman", "--mode", "two-player", "--player", "Ann,Bo", typed=f"fig||{WIN}"
    ).stdout
    assert "Ann, type a secret" in shown and "You win, Bo!" in shown
    assert (stats("Ann")["hangman"]["played"], stats("Bo")["hangman"]["current_streak"]) == (0, 1)


def test_an_unnamed_guests_win_is_not_your_streak(games, stats):
    games("hangman", "--mode", "two-player", typed=f"fig||{WIN}")
    assert (stats()["hangman"]["played"], stats()["hangman"]["current_streak"]) == (1, 0)


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["hangman", "--player", " "], "cannot be empty"),
        (["hangman", "--player", "x" * 31], "at most 30"),
        (["hangman", "--player", "A\x1b[2J"], "control character"),
        (["hangman", "--player", "Ann,Bo"], "room for 1 person"),
        (["tictactoe", "--player", "Ann,ANN"], "named twice"),
        (["tictactoe", "--player", "Ann,Bo", "--vs", "easy"], "room for 1 person"),
        (["hangman", "--player", "Ann", "--teams", "A,B"], "one of --teams and --player"),
        (["stats", "--player", "Ann"], "No player is called 'Ann'"),
        (["stats", "--player", "", "--reset"], "No player is called ''"),
        (["players", "remove", "Ann"], "No player"),
    ],
)
def test_a_wrong_name_is_refused_and_makes_no_player(games, home, arguments, cause):
    assert cause in games(*arguments, status=2).stderr
    assert not home.exists()


def test_renaming_and_merging(games, hangman, stats):
    hangman("--player", "Anne", "--daily", typed=WIN)
    hangman("--player", "Ann", "--daily", typed=f"{LOSE}|y|f")
    games("tictactoe", "--player", "Ann,Anne", typed=X_WINS)
    assert "no comma" in games("players", "rename", "Ann", "A,B", status=2).stderr
    games("players", "rename", "anne", "ANNE")
    games("players", "rename", "Ann", "Anne", typed="n")
    assert listed(games) == {"Ann": 2, "ANNE": 2}
    games("players", "rename", "Ann", "Anne", typed="y")
    assert listed(games) == {"ANNE": 3}
    assert "You win" in games("hangman", "--resume", "--player", "anne", typed="i|g").stdout


def test_removing_or_resetting_one_player_leaves_the_others(games, stats):
    games("tictactoe", "--player", "Ann,Bo", typed=X_WINS)
    games("tictactoe", "--player", "Cy,Bo", typed=f"{X_WINS}|y")
    games("tictactoe", typed=X_WINS)
    games("players", "remove", "ann")
    assert listed(games) == {"Ann": 1, "Bo": 2, "Cy": 1}
    games("players", "remove", "ann", typed="y")
    games("stats", "--reset", "--player", "cy", typed="y")
    assert listed(games) == {"Bo": 2, "Cy": 0} and stats()["tictactoe"]["played"] == 1
    assert "Nothing to resume" in games("tictactoe", "--resume", "--player", "Cy").stdout
    games("stats", "--reset", typed="y")
    assert listed(games) == {"Bo": 0, "Cy": 0} and stats()["tictactoe"]["played"] == 0


def test_the_suggested_command_holds_a_name_as_text(games, word_list):
    name = 'Bo "$B"'
    games("hangman", "-g", word_list("fig"), "--player", name, typed=LOSE)
    advice = games("stats", "--player", name).stdout.partition("To practise them: ")[2]
    assert shlex.split(advice.splitlines()[0])[-2:] == ["--player", name]


def test_classes_keep_players_apart_until_one_is_moved(games, word_list):
    def listed():
        return [tuple(row.values()) for row in json.loads(games("players", "--json").stdout)]

    play = ("hangman", "-g", word_list("fig"), "--player", "Ann")
    for where in ((), ("--class", "4A"), ("--class", "4a"), ("--class", "4B")):
        games(*play, *where, typed="/solve fig")
    assert listed() == [("Ann", 1, None), ("Ann", 2, "4A"), ("Ann", 1, "4B")]
    games("players", "rename", "ann", "Anna", "--class", "4B")
    assert "is in class 4B" in games("stats", "--player", "Anna", status=2).stderr
    games("players", "move", "ann", "4a", typed="y")
    assert listed() == [("Ann", 3, "4A"), ("Anna", 1, "4B")]
    games("players", "remove", "Ann", "--class", "4A", typed="y")
    [row] = json.loads(games("progress", "-g", "words.txt", "--class", "4B", "--json").stdout)
    assert (row["player"], row["won"]) == ("Anna", 1) and listed() == [("Anna", 1, "4B")]
