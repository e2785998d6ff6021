"""A game's part of the full screen, and the keys that it takes."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Generic, NamedTuple

from games.core.view import Board, View
from games.core.wording import trc
from games.terminal.render import Block
from games.terminal.themes import Theme


class Shortcut(NamedTuple):
    """One row of a key table. The footer shows it, and a click there presses the first key."""

    keys: tuple[str, ...]
    shown: str
    label: str
    # The line that it sends to the match, if the pane does not handle the key itself.
    line: str = ""


UNDO_KEY = Shortcut(("u", "U"), "u", trc("what a key does", "undo"), "/undo")


class Entry(NamedTuple):
    """A line being typed in full screen. Enter sends `prefix + text`."""

    label: str
    prefix: str = ""
    text: str = ""
    secret: bool = False


# What a key or a click leads to: a line for the match, a line to start typing, or nothing.
Action = str | Entry | None


class Pane(ABC, Generic[Board]):
    """A game's part of the full screen. It keeps what is not game state, such as a cursor."""

    key_help: str
    # What to say in place of a typed command, such as "press Enter" for "/solve".
    command_labels: Mapping[str, str] = {}

    @abstractmethod
    def draw(
        self, view: View[Board], theme: Theme, width: int, height: int, tick: int
    ) -> Block | None:
        """The largest drawing that fits, if any. `tick` counts an animation down to 0."""

    @abstractmethod
    def ticks(self, view: View[Board]) -> int:
        """How many frames the animation of the last move has."""

    @abstractmethod
    def shortcuts(self, view: View[Board]) -> list[Shortcut]: ...

    @abstractmethod
    def on_key(self, view: View[Board], key: str) -> Action:
        """`key` is the character typed, or a name such as "enter" or "left"."""

    @abstractmethod
    def on_click(self, view: View[Board], target: str) -> Action: ...

    @abstractmethod
    def on_hover(self, view: View[Board], target: str) -> None: ...
