"""The rules of hangman."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from games.core.checks import of_kind, texts, whole
from games.core.errors import InvalidMove, InvalidOption, UnreadableMove
from games.core.wording import Mention, advice, tr, trc
from games.words.letters import (
    BLANK,
    EDITION,
    Keys,
    alphabet_for,
    cells,
    is_letter,
    is_sign,
    key_for,
    signed,
    spell,
)

# In these, æ is a letter like any other, and not a way to write ae.
_NORDIC = ("da", "fo", "is", "nb", "nn")
_SOLVE = Mention("/solve", trc("stands for the word that is typed after /solve", "WORD"))


def _written_out(letters: str, keys: Keys) -> str:
    """As typed on a keyboard that lacks these letters. In capitals, ß is always SS."""
    if keys.accents == "strict":
        return letters.replace("ß", "ss") if keys.edition > 1 else letters
    letters = letters.replace("ß", "ss").replace("œ", "oe")
    return letters if keys.language in _NORDIC else letters.replace("æ", "ae")


def _not_in_alphabet(letter: str) -> InvalidMove:
    return InvalidMove(tr("'{letter}' is not in this word's alphabet.", letter=letter))


@dataclass(frozen=True)
class HangmanState:
    """A word and what has been tried on it. Letters are kept as keys: see `letters`."""

    word_to_guess: str
    alphabet: str
    starting_lives: int
    accents: str = "fold"
    letters_guessed: tuple[str, ...] = ()
    words_guessed: tuple[str, ...] = ()
    letters_bought: int = 0
    language: str | None = None
    edition: int = EDITION

    @classmethod
    def new(
        cls,
        word: str,
        lives: int = 6,
        alphabet: str | None = None,
        accents: str = "fold",
        language: str | None = None,
    ) -> Self:
        """A fresh game. The word's own letters are added to `alphabet` if it lacks them."""
        # English, as are all the Python API's complaints.
        given = "" if alphabet is None else "".join(texts(alphabet, "The alphabet"))
        used = of_kind(word, str, "The word") + given  # English
        keys = Keys.new(accents, language).suited_to(used)
        return cls.with_keys(word, whole(lives, "The number of lives"), given, keys)  # English

    @classmethod
    def with_keys(cls, word: str, lives: int, alphabet: str, keys: Keys) -> Self:
        if not any(map(is_letter, word)):
            raise InvalidOption(tr("The word needs at least one letter."))
        if lives < 1:
            raise InvalidOption("A game needs at least one life.")  # English: only the API can ask.
        spelt = spell((alphabet or alphabet_for(word, keys)) + word, keys)
        return cls(word, "".join(dict.fromkeys(filter(is_letter, spelt))), lives, **keys._asdict())

    @cached_property
    def keys(self) -> Keys:
        return Keys(self.accents, self.language, self.edition)

    def guess(self, letter: str) -> Self:
        """Try one letter, for a life if the word lacks it."""
        self._require_play()
        typed = cells(of_kind(letter, str, "A guess", UnreadableMove).strip())
        if not typed:
            raise UnreadableMove(tr("Type a letter to guess."))
        if len(typed) > 1 and any(is_letter(cell[0]) for cell in typed):
            raise UnreadableMove(
                tr("One letter at a time. To guess the whole word: {how}", how=_SOLVE)
            )
        key = key_for(typed[0][0], self.keys)
        if is_sign(key):
            raise UnreadableMove(tr("That sign comes with its letter, so guess the letter."))
        if not is_letter(key):
            raise UnreadableMove(tr("That is not a letter."))
        if key not in self.alphabet:
            raise _not_in_alphabet(key)
        if key in self.letters_guessed:
            raise InvalidMove(tr("You already tried '{letter}'.", letter=key))
        return replace(self, letters_guessed=(*self.letters_guessed, key))

    def guess_word(self, word: str) -> Self:
        """Try the whole word, for a life if wrong. Only its letters count, not its punctuation."""
        self._require_play()
        letters = self.letters_of(word)
        if _written_out(letters, self.keys) == _written_out(self._answer, self.keys):
            letters = self._answer
        if not letters:
            raise UnreadableMove(
                advice(tr("Type the whole word after /solve."), tr("Type the whole word first."))
            )
        if strange := [key for key in filter(is_letter, letters) if key not in self.alphabet]:
            raise _not_in_alphabet(strange[0])
        if letters in self.words_guessed:
            raise InvalidMove(tr("You already tried that word."))
        return replace(self, words_guessed=(*self.words_guessed, letters))

    def buy_letter(self, letter: str) -> Self:
        """Reveal one of the hidden letters for a life, though never for the last life."""
        self._require_play()
        if self.lives == 1:
            raise InvalidMove(tr("A letter costs a life, and this is your last one."))
        if letter not in self.hidden_letters:
            raise InvalidMove(f"{letter!r} is not one of the hidden letters.")  # English: API
        return replace(self.guess(letter), letters_bought=self.letters_bought + 1)

    def letters_of(self, word: str) -> str:
        """The keys that `word` takes to type, in order, each with its vowel signs."""
        typed = cells(of_kind(word, str, "A word", UnreadableMove))
        return "".join(signed(cell, self.keys) for cell in typed if is_letter(cell[0]))

    def _require_play(self) -> None:
        if self.game_over:
            raise InvalidMove(tr("The game is over."))

    @cached_property
    def _answer(self) -> str:
        return self.letters_of(self.word_to_guess)

    @cached_property
    def hidden_letters(self) -> tuple[str, ...]:
        """The key of each blank, from left to right."""
        if self._answer in self.words_guessed:
            return ()
        blanks = filter(is_letter, self._answer)
        return tuple(key for key in blanks if key not in self.letters_guessed)

    @property
    def masked_word(self) -> str:
        return "".join(
            BLANK if key_for(cell[0], self.keys) in self.hidden_letters else cell
            for cell in cells(self.word_to_guess)
        )

    @cached_property
    def missed_letters(self) -> tuple[str, ...]:
        return tuple(key for key in self.letters_guessed if key not in self._answer)

    @property
    def missed_words(self) -> tuple[str, ...]:
        return tuple(word for word in self.words_guessed if word != self._answer)

    @property
    def remaining_letters(self) -> tuple[str, ...]:
        return tuple(key for key in self.alphabet if key not in self.letters_guessed)

    @cached_property
    def lives(self) -> int:
        spent = len(self.missed_letters) + len(self.missed_words) + self.letters_bought
        return self.starting_lives - spent

    @property
    def won(self) -> bool:
        return not self.hidden_letters

    @property
    def flawless(self) -> bool:
        """Won with no letter bought and no wrong guess at the whole word."""
        return self.won and not self.letters_bought and not self.missed_words

    @property
    def game_over(self) -> bool:
        return self.won or self.lives == 0
