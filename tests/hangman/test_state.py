import string

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games import InvalidMove
from games.hangman import Guesser, HangmanState
from games.words.letters import Keys, alphabet_for, spell, spell_all


def play(word, guesses, **options):
    state = HangmanState.new(word, **options)
    for letter in guesses:
        state = state.guess(letter)
    return state


@pytest.mark.parametrize(
    "word, guesses, masked",
    [
        ("Alaska", "a", "A_a__a"),
        ("alaska", "A", "a_a__a"),
        ("yo-yo", "", "__-__"),
        ("R2D2", "r", "R2_2"),
        ("it's a dog", "", "__'_ _ ___"),
        ("Bär", "a", "_ä_"),
        ("Ba\u0308r", "ä", "_ä_"),
        ("Straße", "s", "S_____"),
        ("STRAẞE", "ß", "____ẞ_"),
        ("İzmir", "i", "İ__i_"),
        ("kırk", "i", "_ı__"),
        ("σκύλος", "Συ", "σ_ύ__ς"),
        ("чайник", "и", "____и_"),
        ("за\u0301мок", "а", "_а\u0301___"),
        ("Hawaiʻi", "i", "____iʻi"),
    ],
)
def test_what_a_guess_reveals(word, guesses, masked):
    assert play(word, guesses).masked_word == masked


def test_strict_accents_are_letters_of_their_own():
    assert play("été", "e", accents="strict").lives == 5
    assert play("été", "Ét", accents="strict").won


def test_a_miss_costs_a_life_and_the_last_one_ends_the_game():
    state = play("fig", "ab", lives=2)
    assert (state.lives, state.game_over, state.won) == (0, True, False)
    with pytest.raises(InvalidMove, match="over"):
        state.guess("f")


def test_each_kind_of_bad_guess_has_its_own_message():
    state, messages = play("fig", "f"), set()
    for guess in ("", "ig", "F", "7", "ж"):
        with pytest.raises(InvalidMove) as refusal:
            state.guess(guess)
        messages.add(str(refusal.value))
    assert len(messages) == 5


def test_a_whole_word_guess():
    state = HangmanState.new("Crème brûlée")
    assert state.guess_word("CREME-BRULEE").masked_word == "Crème brûlée"
    assert HangmanState.new("Straße").guess_word("STRASSE").won
    wrong = state.guess_word("custard")
    assert (wrong.lives, wrong.won) == (5, False)
    with pytest.raises(InvalidMove, match="already"):
        wrong.guess_word("Custard")


def test_the_alphabet_gives_nothing_away():
    assert HangmanState.new("fig").remaining_letters == tuple(string.ascii_lowercase)
    assert len(HangmanState.new("кот").remaining_letters) == 33
    assert alphabet_for("Bär", extra="ßéøж’") == string.ascii_lowercase + "ßø"
    assert HangmanState.new("fig", alphabet="FX").remaining_letters == tuple("fxig")


@given(st.lists(st.text("aZéÉßİıςΣЁ -'2e\u0301", min_size=1).filter(lambda w: w[0] != "\u0301")))
def test_spelling_a_list_matches_spelling_each_word(words):
    for keys in (Keys("fold"), Keys("strict"), Keys("fold", "tr"), Keys("fold", "fa")):
        assert list(spell_all(words, keys)) == [spell(word, keys) for word in words]


@pytest.mark.parametrize(
    "call",
    [
        lambda: HangmanState.new("ab", lives=1.5),
        lambda: HangmanState.new("ab", lives="6"),
        lambda: HangmanState.new("ab", lives=True),
        lambda: HangmanState.new(None),
        lambda: HangmanState.new(b"ab"),
        lambda: HangmanState.new("ab", alphabet=5),
        lambda: HangmanState.new("ab", accents=None),
        lambda: HangmanState.new("ab").guess(None),
        lambda: HangmanState.new("ab").guess(5),
        lambda: HangmanState.new("ab").guess_word(None),
        lambda: HangmanState.new("ab").buy_letter(["a"]),
        lambda: Guesser("banana"),
        lambda: Guesser(None),
        lambda: Guesser(["banana", 7]),
        lambda: Guesser(["banana"]).candidates(None),
        lambda: Guesser(["banana"]).candidates("______", missed=None),
        lambda: Guesser(["banana"]).next_letter("______", missed=[1]),
        lambda: Guesser(["banana"]).next_letter("______", lives=1.5),
    ],
)
def test_an_impossible_argument_is_a_value_error(call):
    with pytest.raises(ValueError, match=r"\w+ \w+"):
        call()
