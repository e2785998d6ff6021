"""The menu in full screen."""

import re
import sys
from pathlib import Path

import pytest
from textual import events
from textual_fspicker.parts import DirectoryNavigation

from games.registry import all_games
from games.store.preferences import remember
from games.terminal.fullscreen.rows import FormRow
from games.words.files import DiskLibrary

FLAG_OR_COMMAND = re.compile(r"--[a-z]|(?<![\w.])/(solve|undo|hint|help)|games (hangman|wordlist)")


def playing_now(user):
    return user.app.screen.match.match


async def go_to(user, label):
    """Move the focus down a form, as far as this row."""
    for _ in range(30):
        if user.app.focused.query_ancestor(FormRow).row.label == label:
            return
        await user.press("down")
    raise AssertionError(f"no {label} in\n{user.text}")


async def test_each_game_starts_with_one_key(menu):
    wanted = {
        "1": {"mode": "classic", "daily": False},
        "2": {"daily": True},
        "3": {"mode": "evil"},
        "4": {"vs": "medium", "size": "3"},
        "5": {"vs": "human"},
        "6": {"vs": "3", "size": "15", "connect": 5},
    }
    async with menu() as user:
        assert "Continue" not in await user.sees("Daily word", "Tic-tac-toe against the computer")
        for key, options in wanted.items():
            await user.press(key)
            assert options.items() <= playing_now(user).rules.options.as_dict().items()
            await user.press("escape")


async def test_every_form_is_short_at_first_and_draws_all_its_rows(menu):
    async with menu((80, 40)) as user:
        for preset in (preset for game in all_games() for preset in game.presets):
            await user.press("right")
            assert len(user.app.screen.query(FormRow)) <= 8
            await user.press("up", "enter")
            await user.sees(preset.title, "Less", *(r.label for r in user.app.screen.page.rows()))
            await user.press("escape", "down")


async def test_pasted_lines_stay_lines_and_esc_asks_before_losing_them(menu):
    async with menu() as user:
        await user.press("right", "down", "enter", "t")
        user.app.post_message(events.Paste("cat\tpurrs\r\ndog\x1b\tbarks"))
        await user.press("escape")
        await user.sees("Esc again throws them away")
        await user.press("ctrl+s")
        await user.sees("2 words", "cat   purrs")
        await user.press("enter", "enter", "escape", "1")
        await user.sees("My list.txt, word 1 of 2")


async def test_a_form_is_remembered_and_its_game_continued(menu, word_list):
    word_list("walrus", name="my words.txt")
    async with menu() as user:
        await user.click("options")
        await user.press("down", "enter")
        await user.click("my words.txt")
        await go_to(user, "Lives")
        await user.press("right", "down", "enter", "s", "enter", "escape", "1", "z")
        await user.sees("6 lives left", "my words.txt")
        assert playing_now(user).rules.options.picture == "snowman"

    async with menu() as user:
        await user.press("c")
        await user.sees("Z ✗")
        await user.press(*"walrus")
        await user.sees("Play again?")
        await user.press("n", "s")
        await user.sees("Win rate", "100%")
        await user.press("escape", "w")
        await user.sees("my words", "walrus", "○")


async def test_a_wrong_value_is_refused_where_it_is_typed(menu):
    async with menu() as user:
        await user.press(*["down"] * 4, "right")
        await go_to(user, "Board")
        await user.press("enter", "end", "enter", *"99", "enter")
        assert not FLAG_OR_COMMAND.search(await user.sees("20"))
        await user.press("ctrl+u", *"5x6", "enter", "escape")
        await user.sees("medium, 5x6")


async def test_a_spreadsheet_is_previewed_swapped_and_imported(menu):
    Path("[b]pets.csv").write_text("English,Spanish\n[i]dog,perro\n", encoding="utf-8")
    async with menu() as user:
        for name in ("[b]pets.txt", "again.txt"):
            await user.press("right", "down", "enter", "f")
            await user.click("[b]pets.csv")
            assert not FLAG_OR_COMMAND.search(await user.sees("[i]dog  perro"))
            await user.press("down", "enter")
            await user.sees("perro  [i]dog")
            await user.press("up", "enter")
            if name == "again.txt":
                await user.sees("You have a list called [b]pets.txt")
                await user.press(*"again", "enter")
            await user.sees("Play", name.removesuffix(".txt"))
            await user.press("escape")
            (DiskLibrary().folder / "[b]pets.txt").write_text("cat\n")
        assert [path.name for path in DiskLibrary().own()] == ["[b]pets.txt", "again.txt"]
        await user.press("right", "down", "enter")
        await user.sees("Recent", "Your own", "[b]pets.txt", "Creatures of land")
        await user.press("escape", "escape", "1", *"pero")
        await user.sees("You win")


async def test_the_picker_takes_a_typed_or_dragged_path(menu, word_list):
    dragged = Path(word_list("cat dog hen", name="a b.txt")).absolute()
    async with menu((40, 16)) as user:
        await user.press("right", "down", "enter", "f", *"nope.txt", "enter")
        await user.sees("Cannot read nope.txt")
        await user.press("up")
        user.app.post_message(events.Paste(f"'{dragged}' "))
        await user.sees("Use this file")
        await user.press("enter", "escape", "1", "?")
        await user.press("end")
        assert not FLAG_OR_COMMAND.search(await user.sees("layout"))
        dragged.unlink()
        await user.press("escape", "escape", "1")
        assert not FLAG_OR_COMMAND.search(await user.sees("Cannot find"))


async def test_each_player_has_their_own_menu(menu):
    async with menu() as user:
        await user.press("p", "n", *"A,B", "enter")
        await user.sees("no comma")
        await user.press("ctrl+u", *"[b]Zoë", "enter", "f2", "4", "5", "escape")
        await user.sees("Playing: [b]Zoë", "Continue")
        await user.press("p", "0")
        assert "Continue" not in await user.sees("no name") and user.app.look.name == "classic"
        await user.press("p", "1")
    async with menu() as user:
        await user.sees("Playing: [b]Zoë", "Continue")
        assert user.app.look.name == "light"


async def test_two_people_and_teams_are_named_in_the_form(menu):
    async with menu() as user:
        await user.press(*["down"] * 5, "right")
        for name in ("Ann", "Bo"):
            await user.press("down", "enter", "end", "enter", *name, "enter")
        await user.press("escape", "5")
        await user.sees("Ann: 0, Bo: 0")
        await user.press("escape", "home", "right")
        await go_to(user, "Teams")
        await user.press("right", "escape", "1")
        assert [seat.name for seat in playing_now(user).seats.values()] == ["Red", "Blue"]


async def test_a_game_that_cannot_be_continued_says_why(menu, games):
    Path("bot.py").write_text("def move(state): return state.free_squares[0]")
    games("tictactoe", "--vs", "bot.py", typed="5")
    async with menu() as user:
        await user.press("down", "c")
        assert not FLAG_OR_COMMAND.search(await user.sees("against bot.py"))


async def test_asking_for_speech_leaves_the_full_screen(menu, visit):
    async with menu() as user:
        await user.press("l", "up", "up", "enter")
    assert user.app.return_value == 0 and visit()[1].spoken


@pytest.mark.parametrize(
    "kept, summary",
    [({"vs": "human", "size": "4"}, "medium, 4x4"), ({"size": "99", "new": 1}, "medium, 3x3")],
)
def test_older_or_impossible_choices_still_give_the_game_named(machine, visit, kept, summary):
    remember(machine.database, "tictactoe", kept)
    assert visit()[0].rows()[4].value == summary


async def test_a_damaged_store_is_named_and_the_menu_still_plays(menu, home):
    home.mkdir()
    (home / "games.sqlite3").write_text("not a database " * 100)
    async with menu() as user:
        await user.sees("damaged")
        await user.press("p", "n", *"Ann", "enter", "5", "1")
        assert playing_now(user).round.moves


async def test_a_double_click_that_starts_a_game_plays_no_move(menu):
    async with menu() as user:
        lines = (await user.sees("Two players")).splitlines()
        spot = 40, next(y for y, line in enumerate(lines) if "Two players" in line)
        user.click_at(*spot, when=0)
        await user.sees("X to move")
        user.click_at(*spot, when=0.2)
        await user.press("1")
        user.click_at(*spot, when=1)
        await user.sees("O took square 5")
        user.click_at(*spot, when=1.2)
        await user.sees("is taken")


async def test_a_list_with_no_room_can_be_paged(menu):
    async with menu((40, 2)) as user:
        await user.press("pagedown", "l", "enter", "pagedown", "escape", "escape", "5")
        assert playing_now(user).rules.options.vs == "human"


async def test_an_open_dropdown_names_its_keys(menu):
    async with menu() as user:
        await user.press("l", "enter")
        await user.sees("Enter choose", "Esc cancel")


@pytest.mark.skipif(sys.platform == "win32", reason="it needs links, and to delete a folder in use")
async def test_the_picker_outlasts_paths_that_lead_nowhere(menu, tmp_path, monkeypatch):
    (start := tmp_path / "start").mkdir()
    monkeypatch.chdir(start)
    monkeypatch.setenv("HOME", str(tmp_path))
    (tmp_path / "gone").mkdir()
    (tmp_path / "a b.txt").write_text("cat\n")
    (tmp_path / "loop.txt").symlink_to("loop.txt")
    (tmp_path / "far.txt").symlink_to("a" * 300)
    async with menu() as user:
        start.rmdir()
        await user.press("right", "down", "enter", "f")
        await user.sees("gone/")
        (tmp_path / "gone").rmdir()
        await user.click("gone/")
        await user.sees("Cannot read gone")
        for name in ("loop.txt", "far.txt"):
            await user.press(*f"~/{name}", "enter")
            await user.sees(f"Cannot read {name}")
            await user.press("ctrl+u")
        user.app.screen.query_one(DirectoryNavigation).location = start
        await user.sees("This folder cannot be read")
        user.app.post_message(events.Paste(f"'{tmp_path}/a b.txt' "))
        await user.press("enter")
        await user.sees("Use this file")
