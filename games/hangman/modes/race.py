"""A race: everyone is dealt the same words in the same order, each on a board of their own."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from random import Random
from typing import Any

from games.core.errors import InvalidMove
from games.core.record import Outcome
from games.core.round import Move
from games.core.rules import Dealer, Situation, parse_command
from games.core.seats import WATCHER
from games.core.view import Message, View
from games.core.wording import advice, tr
from games.hangman import view
from games.hangman.dealing import ClassicRound, ClassicStart, missed_so_far, start_for
from games.hangman.deck import Deck
from games.hangman.learning import checking
from games.hangman.learning.alphabets import special_letters
from games.hangman.modes.classic import DealtRules
from games.hangman.modes.writing import TaskStart, WritingRules, is_right, praise
from games.hangman.options import HangmanOptions
from games.hangman.state import HangmanState

Course = Sequence[Mapping[str, Any]]

# More than anyone finishes in a lesson. A longer list gives this many, drawn at random.
MOST_WORDS = 200


def draw_starts(deck: Deck, options: HangmanOptions, rng: Random) -> list[dict[str, Any]]:
    """The facts of each start, to guess or to write. They are drawn once, so the list may change
    or go afterwards."""
    words = rng.sample(deck.words, min(len(deck.words), MOST_WORDS))
    return [
        replace(start, number=number, total=len(words)).facts()
        | {"special": special_letters(start, deck.unusual_characters)}
        | {"said": checking.ways_to_write(start.word)[0]}
        for number, start in enumerate((start_for(word, deck, options) for word in words), 1)
    ]


class RaceRules(DealtRules):
    def __init__(self, options: HangmanOptions, course: Course) -> None:
        super().__init__(options)
        self._starts = [self.start.from_facts(facts) for facts in course]

    def dealer(self, rng: Random) -> Dealer[ClassicStart, HangmanState]:
        return self._deal

    def view(self, now: Situation[ClassicStart, HangmanState]) -> View[view.Board]:
        return _unseen(now, self.options) if now.seat == WATCHER else super().view(now)

    def _deal(self, previous: ClassicRound | None) -> ClassicStart:
        if previous is None:
            return self._starts[0]
        return replace(self._starts[previous.start.number], missed=missed_so_far(previous))


class SpellingRaceRules(WritingRules):
    """One try at each word. If any word lacks a clue, the host reads them all out."""

    how_to_play = tr(
        "Write each word whole, from its clue or as the host reads it out. You have one try. Case "
        "and spaces do not matter, and accents do."
    )

    def __init__(self, options: HangmanOptions, course: Course) -> None:
        super().__init__(options, lambda: date.today().isoformat())
        self.commands = {"/skip": self.commands["/skip"]}
        self._starts = [TaskStart.from_facts(facts) for facts in course]
        self.is_dictation = not all(map(self.has_cue, self._starts))

    def dealer(self, rng: Random) -> Dealer[ClassicStart, HangmanState]:
        return lambda previous: self._starts[previous.start.number if previous else 0]

    def cue(self, round: ClassicRound) -> str:
        return "heard" if self.is_dictation else "clue"

    def read(self, round: ClassicRound, line: str) -> Move:
        if parse_command(line)[0] == "/look":
            raise InvalidMove(tr("In a race, nobody may look at the word first."))
        return super().read(round, line)

    def outcome(self, round: ClassicRound) -> Outcome | None:
        outcome = super().outcome(round)
        return outcome and outcome._replace(mistakes=int(not outcome.flawless))

    def view(self, now: Situation[ClassicStart, HangmanState]) -> View[view.Board]:
        if now.seat == WATCHER:
            return _unseen(now, self.options)
        shown, round = super().view(now), now.round
        if (right := is_right(round)) is None:
            return shown._replace(how_to=advice(tr("Type the whole word, or /skip or /quit.")))
        word, typed = round.start.word, round.moves[-1][1]
        pairs = checking.compared(typed, word, round.start.keys) if typed and not right else ()
        status = praise(word) if right else Message(tr("The word is: {word}", word=word), "bad")
        board = shown.board._replace(writing=view.Writing(pairs=pairs))
        return shown._replace(
            board=board, status=status, message=Message(), question=tr("Next word?")
        )


def _unseen(
    now: Situation[ClassicStart, HangmanState], options: HangmanOptions
) -> View[view.Board]:
    """Whoever is not in the race yet sees nothing of its words, not even a length."""
    blank = view.empty_board(options.lives, options.picture)
    if options.mode == "spell":
        blank = blank._replace(writing=view.Writing())
    title = view.SPELLING_TITLE if blank.writing else view.TITLE
    return now.view(title, "", Message(), blank)._replace(score="")
