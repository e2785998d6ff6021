"""Which words can be read aloud, and what a player is told about that."""

from collections.abc import Callable
from typing import NamedTuple

from games.core.view import Speech
from games.core.wording import Mention, sentences, tr
from games.hangman.starts import WordStart
from games.words.languages import LANGUAGES
from games.words.letters import scripts_of


class Voice(NamedTuple):
    is_on: bool = False
    # For a word whose list names no language.
    language: str = "en"
    exists_for: Callable[[str], bool] = lambda language: False
    how_to_get_one: str = ""

    def speech(self, start: WordStart, text: str, occasion: object) -> Speech | None:
        language = self._language_of(start.language, start.word)
        if self.is_on and language and self.exists_for(language):
            return Speech(text, language, str(occasion))
        return None

    def notes(self, named: str | None, word: str) -> list[str]:
        """For a list with this language, if it names one, and with words like this one."""
        if not self.is_on:
            return []
        if not (language := self._language_of(named, word)):
            return [
                tr(
                    "To hear this list, name its language with {setting}.",
                    setting=Mention("language"),
                )
            ]
        name = LANGUAGES[language].name
        if not self.exists_for(language):
            missing = tr("This machine has no voice for {language}.", language=name)
            return [sentences(missing, self.how_to_get_one)]
        taken = tr(
            "This list names no language, so it is read as {language}. {setting} changes that.",
            language=name,
            setting=Mention("language"),
        )
        return [] if named else [taken]

    def _language_of(self, named: str | None, word: str) -> str | None:
        """A word in another script is not in the system's language."""
        own = scripts_of(LANGUAGES[self.language].alphabet[:1])
        is_like = scripts_of(word) <= own if own else "LATIN" not in scripts_of(word)
        return named.partition("-")[0] if named else self.language if is_like else None
