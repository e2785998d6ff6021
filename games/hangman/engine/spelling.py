"""Guess at a word or phrase that is not in the list, from the way the listed words are spelt."""

import re
from collections import Counter
from collections.abc import Iterator
from math import fsum
from string import ascii_lowercase

from games.hangman.engine.frequency import letter_weights
from games.hangman.engine.lexicon import Lexicon
from games.hangman.engine.ngrams import Chances, Ngrams
from games.hangman.engine.position import Position
from games.words.letters import BLANK, alphabet_for, script, scripts_of

# Time and memory grow as the letters of the alphabet times the characters sampled. This much takes
# in some 80,000 English words, and costs up to 10 ms for each blank.
_SAMPLE_AREA = 20_000_000
# The blanks looked at for one guess. Those of a longer phrase wait until these are filled in.
_MOST_BLANKS = 20
# In a phrase, "this word is not listed either" is as likely as any one listed word that fits.
_UNLISTED_WEIGHT = 1


class SpellingModel:
    """What a list can tell about the words that it lacks."""

    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        alphabet_size = max(len(lexicon.keys), len(ascii_lowercase))
        self._ngrams = Ngrams(lexicon.sample(_SAMPLE_AREA // alphabet_size))

    def likeliest_letter(self, position: Position) -> str | None:
        """The untried letter most likely to be under a blank, or None if all have been tried."""
        usual = self._usual_chances(position.tried)
        if not usual:
            return None
        absent = dict.fromkeys(usual, 1.0)
        for word in _unfinished_words(position.pattern):
            for key, chance in self._chances_in(Position(word, position.tried), usual).items():
                absent[key] *= 1 - chance
        scripts = scripts_of(position.pattern)
        return min(absent, key=lambda key: (script(key) not in scripts, absent[key]))

    def _usual_chances(self, tried: frozenset[str]) -> Chances:
        """Each untried letter's chance of being under a blank, whatever stands next to it."""
        known = " ".join(self._lexicon.keys | tried) or ascii_lowercase
        keys = self._lexicon.rules._replace(accents="strict")
        # One more of each letter, so that those in no listed word can be reached too.
        counts = Counter(self._ngrams.counts) + Counter(alphabet_for(known, keys))
        weights = {key: n for key, n in letter_weights(counts).items() if key not in tried}
        total = fsum(weights.values())
        return {key: weight / total for key, weight in weights.items()}

    def _chances_in(self, word: Position, usual: Chances) -> Chances:
        """Each letter's chance of being in one word, by the listed words that fit and n-grams."""
        absent = dict.fromkeys(usual, 1.0)
        blanks = [place for place, key in enumerate(word.pattern) if key == BLANK]
        for blank in blanks[:_MOST_BLANKS]:
            for key, chance in self._ngrams.chances(word.pattern, blank, usual).items():
                absent[key] *= 1 - chance
        index, fits = self._lexicon.lookup(word)
        listed = index.counts(fits)
        total = fits.bit_count() + _UNLISTED_WEIGHT
        return {
            key: (listed.get(key, 0) + _UNLISTED_WEIGHT * (1 - absent[key])) / total
            for key in usual
        }


def _unfinished_words(pattern: str) -> Iterator[str]:
    """The words of a pattern that have blanks, until they add up to enough blanks."""
    blanks = 0
    # An apostrophe is part of a word. A space, a hyphen or other punctuation ends it.
    for word in re.findall(r"\w+(?:['’]\w+)*", pattern):
        if BLANK in word and blanks < _MOST_BLANKS:
            blanks += word.count(BLANK)
            yield word
