"""What a game adds in a terminal: its drawings, its help and its own commands."""

from abc import ABC, abstractmethod
from importlib import import_module
from typing import TYPE_CHECKING, Any, Generic

from games.app.game import OptionsT
from games.core.seats import Player
from games.core.view import Board, View
from games.terminal.render import Block
from games.terminal.themes import Theme

if TYPE_CHECKING:
    from games.terminal.pane import Pane

PICTURE_SIZE = (36, 16)


class InTerminal(ABC, Generic[OptionsT, Board]):
    """It is `IN_TERMINAL` in a game's `terminal` package, beside the modules `solve` and `arena`.

    A method imports what it alone needs, so that the rest costs no start-up time.
    """

    # The help of its command, and of `games host` with it.
    summary: str
    examples: tuple[str, ...]
    host_summary: str
    host_examples: tuple[str, ...]
    # The further commands that it adds to `games`. Each is the `app` of a module in that package.
    commands: tuple[str, ...] = ()

    @abstractmethod
    def draw(self, view: View[Board], theme: Theme, width: int) -> Block:
        """The board for line mode."""

    @abstractmethod
    def pane(self) -> "Pane[Board]":
        """The board for full screen."""

    @abstractmethod
    def picture(self, options: OptionsT, theme: Theme) -> Block:
        """For the menu: a glimpse of what these would start, within PICTURE_SIZE."""

    def check(self, options: OptionsT) -> None:
        """Refuse what a terminal cannot draw."""
        return

    def outside_player(self, options: OptionsT) -> Player | None:
        return None


def in_terminal(game: str) -> InTerminal[Any, Any]:
    found: InTerminal[Any, Any] = import_module(f"games.{game}.terminal").IN_TERMINAL
    return found
