"""What every room has: its guests, and what the host may do about them. It knows no sockets."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

from games.app.matches import open_match
from games.core.errors import InvalidOption
from games.core.match import AnyMatch
from games.core.names import name_key, parse_name
from games.core.rules import AnyRules
from games.core.view import REPLAY_QUESTION, Asks
from games.host.protocol import MAX_GUESTS, Refusal
from games.store import players, rooms
from games.store.database import SAVING_AGAIN, Database
from games.store.journal import Journal
from games.store.rooms import SavedGuest, SavedRoom


@dataclass(eq=False)
class Guest:
    # Whoever has this is this guest.
    token: str
    name: str
    is_new: bool
    present: bool = False
    # What their client called this try at joining, in case the welcome does not reach it.
    attempt: str = ""

    @property
    def saved(self) -> SavedGuest:
        return SavedGuest(self.token, self.name, self.is_new)


class GuestView(NamedTuple):
    """What one guest is shown: a seat's view of a match, and the room's words around it."""

    match: AnyMatch
    seat: str
    asks: Asks
    # In place of the view's own, if not empty.
    status: str = ""
    notes: tuple[str, ...] = ()
    # The room has nothing more for this guest.
    finished: bool = False


def stamp(match: AnyMatch) -> str:
    """Names the position. A line counts only if it names the present one, so never twice."""
    return f"{sum(match.score.values())}.{len(match.round.moves)}{'.' * bool(match.outcome)}"


class Room(ABC):
    kind: str
    # What a page calls the step to the next round.
    again = REPLAY_QUESTION

    def __init__(self, saved: SavedRoom, rules: AnyRules, database: Database) -> None:
        self.saved = saved
        self.rules = rules
        self.database = database
        # By token, in the order of joining.
        self.guests: dict[str, Guest] = {}
        self.warning = ""
        # Called with the guests whose view has changed, and with news for the host's terminal.
        self.on_change: Callable[[Iterable[Guest]], None] = lambda guests: None
        self.on_news: Callable[[str], None] = lambda text: None

    def open(self) -> None:
        """Store the room, and take back the guests that it had."""
        with self.database.forgiving():
            returning = rooms.guests(self.database, self.saved.id)
            self.guests = {each.token: Guest(*each) for each in returning}
        self._save()
        self._seat_guests()

    def admit(self, typed: str, attempt: str = "") -> Guest:
        if attempt and (earlier := self.named(typed)) and earlier.attempt == attempt:
            return earlier
        if self.saved.ended or self.saved.locked:
            why = "This game has ended." if self.saved.ended else "The host has locked the room."
            raise Refusal("locked", why)
        if len(self.guests) >= MAX_GUESTS:
            raise Refusal("full", f"The room is full: it holds {MAX_GUESTS:,} guests.")
        guest = Guest(secrets.token_urlsafe(18), *self._name_for(typed), attempt=attempt)
        joined = guest.saved
        self._keep(lambda: rooms.add_guest(self.database, self.saved.id, joined))
        self.guests[guest.token] = guest
        self._seat_guests()
        self.on_news(f"{guest.name} joined ({'new' if guest.is_new else 'returning'}).")
        return guest

    def named(self, name: str) -> Guest | None:
        key = name_key(name)
        return next((each for each in self.guests.values() if name_key(each.name) == key), None)

    def remove(self, guest: Guest) -> None:
        self._keep(partial(rooms.remove_guest, self.database, guest.saved))
        del self.guests[guest.token]
        self._seat_guests()
        self.on_news(f"{guest.name} was removed.")

    def rename(self, guest: Guest, typed: str) -> None:
        old = guest.saved
        name, is_new = self._name_for(typed, guest)
        if name_key(name) == name_key(old.name):
            name, is_new = parse_name(typed), old.is_new
        guest.name, guest.is_new = name, is_new
        new, takes_over = guest.saved, []
        self._keep(
            lambda: takes_over.append(rooms.rename_guest(self.database, self.saved.id, old, new))
        )
        self._renamed(guest, any(takes_over))
        self.on_news(f"{old.name} is now {guest.name}.")

    def lock(self, locked: bool) -> None:
        self.saved.locked = locked
        self._save()

    def end(self) -> None:
        self.saved.ended = True
        self._save()
        self.on_change(self.guests.values())

    def send(self, guest: Guest, line: str, at: str) -> None:
        """A line that was sent before, or that crossed with a change, does nothing."""
        match = self.match_of(guest)
        if not self.saved.ended and at == stamp(match):
            self._act(guest, line)
            self.try_the_store()

    def try_the_store(self) -> None:
        """Save what waits, and tell the host when that stops or starts working."""
        if (warning := self.database.catch_up()) != self.warning:
            self.warning = warning
            self.on_news(warning or SAVING_AGAIN)
            self.on_change(())

    @abstractmethod
    def match_of(self, guest: Guest) -> AnyMatch: ...

    @abstractmethod
    def guest_view(self, guest: Guest) -> GuestView: ...

    @abstractmethod
    def overview(self) -> dict[str, Any]:
        """For the host's page, which everybody can see, so it gives no word away."""

    def public_view(self) -> GuestView | None:
        """The game as the host's page may show it."""
        return None

    def close(self) -> None:
        """End any work that is under way."""
        return

    @abstractmethod
    def _act(self, guest: Guest, line: str) -> None: ...

    @abstractmethod
    def _seat_guests(self) -> None:
        """Called whenever the guests have changed."""

    @abstractmethod
    def _renamed(self, guest: Guest, takes_over: bool) -> None:
        """A guest who `takes_over` goes on from where a removed one of that name had got to."""

    def _row(self, guest: Guest) -> dict[str, Any]:
        return {"name": guest.name, "new": guest.is_new, "away": not guest.present}

    def _carry_on(self, names: Sequence[str]) -> tuple[AnyMatch, Journal]:
        """These people's match in this room, from where it stood if they have played."""
        journal = Journal(self.database, names, self.saved.id)
        match = open_match(self.rules, journal, partial(journal.reopen_in_room, self.rules.game))
        if match.warning:
            self.on_news(f"{', '.join(names)}: {match.warning}")
        return match, journal

    def _name_for(self, typed: str, holder: Guest | None = None) -> tuple[str, bool]:
        """The name as the saved data has it, and whether it is new there."""
        try:
            name = parse_name(typed)
        except InvalidOption as error:
            raise Refusal("name", str(error)) from None
        if (other := self.named(name)) not in (None, holder) and other:
            raise Refusal("name", f"Somebody here is called {other.name}. Pick another name.")
        stored = None
        with self.database.forgiving():
            stored = players.stored_as(self.database, name)
        return stored or name, stored is None

    def _save(self) -> None:
        self._keep(partial(rooms.save, self.database, self.saved))

    def _keep(self, write: Callable[[], object]) -> None:
        self.database.keep(write)
        self.try_the_store()
