"""A room for one game between two. The first two guests play, and later ones watch."""

import asyncio
import math
from copy import copy
from random import Random
from typing import Any

from games.core.match import AnyMatch, Match
from games.core.names import name_key
from games.core.rules import AnyRules, parse_command
from games.core.seats import WATCHER
from games.core.view import NO, YES
from games.core.wording import tr
from games.host.protocol import AGAIN
from games.host.room import Guest, GuestView, Room
from games.host.saving import RoomDatabase
from games.store.journal import Journal
from games.store.rooms import SavedRoom
from games.terminal.worker import Worker

# Either would change the game, or help one side, without a word from the other.
_ONE_SIDED = ("/hint", "/restart", "/redo", "/review")


class Duel(Room):
    kind = "duel"

    def __init__(self, saved: SavedRoom, rules: AnyRules, database: RoomDatabase) -> None:
        super().__init__(saved, copy(rules), database)
        # A hint that is a move, and is paid for, is part of the game.
        self._refused = [
            name
            for name in _ONE_SIDED
            if name in rules.commands and (name != "/hint" or rules.wants_advice(name))
        ]
        self.rules.commands = {
            c: does for c, does in rules.commands.items() if c not in self._refused
        }
        if "/undo" in rules.commands:
            self.rules.commands = {
                **self.rules.commands,
                "/undo": tr("ask to take back your last move"),
            }
        # In the order of the match's seats.
        self._players: list[Guest] = []
        self._match: AnyMatch = Match(self.rules, Random())
        self._journal = Journal(database)
        self._worker = Worker(self._match)
        self._wants_undo: Guest | None = None
        self._want_again: set[Guest] = set()
        self._have_come = False
        # The players who were removed, by name, with their place in the order of joining.
        self._seats_left: dict[str, int] = {}

    @property
    def has_been_played(self) -> bool:
        return bool(self._match.round.moves) or any(self._match.score.values())

    @property
    def is_in_mid_game(self) -> bool:
        return bool(self._match.round.moves) and not (self._match.outcome or self.saved.ended)

    def match_of(self, guest: Guest) -> AnyMatch:
        return self._match

    def _view_in_play(self, guest: Guest) -> GuestView:
        match, seat, other = self._match, self._seat_of(guest), self._other(guest)
        if self.saved.ended:
            return GuestView(match, WATCHER, "", self._ending, finished=True)
        if seat == WATCHER:
            return GuestView(
                match, seat, "", notes=(tr("Both seats are taken, so you are watching."),)
            )
        if other is None:
            return GuestView(match, WATCHER, "", tr("Waiting for someone to play with you."))
        if self._wants_undo is other:
            return GuestView(
                match,
                seat,
                "consent",
                tr("{name} asks to take back a move. Allow it?", name=other.name),
            )
        if self._wants_undo is guest:
            return GuestView(
                match, seat, "", tr("Asking {name} to let you take it back...", name=other.name)
            )
        if not match.outcome:
            return GuestView(match, seat, "move" if seat == self.rules.to_move(match.round) else "")
        if guest in self._want_again:
            return GuestView(
                match, seat, "", notes=(tr("Waiting for {name} to play again.", name=other.name),)
            )
        notes = (tr("{name} wants to play again.", name=other.name),) if self._want_again else ()
        return GuestView(match, seat, "again", notes=notes)

    def public_view(self) -> GuestView | None:
        seen = GuestView(self._match, WATCHER, "", self._ending)
        return seen if len(self._players) == 2 and self.saved.started else None

    @property
    def _ending(self) -> str:
        if not self.saved.ended:
            return ""
        is_late = self.deadline and not self.minutes_left
        return (
            tr("Time is up. The game has ended.") if is_late else tr("The host has ended the game.")
        )

    def overview(self) -> dict[str, Any]:
        labels = {seat.key: seat.label for seat in self.rules.seats}
        return {
            "guests": [
                self._row(guest) | {"seat": labels.get(self._seat_of(guest), "")}
                for guest in self.players
            ]
        }

    def tick(self) -> None:
        super().tick()
        running = self._match.clocks.running
        self._run_the_clock()
        if self._match.tick() or self._match.clocks.running != running:
            self._changed()

    @property
    def seconds_to_wait(self) -> float:
        clocks = self._match.clocks
        return min(super().seconds_to_wait, clocks.seconds_left.get(clocks.running or "", math.inf))

    def close(self) -> None:
        self._match.attend(False)
        self._match.stop()

    def _act(self, guest: Guest, line: str) -> None:
        match, seat, other = self._match, self._seat_of(guest), self._other(guest)
        command = parse_command(line.strip())[0]
        if other is None:
            return
        self._run_the_clock()
        if command == AGAIN:
            self._vote(guest)
        elif self._wants_undo is other:
            self._answer(other, command == YES, line if command not in (YES, NO) else "", seat)
        elif command in self._refused:
            match.tell(
                seat, tr("There is no {command} in a game between two machines.", command=command)
            )
        elif command == "/undo" and command in self.rules.commands:
            self._ask_to_undo(guest, seat)
        elif command not in (YES, NO) or match.round.moves[-1:] == (
            ("offer", self._seat_of(other)),
        ):
            before = match.round
            match.send(line, seat)
            if match.round is before:
                return
            self._wants_undo = None
        self._changed()

    def _vote(self, guest: Guest) -> None:
        if not self._match.outcome:
            return
        self._want_again.add(guest)
        if len(self._want_again) == 2:
            self._want_again, self._wants_undo = set(), None
            if changing := self.rules.first_seat_opens:
                self._players.reverse()
                self._journal.names = self._journal.names[::-1]
            self._match.next_round(change_seats=changing)

    def _ask_to_undo(self, guest: Guest, seat: str) -> None:
        round = self._match.round
        earlier = map(round.rewound, range(len(round.moves)))
        if not all(self._match.clocks.seconds_left.values()):
            self._match.send("/undo", seat)  # It says why not.
        elif seat in map(self.rules.to_move, earlier):
            self._wants_undo = guest
        else:
            self._match.tell(seat, tr("You have no move to take back."))

    def _answer(self, asker: Guest, agreed: bool, move: str, seat: str) -> None:
        """To move instead of answering is a no."""
        self._wants_undo = None
        if agreed:
            self._want_again = set()
            self._match.send("/undo", self._seat_of(asker))
            while self.rules.to_move(self._match.round) != self._seat_of(asker):
                self._match.send("/undo", seat)
        elif move and parse_command(move.strip())[0] not in (*self._refused, "/undo"):
            self._match.send(move, seat)
        if not agreed:
            self._match.tell(self._seat_of(asker), tr("The move stands."))

    def _seat_guests(self) -> None:
        for guest in self.players:
            if (place := self._seats_left.pop(name_key(guest.name), None)) is not None:
                self._take_seat_back(guest, place)
        first_two = self.players[:2]
        if set(first_two) == set(self._players):
            return
        self.close()
        self._have_come = False
        self._players, self._wants_undo, self._want_again = first_two, None, set()
        self._match, self._journal = self._carry_on([guest.name for guest in first_two])
        # They may have changed sides since they first sat down.
        self._players = [g for name in self._journal.names if (g := self.named(name))]
        loop = asyncio.get_running_loop()
        self._worker = Worker(self._match, lambda: loop.call_soon_threadsafe(self._changed))
        self._changed()

    def _take_seat_back(self, guest: Guest, place: int) -> None:
        """Unless whoever got it meanwhile has played. That takes a move from each side."""
        match = self._match
        if len(self.players) < 3 or not (len(match.round.moves) > 1 or any(match.score.values())):
            order = [each for each in self.guests.values() if each is not guest]
            order.insert(place, guest)
            self.guests = {each.token: each for each in order}
            self._save()

    def _removed(self, guest: Guest, dropped: bool) -> None:
        if guest in self._players and not dropped:
            self._seats_left[name_key(guest.name)] = self.players.index(guest)

    def _renamed(self, guest: Guest, is_another: bool) -> None:
        self._journal.names = tuple(each.name for each in self._players)
        self._match.name_seats(self._journal.names)
        self._seat_guests()
        self._changed()

    def _run_the_clock(self) -> None:
        """The players' clocks wait until both have come, also after a restart. Then they run on."""
        super()._run_the_clock()
        self._have_come |= sum(guest.present for guest in self._players) == 2
        self._match.attend(self.is_on and self._have_come)

    def _changed(self) -> None:
        """The review of a finished game is the only work that a match between two people has."""
        self._worker.collect()
        self._worker.start()
        self.on_change(self.guests.values())

    def _seat_of(self, guest: Guest) -> str:
        return (
            self.rules.seats[self._players.index(guest)].key if guest in self._players else WATCHER
        )

    def _other(self, guest: Guest) -> Guest | None:
        others = [each for each in self._players if each is not guest]
        return others[0] if guest in self._players and others else None
