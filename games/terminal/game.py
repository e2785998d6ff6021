"""What a game must offer to be played in a terminal."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

import typer

from games.core.grid import Report
from games.core.ledger import Ledger
from games.core.narration import Narrator
from games.core.options import Options
from games.core.rules import Rules
from games.core.view import Board, View
from games.store.database import Database
from games.terminal.pane import Pane
from games.terminal.render import Block
from games.terminal.themes import Theme

if TYPE_CHECKING:  # Only the menu need spend time on importing it.
    from games.terminal.presets import GameMenu

Chosen = TypeVar("Chosen", bound=Options)


class Sitting(NamedTuple):
    """Who has sat down to play, and where their games are kept."""

    database: Database
    # In the order of their seats. Empty for the unnamed player.
    names: tuple[str, ...] = ()
    seed: int | None = None

    @property
    def player(self) -> str:
        """Whose progress and menu choices apply."""
        return self.names[0] if self.names else ""


class Course(NamedTuple):
    """What a room plays: one game for two or, if there are `starts`, a race through them."""

    options: Options
    starts: Sequence[dict[str, Any]] = ()
    # For the host alone.
    notes: Sequence[str] = ()


class Wanted(NamedTuple):
    """What a game to resume must have, given the flags, and a few words that say so."""

    facts: Mapping[str, str] = {}
    # The options that name who plays.
    names: Mapping[str, str] = {}
    wording: str = ""


class Game(ABC, Generic[Chosen, Board]):
    """A method imports what it alone needs, so that the rest costs no start-up time."""

    name: str
    title: str
    options: type[Chosen]
    board: type[Board]
    # The help of its command.
    summary: str
    examples: tuple[str, ...]
    # The same for `games host`.
    host_summary: str
    host_examples: tuple[str, ...]

    @abstractmethod
    def open(self, options: Chosen, sitting: Sitting, resuming: bool) -> Rules[Any, Any, Board]: ...

    @abstractmethod
    def course(self, options: Chosen, sitting: Sitting) -> Course:
        """Options that cannot be played in a room are refused."""

    @abstractmethod
    def hosted(self, options: Chosen, starts: Sequence[dict[str, Any]]) -> Rules[Any, Any, Board]:
        """The rules for a course. They need no file, so a room outlives its word list."""

    @abstractmethod
    def draw(self, view: View[Board], theme: Theme, width: int) -> Block:
        """The board for line mode."""

    @abstractmethod
    def narrator(self) -> Narrator[Board]:
        """The board for spoken mode."""

    @abstractmethod
    def pane(self) -> Pane[Board]:
        """The board for full screen."""

    @abstractmethod
    def figures(self, ledger: Ledger) -> dict[str, Any]:
        """One player's statistics, as JSON values."""

    @abstractmethod
    def statistics(self, figures: dict[str, Any], player: str) -> Report:
        """The same statistics, laid out."""

    @abstractmethod
    def menu(self, database: Database) -> "GameMenu": ...

    @abstractmethod
    def solve_command(self) -> typer.Typer: ...

    @abstractmethod
    def arena_command(self) -> typer.Typer: ...

    def commands(self) -> Mapping[str, Callable[[], typer.Typer]]:
        """The further commands that it adds to `games`."""
        return {}

    def options_to_resume(self, saved: Mapping[str, Any], asked: Chosen) -> Chosen:
        """Raises InvalidOption if what was saved is impossible."""
        return self.options.from_form(saved)

    def to_resume(self, options: Chosen) -> Wanted:
        return Wanted()


AnyGame = Game[Any, Any]
