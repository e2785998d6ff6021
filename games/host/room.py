"""What every room has: its guests, and what the host may do about them. It knows no sockets."""

import math
import secrets
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from random import Random
from typing import Any, NamedTuple

from games.app.matches import open_match
from games.core.deadline import Deadline
from games.core.errors import InvalidOption
from games.core.match import AnyMatch, Match
from games.core.names import name_key, parse_name, without_accents
from games.core.rules import AnyRules
from games.core.seats import WATCHER
from games.core.view import REPLAY_QUESTION, Asks
from games.core.wording import labelled, listed, tr, trn
from games.host.options import MAX_MINUTES, RoomOptions
from games.host.protocol import MAX_GUESTS, Refusal
from games.host.saving import RoomDatabase
from games.store import players, rooms
from games.store.journal import Journal
from games.store.rooms import SavedGuest, SavedRoom


@dataclass(eq=False)
class Guest:
    # Whoever has this is this guest.
    token: str
    name: str
    is_new: bool
    team: str = ""
    waiting: bool = False
    present: bool = False
    # What their client called this try at joining, in case the welcome does not reach it.
    attempt: str = ""

    @property
    def saved(self) -> SavedGuest:
        return SavedGuest(self.token, self.name, self.is_new, self.team, self.waiting)

    @property
    def arrival(self) -> str:
        if self.waiting and self.is_new:
            return tr("{name} waits to be let in (new).", name=self.name)
        if self.waiting:
            return tr("{name} waits to be let in (returning).", name=self.name)
        if self.is_new:
            return tr("{name} joined (new).", name=self.name)
        return tr("{name} joined (returning).", name=self.name)


class GuestView(NamedTuple):
    """What one guest is shown: a seat's view of a match, and the room's words around it."""

    match: AnyMatch
    seat: str
    asks: Asks
    # In place of the view's own, if not empty.
    status: str = ""
    notes: tuple[str, ...] = ()
    # This race or game has nothing more for this guest.
    finished: bool = False


class Room(ABC):
    """One race, or one board. The next on the same code is another Room with the same guests."""

    kind: str
    # What a page calls the step to the next round.
    again = REPLAY_QUESTION

    def __init__(self, saved: SavedRoom, rules: AnyRules, database: RoomDatabase) -> None:
        self.saved, self.rules, self.database = saved, rules, database
        self.options = RoomOptions.from_form(saved.settings)
        self.deadline = None if saved.seconds_left is None else Deadline(saved.seconds_left)
        # By token, in the order of joining.
        self.guests: dict[str, Guest] = {}
        # Called with the guests whose view has changed, and with news for the host's terminal.
        self.on_change: Callable[[Iterable[Guest]], None] = lambda guests: None
        self.on_news: Callable[[str], None] = lambda text: None
        # Each guest's first view, made in the lobby so that the start has only to send it.
        self.prepared: dict[Guest, tuple[object, dict[str, Any]]] = {}
        self._teams_left: dict[str, str] = {}
        self._minutes_told = self.minutes_left

    @property
    def players(self) -> list[Guest]:
        return [guest for guest in self.guests.values() if not guest.waiting]

    @property
    def is_on(self) -> bool:
        return bool(self.saved.started) and not (self.saved.paused or self.saved.ended)

    @property
    def minutes_left(self) -> int:
        return math.ceil(self.deadline.seconds_left / 60) if self.deadline else 0

    @property
    def seconds_to_wait(self) -> float:
        """Until some time runs out."""
        deadline = self.deadline
        return deadline.seconds_left if deadline and deadline.is_running else math.inf

    def open(self, guests: Sequence[Guest] | None = None) -> None:
        """Store the room, with the guests of the race before or else those that it had itself."""
        self.database.class_name = self.saved.class_name
        if guests is None:
            guests = []
            with self.database.forgiving():
                guests = [Guest(*each) for each in rooms.guests(self.database, self.saved.id)]
        self.guests = {guest.token: guest for guest in guests}
        self._deal_teams()
        self._seat_guests()
        self._save()

    def follow(self, earlier: "Room", guests: Sequence[Guest]) -> None:
        """Open in place of the room before."""
        for guest in guests:
            guest.waiting = guest.waiting and bool(self.saved.started)
            if self.saved.class_name != earlier.saved.class_name:
                guest.name, guest.is_new = self._name_for(guest.name)
            if self.options.team_names != earlier.options.team_names:
                guest.team = ""
        self.open(guests)

    def admit(self, typed: str, attempt: str = "", asking: bool = False) -> Guest:
        """A guest whose client is `asking` is first offered a classmate's name that is like it."""
        saved = self.saved
        if attempt and (earlier := self.named(typed)) and earlier.attempt == attempt:
            return earlier
        if saved.locked or (saved.ended and not self.options.lobby):
            why = (
                tr("The host has locked the room.")
                if not saved.ended
                else tr("This game has ended.")
            )
            raise Refusal("locked", why)
        if len(self.guests) >= MAX_GUESTS:
            raise Refusal(
                "full",
                trn(
                    "The room is full: it holds {count} guest.",
                    "The room is full: it holds {count} guests.",
                    MAX_GUESTS,
                ),
            )
        guest = Guest(secrets.token_urlsafe(18), *self._name_for(typed), attempt=attempt)
        if asking and guest.is_new and (alike := self._alike(guest.name)):
            question = tr("This class has someone called {name}. Is that you?", name=alike)
            raise Refusal("alike", question, alike)
        guest.waiting = bool(self.options.lobby and saved.started)
        guest.team = self._teams_left.pop(name_key(guest.name), "")
        self.guests[guest.token] = guest
        self._take_in([guest])
        self.on_news(guest.arrival)
        return guest

    def let_in(self, guests: Sequence[Guest]) -> None:
        if self.saved.ended:
            raise Refusal("locked", tr("It has ended. Those who wait come in with the next one."))
        for guest in guests:
            guest.waiting = False
        self._take_in(guests)
        self.on_change(guests)

    def named(self, name: str) -> Guest | None:
        key = name_key(name)
        return next((each for each in self.guests.values() if name_key(each.name) == key), None)

    def remove(self, guest: Guest, drop: bool = False) -> None:
        """With `drop`, the games that they played on this code are deleted."""
        self.database.keep(
            partial(rooms.remove_guest, self.database, self.saved, guest.saved, drop)
        )
        self._teams_left[name_key(guest.name)] = guest.team
        self._removed(guest, drop)
        del self.guests[guest.token]
        self._seat_guests()
        self.on_news(tr("{name} was removed.", name=guest.name))

    def rename(self, guest: Guest, typed: str) -> None:
        old = guest.saved
        name, is_new = self._name_for(typed, guest)
        if not (is_another := name_key(name) != name_key(old.name)):
            name, is_new = parse_name(typed), old.is_new
        guest.name, guest.is_new = name, is_new
        self.database.keep(partial(rooms.rename_guest, self.database, self.saved, old, guest.saved))
        self._renamed(guest, is_another)
        self.on_change([guest])
        self.on_news(tr("{old_name} is now {name}.", old_name=old.name, name=guest.name))

    def move(self, guest: Guest, team: str) -> None:
        if team not in self.options.team_names:
            raise Refusal("name", tr("This race has no such team."))
        guest.team = team
        self._take_in([guest])
        self.on_change([guest])

    def lock(self, locked: bool) -> None:
        self.saved.locked = locked
        self._update("locked")

    def start(self) -> None:
        if not self.saved.started:
            self.saved.started = time.time()
            self._save()
            self.on_change(self.guests.values())

    def pause(self, paused: bool) -> None:
        self.saved.paused = paused and bool(self.saved.started)
        self._update("paused")
        self.on_change(self.guests.values())

    def extend(self, minutes: float) -> None:
        if not self.deadline or self.saved.ended:
            raise Refusal("malformed", tr("No time limit is running."))
        if not 0 < minutes <= MAX_MINUTES - self.minutes_left:
            raise Refusal(
                "malformed",
                trn(
                    "A time limit is at most {count} minute.",
                    "A time limit is at most {count} minutes.",
                    MAX_MINUTES,
                ),
            )
        self.deadline.extend(60 * minutes)
        self._update()
        self.on_change(self.guests.values())

    def end(self) -> None:
        if not self.saved.started:
            raise Refusal("locked", tr("Nothing has started yet, so there is nothing to end."))
        self.saved.ended = True
        self._update("ended")
        self.on_change(self.guests.values())

    def tick(self) -> None:
        """At least once a second. A terminal counts no seconds, so it is told of each minute."""
        if self.deadline and self.deadline.is_running:
            if not self.minutes_left:
                self.end()
                return
            self._update()
            if self.minutes_left != self._minutes_told:
                self._minutes_told = self.minutes_left
                self.on_change(self.guests.values())

    def send(self, guest: Guest, line: str, at: str) -> None:
        """A line that was sent before, or that crossed with a change, does nothing."""
        if not self.minutes_left:
            self.tick()
        if self.is_on and not guest.waiting and at == self.stamp(self.match_of(guest)):
            self._act(guest, line)

    def stamp(self, match: AnyMatch) -> str:
        """Names the position. A line counts only if it names the present one, so never twice."""
        race = f"{int(1000 * (self.saved.started or 0)) % 2**24:x}.{self.saved.dictated}"
        position = f"{sum(match.score.values())}.{len(match.round.moves)}"
        return f"{race}.{position}{'.' * bool(match.outcome)}"

    def guest_view(self, guest: Guest) -> GuestView:
        saved = self.saved
        if guest.waiting:
            status = tr("Waiting for the host to let you in.")
        elif not saved.started:
            status = tr("You are in. Waiting for the host to start.")
        elif saved.paused and not saved.ended:
            status = tr("The host has paused the game.")
        else:
            return self._view_in_play(guest)
        return GuestView(self._unplayed, WATCHER, "", status)

    @property
    @abstractmethod
    def has_been_played(self) -> bool: ...

    @abstractmethod
    def match_of(self, guest: Guest) -> AnyMatch: ...

    @abstractmethod
    def overview(self) -> dict[str, Any]:
        """For the host's page, which everybody may see, so it gives no word away."""

    def standing(self, guest: Guest) -> dict[str, Any]:
        return {}

    def first_view(self, guest: Guest) -> GuestView | None:
        """In a lobby, what this guest will see at the start, if that is known."""
        return None

    def public_view(self) -> GuestView | None:
        """The game as the host's page may show it."""
        return None

    def advance(self, number: int) -> None:
        """Only a dictation is moved on by its host."""
        return

    def close(self) -> None:
        """End any work that is under way."""
        return

    @abstractmethod
    def _view_in_play(self, guest: Guest) -> GuestView: ...

    @abstractmethod
    def _act(self, guest: Guest, line: str) -> None: ...

    @abstractmethod
    def _seat_guests(self) -> None:
        """Called whenever the guests have changed."""

    @abstractmethod
    def _removed(self, guest: Guest, dropped: bool) -> None: ...

    @abstractmethod
    def _renamed(self, guest: Guest, is_another: bool) -> None:
        """The name `is_another` player's unless only its spelling has changed."""

    @cached_property
    def _unplayed(self) -> AnyMatch:
        """For those who may see nothing yet."""
        return Match(self.rules, Random())

    def _row(self, guest: Guest) -> dict[str, Any]:
        return {"name": guest.name, "new": guest.is_new, "away": not guest.present}

    def _carry_on(self, names: Sequence[str]) -> tuple[AnyMatch, Journal]:
        """These people's match in this room, from where it stood if they have played."""
        journal, saved = Journal(self.database, names, self.saved), self.saved
        match = open_match(
            self.rules,
            journal,
            lambda: journal.reopen_in_room(saved.game) if saved.started and saved.id else None,
        )
        if match.warning:
            self.on_news(labelled(listed(names), match.warning))
        return match, journal

    def _name_for(self, typed: str, holder: Guest | None = None) -> tuple[str, bool]:
        """The name as the saved data has it, and whether it is new there."""
        try:
            name = parse_name(typed)
        except InvalidOption as error:
            raise Refusal("name", str(error)) from None
        if (other := self.named(name)) not in (None, holder) and other:
            raise Refusal(
                "name", tr("Somebody here is called {name}. Pick another name.", name=other.name)
            )
        stored = None
        with self.database.forgiving():
            stored = players.stored_as(self.database, name, self.saved.class_name)
        return stored or name, stored is None

    def _alike(self, name: str) -> str:
        known = [guest.name for guest in self.guests.values()]
        with self.database.forgiving():
            known += players.everyone(self.database)
        return next((each for each in known if without_accents(each) == without_accents(name)), "")

    def _take_in(self, guests: Iterable[Guest]) -> None:
        self._deal_teams()
        for guest in guests:
            self.database.keep(partial(rooms.save_guest, self.database, self.saved, guest.saved))
        self._seat_guests()
        self._run_the_clock()

    def _deal_teams(self) -> None:
        """Whoever has no team joins the smallest."""
        if teams := self.options.team_names:
            sizes = {team: sum(each.team == team for each in self.players) for team in teams}
            for guest in self.players:
                if guest.team not in sizes:
                    guest.team = min(sizes, key=sizes.__getitem__)
                    sizes[guest.team] += 1

    def _run_the_clock(self) -> None:
        """Without a lobby, it waits for the first guest."""
        if self.deadline:
            self.deadline.run(self.is_on and bool(self.options.lobby or self.guests))
            self.saved.seconds_left = self.deadline.seconds_left

    def _save(self) -> None:
        self._run_the_clock()
        guests = [guest.saved for guest in self.guests.values()]
        self.database.keep(partial(rooms.save, self.database, self.saved, guests))

    def _update(self, *names: str) -> None:
        self._run_the_clock()
        write = partial(rooms.update, self.database, self.saved, "seconds_left", *names)
        self.database.keep(write, key=(self, names))
