"""The computer as a host who never picks a word, yet never tells a lie.

The state's `word_to_guess` is only a stand-in. Before a guess is applied, the adversary swaps it
for a word that agrees with every answer so far and gives the most awkward answer to this one.
"""

from collections.abc import Sequence
from functools import cached_property
from io import StringIO
from zlib import crc32

from games.hangman.engine.bitsets import select
from games.hangman.engine.candidates import WordIndex
from games.hangman.engine.dodging import hardest_family
from games.hangman.engine.symbols import Symbols
from games.hangman.state import HangmanState
from games.words.letters import USUAL, Keys, is_letter, kept


class Adversary:
    """Picks stand-ins from `words`, which must include the one that the game starts with."""

    def __init__(self, words: Sequence[str], keys: Keys = USUAL) -> None:
        self._words = words if isinstance(words, list) else list(words)
        self._symbols = Symbols(keys)
        self._by_length: dict[int, tuple[list[str], WordIndex]] = {}

    def fitting(self, state: HangmanState) -> list[str]:
        """The words that agree with every answer so far, in list order."""
        words, _, fits = self._lookup(state)
        return select(words, fits)

    def dodge_letter(self, state: HangmanState, key: str) -> str:
        """The stand-in to hold when `key` is guessed."""
        words, index, fits = self._lookup(state)
        if not fits:
            return state.word_to_guess
        family = hardest_family(index, fits, key, state.letters_guessed, state.lives)
        return _pick(select(words, family), state, key)

    def dodge_word(self, state: HangmanState, letters: str) -> str:
        """The stand-in to hold when the word `letters` is guessed: another, if any fits."""
        words, index, fits = self._lookup(state)
        if not fits:
            return state.word_to_guess
        others = fits & ~self._spelt(words, index, state, letters)
        return _pick(select(words, others or fits), state, letters)

    @cached_property
    def _written(self) -> Sequence[str]:
        return self._symbols.write(self._words)

    def _lookup(self, state: HangmanState) -> tuple[list[str], WordIndex, int]:
        """The words of the right length, their index, and the set of them that fits."""
        written = self._written
        [stand_in] = self._symbols.write([state.word_to_guess])
        length = len(stand_in)
        if length not in self._by_length:
            words = kept(self._words, (len(row) == length for row in written))
            text = StringIO()  # `join` would first make a list of them.
            text.writelines(row for row in written if len(row) == length)
            index = WordIndex(text.getvalue(), length, self._symbols.key_of)
            self._by_length[length] = words, index
        words, index = self._by_length[length]
        hidden = state.hidden_letters
        shown = [None if self._symbols.key_of(symbol) in hidden else symbol for symbol in stand_in]
        fits = index.fitting(shown, state.letters_guessed)
        for letters in state.missed_words:
            fits &= ~self._spelt(words, index, state, letters)
        return words, index, fits

    def _spelt(self, words: list[str], index: WordIndex, state: HangmanState, letters: str) -> int:
        """The words that have `letters`, in order, in the places where this game has letters."""
        [stand_in] = self._symbols.write([state.word_to_guess])
        keys = map(self._symbols.key_of, stand_in)
        places = [place for place, key in enumerate(keys) if is_letter(key)]
        wanted = list(filter(is_letter, letters))
        if len(places) != len(wanted):
            return 0
        alike = index.everything
        for place, key in zip(places, wanted, strict=True):
            alike &= index.with_key_at(place, key)
        # Words with the same keys may still differ in their vowel signs.
        numbers = select(range(len(words)), alike)
        return sum(1 << at for at in numbers if state.letters_of(words[at]) == letters)


def _pick(words: Sequence[str], state: HangmanState, guess: str) -> str:
    """One of equally good words. It varies with the course of the game, but is never random."""
    course = " ".join((*state.letters_guessed, *state.words_guessed, guess))
    return words[crc32(course.encode()) % len(words)]
