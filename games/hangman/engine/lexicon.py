"""A guesser's word list. Millions of words may be given, so each length is prepared on demand."""

import unicodedata
from collections.abc import Iterable
from functools import cached_property
from itertools import compress
from string import ascii_letters
from typing import NamedTuple
from zlib import crc32

from games.hangman.engine.candidates import WordIndex
from games.hangman.engine.position import Position
from games.hangman.letters import is_letter, is_mark, key_for, spell_all, unusual_characters


class _Shelf(NamedTuple):
    """The words of one length in list order, their spellings, and an index of the distinct ones."""

    words: list[str]
    spellings: list[str]
    word_index: WordIndex


class Lexicon:
    """Only `words_fitting` depends on the order of the list."""

    def __init__(self, words: Iterable[str], accents: str) -> None:
        # The lines of an open file will do as words; `spell_all` needs them free of line breaks.
        self._words = [word.strip().replace("\n", " ") for word in words]
        self._accents = accents
        self._shelves: dict[int, _Shelf] = {}

    def lookup(self, position: Position) -> tuple[WordIndex, int]:
        """The index for the position's length, and the set of spellings in it that fit."""
        index = self._shelf(len(position.pattern)).word_index
        return index, index.fitting(position.shown, position.tried)

    def words_fitting(self, position: Position) -> list[str]:
        """The words that fit, as the list writes and orders them."""
        index, fits = self.lookup(position)
        wanted = set(index.members(fits))
        shelf = self._shelf(len(position.pattern))
        return list(compress(shelf.words, map(wanted.__contains__, shelf.spellings)))

    @cached_property
    def keys(self) -> frozenset[str]:
        """Every key that some word needs."""
        text = unicodedata.normalize("NFC", "\n".join(self._words))
        chars = unusual_characters(text).union(char for char in ascii_letters if char in text)
        return frozenset(key_for(char, self._accents) for char in chars if is_letter(char))

    def sample(self, characters: int) -> list[str]:
        """Distinct spellings from all over the list, of up to about `characters` in all."""
        one_in = sum(self._lengths) // characters + 1
        drawn = [
            word for word in self._words if crc32(word.encode(errors="surrogatepass")) % one_in == 0
        ]
        return sorted(set(spell_all(drawn, self._accents)))

    @cached_property
    def _lengths(self) -> list[int]:
        """The length of each word's spelling. In most lists that is known without spelling it."""
        text = "\n".join(self._words)
        has_marks = any(map(is_mark, unusual_characters(text)))
        if has_marks or not unicodedata.is_normalized("NFC", text):
            return list(map(len, spell_all(self._words, self._accents)))
        return list(map(len, self._words))

    def _shelf(self, length: int) -> _Shelf:
        if length not in self._shelves:
            words = list(compress(self._words, map(length.__eq__, self._lengths)))
            spellings = spell_all(words, self._accents)
            # Sorted, so that no search can depend on the order of the list.
            index = WordIndex(sorted(dict.fromkeys(spellings)))
            self._shelves[length] = _Shelf(words, spellings, index)
        return self._shelves[length]
