import json
from random import Random

import pytest

from games.core.errors import InvalidOption
from games.core.match import Match
from games.hangman.modes import rules_for
from games.hangman.options import HangmanOptions
from games.words.parser import parse


def start(text="banana", saved=None, teams="Red,Blue,Green", **choices):
    options = HangmanOptions(teams=teams, **choices)
    return Match(rules_for(options, lambda: parse(text, "list.txt"), ""), Random(0), saved=saved)


def standing(match):
    teams = match.view().board.teams
    return [team.points for team in teams], [team.name for team in teams if team.lit]


def test_a_hit_scores_and_keeps_the_turn_and_a_miss_passes_it():
    match = start("banana: yellow")
    for line, expected in (
        ("a", ([3, 0, 0], ["Red"])),
        ("/hint", ([3, 0, 0], ["Red"])),
        ("z", ([3, 0, 0], ["Blue"])),
        ("z", ([3, 0, 0], ["Blue"])),
        ("/solve bandana", ([3, 0, 0], ["Green"])),
        ("/hint", ([3, 0, 0], ["Red"])),
        ("q", ([3, 0, 0], ["Blue"])),
        ("/solve banana", ([3, 1, 0], ["Red"])),
    ):
        match.send(line)
        assert standing(match) == expected, line
    assert match.view().epilogue == ("That was the whole list. Red wins, with 3 points!",)
    match.next_round()
    assert standing(match) == ([0, 0, 0], ["Blue"])


def test_the_opening_team_rotates_and_a_long_list_resumes_to_its_end():
    text = "\n".join(a + b + "x" for a in "abcdefghij" for b in "klmnop")
    match, met = start(text, teams="Red,Blue"), set()
    for number in range(60):
        match = start(text, match.record, teams="Red,Blue")
        assert standing(match)[1] == [("Red", "Blue")[number % 2]] and not match.view().epilogue
        met.add(match.round.start.word)
        assert match.send(f"/solve {match.round.start.word}")
        ending = match.view().epilogue
        match.next_round()
    assert len(met) == 60
    assert ending == ("That was the whole list. Red and Blue tie, with 90 points each.",)


@pytest.mark.parametrize(
    "choices, cause",
    [
        ({"teams": "Red"}, "two to six"),
        ({"teams": "a,b,c,d,e,f,g"}, "two to six"),
        ({"teams": "Red,red"}, "twice"),
        ({"teams": "Red,,Blue"}, "empty"),
        ({"mode": "evil"}, "needs --mode classic"),
        ({"daily": True}, "one of --daily and --teams"),
    ],
)
def test_impossible_teams(choices, cause):
    with pytest.raises(InvalidOption, match=cause):
        start(**choices)


def test_teams_resume_and_count_in_nobodys_statistics(games, word_list):
    games("hangman", "-g", word_list("fig"), "--teams", "Red,Blue", typed="f|z")
    shown = games("hangman", "--resume", typed="i|g").stdout
    assert "Blue, guess a letter" in shown and "Blue wins, with 2 points!" in shown
    assert json.loads(games("stats", "--json").stdout)["hangman"]["played"] == 0


def test_teams_that_stop_between_two_words_keep_their_score(games, word_list):
    teams = ("hangman", "-g", word_list("fig", "hen"), "--teams", "Red,Blue")
    games(*teams, "--seed", "1", typed="/solve fig|n")
    shown = games(*teams, "--resume", typed="/solve hen|n").stdout
    assert "word 2 of 2" in shown and "Red and Blue tie, with 3 points each." in shown
    assert "Nothing to resume" in games(*teams, "--resume").stdout


def test_named_teams_resume_their_own_game(games, word_list):
    play = ("hangman", "-g", word_list("fig"))
    games(*play, "--teams", "Red,Grün", typed="f")
    games(*play, "--teams", "Cats,Dogs", typed="z")
    games(*play, typed="z")
    assert "Red: 1, Grün: 0" in games(*play, "--teams", "GRÜN, red", "--resume").stdout
    assert "between Red and Blue)." in games(*play, "--teams", "Red,Blue", "--resume").stdout
