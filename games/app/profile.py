"""Who is playing, and what they have chosen before."""

from typing import Any, Self

from games.app.machine import Machine
from games.core.names import name_key, parse_name
from games.store import players
from games.store.preferences import recall, remember

# What someone new takes over from whoever added them, so that the screen stays as it is.
_LOOKS = ("theme", "animation")


class Profile:
    def __init__(self, machine: Machine) -> None:
        self.machine, self.database = machine, machine.database
        # Empty for the unnamed player.
        self.player = ""
        # Those who were added here, also if the store could not take them.
        self.newcomers: list[str] = []

    @classmethod
    def last_used(cls, machine: Machine) -> Self:
        profile = cls(machine)
        # The name is gone if that player has been removed or renamed since.
        if last := profile.recall("player", ""):
            profile.player = profile.known(last)
        return profile

    @property
    def names(self) -> tuple[str, ...]:
        return (self.player,) if self.player else ()

    def everyone(self) -> list[str]:
        with self.database.forgiving():
            if not self.database.waiting:
                return players.everyone(self.database)
        return list(dict.fromkeys((*self.games_played(), *self.newcomers)))

    def games_played(self) -> dict[str, int]:
        with self.database.forgiving():
            return players.games_played(self.database)
        return {}

    def known(self, name: str) -> str:
        """The name as it was first written, or "" if there is no such player."""
        names = self.everyone() if name else ()
        return next((each for each in names if name_key(each) == name_key(name)), "")

    def enrol(self, typed: str) -> str:
        """Gives the name, whether it is new or not."""
        if not (name := typed and parse_name(typed)) or (known := self.known(name)):
            return name and known
        self.newcomers.append(name)
        self.database.keep(lambda: players.enrol(self.database, [name]))
        for look, value in recall(self.database, self.player).items():
            if look in _LOOKS:
                remember(self.database, look, value, name)
        return name

    def switch_to(self, typed: str) -> None:
        self.player = self.enrol(typed)
        self.remember("player", self.player, is_own=False)

    def recall(self, name: str, default: Any, is_own: bool = True) -> Any:
        """What is not the player's own is the machine's, and is kept with the unnamed player."""
        value = recall(self.database, self.player if is_own else "", name).get(name)
        return value if isinstance(value, type(default)) else default

    def remember(self, name: str, value: object, is_own: bool = True) -> None:
        player = self.player if is_own else ""
        if recall(self.database, player, name).get(name) != value:
            remember(self.database, name, value, player)
