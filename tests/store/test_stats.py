import json
from datetime import date

import pytest

from games.hangman.learning.stats import daily_streak

WIN, LOSE = "f|i|g", "a|b|c|d|e|h"


def stats(games):
    return json.loads(games("stats", "--json").stdout)


def test_hangman_figures(games, word_list):
    name = word_list("fig: a fruit", name="[b]fruit.txt")
    games(
        "hangman", "-g", name, typed="|y|".join([WIN, WIN, LOSE, f"/hint|{WIN}", f"z|{WIN}", "f"])
    )
    own = stats(games)["hangman"]
    assert (own["played"], own["won"], own["win_rate"], own["misses_per_game"]) == (
        4,
        3,
        0.75,
        1.75,
    )
    assert (own["current_streak"], own["best_streak"], own["helped"]["played"]) == (1, 2, 1)
    assert own["most_missed"] == [{"word": "fig", "times": 1}]
    shown = games("stats", PYTHONIOENCODING="ascii").stdout
    assert "[b]fruit.txt" in shown and "#########..." in shown and "?" not in shown


def test_tictactoe_figures_count_an_undone_ending_once_and_apart(games):
    games("tictactoe", typed="1|4|2|5|3|y|1|4|2|5|3|/undo|9|6")
    games("tictactoe", "--vs", "hard", typed="1|2|4")
    own = stats(games)["tictactoe"]
    assert (own["played"], own["x_won"], own["lost"]) == (2, 1, 1)
    assert (own["helped"]["played"], own["helped"]["o_won"]) == (1, 1)
    assert "hard, 3x3, 3 in a row" in games("stats").stdout


def test_practice_deals_the_missed_words_until_they_are_won(games, word_list):
    games("hangman", "-g", word_list("fig: a fruit"), typed=LOSE)
    shown = games("hangman", "--practice", typed=WIN).stdout
    assert "You win" in shown and "a fruit" in shown
    assert "No missed words" in games("hangman", "--practice").stdout


def test_the_daily_word_counts_once(games, word_list):
    games("hangman", "-g", word_list("fig"), "--daily", typed="z")
    assert "5/6 lives" in games("hangman", "-g", "words.txt", "--daily", typed=WIN).stdout
    again = games("hangman", "-g", "words.txt", "--daily", "--lives", "2", typed=LOSE)
    assert "counts once" in again.stderr and "Only your first try is shared." in again.stdout
    assert "solved with 5/6 lives ✗✓✓✓" in again.stdout and "not solved" not in again.stdout
    own = stats(games)["hangman"]
    assert (own["played"], own["won"], own["daily_streak"]) == (1, 1, 1)


@pytest.mark.parametrize("today, streak", [(1, 2), (2, 2), (3, 0)])
def test_the_daily_streak_lasts_until_a_day_is_missed(today, streak):
    assert daily_streak({"2030-02-26", "2030-02-28", "2030-03-01"}, date(2030, 3, today)) == streak


def test_reset_asks_first(games):
    games("tictactoe", typed="1|4|2|5|3")
    for typed, played in (("", 1), ("sure|no", 1), ("Y", 0)):
        games("stats", "--reset", typed=typed)
        assert stats(games)["tictactoe"]["played"] == played


@pytest.mark.parametrize("changed", [["-g", "words.txt", "--lives", "7"], ["-g", "copy.txt"]])
def test_no_option_buys_a_second_try_at_the_daily_word(games, word_list, changed):
    word_list("fig", name="copy.txt")
    games("hangman", "-g", word_list("fig"), "--daily", typed="a|b|c|d|e")
    assert "1 life left" in games("hangman", "--daily", *changed).stdout
