"""The menu line by line, plain and spoken."""

import io
import re
from pathlib import Path

import pytest

from games.terminal.menu.lines import LineMenu


@pytest.fixture
def told(visit, monkeypatch, capsys):
    """What is printed at the start, and then after each choice."""

    def run(typed, spoken=False):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed.replace("|", "\n") + "\n"))
        home, profile = visit()
        LineMenu(profile, spoken).run(home)
        return capsys.readouterr().out.split("Choose:\n")

    return run


def test_a_game_starts_with_one_line_and_names_no_flag(told, word_list):
    word_list("cat dog hen")
    *_, game, _ = told("o1|2|1|b|1|/help|/quit|q")
    assert '"one entry a line" under File layout' in game and "Continue carries on" in game
    assert "/solve WORD" in game and " --" not in game


def test_a_field_takes_a_number_a_word_or_nothing(told):
    turns = told("o1|lives|99|9|picture|2|mode||?2|zz|b")
    assert "from 1 to 26" in turns[2] and "'99' is not one of those" in turns[2]
    assert "Picture    snowman" in turns[3] and "Lives      9" in turns[3]
    assert "Word list:" in turns[5] and "no 'zz'" in turns[6]
    assert "9 lives left" in told("1")[1]


def test_a_file_is_previewed_swapped_and_imported(told):
    Path("my pets.csv").write_text("English,Spanish\ndog,perro\n", encoding="utf-8")
    turns = told("o1|2|f|nope|'my pets.csv'|2|1|1|/solve perro", spoken=True)
    assert "Cannot read nope" in turns[3] and "dog: Clue perro." in turns[3]
    assert "perro: Clue dog." in turns[4] and "Word list, my pets." in turns[5]
    assert "You win" in turns[6]


def test_a_listener_hears_only_what_is_new(told, word_list):
    word_list("fig")
    turns = told("o1|2|1|lives|1|1|z|n|b|s|w", spoken=True)
    assert turns[4].endswith("Lives, 1.\n") and "Picture" not in turns[4]
    assert "Back at games" in turns[6] and "Evil" not in turns[6]
    assert "Played: Unaided 1, With help 0." in turns[7] and "tick Practice" in turns[7]
    assert "0 learnt, 0 spelt, 1 seen, 0 new.\nNot yet written right: fig." in turns[8]
    assert not set("│─█░✓\x1b") & set("".join(turns))


def test_only_the_menu_remembers_spoken(games, terminal):
    assert "1: Hangman, Everyday words." in games("--spoken").stdout
    assert "1  Hangman" in games("--plain").stdout and "+--" in games("hangman").stdout
    assert "Usage" in games().stdout
    assert "games hangman --spoken" in games("--spoken", "hangman", status=2).stderr
    menu = terminal()
    menu.wait_for("1: Hangman, Everyday words.")
    menu.send("q\r")
    assert menu.finish() == 0 and b"\x1b" not in menu.raw


def test_two_players_are_not_sent_to_an_option_that_their_form_lacks(told, games):
    assert "To play the computer: --vs" in games("tictactoe").stdout
    *_, game, _ = told("5|/quit|q")
    assert "X to move" in game and "computer:" not in game


def test_a_long_path_is_taken_whole_and_a_folder_is_called_one(told):
    Path("pets.txt").write_text("cat\n")
    turn = told(f"o1|2|f|.|{'./' * 150}pets.txt")[3]
    assert "is a folder" in turn and "Use this file" in turn


def test_a_narrow_window_keeps_each_value_beside_its_label(told, monkeypatch):
    monkeypatch.setenv("COLUMNS", "40")
    assert "Five in a row  level 3, 15x15" in told("q")[0]


def test_pasted_words_become_a_list_and_are_played(told):
    turns = told("o1|2|t|[Pets]|cat: purrs||b|.|1|Pets 1|1|/quit|b|q")
    assert "2 words" in turns[3] and "Pets 1" in turns[4] and "of 2" in turns[5]


def test_the_first_page_tells_the_daily_streak_and_reviews_the_last_game(told, games, word_list):
    first, refusal, _ = told("r|q")
    assert "not done, streak 0" in first and "Nothing to review" in refusal
    games("hangman", "-g", word_list("fig"), "--daily", typed="/solve fig")
    games("tictactoe", typed="1|2|4|5|7")
    first, review, _ = told("r|/quit|q")
    assert "done today, streak 1" in first and "X won in 5 moves" in review


def test_players_are_renamed_merged_and_removed(told, games):
    turns = told("p|n|Ann|p|n|Bo|p|o2|1|Cy|o2|1|ann|2|b|q")
    assert "Merge Cy into Ann?" in "".join(turns) and "Playing: Ann" in turns[-2]
    told("p|o1|2|2|b|q")
    assert games("players", "--json").stdout == "[]\n"


@pytest.mark.parametrize("start, back", [("5", ""), ("o6|opponent|another person|1", "|b")])
def test_two_people_take_turns_to_start_also_after_a_break(told, start, back):
    turns = told(f"{start}|/resign|y|2 2|/quit{back}|c|/resign|y|/quit|q")
    turns = [re.sub(" as (black|white)", "", turn) for turn in turns]
    game, continued = "".join(turns[:-2]), turns[-2]
    assert "X to move: Player 2's turn" in game and "O to move: Player 1's turn" in continued
    assert "X to move: Player 1's turn" in continued and "Player 1: 0, Player 2: 2" in continued


def test_naming_the_second_player_first_says_that_they_change_seats(told):
    turns = told("o5|2|Ann|3|Bo|2|Bo|board|4x4|b")
    assert "Bo and Ann have changed seats." in turns[4] and "changed seats" not in turns[5]
