"""Games, reviews, forms and reports, in a language in which English stands out."""

from contextlib import closing
from pathlib import Path

import pytest

from games.app.matches import new_match
from games.app.profile import Profile
from games.app.setup import Setup
from games.app.statistics import report
from games.core.errors import GamesError
from games.core.language import ENGLISH
from games.store.database import Database
from games.terminal.language import speak_in
from games.terminal.machine import Computer
from games.terminal.themes import for_lines
from games.tictactoe.forms import PastGames
from games.tictactoe.game import GAME
from games.tictactoe.past import stored_game
from games.tictactoe.review import commentary
from games.tictactoe.review.records import files
from games.tictactoe.review.records.draft import BoardSpec
from games.tictactoe.terminal import IN_TERMINAL
from games.words.files import DiskLibrary

from ..pseudo import PSEUDO, english_in

TONES = ("good", "bad", "error", "info")
ASKED = ("/board", "/board 1", "/board 3", "/board a", "/board c", "/board a1", "/board ?")
REVIEW = "/review||/mistake|/list|/go 0|99|что|/back|/done"
SCRIPTS = [
    ({}, f"/moves||z9|9 9|99|я|1|1|/hint|2|5|/undo|/redo|3|9|{REVIEW}"),
    ({"symbols": "@,#", "misere": True, "take_turns": True}, "1|4|2|5|3"),
    ({"size": "4", "exact": True, "clock": "5"}, "5|/draw|no|/draw|1|/draw|9|yes|/review|1"),
    ({"vs": "hard"}, "/resign|/restart|/resign|/restart|/resign"),
    ({"size": "15", "renju": True}, f"f8|a1|g8|a3|h6|a5|h7|a7|h8|i8|/resign|{REVIEW}"),
    ({"size": "9", "swap2": True}, "/hint|e5|e6|e7|a1|/hint|two|a1|a2|white|/resign|/review|1"),
    ({"size": "9", "swap2": True, "vs": "1"}, "a1|e5|i9|/resign|/restart|black|/resign"),
]


@pytest.fixture
def machine():
    speak_in(PSEUDO)
    with closing(Database()) as database:
        yield Computer(database, DiskLibrary())
    speak_in(ENGLISH)


def texts(value):
    if isinstance(value, str):
        return [value]
    return [t for each in value for t in texts(each)] if isinstance(value, tuple | list) else []


def assert_worded(*shown, typed=()):
    said = [text for text in texts(PSEUDO.word(shown)) if text not in TONES]
    assert not english_in("\n".join(said), *typed), said


def assert_all_worded(match, narrator):
    view, pane = match.view(), IN_TERMINAL.pane()
    panel, answers = GAME.panel(match, view), [choice.line for choice in view.board.choices]
    assert all(answer in PSEUDO.word(view.how_to) for answer in answers)
    assert_worded(
        view._replace(board=None, tip=""),
        narrator.tell(view),
        [narrator.answer(line, view) for line in (*ASKED, "/moves")],
        [(button.label, button.twin) for button in panel.buttons],
        panel.entry,
        GAME.side(match, match.at_keyboard),
        [part.text for line in pane.draw(view, for_lines(), 80, 18, 0) for part in line],
        [shortcut.label for shortcut in pane.shortcuts(view)],
        [move.about for move in view.board.review.moves] if view.board.review else (),
        typed=answers,
    )


def test_games_and_what_they_leave_behind(machine):
    for options, script in SCRIPTS:
        match = new_match(GAME, GAME.options(think=0.01, **options), machine, seed=1)
        narrator = GAME.narrator()
        assert_worded(match.rules.how_to_play, [*match.rules.commands.values()])
        for line in script.split("|"):
            match.send(line)
            match.settle()
            assert_all_worded(match, narrator)
        assert match.outcome, options
    review, past = (
        stored_game(machine, ()).review(),
        PastGames(Setup(Profile(machine), GAME, GAME.presets[0])),
    )
    assert_worded(
        review.how_to_play,
        [*review.commands.values(), *narrator.questions.values()],
        IN_TERMINAL.pane().key_help,
        [(link.label, link.about, link.value) for link in past.rows()],
        report([GAME], machine, ""),
        typed=["/mistake back"],
    )


@pytest.mark.parametrize("preset", [*GAME.presets, *GAME.rooms], ids=lambda preset: preset.key)
def test_forms(machine, preset):
    setup = Setup(Profile(machine), GAME, preset)
    assert_worded(preset.title, preset.about, GAME.summary(setup.options, setup.profile))
    for row in setup.option_rows().values():
        assert_worded(
            row.label, row.about, row.other, [*row.choices.values()], typed=["blue,yellow"]
        )


@pytest.mark.parametrize("typed", ["6x7, 5 in a row", "6\u04457, 5 подряд", "6x7\uff0c5子连珠"])
def test_a_board_is_typed_in_any_language(typed):
    assert GAME.options.revised({}, {"size": typed}) == {"size": "6x7", "connect": "5"}


@pytest.mark.parametrize(
    "options",
    [
        *({"size": size} for size in ("я", "2")),
        *({"connect": length} for length in (2, 9)),
        *({"symbols": marks} for marks in ("@", "@,@", "O,X", "яяя,@")),
        *({"misere": True, other: True} for other in ("exact", "swap2")),
        {"renju": True, "connect": 4},
        {"clock": "я"},
    ],
)
def test_options_that_are_refused(machine, options):
    with pytest.raises(GamesError) as refusal:
        GAME.rules(GAME.options(**options), machine)
    assert_worded(str(refusal.value))


@pytest.mark.parametrize(
    "record",
    [
        "",
        "(;GM[2])",
        "(;GM[1]SZ[19];B[aa])",
        "(;SZ[?])",
        "(;AE[aa])",
        "(;B[aa];B[bb])",
        "(;B[aa];W[aa])(;B[aa])",
        "(;B[aa];W[];B[bb])",
        "(;B[ss])",
        None,
    ],
)
def test_records_that_are_refused(record):
    if record is not None:
        Path("a.sgf").write_text(record)
    with pytest.raises(GamesError) as refusal:
        files.read("a.sgf", BoardSpec())
    assert_worded(str(refusal.value), typed=["a.sgf"])


def test_a_record_that_ends_in_a_foul():
    Path("a.sgf").write_text("(;RU[renju]AB[fh][gh][hf][hg][hh]AW[aa][ac][ae][ag][ai])")
    game, _ = files.read("a.sgf", BoardSpec())
    assert game.foul and game.note
    assert_worded(commentary.ending(game), game.note)
