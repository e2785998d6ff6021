"""No page of the menu keeps any English, and nor does a fault of the store."""

import pytest

from games.app.home import Home
from games.app.lists import ListPage
from games.app.matches import new_match, resume_match
from games.app.pages import Field
from games.app.profile import Profile
from games.app.setup import Setup
from games.core.errors import GamesError
from games.registry import all_games
from games.store import players
from games.terminal.machine import this_machine
from games.words.files import bundled

from ..pseudo import PSEUDO, english_in

GAMES = HANGMAN, TICTACTOE = all_games()


@pytest.fixture
def profile():
    with this_machine() as machine:
        yield Profile(machine)


def left_in(*texts, own=()):
    return english_in(" ".join(PSEUDO.word(texts)), *own)


def left_on(page, *own):
    page.shows_more = True
    texts = [page.title, *(part for part in page.details() if isinstance(part, str))]
    for row in page.rows():
        shown = (
            (*row.choices.values(), row.other) if isinstance(row, Field) else (row.value, row.group)
        )
        texts += [row.label, row.about, *shown]
    return left_in(*texts, own=own)


def follow(page, label):
    return next(row for row in page.rows() if row.label == label)


def test_the_first_page_and_the_players(profile):
    profile.switch_to("Ζωή")
    new_match(TICTACTOE, TICTACTOE.options(), profile.machine, profile.names)
    home = Home(GAMES, profile, [])
    everyone = follow(home, "Player").go()
    one = follow(everyone, "Ζωή").options()
    assert not left_on(home, "games")
    assert not left_on(everyone) + left_on(one) + left_on(follow(one, "Remove").go())


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_the_forms(profile, game):
    categories = profile.machine.library.load("simple.txt").categories
    typed = ("utf-8", "utf-16", "blue,yellow")
    for preset in game.presets:
        assert not left_on(Setup(profile, game, preset), *categories, *typed)


def test_choosing_and_importing_a_list(profile):
    lists = ListPage(profile, HANGMAN.options.settings(), print)
    assert not left_on(lists, *bundled())
    for typed in ("γάτα: ένα ζώο\nμήλο: ένα φρούτο", "12"):
        assert not left_on(follow(lists, "Type or paste words…").go().answer(typed))


def test_refusals(profile):
    profile.switch_to("Ζωή")
    for refused in (
        lambda: players.find(profile.database, "Ηώ"),
        lambda: resume_match(HANGMAN, HANGMAN.options(), profile.machine, profile.names),
    ):
        with pytest.raises(GamesError) as refusal:
            refused()
        assert not left_in(str(refusal.value))


def test_a_fault_of_the_store(profile, home):
    home.mkdir(exist_ok=True)
    profile.database.path.write_text("damaged " * 100)
    profile.switch_to("Ζωή")
    warning = profile.database.catch_up()
    assert warning
    assert not left_in(warning, own=[str(profile.database.path)])


def test_a_form_starts_from_the_first_values(profile, monkeypatch):
    monkeypatch.setattr(HANGMAN, "first_values", lambda machine: {"lives": 3})
    preset = HANGMAN.presets[0]
    assert Setup(profile, HANGMAN, preset._replace(defaults={"lives": 4})).values["lives"] == 4
    setup = Setup(profile, HANGMAN, preset)
    assert setup.values["lives"] == 3
    setup.change("lives", 5)
    assert Setup(profile, HANGMAN, preset).values["lives"] == 5
