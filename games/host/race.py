"""A room in which every guest plays the same rounds, on a board of their own."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from games.core.match import AnyMatch
from games.core.rules import AnyRules
from games.host.protocol import AGAIN
from games.host.room import Guest, GuestView, Room
from games.store import rooms
from games.store.database import Database
from games.store.journal import Journal
from games.store.rooms import Result, SavedRoom

_HARDEST_SHOWN = 10


@dataclass
class _Lane:
    match: AnyMatch
    journal: Journal
    results: list[Result]
    won: int = 0
    mistakes: int = 0

    def add(self, result: Result) -> None:
        self.results.append(result)
        self.won += result.won
        self.mistakes += result.mistakes

    @property
    def merit(self) -> tuple[int, bool, int]:
        """The most found goes first, and of equals who have played, whoever missed least."""
        return self.won, bool(self.results), -self.mistakes


class Race(Room):
    kind = "race"
    again = "Next word"

    def __init__(self, saved: SavedRoom, rules: AnyRules, database: Database) -> None:
        super().__init__(saved, rules, database)
        self._lanes: dict[Guest, _Lane] = {}
        self._seat = rules.seats[0].key

    def match_of(self, guest: Guest) -> AnyMatch:
        return self._lanes[guest].match

    def guest_view(self, guest: Guest) -> GuestView:
        lane = self._lanes[guest]
        match = lane.match
        if not self.saved.ended and not self._is_through(lane):
            return GuestView(match, self._seat, "again" if match.outcome else "move")
        found = f"You found {lane.won} of {len(self.saved.course)}"
        if not self.saved.ended:
            return GuestView(
                match, self._seat, "", notes=(f"You have finished. {found}.",), finished=True
            )
        place = 1 + sum(other.merit > lane.merit for other in self._lanes.values())
        placed = f", for place {place} of {len(self._lanes)}" if lane.won else ""
        status = f"The race is over. {found}{placed}."
        return GuestView(match, self._seat, "", status, finished=True)

    def overview(self) -> dict[str, Any]:
        rows: list[dict[str, Any]] = []
        above = None
        for guest, lane in sorted(
            self._lanes.items(), key=lambda pair: pair[1].merit, reverse=True
        ):
            place = rows[-1]["place"] if lane.merit == above else len(rows) + 1
            standing = {"won": lane.won, "played": len(lane.results), "mistakes": lane.mistakes}
            rows.append(self._row(guest) | standing | {"place": place})
            above = lane.merit
        hardest = self.hardest() if self.saved.ended else []
        return {"guests": rows, "total": len(self.saved.course), "hardest": hardest}

    def hardest(self) -> list[dict[str, Any]]:
        """By the share of those who played a word that need practice on it, then by misses."""
        by_subject = defaultdict(list)
        for lane in self._lanes.values():
            for result in lane.results:
                by_subject[result.subject].append(result)
        rows: list[dict[str, Any]] = [
            {
                "word": subject,
                "played": len(results),
                "missed": sum(not result.flawless for result in results),
                "mistakes": round(sum(result.mistakes for result in results) / len(results), 1),
            }
            for subject, results in by_subject.items()
        ]
        rows.sort(key=lambda row: (row["missed"] / row["played"], row["mistakes"]), reverse=True)
        return [row for row in rows[:_HARDEST_SHOWN] if row["missed"] or row["mistakes"]]

    def end(self) -> None:
        super().end()
        words = ", ".join(row["word"] for row in self.hardest())
        self.on_news("The race is over." + (f" The hardest words: {words}." if words else ""))

    def _act(self, guest: Guest, line: str) -> None:
        lane = self._lanes[guest]
        match = lane.match
        if line == AGAIN:
            if match.outcome and not self._is_through(lane):
                match.next_round()
        elif not match.outcome and match.send(line) and (outcome := match.outcome):
            won = outcome.result == "won"
            lane.add(Result(outcome.subject or "", won, outcome.flawless, outcome.mistakes or 0))

    def _is_through(self, lane: _Lane) -> bool:
        match = lane.match
        return bool(match.outcome) and sum(match.score.values()) >= len(self.saved.course)

    def _seat_guests(self) -> None:
        self._lanes = {
            guest: self._lanes.get(guest) or self._lane_for(guest) for guest in self.guests.values()
        }

    def _lane_for(self, guest: Guest) -> _Lane:
        lane = _Lane(*self._carry_on([guest.name]), [])
        with self.database.forgiving():
            for result in rooms.results(self.database, self.saved.id, guest.name):
                lane.add(result)
        return lane

    def _renamed(self, guest: Guest, takes_over: bool) -> None:
        if takes_over:
            self._lanes[guest] = self._lane_for(guest)
        lane = self._lanes[guest]
        lane.journal.names = (guest.name,)
        lane.match.name_seats([guest.name])
        self.on_change([guest])
