"""One visit to the menu: who is playing, and how they like things."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from games.core.match import AnyMatch
from games.core.names import parse_name
from games.store import players
from games.store.database import Database, StorageError
from games.store.preferences import recall, remember
from games.terminal.game import AnyGame
from games.terminal.pages import Step
from games.terminal.themes import DEFAULT_THEME, THEMES, Theme

# These two are the machine's, so they are kept with the unnamed player.
_PLAYER, _SPOKEN = "player", "spoken"


@dataclass
class Play(Step):
    game: AnyGame
    match: AnyMatch
    labels: Mapping[str, str]


class Visit:
    """What it remembers holds for the visit even if it cannot be saved."""

    def __init__(self, games: Sequence[AnyGame], database: Database) -> None:
        self.games = games
        self.database = database
        self.player = ""
        self.last_played: Play | None = None
        self._own = {"": recall(database)}
        # The name is gone if that player has been removed or renamed since.
        if last := self._own[""].get(_PLAYER):
            self.player = self._stored(last) or ""

    @property
    def who(self) -> str:
        return f"Playing: {self.player}" if self.player else ""

    @property
    def spoken(self) -> bool:
        return bool(self._own[""].get(_SPOKEN))

    @property
    def theme(self) -> Theme:
        return THEMES.get(self.recall("theme", ""), THEMES[DEFAULT_THEME])

    @property
    def animation(self) -> bool:
        return bool(self.recall("animation", True))

    def speak(self, spoken: bool) -> None:
        self._keep(_SPOKEN, spoken, "")

    def everyone(self) -> list[str]:
        try:
            return players.everyone(self.database)
        except StorageError:
            return [name for name in self._own if name]

    def known_as(self, typed: str) -> str:
        name = parse_name(typed)
        return self._stored(name) or name

    def enrol(self, name: str) -> None:
        """Someone new starts with the look that is on the screen."""
        if name not in self.everyone():
            self._keep("theme", self.theme.name, name)
            self._keep("animation", self.animation, name)

    def switch_to(self, typed: str) -> None:
        if name := typed and self.known_as(typed):
            self.enrol(name)
        self.player = name
        self._keep(_PLAYER, name, "")

    def recall(self, name: str, default: Any) -> Any:
        value = self._of(self.player).get(name)
        return value if isinstance(value, type(default)) else default

    def remember(self, name: str, value: object) -> None:
        self._keep(name, value, self.player)

    def _keep(self, name: str, value: object, player: str) -> None:
        if self._of(player).get(name) != value:
            self._of(player)[name] = value
            remember(self.database, name, value, player)

    def _of(self, player: str) -> dict[str, Any]:
        if player not in self._own:
            self._own[player] = recall(self.database, player)
        return self._own[player]

    def _stored(self, name: str) -> str | None:
        try:
            return players.stored_as(self.database, name)
        except StorageError:
            return None
