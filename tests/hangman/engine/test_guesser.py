import doctest
import os
import random
import subprocess
import sys
from string import ascii_lowercase

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.core.errors import InvalidMove, InvalidOption
from games.hangman.engine import guesser as guesser_module
from games.hangman.engine.guesser import Guesser
from games.hangman.state import HangmanState
from games.words.letters import spell


@pytest.mark.parametrize(
    ("words", "pattern", "missed", "expected"),
    [
        (["papaya", "Canada", "banana"], "_A_a_a", "", ["papaya", "Canada", "banana"]),
        (["cat", "bat", "hat"], "_at", "B, c", ["hat"]),
        (["cat", "bat", "hat"], "_at", iter(["b", "C"]), ["hat"]),
        (["tat", "bat"], "_at", "", ["bat"]),
        (["a-b", "a b", "a1b", "a_b", "acb"], "a_b", "", ["acb"]),
        (["ice cream", "ice-cream", "icescream"], "___ _____", "", ["ice cream"]),
        (["R2-D2", "C3-P0"], "_2-_2", "", ["R2-D2"]),
        (["Bär", "bar", "bor"], "_a_", "", ["Bär", "bar"]),
        (["cafe\u0301", "cafes"], "___é", "", ["cafe\u0301"]),
        (["\u1112\u1161\u11ab", "ab"], "_", "", ["\u1112\u1161\u11ab"]),
        (["किताब", "कमल"], "_ता_", "", ["किताब"]),
        (["ΟΔΟΣ", "οδός"], "___σ", "", ["ΟΔΟΣ", "οδός"]),
        (["cat\n", "dog\r\n", "\n"], "___", "", ["cat", "dog"]),
        (["cat"], "____", "", []),
        ([], "___", "", []),
    ],
)
def test_candidates(words, pattern, missed, expected):
    assert Guesser(iter(words)).candidates(pattern, missed) == expected


def test_strict_accents_are_letters_of_their_own():
    guesser = Guesser(["Bär", "bar"], accents="strict")
    assert guesser.candidates("b_r", missed="a") == ["Bär"]
    assert guesser.next_letter("b_r", missed="a") == "ä"


@settings(derandomize=True, deadline=None)
@given(
    st.lists(st.from_regex(r"[abcAé][abcé -]?[abe']", fullmatch=True), min_size=1, max_size=20),
    st.sets(st.sampled_from("abce")),
    st.sampled_from(["fold", "strict"]),
)
def test_candidates_are_the_words_that_would_give_the_same_answers(words, tried, accents):
    def answers(word):
        state = HangmanState(word, "abceé", 9, accents, tuple(sorted(tried)))
        return spell(state.masked_word, state.keys), state.missed_letters

    expected = [word for word in words if answers(word) == answers(words[0])]
    assert Guesser(words, accents).candidates(*answers(words[0])) == expected


@pytest.mark.parametrize(
    ("pattern", "missed", "sentence"),
    [
        ("", "", "pattern is empty"),
        ("  ", "", "pattern is empty"),
        ("_a_", "A", "'a' cannot be a miss"),
        ("_é_", "e", "'e' cannot be a miss"),
        ("___", "a3", "'3' is not a letter"),
        ("___", "_", "'_' is not a letter"),
    ],
)
def test_an_impossible_position_is_explained(pattern, missed, sentence):
    guesser = Guesser(["cat"])
    for ask in guesser.candidates, guesser.next_letter:
        with pytest.raises(InvalidMove, match=sentence):
            ask(pattern, missed)


@pytest.mark.parametrize(
    ("pattern", "missed", "lives", "sentence"),
    [
        ("cat", "", 6, "Nothing is left to guess"),
        ("___", "", 0, "at least one life"),
        ("___", ascii_lowercase, 6, "Every letter has been tried"),
    ],
)
def test_no_guess_is_possible(pattern, missed, lives, sentence):
    with pytest.raises(InvalidMove, match=sentence):
        Guesser(["cat"]).next_letter(pattern, missed, lives)


def test_unknown_accents_are_refused():
    with pytest.raises(InvalidOption):
        Guesser(["cat"], accents="loose")


def test_order_of_the_list_and_earlier_questions_make_no_difference():
    rng = random.Random(1)
    words = ["".join(rng.choices("aabcdeefgh", k=4)) for _ in range(150)]
    positions = [("____", "", 3), ("_a__", "b", 2), ("___e", "", 1), ("zz__", "a", 4)]
    expected = [Guesser(words).next_letter(*position) for position in positions]
    guesser = Guesser(rng.sample(words, len(words)))
    assert [guesser.next_letter(*position) for position in positions[::-1]] == expected[::-1]


def test_the_hash_seed_makes_no_difference():
    program = (
        "from games.hangman import Guesser\n"
        "guesser = Guesser({'ab', 'cd', 'ef', 'gh', 'жя', 'юш'})\n"
        "print(ascii([guesser.next_letter(p, lives=2) for p in ('__', '___', 'ы_', '__ __')]))"
    )
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", program], env={**os.environ, "PYTHONHASHSEED": seed}
        )
        for seed in "123"
    }
    assert len(outputs) == 1


def test_the_public_methods_are_the_two_promised():
    assert [name for name in dir(Guesser([])) if name[0] != "_"] == ["candidates", "next_letter"]


def test_the_example_in_the_docstring():
    results = doctest.testmod(guesser_module)
    assert results.attempted
    assert not results.failed
