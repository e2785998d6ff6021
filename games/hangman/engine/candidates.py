"""Which words still fit, and how a guess would divide them.

A set of words is a bitset over one `WordIndex`. A *family* is a set of words that all give the
same answer to a guess.
"""

from collections.abc import Callable, Collection, Sequence
from functools import reduce
from operator import or_

from games.hangman.engine.bitsets import positions_by_character, select
from games.words.letters import is_letter


class WordIndex:
    """Words of one length, with the set of words that has each character in each place.

    `text` is the words run together, which takes a tenth of the memory of a list of them.
    `key_of` gives the key that reveals a character. By default each character is its own key.
    """

    def __init__(self, text: str, length: int, key_of: Callable[[str], str] = str) -> None:
        self._text, self.length = text, length
        self.everything = (1 << len(text) // length) - 1
        self._key_of = key_of
        self._columns = [positions_by_character(text[place::length]) for place in range(length)]
        # For each key, a set of words for every place and form in which it occurs.
        self._occurrences: dict[str, list[int]] = {}
        for column in self._columns:
            for char, having in column.items():
                if is_letter(key := key_of(char)):
                    self._occurrences.setdefault(key, []).append(having)
        self.containing = {
            key: reduce(or_, self._occurrences[key]) for key in sorted(self._occurrences)
        }

    def fitting(self, shown: Sequence[str | None], tried: Collection[str]) -> int:
        """The words with the characters `shown`, and an untried letter wherever that is None."""
        fits = self.everything
        for char, column in zip(shown, self._columns, strict=True):
            if char is not None:
                fits &= column.get(char, 0)
                continue
            for other, having in column.items():
                key = self._key_of(other)
                if key in tried or not is_letter(key):
                    fits ^= fits & having
        return fits

    def with_key_at(self, place: int, key: str) -> int:
        """The words whose character at `place` is revealed by `key`."""
        column = self._columns[place]
        return reduce(or_, (column[char] for char in column if self._key_of(char) == key), 0)

    def counts(self, words: int) -> dict[str, int]:
        """How many of `words` each key is in. Keys that are in none are left out."""
        return {
            key: common.bit_count()
            for key, having in self.containing.items()
            if (common := words & having)
        }

    def hit_families(self, words: int, key: str) -> list[int]:
        """Those of `words` that contain `key`, divided by what guessing it would show."""
        hits = words & self.containing.get(key, 0)
        if not hits:
            return []
        families = [hits]
        for having in self._occurrences[key]:
            for number, family in enumerate(families.copy()):
                here = family & having
                if here and here != family:
                    families[number] = family ^ here
                    families.append(here)
        return families

    def members(self, words: int) -> list[str]:
        text, length = self._text, self.length
        return [text[at : at + length] for at in select(range(0, len(text), length), words)]

    def narrowed_to(self, words: int) -> "WordIndex":
        """An index of `words` alone. Its sets are shorter integers, so quicker to search."""
        return WordIndex("".join(self.members(words)), self.length, self._key_of)
