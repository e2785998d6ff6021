"""What a game offers the menu: ways to play it, and help with filling in its form."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from games.store.database import Database
from games.terminal.pages import Link, Step
from games.terminal.render import Block
from games.terminal.themes import Theme

# A game's options by their keys, as `Options.from_form` takes them.
Values = dict[str, Any]


class Preset(NamedTuple):
    """One game on the first screen."""

    # What a player's choices for it are remembered under.
    key: str
    title: str
    about: str
    # The settings that most people want. The rest are behind "More".
    usual: tuple[str, ...]
    # Where it starts from, and what makes it this game and so is not in its form.
    defaults: Mapping[str, Any] = {}
    fixed: Mapping[str, Any] = {}
    # For a setting, the choices that would make it another game.
    without: Mapping[str, tuple[str, ...]] = {}


class GameMenu(ABC):
    presets: Sequence[Preset]
    # What else its messages may name, besides its options.
    labels: Mapping[str, str] = {}

    def __init__(self, database: Database) -> None:
        self.database = database

    @abstractmethod
    def summary(self, values: Values) -> str:
        """A few words on what these would start."""

    @abstractmethod
    def people(self, values: Values) -> int:
        """How many names the game takes."""

    @abstractmethod
    def picture(self, values: Values, theme: Theme) -> Block:
        """A glimpse of what these would start, within PICTURE_SIZE."""

    def choices(self, key: str, values: Values) -> Mapping[str, str] | None:
        """For a setting whose choices depend on the rest. With none at all, it is not shown."""
        return None

    def chooser(
        self, key: str, values: Values, player: str
    ) -> tuple[str, Callable[[], Step]] | None:
        """For a setting with a page of its own, which changes `values`: its value and that page."""
        return None

    def links(self, player: str, values: Values) -> Sequence[Link]:
        """What it adds to the first screen, given the choices for its first preset."""
        return ()
