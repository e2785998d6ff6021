"""The two guessers that every bot is measured against. They are called as a bot is."""

from collections import Counter
from collections.abc import Sequence

from games.hangman.engine.guesser import Guesser, guesser_with
from games.words.letters import Keys, is_letter


class Best:
    """The computer's own guesser, which plays to win."""

    def __init__(self, keys: Keys) -> None:
        self._keys = keys
        self._guesser: Guesser | None = None

    def __call__(self, pattern: str, missed: str, lives: int, words: Sequence[str]) -> str:
        self._guesser = self._guesser or guesser_with(words, self._keys)
        return self.choose(self._guesser, pattern, missed, lives)

    def choose(self, guesser: Guesser, pattern: str, missed: str, lives: int) -> str:
        return guesser.next_letter(pattern, missed, lives)


class Usual(Best):
    """The letter in most of the words that fit, the alphabetically first of equals."""

    def choose(self, guesser: Guesser, pattern: str, missed: str, lives: int) -> str:
        counts = Counter(key for word in guesser.candidates(pattern, missed) for key in set(word))
        fresh = [key for key in sorted(counts) if is_letter(key) and key not in pattern]
        return (
            max(fresh, key=counts.__getitem__)
            if fresh
            else super().choose(guesser, pattern, missed, lives)
        )


BUILT_IN = {"usual": Usual, "best": Best}
