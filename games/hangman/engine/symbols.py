"""Write words with one character for each cell, keeping their capitals and accents.

`letters.spell` would make "Bär" and "bar" alike, but a player can see the difference once those
letters are revealed.
"""

import re
import unicodedata
from collections.abc import Sequence

from games.words.letters import Keys, in_batches, is_mark, key_for, unusual_characters

# Unicode leaves the code points from here on to private use, and no word has a use for them.
_FIRST_SPARE = 0xF0000


class Symbols:
    """A cell of one character is its own symbol. One with combining marks is lent a spare."""

    def __init__(self, keys: Keys) -> None:
        self._keys = keys
        self._spare_for: dict[str, str] = {}
        self._base_of: dict[str, str] = {}

    def write(self, words: Sequence[str]) -> Sequence[str]:
        """The very same list if nothing in it changes, as in most."""
        if all(self._write(batch) == batch for batch in in_batches(words)):
            return words
        return [word for batch in in_batches(words) for word in self._write(batch).split("\n")]

    def _write(self, text: str) -> str:
        text = unicodedata.normalize("NFC", text)
        if marks := "".join(filter(is_mark, unusual_characters(text))):
            text = re.sub(f".[{marks}]+", lambda found: self._spare(found[0]), text)
        return text

    def key_of(self, symbol: str) -> str:
        return key_for(self._base_of.get(symbol, symbol), self._keys)

    def _spare(self, cell: str) -> str:
        if cell not in self._spare_for:
            spare = chr(_FIRST_SPARE + len(self._spare_for))
            self._spare_for[cell] = spare
            self._base_of[spare] = cell[0]
        return self._spare_for[cell]
