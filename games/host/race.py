"""A room in which every guest plays the same rounds, on a board of their own."""

from dataclasses import dataclass, field
from typing import Any

from games.core.match import AnyMatch
from games.core.names import name_key, team_label
from games.core.round import Round
from games.core.rules import AnyRules
from games.core.wording import listed, sentences, tr
from games.host.protocol import AGAIN
from games.host.room import Guest, GuestView, Room
from games.host.saving import RoomDatabase
from games.host.standings import Merit, hardest, places, team_rows
from games.store import races
from games.store.journal import Journal
from games.store.races import Result, Results
from games.store.rooms import SavedRoom

_OVER = tr("The race is over.")


@dataclass
class _Lane:
    match: AnyMatch
    journal: Journal
    results: Results
    merit: Merit = field(init=False)

    def __post_init__(self) -> None:
        self.merit = Merit.of(self.results)

    @property
    def number(self) -> int:
        """Of the word that is on the board."""
        return int(self.match.round.start.number)

    @property
    def reached(self) -> tuple[int, int, bool]:
        return len(self.results), self.number, bool(self.match.round.moves)


class Race(Room):
    kind = "race"
    again = tr("Next word")

    def __init__(self, saved: SavedRoom, rules: AnyRules, database: RoomDatabase) -> None:
        super().__init__(saved, rules, database)
        self.is_dictation = bool(getattr(rules, "is_dictation", False))
        self._lanes: dict[Guest, _Lane] = {}
        # Of those who were removed, by name. The store may not have their latest moves yet.
        self._left: dict[str, _Lane] = {}
        self._places: dict[Merit, int] = {}
        self._seat = rules.seats[0].key

    @property
    def has_been_played(self) -> bool:
        return any(lane.results or lane.match.round.moves for lane in self._lanes.values())

    def match_of(self, guest: Guest) -> AnyMatch:
        return self._lanes[guest].match

    def first_view(self, guest: Guest) -> GuestView | None:
        return None if self.saved.started or guest.waiting else self._view_in_play(guest)

    def standing(self, guest: Guest) -> dict[str, Any]:
        lane = self._lanes.get(guest)
        is_placed = lane and self.saved.started and (lane.results or self.saved.ended)
        return {"place": self._place(lane) if lane and is_placed else None, "of": len(self._lanes)}

    def overview(self) -> dict[str, Any]:
        rows = [
            self._row(guest)
            | {"won": lane.merit.won, "played": len(lane.results), "team": guest.team}
            | {"mistakes": -lane.merit.less_mistakes, "place": self._place(lane)}
            | {"at": lane.number, "answered": bool(lane.match.outcome)}
            for guest, lane in self._lanes.items()
        ]
        return {
            "guests": sorted(rows, key=lambda row: row["place"]),
            "total": len(self.saved.course),
            "list": self.saved.list_name,
            "language": self.saved.course[0].get("language") or "",
            "hardest": self.hardest() if self.saved.ended else [],
            "team_names": self.options.team_names,
            "team_labels": {team: team_label(team) for team in self.options.team_names},
            "teams": team_rows((guest.team, lane.merit) for guest, lane in self._lanes.items()),
            "dictating": self.saved.dictated + 1 if self.is_dictation else None,
        }

    def hardest(self) -> list[dict[str, Any]]:
        lanes = (*self._lanes.values(), *self._left.values())
        return hardest(self.saved.course, [lane.results for lane in lanes])

    def advance(self, number: int) -> None:
        """Move a dictation on from the word with this number, so never twice from one word."""
        if not (self.is_dictation and self.is_on and number == self.saved.dictated + 1):
            return
        if number == len(self.saved.course):
            self.end()
            return
        self.saved.dictated = number
        self._update("dictated")
        self._seat_guests()
        self.on_change(self.guests.values())

    def end(self) -> None:
        super().end()
        words = listed(row["word"] for row in self.hardest())
        self.on_news(sentences(_OVER, words and tr("The hardest words: {words}.", words=words)))

    def _view_in_play(self, guest: Guest) -> GuestView:
        lane = self._lanes[guest]
        match, total = lane.match, len(self.saved.course)
        if self.saved.ended:
            status = sentences(_OVER, self._found(lane))
            return GuestView(match, self._seat, "", status, finished=True)
        if not match.outcome:
            return GuestView(match, self._seat, "move")
        if lane.number == total:
            notes = (sentences(tr("You have finished."), self._found(lane)),)
            return GuestView(match, self._seat, "", notes=notes, finished=True)
        if self.is_dictation:
            return GuestView(match, self._seat, "", notes=(tr("Wait for the next word."),))
        return GuestView(match, self._seat, "again")

    def _found(self, lane: _Lane) -> str:
        score = {"won": lane.merit.won, "total": len(self.saved.course)}
        if not (self.saved.ended and lane.merit.won):
            return tr("You found {won} of {total}.", **score)
        place = {"place": self._place(lane), "of": len(self._lanes)}
        return tr("You found {won} of {total}, for place {place} of {of}.", **score, **place)

    def _act(self, guest: Guest, line: str) -> None:
        lane = self._lanes[guest]
        match = lane.match
        if line == AGAIN:
            if self._view_in_play(guest).asks == "again":
                match.next_round()
        elif not match.outcome and match.send(line) and (outcome := match.outcome):
            result = Result(outcome.result, outcome.mistakes or 0, outcome.flawless)
            lane.results[lane.number] = result
            lane.merit, self._places = Merit.of(lane.results), {}

    def _place(self, lane: _Lane) -> int:
        self._places = self._places or places(each.merit for each in self._lanes.values())
        return self._places[lane.merit]

    def _seat_guests(self) -> None:
        self._places = {}
        for guest in self.players:
            lane = self._lanes[guest] = self._lanes.get(guest) or self._lane_for(guest.name)
            if lane.number <= self.saved.dictated:
                start = self.rules.restore(self.saved.course[self.saved.dictated], ())
                lane.match.next_round(begun=Round(start, (), (start.state(),)))

    def _lane_for(self, name: str) -> _Lane:
        if left := self._left.pop(name_key(name), None):
            return left
        results: Results = {}
        if self.saved.started and self.saved.id:
            with self.database.forgiving():
                for racer in races.racers(self.database, self.saved.id, name).values():
                    results = racer.results
        return _Lane(*self._carry_on([name]), results)

    def _removed(self, guest: Guest, dropped: bool) -> None:
        if (lane := self._lanes.pop(guest, None)) and not dropped:
            self._left[name_key(guest.name)] = lane

    def _renamed(self, guest: Guest, is_another: bool) -> None:
        """If the new name has raced here too, the board that is further on is kept."""
        if not (lane := self._lanes.get(guest)):
            return
        if is_another and (other := self._lane_for(guest.name)).reached > lane.reached:
            lane = self._lanes[guest] = other
        lane.journal.names = (guest.name,)
        lane.match.name_seats([guest.name])
        self._seat_guests()
