"""Choose the letter that loses the fewest words, by playing the rest of the game out.

The letter that is in most words is the likeliest hit, but not always the best guess: another may
tell more words apart while there are lives to pay for it.
"""

from collections.abc import Sequence
from contextlib import suppress

from games.hangman.candidates import WordIndex
from games.hangman.gametree import GameTree, OutOfWork

_BUDGET = 2_500_000
_MOST_WORDS = 20_000
_MOST_LIVES = 26
_FIRST_GUESSES = 8
_WIDTHS = (1, 2, 3, 5, 8)


def best_letter(index: WordIndex, words: int, tried: frozenset[str], lives: int) -> str:
    """The best guess when the secret is one of `words`, all equally likely."""
    counts = {key: count for key, count in index.counts(words).items() if key not in tried}
    # Of equals, take the one commoner in the whole index, in case the secret is not listed.
    keys = sorted(counts, key=lambda key: (-counts[key], -index.containing[key].bit_count()))
    size = words.bit_count()
    is_sure_hit = counts[keys[0]] == size
    if is_sure_hit or size <= lives or size > _MOST_WORDS:
        return keys[0]
    return _Search(index.narrowed_to(words)).choose(keys, min(lives, _MOST_LIVES))


class _Search:
    def __init__(self, index: WordIndex) -> None:
        self._tree = GameTree(index, _BUDGET)
        self._everything = index.everything
        self._width = 1
        self._achieved: dict[tuple[int, int], int] = {}
        self._floor: dict[tuple[int, int], int] = {}

    def choose(self, keys: Sequence[str], lives: int) -> str:
        best, fewest = keys[0], self._everything.bit_count()
        with suppress(OutOfWork):
            for self._width in _WIDTHS:
                self._floor.clear()
                for key in dict.fromkeys((best, *keys[:_FIRST_GUESSES])):
                    lost = self._lost_after(key, self._everything, lives, keys, fewest)
                    if lost < fewest:
                        best, fewest = key, lost
                    if fewest == 0:
                        return best
        return best

    def _lost(self, words: int, lives: int, keys: Sequence[str], limit: int) -> int:
        size = words.bit_count()
        if lives == 0:
            return size
        if size <= lives:
            return 0
        position = (words, lives)
        fewest = self._achieved.get(position, size)
        if self._floor.get(position, 0) >= min(fewest, limit):
            return fewest
        keys = self._tree.guesses(words, keys)
        width = self._width if self._tree.misses(words, keys[0]) else 1
        for key in keys[:width]:
            fewest = min(fewest, self._lost_after(key, words, lives, keys, min(fewest, limit)))
            if fewest == 0:
                break
        self._achieved[position] = fewest
        self._floor[position] = min(fewest, limit)
        return fewest

    def _lost_after(self, key: str, words: int, lives: int, keys: Sequence[str], limit: int) -> int:
        others = [other for other in keys if other != key]
        lost = self._lost(self._tree.misses(words, key), lives - 1, others, limit)
        if lost < limit:
            for family in self._tree.hits(words, key):
                if family.bit_count() > lives:
                    lost += self._lost(family, lives, others, limit - lost)
                    if lost >= limit:
                        break
        return lost if lost < limit else words.bit_count()
