"""A spelling test, and today's lesson: runs of tasks that are one game, to leave and resume.

The pool holds the plan, a card a line, so a run needs neither its lists nor the store to go on.
"""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import TYPE_CHECKING, Any

from games.core.record import Outcome
from games.core.rules import Dealer, Situation
from games.core.text import shorten
from games.core.view import REPLAY_QUESTION, Message, View
from games.core.wording import listed, sentences, tr, trn
from games.hangman import view
from games.hangman.dealing import ClassicRound, ClassicStart, start_for
from games.hangman.deck import Deck
from games.hangman.learning.alphabets import special_letters
from games.hangman.modes.classic import words_missed
from games.hangman.modes.guessing import SOLVE
from games.hangman.modes.writing import RIGHT, TaskStart, WritingRules, is_right
from games.hangman.options import MODES, HangmanOptions
from games.hangman.state import HangmanState

if TYPE_CHECKING:
    from games.hangman.learning.planning import Planner

# A longer list gives this many, drawn at random.
MOST_IN_A_TEST = 1000
# How many other tasks come before a word is written, or written again.
_GAP = 2
# A word that is still wrong after so many tries is due tomorrow anyway.
_MOST_TRIES = 4


@dataclass(frozen=True, kw_only=True)
class RunStart(TaskStart):
    """`number` of the pool's `total` cards have been begun. A task of "rest" has nothing to do."""

    # The day on which a lesson was planned. A test has none.
    planned: str = ""
    card: int = 0
    # The cards that are to come back, each after so many more tasks.
    waiting: tuple[tuple[int, ...], ...] = ()

    @property
    def puzzle(self) -> dict[str, str]:
        """Starting today's lesson again carries it on."""
        return {"planned": self.planned, "deck": self.deck or ""} if self.planned else {}


class SpellRules(WritingRules):
    start = RunStart
    plays_series = True

    def __init__(self, options: HangmanOptions, deck: Deck, planner: "Planner") -> None:
        super().__init__(options, planner.today)
        self.deck, self.planner = deck, planner
        self.notes = tuple(deck.source.notes)
        if len(deck.words) > MOST_IN_A_TEST and options.mode == "spell":
            self.notes += (
                trn(
                    "A test has at most {count} word, drawn at random.",
                    "A test has at most {count} words, drawn at random.",
                    MOST_IN_A_TEST,
                ),
            )

    def dealer(self, rng: Random) -> Dealer[ClassicStart, HangmanState]:
        return lambda previous: (previous and self._after(previous)) or self.opening(previous, rng)

    def opening(self, previous: ClassicRound | None, rng: Random) -> RunStart:
        """A test. After one, it is of the words that were missed."""
        missed = set(_missed(previous)) if previous else ()
        words = [word for word in self.deck.words if word in missed] or self.deck.words
        drawn = rng.sample(words, min(len(words), MOST_IN_A_TEST))
        return self.begin([self.card(word, "write") for word in drawn])

    def card(self, word: str, task: str) -> dict[str, Any]:
        start = start_for(word, self.deck, self.options)
        special = special_letters(start, self.deck.unusual_characters)
        return {key: fact for key, fact in start.facts().items() if fact} | {
            "clue": start.clue,
            "task": task,
            "special": special,
        }

    def begin(self, cards: Sequence[dict[str, Any]], planned: str = "") -> RunStart:
        pool = [json.dumps(card) for card in cards]
        return self._start(pool, 0, number=1, planned=planned)

    def runs_on(self, round: ClassicRound) -> bool:
        """A game of hangman ends on its word, to be looked at."""
        return _run(round).task != "guess" and not self.ends_series(round)

    def ends_series(self, round: ClassicRound) -> bool:
        return self._after(round) is None

    def outcome(self, round: ClassicRound) -> Outcome | None:
        if _run(round).task == "rest":
            return Outcome("", (None,), "", "rest", "", helped=False)
        return super().outcome(round)

    def subtitle(self, start: TaskStart) -> str:
        if not isinstance(start, RunStart) or not start.planned:
            return super().subtitle(start)
        place = view.place_text(start.number, start.total) if start.task != "rest" else ""
        return listed((MODES["learn"], place))

    def view(self, now: Situation[ClassicStart, HangmanState]) -> View[view.Board]:
        shown = super().view(now)
        if not now.over:
            return shown
        if not self.ends_series(now.round):
            return shown._replace(question=tr("Next word?"))
        status, epilogue, question = self.ending(now)
        return shown._replace(status=status, epilogue=epilogue, question=question)

    def ending(self, now: Situation[Any, Any]) -> tuple[Message, tuple[str, ...], str]:
        """The status, further lines, and the question."""
        right, missed = now.score["right"], _missed(now.round)
        result = trn(
            "You spelt {right} of {count} word right.",
            "You spelt {right} of {count} words right.",
            right + now.score["wrong"],
            right=right,
        )
        verdict = (words_missed(shorten(", ".join(missed), 600)),)
        if not missed:
            return Message(result, "good"), verdict, REPLAY_QUESTION
        return Message(result), verdict, tr("Try the missed words again?")

    def _after(self, round: ClassicRound) -> RunStart | None:
        """The next task of the run, if it has one."""
        start, right, missed = _run(round), is_right(round), _missed(round)
        if start.task == "rest":
            return None
        if right is False:
            return replace(
                start, task="copy", tried=round.moves[-1][1], missed=missed, on_show=False
            )
        waiting = [(gap - 1, card) for gap, card in start.waiting if card < len(start.pool)]
        is_owed = start.task == "guess" or (
            start.task == "copy" and start.planned and missed.count(start.word) < _MOST_TRIES
        )
        waiting += [(_GAP, start.card)] if is_owed and start.pool else []
        news = RIGHT + start.word if right else ""
        facts = {"planned": start.planned, "missed": missed, "news": news, "number": start.number}
        if waiting and (waiting[0][0] <= 0 or start.number >= len(start.pool)):
            return self._start(start.pool, waiting[0][1], waiting[1:], task="write", **facts)
        if start.number < len(start.pool):
            return self._start(
                start.pool, start.number, waiting, **facts | {"number": start.number + 1}
            )
        return None

    def _start(
        self, pool: Sequence[str], card: int, waiting: Sequence[tuple[int, int]] = (), **more: Any
    ) -> RunStart:
        own = {"card": card, "waiting": waiting, "total": len(pool), "lives": self.options.lives}
        own |= {"deck": f"{self.options.mode} {self.deck.mark}"}
        start = RunStart.from_facts(json.loads(pool[card]) | own | more, pool)
        return replace(start, on_show=start.task == "write" and not self.has_cue(start))


class LearnRules(SpellRules):
    how_to_play = sentences(
        tr(
            "First write the words that are due. Then play each new word as hangman, and write it "
            "a few words later. Whatever goes wrong comes back."
        ),
        SpellRules.how_to_play,
    )

    def __init__(self, options: HangmanOptions, deck: Deck, planner: "Planner") -> None:
        super().__init__(options, deck, planner)
        self.commands = {
            **self.commands,
            SOLVE: tr("in hangman, guess the whole word"),
            "/hint": tr("in hangman, show the clue, and then a letter for a life"),
        }

    def opening(self, previous: ClassicRound | None, rng: Random) -> RunStart:
        if previous and not _run(previous).planned and _missed(previous):
            return super().opening(previous, rng)
        due, new = self.planner.lesson(self.deck, self.options.new, rng)
        cards = [self.card(each, "write") if isinstance(each, str) else each for each in due]
        if cards := cards + [self.card(word, "guess") for word in new]:
            return self.begin(cards, self.today())
        if previous and _run(previous).task == "rest":
            return super().opening(None, rng)
        return self.begin([self.card(self.deck.words[0], "rest")], self.today())

    def ending(self, now: Situation[Any, Any]) -> tuple[Message, tuple[str, ...], str]:
        start = _run(now.round)
        if start.task == "rest":
            status = Message(tr("Nothing is due today, and there is no new word to learn."))
            return status, self.planner.summary(self.deck, []), tr("Take a spelling test?")
        if not start.planned:
            return super().ending(now)
        words = [json.loads(card)["word"] for card in start.pool]
        return (
            Message(tr("That was today's lesson."), "good"),
            self.planner.summary(self.deck, words),
            REPLAY_QUESTION,
        )


def _run(round: ClassicRound) -> RunStart:
    assert isinstance(round.start, RunStart)
    return round.start


def _missed(round: ClassicRound) -> tuple[str, ...]:
    """A word for each wrong try of the run, up to and with this round."""
    return (*round.start.missed, *[round.start.word] * (is_right(round) is False))
