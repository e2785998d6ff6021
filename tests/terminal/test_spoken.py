"""Spoken mode, through the installed command."""

import pytest

DRAWN = set("│─┌|+♥♡·_\x1b")


@pytest.fixture
def hear(games, word_list):
    """What is said at the start, and then after each typed line."""

    def run(*arguments, typed="", words=()):
        listed = ("-g", word_list(*words)) if words else ()
        said = games(*arguments, *listed, "--spoken", typed=typed).stdout
        assert not DRAWN & set(said)
        turns = [[]]
        for line in said.splitlines():
            if line.endswith((":", "(y/n)")):
                turns.append([])
            else:
                turns[-1].append(line)
        return turns

    return run


def test_hangman_says_only_the_news(hear):
    start, *turns = hear("hangman", words=["banana: yellow"], typed="a|z|z|/hint|/hint|b|y")
    assert start[1:4] == ["The word has 6 letters.", "6 lives left.", "Guess a letter."]
    assert turns[:3] == [
        ["A is letter 2, 4 and 6. 6 lives left."],
        ["Z is not in the word. 5 lives left."],
        ["You already tried 'z'."],
    ]
    assert turns[3][0] == "Clue: yellow"
    assert turns[4] == ["N is letter 3 and 5. That hint cost a life. 4 lives left."]
    assert turns[5][1] == 'You win! The word was "banana".'
    assert turns[6][1:] == ["The word has 6 letters.", "6 lives left.", "Guess a letter."]


def test_a_phrase_has_its_breaks_and_accents(hear):
    start, hit, word, moves, status, *_ = hear(
        "hangman", words=["l'été vert: x"], typed="e|/WORD|/moves|/status"
    )
    assert start[1] == "The phrase has 2 words: 1 letter, apostrophe, 3 letters, space, 4 letters."
    assert hit == ["É is letter 2 and 4 of word 1. E is letter 2 of word 2. 6 lives left."]
    assert word[0] == "blank, apostrophe, É, blank, É, space, blank, E, blank, blank."
    assert moves[:2] == ["Hits: E.", "Misses: none."]
    assert status[:3] == ["Guess a letter.", "6 lives left.", "Score - won: 0, lost: 0."]


def test_a_resumed_game_is_told_from_where_it_stands(hear):
    hear("hangman", words=["fig"], typed="i|z")
    start = hear("hangman", "--resume")[0]
    assert {"blank, I, blank.", "Misses: Z.", "5 lives left."} <= set(start)
    hear("tictactoe", typed="5")
    assert "Row 2: 4 free, X, 6 free." in hear("tictactoe", "--resume")[0]


def test_no_question_gives_a_secret_away(hear):
    asked = "/word|/board|/moves|/status"
    turns = hear("hangman", "--mode", "two-player", typed=f"walrus|{asked}|tusks|{asked}")
    assert turns[2] == ["There is no word yet."] and "The word has 6 letters." in turns[6]
    assert "walrus" not in str(turns) and "W, A" not in str(turns) and "tusks" not in str(turns)


def test_teams_hear_their_points_and_their_turn(hear):
    _, hit, miss, *_ = hear("hangman", "--teams", "Red,Blue", words=["otter"], typed="t|z")
    assert hit == ["T is letter 2 and 3. 6 lives left.", "2 points to Red."]
    assert miss == ["Z is not in the word. 5 lives left.", "Blue, guess a letter."]


def test_reverse_counts_straight_through_a_phrase(hear):
    _, shape, answer, undo, *_ = hear(
        "hangman", "--mode", "reverse", words=["aa aa: x"], typed="2 2|1 4|/undo"
    )
    assert shape[0] == "The phrase has 2 words: letters 1 to 2, space, letters 3 to 4."
    assert answer[0] == "A is letter 1 and 4. The computer has 6 lives left."
    assert undo[:2] == ["Took it back.", "blank, blank, space, blank, blank."]


def test_reverse_says_once_that_it_knows_no_such_word(hear):
    turns = hear("hangman", "--mode", "reverse", words=["cat"], typed="3|no|no|no")
    assert ["no word like that" in " ".join(turn) for turn in turns[1:5]] == [0, 1, 0, 0]


def test_both_sides_moves_are_named(hear):
    _, move, undo, *_ = hear("tictactoe", "--vs", "hard", typed="1|/undo")
    assert move[:2] == ["X took square 1.", "The computer took square 5."]
    assert undo == ["Took it back."]


def test_undo_redo_and_resigning_are_told(hear):
    *_, undo, redo, resign, _ = hear("tictactoe", "--vs", "hard", typed="1|2|/undo|/redo|/resign")
    assert undo == ["Took it back.", "Free again: square 2, square 3."]
    assert redo == ["Move 3: X, square 2.", "Move 4: O, square 3."]
    assert resign[:2] == ["You resigned.", "O wins. You lose."]


def test_a_win_names_its_line_and_the_board_can_still_be_asked_for(hear):
    *_, win, board, moves, _ = hear("tictactoe", typed="1|4|2|5|3|/board|/moves")
    assert win[1:3] == ["The line runs from square 1 to square 3.", "X wins!"]
    assert board == ["Row 1: X, X, X.", "Row 2: O, O, 6 free.", "Row 3 is empty."]
    assert moves[-1] == "Move 5: X, square 3."


def test_a_large_board_is_read_by_its_marks(hear):
    typed = "8 8|8 9|/board|/board 1|/board 16|/board ²"
    *_, board, row, beyond, odd, _ = hear("tictactoe", "--size", "15", typed=typed)
    assert board == ["Row 8: X at h8, O at i8.", "The other rows are empty."]
    assert row == ["Row 1 is empty."]
    assert beyond == odd and beyond[0].startswith("Give a row from 1 to 15, a column or a square")


def test_a_terminal_gets_no_escapes_either(terminal):
    game = terminal("tictactoe", "--spoken", "--vs", "easy")
    game.send("5\r/help\r/quit\r")
    assert game.finish() == 0
    assert b"/board ROW: read one row." in game.raw and b"\x1b" not in game.raw


def test_a_command_that_is_refused_after_a_game_says_why(games):
    said = games("tictactoe", "--spoken", typed="/resign|/review|n").stdout
    assert "There is no move to review.\nPlease answer y or n." in said


def test_a_review_gives_its_summary_once(games):
    said = games("review", "a1b1a2b2a3", "--size", "3", "--spoken").stdout
    assert said.count("X won in 5 moves") == 1
