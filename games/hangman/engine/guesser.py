"""The computer as the player who guesses."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from games.core.checks import texts, whole
from games.core.errors import InvalidMove, InvalidOption
from games.core.stopping import Stop, never
from games.hangman.engine.lexicon import Lexicon
from games.hangman.engine.lookahead import best_letter
from games.hangman.engine.position import Position
from games.hangman.engine.spelling import SpellingModel
from games.words.letters import BLANK, Keys, in_batches, unusual_characters


class Guesser:
    """Plays hangman from a word list, and by spelling when the word is not on it.

    A pattern has `_` for each hidden letter, and `missed` holds the wrong guesses. Case does not
    matter in either, nor do accents unless `accents` is "strict".

    >>> guesser = Guesser(["banana", "Canada", "papaya", "cherry"])
    >>> guesser.candidates("_a_a_a", missed="p")
    ['banana', 'Canada']
    >>> guesser.next_letter("_a_a_a", missed="p")
    'n'
    """

    # English, for the Python API.
    def __init__(
        self, words: Iterable[str], accents: str = "fold", language: str | None = None
    ) -> None:
        keys = Keys.new(accents, language)
        if isinstance(words, str):
            raise InvalidOption("The words are a list of strings, not one string.")
        words = texts(words, "The words")
        used = (char for batch in in_batches(words) for char in unusual_characters(batch))
        self._lexicon = Lexicon(words, keys.suited_to(used))

    def candidates(self, pattern: str, missed: Iterable[str] = "") -> list[str]:
        """The words that still fit, as the list writes and orders them.

        Raises InvalidMove if the pattern is empty or shows a miss, or a miss is not a letter.
        """
        return list(words_fitting(self, pattern, missed))

    # English, for the Python API and `games solve`.
    def next_letter(
        self, pattern: str, missed: Iterable[str] = "", lives: int = 6, stop: Stop = never
    ) -> str:
        """The best letter to try with `lives` left. The same position always gives the same one.

        Raises InvalidMove as `candidates` does, and when there is no blank, life or letter left.
        """
        position = Position.parse(pattern, missed, self._lexicon.rules)
        if BLANK not in position.pattern:
            raise InvalidMove(f"Nothing is left to guess. Type {BLANK} for each hidden letter.")
        if (lives := whole(lives, "The number of lives", InvalidMove)) < 1:
            raise InvalidMove("A guess needs at least one life.")
        index, fits = self._lexicon.lookup(position)
        if fits:
            return best_letter(index, fits, position.tried, lives, stop)
        letter = self._spelling.likeliest_letter(position)
        if letter is None:
            raise InvalidMove("Every letter has been tried.")
        return letter

    @cached_property
    def _spelling(self) -> SpellingModel:
        return SpellingModel(self._lexicon)


def words_fitting(guesser: Guesser, pattern: str, missed: Iterable[str]) -> Iterator[str]:
    """The candidates one by one, so that a dictionary can be counted without a copy of it."""
    lexicon = guesser._lexicon
    return lexicon.words_fitting(Position.parse(pattern, missed, lexicon.rules))


def guesser_with(words: Sequence[str], keys: Keys) -> Guesser:
    """For a game whose keys are settled, perhaps under an earlier edition."""
    guesser = Guesser(())
    guesser._lexicon = Lexicon(words if isinstance(words, list) else [*words], keys)
    return guesser
