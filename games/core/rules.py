"""What a game must offer for `Match` to run it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple

from games.core.errors import InvalidMove, UnreadableMove
from games.core.options import Options
from games.core.record import Outcome, Run
from games.core.review import Review
from games.core.round import CONCEDE, Move, Round, StartT, State
from games.core.seats import Seat
from games.core.stopping import Stop
from games.core.text import shorten
from games.core.view import Board, Message, View
from games.core.wording import advice, sentences, tr

# Given the round that has just ended, if any, it gives the start of the next. It may remember
# what it has dealt, so each match has its own.
Dealer = Callable[[Round[StartT, State] | None], StartT]


class Situation(NamedTuple, Generic[StartT, State]):
    """A match at one moment, as seen from one seat. The rules make a view of it."""

    round: Round[StartT, State]
    seats: Mapping[str, Seat]
    seat: str
    to_move: bool
    over: bool
    # Whether this seat waits for a hint.
    advising: bool
    message: Message
    takeaway: str
    score: Mapping[str, int]
    score_line: str
    run: Run

    def view(self, title: str, subtitle: str, status: Message, board: Board) -> View[Board]:
        """A view with everything in it that is the same in any game."""
        return View(
            title, subtitle, status, self.message, self.score_line, board, self.over, self.to_move
        )


class Rules(ABC, Generic[StartT, State, Board]):
    """One game under one set of options. It holds no position, so matches may share it."""

    game: ClassVar[str]
    options: Options
    start: type[StartT]
    seats: Sequence[Seat]
    # The running score's columns: each saved key, with its label. A seat's column has its key.
    columns: Mapping[str, str]
    how_to_play: str
    # The commands besides /help and /quit, with what each does. `Match` itself carries out
    # /undo, /redo, /restart, /resign and /review for a game that lists them.
    commands: Mapping[str, str]
    # If so, two people are fair to each other only by changing seats.
    first_seat_opens: ClassVar[bool] = False
    # If so, the rounds up to `ends_series` are one game, which may be left between two of them.
    plays_series: ClassVar[bool] = False
    # Things to tell the player once, before the first move.
    notes: tuple[str, ...] = ()
    # The commands that turn a part of the drawing on and off, each viewer's for themselves.
    switches: tuple[str, ...] = ()
    # Each seat's seconds for the game, and those that a move adds. None if there is no clock.
    time_control: tuple[float, float] | None = None

    @abstractmethod
    def dealer(self, rng: Random) -> Dealer[StartT, State]: ...

    def restore(self, facts: Mapping[str, Any], pool: Sequence[str]) -> StartT:
        """The start of a saved game."""
        return self.start.from_facts(facts, pool)

    @abstractmethod
    def read(self, round: Round[StartT, State], line: str) -> Move:
        """The move that a typed line stands for."""

    @abstractmethod
    def apply(self, state: State, move: Move) -> State:
        """The next position. It depends on nothing else, so a saved game always replays."""

    @abstractmethod
    def describe(self, round: Round[StartT, State], seats: Mapping[str, Seat]) -> Message:
        """What the last move did. Every seat is told."""

    @abstractmethod
    def outcome(self, round: Round[StartT, State]) -> Outcome | None:
        """None until the game is over, by its moves or by `round.concession`."""

    @abstractmethod
    def view(self, now: Situation[StartT, State]) -> View[Board]:
        """It holds nothing that `now.seat` may not know."""

    def to_move(self, round: Round[StartT, State]) -> str:
        """The key of the seat whose turn it is."""
        return self.seats[0].key

    def points(self, round: Round[StartT, State]) -> Mapping[str, int]:
        """What the round, as it stands, adds to the running score."""
        outcome = self.outcome(round)
        return {outcome.point: 1} if outcome else {}

    def ends_series(self, round: Round[StartT, State]) -> bool:
        """Whether the score starts from nothing after this round."""
        return False

    def runs_on(self, round: Round[StartT, State]) -> bool:
        """Whether the next round follows this finished one with no question between."""
        return False

    def tell(self, round: Round[StartT, State], command: str) -> Message | None:
        """The answer to a listed command that only asks, and so may come at any time."""
        return None

    def interject(self, round: Round[StartT, State], seat: str, command: str) -> Move | None:
        """The move for a listed command that may come out of turn."""
        return (CONCEDE, seat, "") if command == "/resign" else None

    def review(
        self, round: Round[StartT, State], seats: Mapping[str, Seat]
    ) -> Review[StartT, State, Board]:
        """The finished game, to be gone through."""
        raise InvalidMove(tr("This game has no review."))

    def wants_advice(self, line: str) -> bool:
        """Whether `line` asks for `advise` instead of making a move."""
        return False

    # These two may take seconds, so front ends run them away from the drawing thread.

    def advise(self, round: Round[StartT, State], stop: Stop) -> Message:
        raise InvalidMove(tr("This game gives no advice."))

    def takeaway(self, round: Round[StartT, State], stop: Stop) -> str:
        """A lesson from the finished game, or "" if there is none."""
        return ""


AnyRules = Rules[Any, Any, Any]


def parse_command(line: str) -> tuple[str, str]:
    """Split "/Solve ice cream" into ("/solve", "ice cream"). Other lines have no command."""
    if not line.startswith("/"):
        return "", line
    command, _, rest = line.partition(" ")
    return command.lower(), rest.strip()


def unknown_command(command: str) -> UnreadableMove:
    missing = tr("There is no {command} here.", command=shorten(command, 20))
    return UnreadableMove(sentences(missing, advice(tr("/help lists the commands."))))
