"""A match in full screen."""

import re
from threading import Event

import pytest
from rich.segment import Segment
from textual import events

from games.terminal.fullscreen.scene import Scene
from games.terminal.fullscreen.screens import play
from games.terminal.game import in_terminal
from games.terminal.themes import THEMES


async def test_every_letter_key_is_a_guess(playing, match_of, word_list):
    match = match_of("hangman", game=word_list("z"), lives=26)
    async with playing(match, animation=True) as user:
        await user.press(*"abcdefghijklmnopqrstuvwxY")
        assert match.round.state.lives == 1 and await user.sees("Q ✗")
        await user.pilot.click(offset=await user.place("letter z"))
        await user.sees("You win", "Play again?", "Z ✓")
        await user.press("y")
        await user.sees("26 lives left", "won: 1")


async def test_keys_typed_before_the_result_is_seen_answer_nothing(
    playing, match_of, word_list, monkeypatch
):
    monkeypatch.setattr(play, "GLANCE_SECONDS", 3600)
    match = match_of("hangman", game=word_list("cat"))
    async with playing(match) as user:
        await user.press(*"catny", "enter")
        assert "Play again?" not in await user.sees("You win")
        assert user.app.return_code is None and match.outcome


async def test_a_whole_word_is_typed_in_a_real_input(playing, match_of, word_list):
    match = match_of("hangman", game=word_list("white rabbit: [b]hops"))
    async with playing(match) as user:
        await user.press("enter", "x", "escape", "enter", "enter", *"/hint", "enter")
        assert match.round.state.lives == 6 and await user.sees("Clue: [b]hops")
        await user.press("enter", *"hite rabit", "left", "left", "b", "home", "w", "enter")
        assert match.outcome.result == "won"


async def test_pasted_and_joined_text_arrives_whole_and_harmless(playing, match_of):
    async with playing(match_of("hangman")) as user:
        await user.press("enter", *"می\u200cروم\u3000")
        user.app.post_message(events.Paste("a\nb\x1b[2J"))
        await user.press("c")
        assert user.app.focused.value == "می\u200cروم\u3000a b?[2Jc"


async def test_typed_commands_take_any_case(playing, match_of):
    async with playing(match_of("hangman")) as user:
        await user.press(*"/Help", "enter")
        await user.sees("How to play")


async def test_a_secret_stays_unseen(playing, match_of):
    match = match_of("hangman", mode="two-player")
    async with playing(match) as user:
        await user.press(*"walrus")
        assert "walrus" not in await user.sees("••••••")
        await user.press("enter", "enter", "w")
        assert match.round.state.masked_word == "w_____"


async def test_reverse_takes_clicked_blanks_and_typed_positions(playing, match_of, word_list):
    match = match_of("hangman", mode="reverse", game=word_list("aaaa"))
    async with playing(match) as user:
        await user.press("4", "enter")
        await user.sees("Is there 'a'")
        for slot in (0, 1, 3, 1):
            await user.pilot.click(offset=await user.place(f"slot {slot}"))
        await user.press("enter")
        assert match.round.state.pattern == "a__a"
        await user.press("u", *"2 3", "enter")
        assert match.round.state.pattern == "_aa_"


async def test_keys_and_mouse_play_tictactoe(playing, match_of):
    match = match_of("tictactoe")
    async with playing(match, animation=True) as user:
        await user.press("enter", "up", "h", " ", "9")
        await user.pilot.hover(offset=await user.place("3"))
        await user.press("enter")
        await user.pilot.click(offset=await user.place("7"))
        assert [move[1] for move in match.round.moves] == list("51937")
        await user.press("u", "ctrl+z")
        assert len(match.round.moves) == 4
        await user.click("restart")
        await user.sees("Started again")
        assert not match.round.moves


async def test_a_large_board_takes_a_typed_row_and_column(playing, match_of):
    match = match_of("tictactoe", size="15")
    async with playing(match) as user:
        await user.press(*"2 15", "enter")
        assert match.round.moves == (("mark", "30"),) and await user.sees("(●)")


async def test_the_screen_answers_while_the_computer_thinks(playing, match_of):
    match, release = match_of("tictactoe", vs="hard"), Event()

    def slow(round, rng, stop):
        return release.wait(60) and ("mark", "5")

    match.seats["computer"] = match.seats["computer"]._replace(player=slow)
    async with playing(match) as user:
        await user.press("1")
        await user.sees("is thinking")
        await user.press("u")
        assert not match.round.moves
        release.set()
        await user.press("2")
        await user.sees("The computer took square 5")
        assert match.round.state.board[:2] == ("", "X")


async def test_leaving_stops_the_search(playing, match_of):
    match = match_of("tictactoe", vs="hard", size="9", think=600, play_as="X")
    match.seats["computer"] = match.seats["computer"]._replace(player=_until_stopped)
    async with playing(match) as user:
        await user.press("enter")
        job = match.job
        await user.press("escape")
    assert job.stopped and user.app.return_value == 0


def _until_stopped(round, rng, stop):
    while not stop():
        Event().wait(0.01)
    return "mark", "1"


@pytest.mark.parametrize("name, key", [("tictactoe", "1"), ("hangman", "e")])
async def test_too_small_a_window_gives_the_size_needed(playing, match_of, name, key):
    match = match_of(name)
    async with playing(match, size=(24, 6)) as user:
        await user.press(key)
        assert not match.round.moves
        wide, high = re.search(r"(\d+)x(\d+),", await user.sees("larger")).groups()
        await user.pilot.resize_terminal(int(wide), int(high))
        await user.sees({"tictactoe": "X to move", "hangman": "Guess a letter"}[name])
        await user.press(key)
        assert len(match.round.moves) == 1


async def test_notes_rules_and_themes(playing, match_of, word_list):
    async with playing(match_of("hangman", game=word_list("cat dog hen"))) as user:
        await user.sees("--layout lines")
        await user.press("f2", "?")
        assert user.app.look.name == "light" and await user.sees("How to play")
        await user.press("escape", "escape")
    assert user.app.return_value == 0


@pytest.mark.parametrize("size", [(40, 16), (60, 18), (80, 24), (140, 45)])
@pytest.mark.parametrize(
    "name, form, lines",
    [
        ("hangman", {"game": "sayings.txt", "clues": True, "lives": 12}, "ezqxjkvwpbmcfgy"),
        ("hangman", {"game": "long.txt", "daily": True}, "яюэщцф"),
        ("hangman", {"mode": "two-player"}, ["ab " * 39, "", *"zab"]),
        ("hangman", {"mode": "reverse", "game": "simple.txt"}, ["12 8", *["no"] * 6]),
        ("tictactoe", {"symbols": "❌,猫", "colors": "orange,#123456"}, "12539"),
        ("tictactoe", {"vs": "hard"}, "124"),
        ("tictactoe", {"size": "6x7", "think": 0.01}, "1829"),
    ],
)
def test_everything_fits(match_of, word_list, size, name, form, lines):
    word_list("достопримечательность и памятник: " + "long hint " * 30, name="long.txt")
    match, pane, (width, height) = match_of(name, **form), in_terminal(name).pane(), size
    for line in lines:
        match.send(line)
        match.settle()
        view = match.view()
        block, entry_line = Scene(pane, view, THEMES["classic"], view.epilogue).draw(*size)
        assert len(block) < height and max(map(Segment.get_line_length, block)) <= width
        assert entry_line is not None


async def test_a_narrow_review_says_how_to_step(playing, match_of):
    async with playing(match_of("tictactoe"), size=(40, 16)) as user:
        await user.press("5", "ctrl+g", "v")
        await user.sees("Review", "← → step")
