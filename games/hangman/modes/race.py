"""A race: everyone is dealt the same words in the same order, each on a board of their own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random
from typing import Any

from games.core.rules import Dealer, Situation
from games.core.seats import WATCHER
from games.core.view import Message, View
from games.hangman import view
from games.hangman.dealing import ClassicRound, ClassicStart, missed_so_far, start_for
from games.hangman.deck import Deck
from games.hangman.modes.classic import DealtRules
from games.hangman.options import HangmanOptions
from games.hangman.state import HangmanState

# More than anyone finishes in a lesson. A longer list gives this many, drawn at random.
MOST_WORDS = 200


def draw_starts(deck: Deck, options: HangmanOptions, rng: Random) -> list[dict[str, Any]]:
    """The facts of each start. They are drawn once, so the list may change or go afterwards."""
    words = rng.sample(deck.words, min(len(deck.words), MOST_WORDS))
    return [
        replace(start_for(word, deck, options), number=number, total=len(words)).facts()
        for number, word in enumerate(words, 1)
    ]


class RaceRules(DealtRules):
    def __init__(self, options: HangmanOptions, starts: Sequence[Mapping[str, Any]]) -> None:
        super().__init__(options)
        self._starts = [ClassicStart.from_facts(facts) for facts in starts]

    def dealer(self, rng: Random) -> Dealer[ClassicStart, HangmanState]:
        return self._deal

    def view(self, now: Situation[ClassicStart, HangmanState]) -> View[view.Board]:
        """Whoever is not in the race yet sees nothing of its words, not even a length."""
        if now.seat != WATCHER:
            return super().view(now)
        blank = view.empty_board(self.options.lives, self.options.picture)
        return now.view(view.TITLE, "", Message(), blank)._replace(score="")

    def _deal(self, previous: ClassicRound | None) -> ClassicStart:
        if previous is None:
            return self._starts[0]
        return replace(self._starts[previous.start.number], missed=missed_so_far(previous))
