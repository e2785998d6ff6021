import string

import pytest

from games.hangman import HangmanState
from games.hangman.terminal.ascii_art import sketch
from games.hangman.terminal.font import glyph
from games.hangman.terminal.keyboard import Caps, keyboard
from games.hangman.terminal.layout import Layout
from games.hangman.terminal.lettering import SIZES, large_word, sizes_for
from games.hangman.terminal.pixel_art import scene
from games.hangman.view import PICTURE_PARTS, Team, board_of, parts_drawn
from games.terminal.render import width_of
from games.terminal.themes import THEMES
from games.words.files import DiskLibrary, bundled
from games.words.letters import cells

THEME = THEMES["classic"]
PICTURES = ["gallows", "snowman"]


def board(word, guesses=""):
    state = HangmanState.new(word)
    for letter in guesses:
        state = state.guess(letter)
    return board_of(state, state, "gallows")


def lines(block):
    return ["".join(part.text for part in line) for line in block]


@pytest.mark.parametrize("picture", PICTURES)
def test_the_picture_is_complete_exactly_at_the_last_life(picture):
    for lives in range(1, 27):
        stages = [parts_drawn(left, lives, picture) for left in range(lives, -1, -1)]
        assert stages == sorted(stages)
        assert stages[-1] == PICTURE_PARTS > stages[-2]
        assert lives > PICTURE_PARTS or len(set(stages)) == lives + 1


@pytest.mark.parametrize("picture", PICTURES)
def test_every_pane_looks_different(picture):
    stages = range(PICTURE_PARTS + 1)
    assert len({str(sketch(picture, n, False, THEME)) for n in stages}) == len(stages)
    assert len({str(scene(picture, n, False, 0, 1)) for n in stages}) == len(stages)


def test_the_snowman_is_whole_at_the_start_and_after_a_win(games, word_list):
    assert {parts_drawn(lives, lives, "snowman") for lives in range(1, 27)} == {0}
    shown = games("hangman", "-g", word_list("a"), "--picture", "snowman", typed="x|y|z|a").stdout
    whole = ["\\(  :  )/" in turn for turn in shown.split("Guess:")]
    assert whole == [True, False, False, False, True]


def test_no_two_letters_look_alike_at_any_size():
    letters = string.ascii_lowercase + "ßæœøłþıéèêëẽęěēėőöåçşșğ"
    shown = board(letters, string.ascii_lowercase + "ßæœøłþ")
    for size in SIZES:
        word = large_word(shown, THEME, 10_000, size, ())
        assert len(set(zip(*word, strict=True))) == len(letters)


def test_the_font_has_every_character_of_the_bundled_words():
    used = set().union(*(cells("".join(DiskLibrary().load(name).words)) for name in bundled()))
    assert {cell for cell in used if not glyph(cell)} == set()


def test_a_letter_that_the_font_lacks_is_written_in_its_place():
    word = lines(large_word(board("tiến", "e"), THEME, 80, SIZES[3], ()))
    assert sum(line.count("ế") for line in word) == 1


def test_the_size_gives_no_letter_away_and_other_scripts_keep_ordinary_cells():
    assert sizes_for(board("éçàñ"), 44, 6) == sizes_for(board("mill", "l"), 44, 6) != []
    assert sizes_for(board("ёжик"), 160, 40) == []


@pytest.mark.parametrize(
    "width, height, word, tall",
    [(40, 11, "butterfly", 4), (80, 18, "extraordinary", 4), (160, 39, "rabbit", 7)],
)
def test_the_word_is_large(width, height, word, tall):
    def drawn(guesses):
        return Layout(board(word, guesses), THEME, width, height, False, 0, (), "").best()

    before, after = drawn(""), drawn(word[0])
    assert (len(before), width_of(before)) == (len(after), width_of(after))
    changed = [new for old, new in zip(lines(before), lines(after), strict=True) if old != new]
    assert len(changed) >= tall


@pytest.mark.parametrize(
    "caps, hit, miss",
    [(Caps.TALL, "  A ✓", "  Z ✗"), (Caps.WIDE, "  A ✓", "  Z ✗"), (Caps.TIGHT, "[A]", "-Z-")],
)
def test_a_key_says_hit_or_miss_without_colour(caps, hit, miss):
    shown = "\n".join(lines(keyboard(board("cat", "az").keys, THEME, 44, caps, "")))
    assert hit in shown and miss in shown


@pytest.mark.parametrize("width, height", [(40, 11), (80, 18), (120, 24), (160, 39)])
@pytest.mark.parametrize("names", ["Red Blue", "A B C D E F", "Élèves-de-la-sixième 猫の組 Ёжики"])
def test_teams_fit_and_the_turn_shows_without_colour(width, height, names):
    def drawn(points, turn):
        teams = tuple(Team(name, points, at == turn) for at, name in enumerate(names.split()))
        shown = board("cricket")._replace(teams=teams, category="Bugs")
        return Layout(shown, THEME, width, height, False, 0, (), "").best()

    def lit(block):
        return [[bool(part.style and part.style.reverse) for part in line] for line in block]

    assert lit(drawn(3, 0)) != lit(drawn(3, 1))
    changed = sum(old != new for old, new in zip(drawn(3, 0), drawn(4, 0), strict=True))
    assert changed >= (1 if width < 80 else 3)
    assert drawn(1234, 0)


def test_line_mode_brackets_the_team_whose_turn_it_is(games, word_list):
    shown = games("hangman", "-g", word_list("otter"), "--teams", "Red,Blue", typed="t|z").stdout
    assert "[Red 2]  Blue 0" in shown and "Red 2  [Blue 0]" in shown
