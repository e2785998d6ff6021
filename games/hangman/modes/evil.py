"""Evil hangman: the computer commits to no word.

The state's word is only a stand-in. A move names the stand-in that it was answered with, so a
saved game replays the same even if a later version dodges differently.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import Any

from games.core.record import Outcome
from games.core.round import Move, Round
from games.core.rules import Dealer, Situation
from games.core.view import View
from games.core.wording import listed, number, sentences, tr, trn
from games.hangman.dealing import facts_for
from games.hangman.deck import Deck
from games.hangman.engine.adversary import Adversary
from games.hangman.modes.guessing import GuessingRules
from games.hangman.options import MODES, HangmanOptions
from games.hangman.starts import WordStart
from games.hangman.state import HangmanState
from games.hangman.view import Board
from games.words.letters import is_letter, kept, spell, spell_all


@dataclass(frozen=True, kw_only=True)
class EvilStart(WordStart):
    """The pool holds the words to dodge among."""

    @cached_property
    def adversary(self) -> Adversary:
        return Adversary(self.pool, self.keys)


EvilRound = Round[EvilStart, HangmanState]


class EvilRules(GuessingRules[EvilStart]):
    how_to_play = tr(
        "Find the word one letter at a time; a miss costs a life. The computer has not picked a "
        "word, and dodges each guess for as long as it can, but everything it tells you stays true."
    )

    def __init__(self, options: HangmanOptions, deck: Deck) -> None:
        super().__init__(options)
        self.notes = tuple(deck.source.notes)
        self.commands = {**self.commands, "/hint": tr("reveal a letter, for one life")}
        self.deck = deck

    def dealer(self, rng: Random) -> Dealer[EvilStart, HangmanState]:
        deck = self.deck
        shown: set[str] = set()

        def deal(previous: EvilRound | None) -> EvilStart:
            if previous:
                shown.add(previous.state.word_to_guess)
            if len(shown) >= len(deck.words):
                shown.clear()
            start = EvilStart(**facts_for(deck.draw(rng, shown), deck, self.options))
            return replace(start, pool=self._words_like(start))

        return deal

    def restore(self, facts: Mapping[str, Any], pool: Sequence[str]) -> EvilStart:
        start = EvilStart.from_facts(facts, pool)
        return start if pool else replace(start, pool=self._words_like(start))

    def _words_like(self, start: EvilStart) -> list[str]:
        words, length, keys = self.deck.words, len(spell(start.word)), set(start.alphabet)
        spellings = spell_all(words, start.keys)
        alike = kept(
            words, (len(s) == length and not any(map(is_letter, set(s) - keys)) for s in spellings)
        )
        return alike if start.word in alike else [*alike, start.word]

    def clue(self, round: EvilRound) -> str:
        return ""

    def read(self, round: EvilRound, line: str) -> Move:
        move, adversary = super().read(round, line), round.start.adversary
        if move[0] == "guess":
            return (*move, adversary.dodge_letter(round.state, move[1]))
        if move[0] == "solve":
            letters = round.state.guess_word(move[1]).words_guessed[-1]
            return ("solve", letters, adversary.dodge_word(round.state, letters))
        return (*move, round.state.word_to_guess)

    def apply(self, state: HangmanState, move: Move) -> HangmanState:
        return super().apply(replace(state, word_to_guess=move[-1]), move[:-1])

    def outcome(self, round: EvilRound) -> Outcome | None:
        return self.result(round)

    def view(self, now: Situation[EvilStart, HangmanState]) -> View[Board]:
        shown = self.guessing_view(now, listed((now.round.start.list, MODES["evil"])))
        return shown._replace(epilogue=(_confession(now.round),)) if shown.over else shown


def _confession(round: EvilRound) -> str:
    fitting = round.start.adversary.fitting
    if (began := len(fitting(round.states[0]))) == 1:
        return tr("I meant to cheat, but no other word in the list has that shape.")
    confession = tr(
        "I cheated: I never picked a word, but dodged among {number}.", number=number(began)
    )
    if round.state.won:
        return sentences(confession, tr("You cornered me."))
    left = max(1, len(fitting(round.state)))
    return sentences(confession, trn("I had {count} word left.", "I had {count} words left.", left))
