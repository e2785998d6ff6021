"""Who plays: the seats of a match, and what fills one when it is not a person."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

from games.core.errors import GamesError, InvalidOption
from games.core.round import OUT_OF_TIME, Move, Round
from games.core.stopping import Stop
from games.core.view import Message
from games.core.wording import Mention, tr, trn

# A built-in level, a user's bot and an outside engine are all this: a function that is asked for
# a move, keeps to its own time limit, and raises `Stopped` soon after `stop()` turns true.
Player = Callable[[Round[Any, Any], Random, Stop], Move]

# The seat of someone who only looks on.
WATCHER = ""


class Forfeit(GamesError):
    """A player gives the game up, and is not asked again. The text says why."""

    # For a bot: its traceback, and Python that makes what it was given.
    traceback = given = ""


class Seat(NamedTuple):
    # What is saved.
    key: str
    # What is shown while nobody is named.
    label: str
    # None for a person, or a team of them.
    player: Player | None = None
    # The name of whoever sits here, if one was given.
    person: str = ""

    @property
    def name(self) -> str:
        return self.person or self.label

    @property
    def is_you(self) -> bool:
        """Whether it is the one person in the game, who has given no name."""
        return self.key == "you" and not self.person

    def conceding(self, reason: str) -> Message:
        if reason == OUT_OF_TIME and (self.player or self.is_you):
            return Message(
                tr("You ran out of time.") if self.is_you else tr("The computer ran out of time.")
            )
        if reason == OUT_OF_TIME:
            return Message(tr("{name} ran out of time.", name=self.name))
        if reason:
            return Message(tr("The computer forfeited. {reason}", reason=reason), "error")
        return Message(
            tr("You resigned.") if self.is_you else tr("{name} resigned.", name=self.name)
        )


def seated(seats: Sequence[Seat], names: Sequence[str]) -> dict[str, Seat]:
    """The seats by key, with `names` in the seats for people, in order."""
    free = [seat.key for seat in seats if seat.player is None]
    if len(names) > len(free):
        raise InvalidOption(
            trn(
                "This game has room for {count} person, but {setting} names {named}.",
                "This game has room for {count} people, but {setting} names {named}.",
                len(free),
                setting=Mention("player"),
                named=len(names),
            )
        )
    people = dict(zip(free, names, strict=False))
    return {seat.key: seat._replace(person=people.get(seat.key, "")) for seat in seats}
