"""The forms that every front end draws."""

from dataclasses import dataclass

import pytest
from typer.main import get_command

from games.app.pages import Field
from games.app.profile import Profile
from games.app.setup import Setup
from games.cli import app
from games.core.errors import GamesError
from games.core.options import option
from games.core.record import Run
from games.core.wording import flag_for, reword
from games.host.menu import RoomSetup
from games.registry import all_games
from games.terminal.machine import this_machine
from games.tictactoe.engine.ladder import suggestion
from games.words.files import DiskLibrary

from ..tabs import Tab

HANGMAN, TICTACTOE = all_games()
OPTIONS = [
    pytest.param(game, key, setting, id=f"{game.name} {key}")
    for game in all_games()
    for key, setting in game.options.settings().items()
]


@pytest.fixture
def profile():
    with this_machine() as machine:
        yield Profile(machine)


def flags(*words):
    """Each flag of this command, and whether its help shows it."""
    command = get_command(app)
    for word in words:
        command = command.commands[word]
    return {name: not each.hidden for each in command.params for name in each.opts}


def is_offered(key, setups):
    """As a row of a form, or as what makes a game on the first page that game."""
    return any(key in setup.option_rows() or setup.preset.fixed.get(key) for setup in setups)


@pytest.mark.parametrize("game, key, setting", OPTIONS)
def test_every_option_is_offered_wherever_it_belongs(profile, game, key, setting):
    assert flags(game.name).get(flag_for(key), False) == ("command" not in setting.not_in)
    assert flags("host", game.name).get(flag_for(key), False) == ("room" not in setting.not_in)
    for place, kind, presets in (("menu", Setup, game.presets), ("room", RoomSetup, game.rooms)):
        setups = [kind(profile, game, preset) for preset in presets]
        assert is_offered(key, setups) == (place not in setting.not_in)
    tab = Tab(game.name)
    tab.change(**({"game": "animals.txt"} if game is HANGMAN else {"vs": "easy"}))
    if setting.needs:
        tab.change(**{setting.needs[0]: setting.needs[1][0]})
    shown = [control["name"] for control in tab.ask("step", press="More")["controls"]]
    assert (key in shown) == ("page" not in setting.not_in)


def test_a_rooms_help_names_only_its_modes(games):
    shown = games("host", "hangman", "--help").stdout
    assert "two-player" in shown and "evil" not in shown and "--seed" in shown
    assert "--seed" not in games("host", "tictactoe", "--help").stdout


@pytest.mark.parametrize(
    "typed, board",
    [("4", (4, 4, 4)), ("15", (15, 15, 5)), ("6 x 7", (6, 7, 4)), ("6x7, 5 in a row", (6, 7, 5))],
)
def test_a_board_is_picked_in_one_step(profile, typed, board):
    setup = Setup(profile, TICTACTOE, TICTACTOE.presets[0])
    setup.revise({"size": "9", "connect": "6"})
    field = setup.option_rows()["size"]
    assert [*field.choices.values()][:3] == ["3x3", "4x4", "five in a row, 15x15"] and field.other
    field.set(typed)
    empty = Setup(profile, TICTACTOE, TICTACTOE.presets[0]).options.empty_board()
    assert (empty.rows, empty.cols, empty.connect) == board


@pytest.mark.parametrize("typed", ["2", "6x", "4x4, 9", "big"])
def test_a_board_that_makes_no_game_changes_nothing(profile, typed):
    setup = Setup(profile, TICTACTOE, TICTACTOE.presets[0])
    with pytest.raises(GamesError):
        setup.option_rows()["size"].set(typed)
    assert setup.options == TICTACTOE.options(vs="medium")


def test_a_choice_drops_what_it_leaves_without_a_meaning(profile):
    setup = Setup(profile, HANGMAN, HANGMAN.presets[0])
    setup.revise({"game": "animals.txt", "category": "Birds", "practice": True, "lives": 9})
    setup.revise({"teams": "A,B"})
    assert (setup.options.practice, setup.options.category) == (False, "Birds")
    setup.revise({"game": "food.txt"})
    assert setup.options == HANGMAN.options("food.txt", lives=9, teams="A,B")
    assert all(row.value in row.choices for row in setup.rows() if isinstance(row, Field))


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.name)
def test_a_new_option_renames_no_saved_game_until_it_is_used(profile, game):
    @dataclass(frozen=True)
    class Later(game.options):
        voice: str = option("auto", "Voice", "")

    slots = [
        game.slot(each, profile.machine) for each in (game.options(), Later(), Later(voice="x"))
    ]
    assert slots[0] == slots[1] != slots[2]


@pytest.mark.parametrize(
    "lines, title",
    [
        (["# Week 3", "cat"], "Week 3"),
        (["# A long story", "# Title: Pets", "cat"], "Pets"),
        (["Spelling words", "==============", "cat", "dog"], "Spelling words"),
        (["# Imported from a.csv", "cat"], "words"),
        (["# language: en", "cat"], "words"),
        (["cat", "dog"], "words"),
    ],
)
def test_a_lists_title(word_list, lines, title):
    assert DiskLibrary().title(DiskLibrary().locate(word_list(*lines))) == title


def test_advice_names_a_choice_as_its_menu_does():
    advice = suggestion("1", Run("you", 3))
    assert advice.endswith("Try --vs 2.")
    assert reword(advice, TICTACTOE.labels).endswith('Try "level 2" under Opponent.')
