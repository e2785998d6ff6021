"""What a guesser knows about the word: the pattern, and the letters that have been tried."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Self

from games.core.checks import of_kind, texts
from games.core.errors import InvalidMove
from games.words.letters import BLANK, Keys, is_letter, spell


@dataclass(frozen=True)
class Position:
    """`pattern` is spelt as keys and blanks. `tried` holds the hits as well as the misses."""

    pattern: str
    tried: frozenset[str]

    @classmethod  # English, for the Python API and `games solve`.
    def parse(cls, pattern: str, missed: Iterable[str], keys: Keys) -> Self:
        """Read a position as a person would type it: in any case, with commas between misses."""
        spelt = spell(of_kind(pattern, str, "The pattern", InvalidMove).strip(), keys)
        if not spelt:
            raise InvalidMove(f"The pattern is empty. Type {BLANK} for each hidden letter: _a_a_a")
        typed = spell("".join(texts(missed, "The misses", InvalidMove)), keys)
        misses = [key for key in typed if key != "," and not key.isspace()]
        for key in misses:
            if not is_letter(key):
                raise InvalidMove(f"{key!r} is not a letter, so it cannot be a miss.")
            if key in spelt:
                raise InvalidMove(f"'{key}' cannot be a miss, because it shows in the pattern.")
        return cls(spelt, frozenset((*filter(is_letter, spelt), *misses)))

    @property
    def shown(self) -> list[str | None]:
        """The key in each place, or None for a blank."""
        return [None if key == BLANK else key for key in self.pattern]
