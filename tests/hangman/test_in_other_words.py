"""Every mode, drawing, form and report, in a language in which English stands out."""

from contextlib import closing
from datetime import date

import pytest

from games.app.matches import new_match
from games.app.profile import Profile
from games.app.setup import Setup
from games.app.statistics import report
from games.core.errors import GamesError
from games.core.language import ENGLISH
from games.hangman.game import GAME
from games.hangman.learning import sheet
from games.hangman.terminal import IN_TERMINAL
from games.store.database import Database
from games.terminal.language import speak_in
from games.terminal.machine import Computer
from games.terminal.themes import for_lines
from games.words import WORD_LIST
from games.words.files import DiskLibrary, bundled

from ..pseudo import PSEUDO, english_in

WORDS = "# language: ru\n[дом]\nкот-ёж да: это кот-ёж да!"
GUESSES = "|аб|7|q|/undo|/solve|/hint|/hint|о|о|я|/solve як|/solve як|/say|/solve кот-ёж да"
LOSS = "б|в|г|з|и|й"
SCRIPTS = [
    ({}, GUESSES),
    ({"daily": True, "aloud": True}, LOSS),
    ({"teams": "Red,Blue"}, GUESSES),
    ({"mode": "evil"}, GUESSES),
    ({"mode": "two-player"}, "/hint|12|кот|зверь|" + LOSS),
    ({"mode": "reverse"}, "кот|99999|2 2|что|9|1|1|/undo|no|no|no|no|no|no"),
    ({"mode": "spell"}, "1|/look|/look|кот||кит-ж даа|кит|кот-ёж да"),
    ({"mode": "learn"}, "/solve кот-ёж да||/skip|/skip|кот-ёж да"),
]


@pytest.fixture
def machine(word_list):
    word_list(WORDS)
    speak_in(PSEUDO)
    with closing(Database()) as database:
        machine = Computer(database, DiskLibrary())
        machine.has_voice = lambda language: False
        yield machine
    speak_in(ENGLISH)


def texts(value):
    if isinstance(value, str):
        return [value]
    return [t for each in value for t in texts(each)] if isinstance(value, tuple | list) else []


def assert_worded(*shown):
    tones = ("good", "bad", "error", "info")
    said = [text for text in texts(PSEUDO.word(shown)) if text not in tones]
    assert not english_in("\n".join(said), "words.txt", "games hangman"), said


def assert_all_worded(match, narrator):
    view, theme, pane = match.view(), for_lines(), IN_TERMINAL.pane()
    panel = GAME.panel(match, view)
    blocks = [IN_TERMINAL.draw(view, theme, 80), pane.draw(view, theme, 80, 18, 0)]
    assert_worded(
        view._replace(board=None, typing=""),
        view.reworded(GAME.page_labels).message,
        narrator.tell(view, match.notes),
        narrator.answer("/board", view),
        panel,
        [line for block in blocks for line in block],
        [shortcut.label for shortcut in pane.shortcuts(view)],
    )


def test_games_and_what_they_leave_behind(machine):
    for options, script in SCRIPTS:
        match = new_match(
            GAME, GAME.options.from_form({WORD_LIST: "words.txt", **options}), machine, seed=1
        )
        narrator = GAME.narrator()
        assert_worded(match.rules.how_to_play, [*match.rules.commands.items()])
        assert_all_worded(match, narrator)
        for line in script.split("|"):
            if match.outcome:
                match.next_round()
            match.send(line)
            match.settle()
            assert_all_worded(match, narrator)
        assert match.outcome, options
        assert match.view().board.language == ("" if "two-player" in options.values() else "ru")
    progress = sheet.sheet_of(machine.library.load(machine.library.locate("words.txt")), machine)
    assert_worded(sheet.report("words.txt", progress, date.max), report([GAME], machine, ""))


@pytest.mark.parametrize("preset", [*GAME.presets, *GAME.rooms], ids=lambda preset: preset.key)
def test_forms(machine, preset):
    setup = Setup(Profile(machine), GAME, preset)
    assert_worded(preset.title, preset.about, GAME.summary(setup.options, setup.profile))
    for key, row in setup.option_rows().items():
        choices = getattr(row, "choices", {}) if key not in ("encoding", "category") else {}
        assert_worded(row.label, row.about, [*choices.values()])


@pytest.mark.parametrize(
    "options",
    [
        {"category": "сад"},
        {"min_length": 30},
        {"min_length": 5, "max_length": 4},
        {"daily": True, "practice": True},
        {"teams": "Аня"},
        {"practice": True},
    ],
)
def test_refusals(machine, options):
    with pytest.raises(GamesError) as refusal:
        GAME.rules(GAME.options(word_list="words.txt", **options), machine)
    assert_worded(refusal.value.sentence)


def test_a_first_list_is_in_the_players_language_if_one_is_bundled(machine):
    lists = {
        machine.library.load(name).language: name for name in bundled() if name != "english.txt"
    }
    for code, name in (lists | {"en": None, "ru": None}).items():
        machine.interface = code
        firsts = {p.key: Setup(Profile(machine), GAME, p).values[WORD_LIST] for p in GAME.presets}
        assert firsts.pop("learn") is None and set(firsts.values()) == {name}
