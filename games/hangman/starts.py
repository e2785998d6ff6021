"""What the starting positions of hangman's modes have in common."""

from dataclasses import dataclass

from games.core.errors import Damaged
from games.core.round import Start
from games.core.wording import tr
from games.hangman.state import HangmanState
from games.words.languages import LANGUAGES
from games.words.letters import Keys


@dataclass(frozen=True, kw_only=True)
class HangmanStart(Start):
    lives: int
    accents: str
    language: str | None = None
    # Of the rules for letters. A game saved without one began under the first.
    edition: int = 1
    category: str = ""
    # The name of the word list, and its path if it is a file of the user's.
    list: str = ""
    source: str = ""

    @property
    def keys(self) -> Keys:
        if self.language and self.language not in LANGUAGES:
            raise Damaged(tr("its language is not known"))
        return Keys(self.accents, self.language or None, self.edition)

    @property
    def played_on(self) -> str:
        """What statistics keep it under, so that two files of one name stay apart."""
        return self.source if self.list and self.source.endswith(self.list) else self.list


@dataclass(frozen=True, kw_only=True)
class WordStart(HangmanStart):
    word: str
    alphabet: str

    def state(self) -> HangmanState:
        return HangmanState.with_keys(self.word, self.lives, self.alphabet, self.keys)
