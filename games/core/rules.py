"""What a game must offer for `Match` to run it."""

from abc import ABC, abstractmethod
from random import Random
from typing import TYPE_CHECKING, ClassVar, Generic

from games.core.errors import InvalidMove, UnreadableMove
from games.core.options import Options
from games.core.record import Move, Outcome, Round, Start, State
from games.core.text import shorten
from games.core.view import Message, View

if TYPE_CHECKING:
    from games.core.match import Match


class Rules(ABC, Generic[State]):
    """One game under one set of options. It holds no position: those are passed in."""

    game: ClassVar[str]
    options: Options
    # The names of the running score's columns.
    sides: tuple[str, ...]
    how_to_play: str
    # The commands besides /help and /quit, with what each does. `Match` itself carries out
    # /undo and /restart for a game that lists them.
    commands: dict[str, str]
    # Things to tell the player once, before the first move.
    notes: tuple[str, ...] = ()

    @abstractmethod
    def deal(self, rng: Random, previous: Round[State] | None) -> Start:
        """The starting position of the next round."""

    @abstractmethod
    def begin(self, start: Start) -> State: ...

    @abstractmethod
    def read(self, round: Round[State], line: str) -> Move:
        """The move that a typed line stands for."""

    @abstractmethod
    def apply(self, state: State, move: Move) -> State:
        """The next position. It depends on nothing else, so a saved game always replays."""

    @abstractmethod
    def describe(self, round: Round[State]) -> Message:
        """What the last move did."""

    @abstractmethod
    def outcome(self, round: Round[State]) -> Outcome | None:
        """None until the game is over."""

    @abstractmethod
    def view(self, match: "Match[State]") -> View: ...

    def computer_to_move(self, round: Round[State]) -> bool:
        return False

    def wants_advice(self, line: str) -> bool:
        """Whether `line` asks for `advise` instead of making a move."""
        return False

    # These three may take seconds, so front ends run them away from the drawing thread.

    def computer_move(self, round: Round[State], rng: Random) -> Move:
        raise InvalidMove("The computer does not move in this game.")

    def advise(self, round: Round[State]) -> Message:
        raise InvalidMove("This game gives no advice.")

    def review(self, round: Round[State]) -> str:
        """A lesson from the finished game, or "" if there is none."""
        return ""


def parse_command(line: str) -> tuple[str, str]:
    """Split "/Solve ice cream" into ("/solve", "ice cream"). Other lines have no command."""
    if not line.startswith("/"):
        return "", line
    command, _, rest = line.partition(" ")
    return command.lower(), rest.strip()


def unknown_command(command: str) -> UnreadableMove:
    return UnreadableMove(f"There is no {shorten(command, 20)} here. /help lists the commands.")
