"""What the guesser does when no listed word fits."""

from string import ascii_lowercase

import pytest

from games.core.errors import InvalidMove
from games.hangman.engine import spelling
from games.hangman.engine.guesser import Guesser
from games.words.letters import alphabet_for

WORDS = ["queen", "quiet", "squid", "sing", "ring", "king", "bring", "the", "tree", "moon", "over"]


def every_guess(guesser, pattern):
    """The letters that it tries, in order, if all of them miss."""
    missed = ""
    while True:
        try:
            missed += guesser.next_letter(pattern, missed)
        except InvalidMove:
            return missed


@pytest.mark.parametrize(("pattern", "letter"), [("q_ack", "u"), ("jumpin_", "g")])
def test_neighbours_suggest_the_letter(pattern, letter):
    guesser = Guesser(WORDS)
    assert not guesser.candidates(pattern)
    assert guesser.next_letter(pattern) == letter


@pytest.mark.parametrize("pattern", ["o_er the moon", "o_er-the-moon!", "the moon, o_er"])
def test_a_phrase_is_solved_word_by_word(pattern):
    assert Guesser(WORDS).next_letter(pattern) == "v"


@pytest.mark.parametrize(
    ("words", "accents", "letters"),
    [
        ([], "fold", ascii_lowercase),
        (["123"], "fold", ascii_lowercase),
        (["Straße", "café"], "fold", ascii_lowercase + "ß"),
        (["Straße", "cafe\u0301"], "strict", ascii_lowercase + "ßé"),
        (["кот"], "fold", alphabet_for("кот")),
        (["cat", "猫"], "fold", ascii_lowercase + "猫"),
    ],
)
def test_every_letter_is_reached_once(words, accents, letters):
    assert sorted(every_guess(Guesser(words, accents), "_" * 9)) == sorted(letters)


def test_letters_outside_the_sample_are_reached(monkeypatch):
    monkeypatch.setattr(spelling, "_SAMPLE_AREA", 30)
    assert "ß" in every_guess(Guesser([*WORDS, "Straße"]), "_" * 9)


def test_the_script_of_the_pattern_comes_first():
    others = set(alphabet_for("кот")) - set("кт")
    assert set(every_guess(Guesser(WORDS), "к_т")[: len(others)]) == others


@pytest.mark.parametrize("pattern", ["_" * 500, "__ " * 200, "'_", "1_2", "_ʻ_"])
def test_odd_patterns_get_a_letter(pattern):
    assert Guesser(WORDS).next_letter(pattern) in ascii_lowercase
