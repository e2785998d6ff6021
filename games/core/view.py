"""What a front end is given to draw: plain data for one seat, with the wording already in it."""

import math
from collections.abc import Mapping
from functools import partial
from typing import Generic, Literal, NamedTuple, Self, TypeVar

from games.core.wording import labelled, listed, reword, tr

REPLAY_QUESTION = tr("Play again?")
# The lines that answer a request for consent.
YES, NO = "/yes", "/no"

Tone = Literal["good", "bad", "error", "info"]
# Whether the game needs a whole line rather than a key or a click, and whether to hide it.
Typing = Literal["", "text", "secret"]
# What a match or a room waits for from a person, if anything.
Asks = Literal["", "move", "again", "consent"]
Board = TypeVar("Board")


class Message(NamedTuple):
    text: str = ""
    tone: Tone = "info"
    # A place on the board that the message is about, such as a suggested square.
    focus: int | None = None


class Speech(NamedTuple):
    """Something to read aloud: when it changes, and again on request."""

    text: str
    language: str
    # Tells one occasion from the next, where the text is the same.
    occasion: str


class Clock(NamedTuple):
    """A player's, as it stood when the view was made."""

    name: str
    seconds_left: float
    ticking: bool

    @property
    def reading(self) -> str:
        left = math.ceil(self.seconds_left)
        return f"{left // 60}:{left % 60:02}"


class View(NamedTuple, Generic[Board]):
    title: str
    subtitle: str
    status: Message
    message: Message
    score: str
    # The game's own named tuple.
    board: Board
    over: bool
    # Whether the game waits for this seat.
    to_move: bool = False
    # What to ask for, and a line on how to type it.
    prompt: str = ""
    how_to: str = ""
    # Teaches a flag, so it is dropped where the settings have labels.
    tip: str = ""
    typing: Typing = ""
    # Further lines once the game is over.
    epilogue: tuple[str, ...] = ()
    # What is asked then.
    question: str = REPLAY_QUESTION
    speech: Speech | None = None
    clocks: tuple[Clock, ...] = ()
    # Those of the rules' `switches` that this viewer has turned on.
    switched: tuple[str, ...] = ()

    @property
    def clock_line(self) -> str:
        readings = listed(labelled(clock.name, clock.reading) for clock in self.clocks)
        return readings and tr("Clock - {times}", times=readings)

    def later(self, seconds: float) -> Self:
        """With its clocks as they stand so much later."""
        left = (max(0, each.seconds_left - seconds * each.ticking) for each in self.clocks)
        pairs = zip(self.clocks, left, strict=True)
        return self._replace(clocks=tuple(each._replace(seconds_left=s) for each, s in pairs))

    @property
    def timeless(self) -> Self:
        """For telling whether anything but the time has changed."""
        return self._replace(clocks=())

    def reworded(self, labels: Mapping[str, str], takes_commands: bool = False) -> Self:
        """For a front end that has these labels in place of flags and typed commands."""
        worded = partial(reword, labels=labels, takes_commands=takes_commands)
        return self._replace(
            status=self.status._replace(text=worded(self.status.text)),
            message=self.message._replace(text=worded(self.message.text)),
            how_to=worded(self.how_to),
            tip=self.tip if worded(self.tip) == self.tip else "",
            epilogue=tuple(filter(None, (worded(line) for line in self.epilogue))),
        )
