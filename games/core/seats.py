"""Who plays: the seats of a match, and what fills one when it is not a person."""

from collections.abc import Callable, Sequence
from random import Random
from typing import Any, NamedTuple

from games.core.errors import GamesError, InvalidOption
from games.core.round import Move, Round
from games.core.stopping import Stop
from games.core.text import counted
from games.core.wording import Mention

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


def seated(seats: Sequence[Seat], names: Sequence[str]) -> dict[str, Seat]:
    """The seats by key, with `names` in the seats for people, in order."""
    free = [seat.key for seat in seats if seat.player is None]
    if len(names) > len(free):
        raise InvalidOption(
            f"This game has room for {counted(len(free), 'person', 'people')}, but ",
            Mention("player"),
            f" names {len(names)}.",
        )
    people = dict(zip(free, names, strict=False))
    return {seat.key: seat._replace(person=people.get(seat.key, "")) for seat in seats}
