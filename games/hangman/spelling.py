"""Guess at a word that is not in the list, from the way the listed words are spelt."""

import re
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from zlib import crc32

from games.hangman.bitsets import positions_by_character
from games.hangman.candidates import Lexicon
from games.hangman.frequency import letter_weights
from games.hangman.letters import (
    BLANK,
    alphabet_for,
    is_letter,
    script,
    scripts_of,
    unusual_characters,
)
from games.hangman.position import Position

_SAMPLE_CHARACTERS = 300_000
_REACH = 4
_BACKOFF_WEIGHT = 8
_UNLISTED_WEIGHT = 1
_MOST_BLANKS = 30
_GAP = " "

Chances = dict[str, float]


class SpellingModel:
    """Which letters tend to stand where, learnt from a list."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        whole = "".join(lexicon.spellings)
        ascii_letters = (key for key in alphabet_for("a") if key in whole)
        self._letters = "".join(filter(is_letter, {*ascii_letters, *unusual_characters(whole)}))
        self._sample = _sample(lexicon.spellings, len(whole))
        self._places = positions_by_character(self._sample)
        self._counts = {char: places.bit_count() for char, places in self._places.items()}

    def likeliest_letter(self, position: Position) -> str | None:
        """The untried letter most likely to be under a blank, or None if all have been tried."""
        seen = self._letters + "".join(position.tried) or "a"
        weights = letter_weights(self._sample, extra=alphabet_for(_GAP.join(seen), "strict"))
        untried = {key: weight for key, weight in weights.items() if key not in position.tried}
        if not untried:
            return None
        total = reduce(float.__add__, untried.values())
        usual = {key: weight / total for key, weight in untried.items()}
        absent = dict.fromkeys(usual, 1.0)
        for word in re.findall(r"[\w']+", position.pattern):
            if BLANK in word:
                for key, chance in self._in_word(Position(word, position.tried), usual).items():
                    absent[key] *= 1 - chance
        scripts = scripts_of(position.pattern)
        return min(absent, key=lambda key: (script(key) not in scripts, absent[key]))

    def _in_word(self, word: Position, usual: Chances) -> Chances:
        absent = dict.fromkeys(usual, 1.0)
        hidden = reduce(or_, (self._places.get(key, 0) for key in usual))
        padded = _GAP + word.pattern + _GAP
        for place, char in enumerate(padded):
            if char == BLANK:
                for key, chance in self._in_blank(padded, place, hidden, usual).items():
                    absent[key] *= 1 - chance
        index, fits = self._lexicon.lookup(word)
        counts, size = index.counts(fits), fits.bit_count()
        return {
            key: (counts.get(key, 0) + _UNLISTED_WEIGHT * (1 - absent[key]))
            / (size + _UNLISTED_WEIGHT)
            for key in usual
        }

    def _in_blank(self, padded: str, place: int, hidden: int, usual: Chances) -> Chances:
        chances = usual
        matches = hidden
        for offset in _outwards():
            if not 0 <= place + offset < len(padded):
                continue
            neighbour = padded[place + offset]
            places = hidden if neighbour == BLANK else self._places.get(neighbour, 0)
            matches &= places >> offset if offset > 0 else places << -offset
            if not matches:
                break
            total = matches.bit_count() + _BACKOFF_WEIGHT
            chances = {
                key: ((matches & self._places.get(key, 0)).bit_count() + _BACKOFF_WEIGHT * chance)
                / total
                for key, chance in chances.items()
            }
        return chances


def _outwards() -> Iterator[int]:
    for distance in range(1, _REACH + 1):
        yield -distance
        yield distance


def _sample(spellings: Sequence[str], characters: int) -> str:
    one_in = characters // _SAMPLE_CHARACTERS + 1
    chosen = {w for w in spellings if crc32(w.encode(errors="surrogatepass")) % one_in == 0}
    return _GAP + _GAP.join(sorted(chosen)) + _GAP
