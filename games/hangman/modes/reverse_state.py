"""The rules of reverse hangman, where only the player knows the word."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

from games.core.errors import InvalidMove
from games.core.wording import tr
from games.words.letters import BLANK, is_letter


@dataclass(frozen=True)
class ReverseState:
    alphabet: str
    starting_lives: int
    # Empty until the player has said what shape the word has.
    pattern: str = ""
    answered: tuple[str, ...] = ()
    # The letter that waits for an answer, if any.
    asking: str = ""

    def with_shape(self, pattern: str) -> Self:
        if BLANK not in pattern:
            raise InvalidMove(tr("The word needs at least one letter."))
        return replace(self, pattern=pattern)

    def ask(self, letter: str) -> Self:
        return replace(self, asking=letter)

    def answer(self, positions: Collection[int]) -> Self:
        """Put the letter at these positions, which count letters only, from 1. None is a miss."""
        places = [at for at, cell in enumerate(self.pattern) if cell == BLANK or is_letter(cell)]
        pattern = list(self.pattern)
        for position in positions:
            if not 1 <= position <= len(places):
                raise InvalidMove(
                    tr(
                        "There is no position {position}. Pick 1 to {last}.",
                        position=position,
                        last=len(places),
                    )
                )
            if (held := self.pattern[places[position - 1]]) != BLANK:
                raise InvalidMove(
                    tr(
                        "Position {position} already holds '{letter}'.",
                        position=position,
                        letter=held,
                    )
                )
            pattern[places[position - 1]] = self.asking
        answered = (*self.answered, self.asking)
        return replace(self, pattern="".join(pattern), answered=answered, asking="")

    @property
    def missed_letters(self) -> tuple[str, ...]:
        return tuple(letter for letter in self.answered if letter not in self.pattern)

    @property
    def lives(self) -> int:
        return self.starting_lives - len(self.missed_letters)

    @property
    def found(self) -> bool:
        return bool(self.pattern) and BLANK not in self.pattern

    @property
    def game_over(self) -> bool:
        return self.found or self.lives == 0 or set(self.alphabet) <= set(self.answered)
