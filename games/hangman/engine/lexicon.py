"""A guesser's word list. Millions of words may be given, so each length is prepared on demand."""

import re
import unicodedata
from array import array
from collections.abc import Iterable, Iterator
from functools import cached_property
from heapq import merge
from io import BytesIO
from itertools import groupby
from operator import eq
from string import ascii_letters
from typing import NamedTuple
from zlib import crc32

from games.hangman.engine.candidates import WordIndex
from games.hangman.engine.position import Position
from games.words.letters import (
    Keys,
    in_batches,
    is_letter,
    is_mark,
    kept,
    key_for,
    spell_all,
    unusual_characters,
)

_UTF8 = ("utf-8", "surrogatepass")


class _Shelf(NamedTuple):
    """The words of one length in list order, their spellings, and an index of the distinct ones."""

    words: list[str]
    # A line for each word.
    spellings: str
    word_index: WordIndex


class Lexicon:
    """Only `words_fitting` depends on the order of the list."""

    def __init__(self, words: list[str], keys: Keys) -> None:
        # The lines of an open file will do as words; `spell_all` needs them free of line breaks.
        is_tidy = all(map(eq, words, map(_tidy, words)))
        self._words = words if is_tidy else list(map(_tidy, words))
        self.rules = keys
        self._shelves: dict[int, _Shelf] = {}

    def lookup(self, position: Position) -> tuple[WordIndex, int]:
        """The index for the position's length, and the set of spellings in it that fit."""
        index = self._shelf(len(position.pattern)).word_index
        return index, index.fitting(position.shown, position.tried)

    def words_fitting(self, position: Position) -> Iterator[str]:
        """The words that fit, as the list writes and orders them."""
        shelf, line = self._shelf(len(position.pattern)), len(position.pattern) + 1
        untried = "".join(key for key in shelf.word_index.containing if key not in position.tried)
        blank = f"[{untried}]" if untried else "(?!)"
        shape = "".join(blank if key is None else re.escape(key) for key in position.shown)
        fitting = re.finditer(f"(?m)^{shape}$", shelf.spellings)
        return (shelf.words[found.start() // line] for found in fitting)

    @cached_property
    def keys(self) -> frozenset[str]:
        """Every key that some word needs."""
        chars: set[str] = set()
        for batch in in_batches(self._words):
            text = unicodedata.normalize("NFC", batch)
            chars |= unusual_characters(text).union(char for char in ascii_letters if char in text)
        return frozenset(key_for(char, self.rules) for char in chars if is_letter(char))

    def sample(self, characters: int) -> list[str]:
        """Distinct spellings from all over the list, of up to about `characters` in all."""
        one_in = sum(self._lengths()) // characters + 1
        drawn = [
            word for word in self._words if crc32(word.encode(errors="surrogatepass")) % one_in == 0
        ]
        return sorted(set(spell_all(drawn, self.rules)))

    def _lengths(self) -> Iterable[int]:
        """The length of each word's spelling. In most lists that is known without spelling it."""
        return self._spelt_lengths or map(len, self._words)

    @cached_property
    def _spelt_lengths(self) -> "array[int] | None":
        is_plain = all(
            unicodedata.is_normalized("NFC", text)
            and not any(map(is_mark, unusual_characters(text)))
            for text in in_batches(self._words)
        )
        return None if is_plain else array("I", map(len, spell_all(self._words, self.rules)))

    def _shelf(self, length: int) -> _Shelf:
        if length not in self._shelves:
            words = kept(self._words, map(length.__eq__, self._lengths()))
            batches = [
                "\n".join(spell_all(text.split("\n"), self.rules)) for text in in_batches(words)
            ]
            spellings = "\n".join(batches)
            index = WordIndex(_sorted_once_each(batches), length)
            self._shelves[length] = _Shelf(words, spellings, index)
        return self._shelves[length]


def _tidy(word: str) -> str:
    return word.strip().replace("\n", " ")


def _sorted_once_each(batches: list[str]) -> str:
    """Sorted, so that no search can depend on the order of the list, and never all unpacked.

    It empties `batches`, to use their memory.
    """
    runs = []
    while batches:
        runs.append(BytesIO("\n".join([*sorted(batches.pop().split("\n")), ""]).encode(*_UTF8)))
    text = BytesIO()
    text.writelines(line[:-1] for line, _ in groupby(merge(*runs)))
    runs.clear()
    return str(text.getbuffer(), *_UTF8)
