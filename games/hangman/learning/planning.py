"""What today's lesson holds, and what to say after it."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from random import Random
from typing import TYPE_CHECKING, Any

from games.app.machine import Machine
from games.core.errors import GamesError
from games.core.ledger import subject_key
from games.core.text import shorten
from games.core.wording import full_stop, labelled, listed, trc, trn
from games.hangman.learning import SPELLING
from games.hangman.learning.progress import keys_of
from games.hangman.learning.stages import Learner
from games.hangman.options import HangmanOptions
from games.store.journal import recent_options

if TYPE_CHECKING:
    from games.hangman.deck import Deck

# With some coming back, so many take about ten minutes. While more are due, none is new.
MOST_DUE = 30
_CAPTIONS = {
    "learnt": trc("before a list of words", "Learnt"),
    "spelt": trc("before a list of words", "Spelt right"),
    "seen": trc("before a list of words", "Still to get right"),
}
# What a word that is due brings along from its own list.
_CARD = (
    "word",
    "clue",
    "category",
    "alphabet",
    "special",
    "accents",
    "language",
    "edition",
    "list",
    "source",
)


class Planner(Learner):
    def __init__(self, machine: Machine, player: str, takes_any_list: bool) -> None:
        super().__init__(machine, player)
        self._takes_any_list = takes_any_list
        self._summary: tuple[object, tuple[str, ...]] | None = None

    def today(self) -> str:
        return self.machine.today().isoformat()

    def lesson(self, deck: "Deck", most_new: int, rng: Random) -> tuple[list[Any], list[str]]:
        """The words that are due, longest overdue first, and the new ones. A due word from another
        list comes as the facts of its latest try. Words that have only been met count as new."""
        self._summary, written = None, self.due_dates()
        words = dict(zip(keys_of(deck.words), deck.words, strict=True))
        dates = self._in_reach(written, deck)
        keys = sorted((k for k in dates if dates[k] <= self.machine.today()), key=dates.__getitem__)
        chosen = rng.sample(keys[:MOST_DUE], len(keys[:MOST_DUE]))
        others = [key for key in chosen if key not in words]
        starts = self.machine.look_up(SPELLING, self.player, lambda g: g.latest_starts(others), {})
        cards = {key: {fact: starts[key].get(fact, "") for fact in _CARD} for key in starts}
        due = [each for key in chosen if (each := words.get(key) or cards.get(key))]
        unwritten = [word for key, word in words.items() if key not in written]
        if not deck.is_short:  # A short list is learnt in its own order.
            rng.shuffle(unwritten)
        unwritten.sort(key=lambda word: word not in (deck.progress or ()))
        return due, unwritten[: most_new if len(keys) <= MOST_DUE else 0]

    def summary(self, deck: "Deck", words: Sequence[str]) -> tuple[str, ...]:
        """What a lesson with these words came to, and when to come back. It is asked for often."""
        if not self._summary or self._summary[0] != (words, self.today()):
            history = self.stages([*keys_of(words)])
            stages = {w: history[key][-1][1] for w in words if (key := subject_key(w)) in history}
            lines = [
                full_stop(labelled(caption, shorten(", ".join(own), 300)))
                for stage, caption in _CAPTIONS.items()
                if (own := [word for word in stages if stages[word] == stage])
            ]
            self._summary = (words, self.today()), (*lines, *self._when_to_come_back(deck))
        return self._summary[1]

    def _when_to_come_back(self, deck: "Deck") -> list[str]:
        today = self.machine.today()
        if not (
            dates := [max(day, today) for day in self._in_reach(self.due_dates(), deck).values()]
        ):
            return []
        day, days = min(dates), (min(dates) - today).days
        due = dates.count(day)
        if days == 0:
            return [
                trn(
                    "Come back later today, for {count} word.",
                    "Come back later today, for {count} words.",
                    due,
                )
            ]
        if days == 1:
            return [
                trn(
                    "Come back tomorrow, for {count} word.",
                    "Come back tomorrow, for {count} words.",
                    due,
                )
            ]
        when = trn(
            "Come back in {count} day, on {date}",
            "Come back in {count} days, on {date}",
            days,
            date=str(day),
        )
        return [full_stop(listed((when, trn("for {count} word", "for {count} words", due))))]

    def _in_reach(self, dates: dict[str, date], deck: "Deck") -> dict[str, date]:
        if self._takes_any_list:
            return dates
        return {key: dates[key] for key in keys_of(deck.words) if key in dates}


def last_played(machine: Machine, player: str | None) -> HangmanOptions | None:
    """The options of the latest game whose words have progress, if its list is still there."""
    with machine.database.forgiving():
        for saved in recent_options(machine.database, "hangman", player):
            with suppress(GamesError):
                options = HangmanOptions.from_form(saved)
                is_listed = options.word_list or not options.practice
                if is_listed and options.mode in ("classic", "spell", "learn"):
                    if options.word_list:
                        machine.library.locate(options.word_list)
                    return options
    return None
