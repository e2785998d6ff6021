"""Which letter tends to stand between which neighbours.

The n-grams are not tabulated. A sample of the list is kept as one bitset of places for each
character, and shifting those finds any context on demand, even one with blanks in it.
"""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from games.hangman.engine.bitsets import positions_by_character
from games.words.letters import BLANK

Chances = dict[str, float]

# Marks the start and the end of a word.
_GAP = " "
# The neighbours of a blank, nearest first. Wider contexts seldom occur in a list at all.
_OFFSETS = (-1, 1, -2, 2, -3, 3, -4, 4, -5, 5)
# What the narrower context predicted counts for as much as this many matches of the wider one.
_NARROWER_WEIGHT = 3


class Ngrams:
    """The spelling habits of the words in `sample`."""

    def __init__(self, sample: Iterable[str]) -> None:
        self._places = positions_by_character(_GAP + _GAP.join(sample) + _GAP)
        self.counts = {char: places.bit_count() for char, places in self._places.items()}

    def chances(self, word: str, blank: int, usual: Chances) -> Chances:
        """How likely each letter is at the index `blank` of the pattern `word`.

        `usual` has every letter that a blank may hide, with its chance in no context at all. Each
        further neighbour refines that, for as long as the sample has the context.
        """
        padded, place = _GAP + word + _GAP, blank + 1
        hidden = self._places_of(usual)
        matches, chances = hidden, usual
        counts = {key: self.counts[key] for key in usual if key in self.counts}
        for offset in _OFFSETS:
            if not 0 <= place + offset < len(padded):
                continue
            neighbour = padded[place + offset]
            places = hidden if neighbour == BLANK else self._places_of(neighbour)
            matches &= places >> offset if offset > 0 else places << -offset
            if not matches:
                break
            counts = {key: n for key in counts if (n := (matches & self._places[key]).bit_count())}
            total = sum(counts.values()) + _NARROWER_WEIGHT
            chances = {
                key: (counts.get(key, 0) + _NARROWER_WEIGHT * chance) / total
                for key, chance in chances.items()
            }
        return chances

    def _places_of(self, chars: Iterable[str]) -> int:
        return reduce(or_, (self._places.get(char, 0) for char in chars), 0)
