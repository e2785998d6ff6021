"""The score of a run of rounds, and how it is put into words."""

from collections.abc import Mapping
from typing import NamedTuple

from games.core.record import Outcome, Run
from games.core.seats import Seat
from games.core.wording import labelled, listed, tr

# A shorter run of wins is not worth a word.
_STREAK = 2


class Score(NamedTuple):
    """A column is a seat's key, or a kind of result such as "drawn"."""

    points: dict[str, int]
    run: Run

    @classmethod
    def nil(cls, columns: Mapping[str, object]) -> "Score":
        return cls(dict.fromkeys(columns, 0), Run())

    def after(self, gains: Mapping[str, int], outcome: Outcome | None) -> "Score":
        points = {column: count + gains.get(column, 0) for column, count in self.points.items()}
        return Score(points, self.run.after(outcome.point) if outcome else self.run)

    def swapped(self, other: Mapping[str, str]) -> "Score":
        """With each seat's column given to its `other`."""
        points = {column: self.points[other.get(column, column)] for column in self.points}
        column, length = self.run
        return Score(points, Run(other.get(column, column), length))

    def line(self, headings: Mapping[str, str]) -> str:
        return listed(labelled(headings[column], count) for column, count in self.points.items())

    def streak(self, headings: Mapping[str, str], seats: Mapping[str, Seat]) -> str:
        """A person's run of wins, as an end to the line."""
        column, length = self.run
        people = [key for key, seat in seats.items() if seat.player is None]
        if length < _STREAK or column not in (*people, "won"):
            return ""
        if len(people) > 1:
            return tr("streak: {wins} to {name}", wins=length, name=headings[column])
        return tr("streak: {wins}", wins=length)
