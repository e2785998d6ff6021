"""How well a player knows each word, and when it is due. All of it follows from the saved games.

A written try counts in a ledger of its own, so it changes no figure of hangman's. Its mode is its
cue, and it is played on a local date.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable
from datetime import UTC, date, datetime, timedelta
from functools import cache
from typing import Literal, NamedTuple

from games.app.machine import Machine
from games.hangman.learning import COVERED, SPELLING
from games.store.preferences import recall, remember

Stage = Literal["new", "seen", "spelt", "learnt"]

# Where a player's intervals are kept. They only spare FSRS from going through every try again.
_INTERVALS = "intervals"
_day = cache(date.fromisoformat)


class Meeting(NamedTuple):
    """A game of hangman with a word, for which `is_right` is None, or a written try at it."""

    order: int
    day: date
    is_right: bool | None = None
    was_on_show: bool = True


def stages_of(meetings: Iterable[Meeting]) -> list[tuple[date, Stage]]:
    """The stage after each meeting. Every meeting ends with the word on show."""
    found: list[tuple[date, Stage]] = []
    stage: Stage = "seen"
    shown: set[date] = set()
    right: set[date] = set()
    for _, day, is_right, was_on_show in meetings:
        if is_right:
            is_recalled = right and day not in shown and not was_on_show
            stage = "learnt" if is_recalled or stage == "learnt" else "spelt"
            right.add(day)
        elif is_right is not None:
            stage, right = "seen", set()
        shown.add(day)
        found.append((day, stage))
    return found


class Learner:
    """One player's words, by their subject keys."""

    def __init__(self, machine: Machine, player: str) -> None:
        self.machine, self.player = machine, player

    def stages(self, keys: Collection[str]) -> dict[str, list[tuple[date, Stage]]]:
        """For the words that have been met."""
        meetings: defaultdict[str, list[Meeting]] = defaultdict(list)
        played = self.machine.look_up("hangman", self.player, lambda g: g.finishing_times(keys), [])
        for order, key, seconds in played:
            meetings[key].append(Meeting(order, date.fromtimestamp(seconds)))
        for order, key, is_right, cue, day in self._tries(keys):
            meetings[key].append(Meeting(order, _day(day), bool(is_right), cue == COVERED))
        return {key: stages_of(sorted(own)) for key, own in meetings.items()}

    def due_dates(self) -> dict[str, date]:
        """For every word that has had a written try."""
        firsts: defaultdict[str, dict[str, bool]] = defaultdict(dict)
        for _, key, is_right, _, day in self._tries(None):
            firsts[key].setdefault(day, is_right)
        if not firsts:
            return {}
        database = self.machine.database
        kept = recall(database, self.player, _INTERVALS).get(_INTERVALS, {})
        due, used = {}, {}
        for key, own in firsts.items():
            # In the calendar's order, which a clock that was set back does not keep to.
            days = sorted(own)
            first = _day(days[0]).toordinal()
            course = " ".join([f"{_day(d).toordinal() - first}{'-+'[own[d]]}" for d in days])
            used[course] = kept.get(course) or _interval(course)
            due[key] = _day(days[-1]) + timedelta(used[course])
        if not used.keys() <= kept.keys():
            remember(database, _INTERVALS, used, self.player)
        return due

    def _tries(self, keys: Collection[str] | None) -> list[tuple[int, str, bool, str, str]]:
        return self.machine.look_up(SPELLING, self.player, lambda own: own.results(keys), [])


@cache
def _interval(course: str) -> int:
    """The days until a word is due, after each day's first try: "0+ 2-" is right, and then wrong
    two days later."""
    from fsrs import Card, Rating, Scheduler

    scheduler = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
    card, moment = Card(card_id=0), datetime(2000, 1, 1, tzinfo=UTC)
    for step in course.split():
        now = moment + timedelta(int(step[:-1]))
        card, _ = scheduler.review_card(card, Rating.Good if step[-1] == "+" else Rating.Again, now)
    return (card.due - now).days
