"""Classic hangman: the computer deals a word from a list."""

from contextlib import suppress
from itertools import accumulate
from random import Random

from games.core.errors import GamesError
from games.core.record import Outcome
from games.core.rules import Situation
from games.core.view import Message, View
from games.core.wording import listed, sentences, tr, trn
from games.hangman import view
from games.hangman.dealing import ClassicRound, ClassicStart, ListDealer, missed_so_far
from games.hangman.deck import SHORT_LIST_SIZE, Deck, LookUp
from games.hangman.learning.voice import Voice
from games.hangman.modes.guessing import GuessingRules
from games.hangman.options import HangmanOptions
from games.hangman.state import HangmanState

SAY_AGAIN = tr("read the word aloud again")
WHOLE_LIST = tr("That was the whole list.")


class DealtRules(GuessingRules[ClassicStart]):
    """A word from a list, whoever deals it."""

    start = ClassicStart
    deck: Deck
    voice = Voice()
    _look_up: LookUp | None = None

    def clue(self, round: ClassicRound) -> str:
        return round.start.clue

    def outcome(self, round: ClassicRound) -> Outcome | None:
        if not (outcome := self.result(round)):
            return None
        steps = zip(round.moves, round.states, round.states[1:], strict=False)
        wrong = [m[1] for m, was, now in steps if m[0] == "solve" and now.lives < was.lives]
        return outcome._replace(
            subject=round.start.word,
            day=round.start.day,
            flawless=round.state.flawless,
            wrong_answers=tuple(wrong),
        )

    def view(self, now: Situation[ClassicStart, HangmanState]) -> View[view.Board]:
        shown = self.guessing_view(now, _subtitle(now.round.start))
        if not shown.over:
            return shown
        speech = self.voice.speech(now.round.start, now.round.start.word, "over")
        epilogue = (*_epilogue(now.round), *self._to_share(now.round))
        return shown._replace(epilogue=epilogue, speech=speech)

    def _to_share(self, round: ClassicRound) -> tuple[str, ...]:
        """A daily word's result is that of the try which counted."""
        if not (day := round.start.day):
            return ()
        line = first = view.share_line(round.states, day, round.start.list)
        ask = self._look_up and self._look_up.ask
        if counted := ask and ask(lambda ledger: ledger.counted_try(day, round.start.word), None):
            first = ""
            with suppress(GamesError, ValueError, LookupError, TypeError):  # It may be damaged.
                start = self.restore(counted[0], ())
                states = accumulate(counted[1], self.apply, initial=start.state())
                first = view.share_line(tuple(states), day, start.list)
        return (
            (line,)
            if first == line
            else (tr("Only your first try is shared."), *filter(None, [first]))
        )

    def use_voice(self, voice: Voice) -> None:
        self.voice = voice
        self.notes = (*self.notes, *voice.notes(self.deck.keys.language, self.deck.words[0]))
        if voice.is_on:
            self.commands = {**self.commands, "/say": SAY_AGAIN}

    def tell(self, round: ClassicRound, command: str) -> Message | None:
        """The front end does the saying."""
        if command != "/say":
            return None
        if not self.voice.speech(round.start, "", ""):
            return Message(tr("There is no voice for this word."))
        return Message(
            tr("Listen.") if self.may_say(round) else tr("The word is said once it is over.")
        )

    def may_say(self, round: ClassicRound) -> bool:
        return round.state.game_over


class ClassicRules(DealtRules):
    def __init__(
        self, options: HangmanOptions, deck: Deck, today: str, look_up: LookUp | None = None
    ) -> None:
        super().__init__(options)
        self.notes = tuple(deck.source.notes)
        self.deck = deck
        self._today, self._look_up = today, look_up

    def dealer(self, rng: Random) -> ListDealer:
        return ListDealer(self.deck, self.options, self._today, rng)


def _subtitle(start: ClassicStart) -> str:
    if start.day:
        return listed((start.list, tr("daily word {day}", day=start.day)))
    place = view.place_text(start.place, start.total) if start.total else ""
    known = trn("{count} known", "{count} known", start.known) if start.known else ""
    return listed((view.list_label(start.list), place, known))


def _epilogue(round: ClassicRound) -> tuple[str, ...]:
    if not round.start.is_last:
        return ()
    verdict = words_missed(", ".join(missed_so_far(round)))
    return (sentences(WHOLE_LIST, verdict if round.start.total <= SHORT_LIST_SIZE else ""),)


def words_missed(words: str) -> str:
    return tr("Words missed: {words}.", words=words) if words else tr("No word missed!")
