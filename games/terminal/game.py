"""What a game must offer to be played in a terminal."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from games.core.options import Options
from games.core.rules import Rules
from games.core.view import View
from games.history.database import Database
from games.terminal.render import Block
from games.terminal.themes import Theme


class Shortcut(NamedTuple):
    """One row of a key table. The footer shows it, and a click there presses the first key."""

    keys: tuple[str, ...]
    shown: str
    label: str
    # The line that it sends to the match, if the stage does not handle the key itself.
    line: str = ""


UNDO_KEY = Shortcut(("u", "U", "ctrl+z"), "u", "undo", "/undo")


class Entry(NamedTuple):
    """A line being typed in full screen. Enter sends `prefix + text`."""

    label: str
    prefix: str = ""
    text: str = ""
    secret: bool = False


# What a key or a click leads to: a line for the match, a line to start typing, or nothing.
Action = str | Entry | None


class Stage(ABC):
    """A game's part of the full screen. It keeps what is not game state, such as a cursor."""

    key_help: str

    @abstractmethod
    def draw(self, view: View, theme: Theme, width: int, height: int, tick: int) -> Block | None:
        """The largest drawing that fits, if any. `tick` counts an animation down to 0."""

    @abstractmethod
    def ticks(self, view: View) -> int:
        """How many frames the animation of the last move has."""

    @abstractmethod
    def shortcuts(self, view: View) -> list[Shortcut]: ...

    @abstractmethod
    def on_key(self, view: View, key: str) -> Action:
        """`key` is the character typed, or a name such as "enter" or "left"."""

    @abstractmethod
    def on_click(self, view: View, target: str) -> Action: ...

    @abstractmethod
    def on_hover(self, view: View, target: str) -> None: ...


class TerminalGame(NamedTuple):
    name: str
    title: str
    blurb: str
    options: type[Options]
    # The rules for some options. The flag says that a saved game is being resumed.
    open: Callable[[Any, Database, bool], Rules[Any]]
    # The board for line mode, at a width.
    draw: Callable[[View, Theme, int], Block]
    stage: Callable[[], Stage]
    # Values for the menu to offer that depend on the machine or on the rest of the form.
    suggest: Callable[[str, Mapping[str, Any]], tuple[str, ...]] = lambda name, form: ()
