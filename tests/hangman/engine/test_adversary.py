import random
from collections import Counter, defaultdict
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.hangman.engine import dodging
from games.hangman.engine.adversary import Adversary
from games.hangman.state import HangmanState
from games.words.letters import Keys

# Capitals, an accent that composes, one that cannot, and characters that show from the start.
CELLS = ["a", "b", "c", "e", "a", "b", "A", "é", "e\u0301", "b\u0301", "-", " ", "1"]
KEYS = "abceé"

word_lists = st.lists(
    st.tuples(st.sampled_from("abA"), st.sampled_from(CELLS), st.sampled_from(CELLS)).map("".join),
    min_size=1,
    max_size=30,
)
guesses = st.lists(st.sampled_from(KEYS) | st.text("abce", min_size=2, max_size=3), unique=True)


def answers(state):
    """All that the player has been told."""
    return state.masked_word, state.missed_letters, state.missed_words, state.lives


def holding(state, word):
    return replace(state, word_to_guess=word)


def dodge(adversary, state, guess):
    if len(guess) == 1:
        return holding(state, adversary.dodge_letter(state, guess)).guess(guess)
    return holding(state, adversary.dodge_word(state, guess)).guess_word(guess)


@settings(derandomize=True, deadline=None, max_examples=150)
@given(word_lists, guesses, st.sampled_from(["fold", "strict"]), st.integers(1, 8))
def test_every_answer_is_true_of_the_word_finally_shown(words, guesses, accents, lives):
    adversary = Adversary(words, Keys(accents))
    history = [HangmanState.new(words[0], lives, KEYS, accents)]
    for guess in guesses:
        state = history[-1]
        if state.game_over or (len(guess) == 1 and guess not in state.remaining_letters):
            continue
        fitting = [word for word in words if answers(holding(state, word)) == answers(state)]
        assert adversary.fitting(state) == fitting
        # Whichever stand-in it holds, it makes the same reply.
        [after] = {dodge(adversary, holding(state, word), guess) for word in fitting}
        if len(guess) > 1 and after.won:
            assert all(state.letters_of(word) == guess for word in fitting)
        history.append(after)
    shown = history[-1].word_to_guess
    assert shown in words
    assert all(answers(holding(state, shown)) == answers(state) for state in history)


def test_a_life_is_preferred_to_the_largest_family():
    words = ["abc", "acb", "add", "xyz"]
    assert Adversary(words).dodge_letter(HangmanState.new("abc"), "a") == "xyz"


def test_a_life_is_passed_up_for_several_later():
    words = ["bill", "fill", "hill", "mill", "pill", "oboe"]
    assert Adversary(words).dodge_letter(HangmanState.new("oboe"), "i") != "oboe"


def test_the_last_life_is_always_taken():
    words = ["bill", "fill", "hill", "mill", "pill", "oboe"]
    assert Adversary(words).dodge_letter(HangmanState.new("bill", lives=1), "i") == "oboe"


@pytest.mark.parametrize("limit", ["_BUDGET", "_MOST_WORDS"])
def test_without_room_to_search_a_miss_is_still_favoured(monkeypatch, limit):
    monkeypatch.setattr(dodging, limit, 0)
    words = ["bill", "fill", "hill", "oboe"]
    assert Adversary(words).dodge_letter(HangmanState.new("bill"), "i") == "oboe"


def test_a_bought_letter_stays_where_it_was_shown():
    state = HangmanState.new("cat").buy_letter("c")
    assert Adversary(["cat", "arc", "cot", "dog"]).fitting(state) == ["cat", "cot"]


def test_a_cornered_adversary_admits_the_word():
    adversary = Adversary(["cat", "Cat", "dog"])
    state = dodge(adversary, HangmanState.new("dog"), "dog")
    assert not state.won
    assert dodge(adversary, state, "cat").won


def test_the_word_finally_shown_varies():
    words = ["bill", "fill", "hill", "mill", "pill"]
    state = HangmanState.new("bill", lives=1)
    assert len({Adversary(words).dodge_letter(state, key) for key in "acdegjkno"}) > 2


def test_it_forces_more_misses_than_the_largest_family_rule():
    def largest_family(adversary, state, key):
        families = defaultdict(list)
        for word in adversary.fitting(state):
            families[tuple(char == key for char in word)].append(word)
        return max(families.values(), key=len)[0]

    def misses(words, host):
        adversary, state = Adversary(words), HangmanState.new(words[0], lives=26)
        while not state.won:
            counts = Counter(key for word in adversary.fitting(state) for key in set(word))
            key = max(state.remaining_letters, key=counts.__getitem__)
            state = holding(state, host(adversary, state, key)).guess(key)
        return len(state.missed_letters)

    rng = random.Random(0)
    lists = [["".join(rng.choices("aaeeiostnrlbcd", k=5)) for _ in range(200)] for _ in range(10)]
    ours = sum(misses(words, Adversary.dodge_letter) for words in lists)
    assert ours > sum(misses(words, largest_family) for words in lists)
